"""Where a window's corners lie in memory: in place in a tile, and repacked.

In place, a tile's integral images are deinterleaved into planes, one for each image and each remainder of x and y
modulo the step. The same corner of adjacent windows is then adjacent in memory, at any step and feature scale. A row of
the tile holds that row of every plane, then the windows' norms and their score planes.

Repacked, scattered windows are transposed so that each corner is one vector again.
"""

from typing import NamedTuple

import numpy as np

from cascade.inference.boosted.packing.arrays import Records
from cascade.kernel.boosted.packed import Layout, Offsets
from cascade.kernel.boosted.records import PLANE, SEGMENT

_TILE_PIXELS = {8: (256, 128), 16: (256, 128), 32: (512, 128)}
"""Tile size by lane count. A tile should fit the L2 cache, which is larger on CPUs with wider vectors."""

MAX_SEGMENTS = 4096
"""Larger windows are never repacked."""

_CACHE_LINE = 32
"""In entries; also the maximum lane count."""


class IntegralSlice(NamedTuple):
    """The 16 bits of an integral image that start at bit `shift`."""

    tilted: bool
    shift: int


def get_segment_length(lanes: int) -> int:
    """The kernel's SEGMENT_LANES."""
    return max(8, lanes // 2)


def _round_up(value: int, multiple: int) -> int:
    return -(-value // multiple) * multiple


def _choose_tile_size(
    window: tuple[int, int], step: int, feature_scale: int, phases: tuple[int, int], lanes: int
) -> tuple[int, int]:
    # Scaled features read the whole image's integrals, so only the planes occupy the cache.
    x_divisor, y_divisor = (step, step) if feature_scale == 1 else phases
    # No smaller than a window, or most of the work would go into the overlap with the next tile.
    columns = max(_TILE_PIXELS[lanes][0] // x_divisor, window[0] * feature_scale // step, 1)
    rows = max(_TILE_PIXELS[lanes][1] // y_divisor, window[1] * feature_scale // step, 1)
    return _round_up(columns, _CACHE_LINE) if x_divisor <= 64 else columns, rows


def compute_layout(
    window: tuple[int, int],
    integrals: list[IntegralSlice],
    step: int,
    feature_scale: int,
    lanes: int,
    score_plane_count: int,
) -> Layout:
    """Compute the tile size, the planes and both sets of corner offsets for one step and feature scale."""
    columns, x_remainders = np.divmod(np.arange(window[0] + 1) * feature_scale, step)
    rows, y_remainders = np.divmod(np.arange(window[1] + 1) * feature_scale, step)
    x_phases, x_planes = np.unique(x_remainders, return_inverse=True)
    y_phases, y_planes = np.unique(y_remainders, return_inverse=True)

    planes = np.zeros((len(integrals), len(y_phases), len(x_phases)), PLANE)
    planes["tilted"], planes["shift"] = np.array(integrals).T[:, :, None, None]
    planes["x"], planes["y"] = x_phases, y_phases[:, None]

    tile = _choose_tile_size(window, step, feature_scale, (len(x_phases), len(y_phases)), lanes)
    plane_width = _round_up(tile[0] + int(columns[-1]), lanes)
    norms = planes.size * plane_width
    scores = norms + plane_width
    # An odd number of cache lines spreads a window's rows over the whole cache.
    stride = _round_up(scores + score_plane_count * plane_width + lanes, _CACHE_LINE) | _CACHE_LINE
    first_planes = (np.arange(len(integrals))[:, None] * len(y_phases) + y_planes) * len(x_phases)
    in_place = Offsets(rows * stride + first_planes * plane_width, x_planes * plane_width + columns, norms, scores)
    segments, repacked = _compute_repacked_layout(in_place, lanes)
    return Layout(step, feature_scale, tile, planes.ravel(), plane_width, stride, segments, in_place, repacked)


def _compute_repacked_layout(in_place: Offsets, lanes: int) -> tuple[Records, Offsets]:
    segment_lanes = get_segment_length(lanes)
    starts: list[int] = []
    for column in sorted(in_place.columns.tolist()):
        if not starts or column >= starts[-1] + segment_lanes:
            starts.append(column)
    sources = np.array(starts)
    segment_indices = sources.searchsorted(in_place.columns, side="right") - 1
    segment_offsets = in_place.columns - sources[segment_indices]
    # Each segment overwrites the unused end of the one before it.
    lengths = np.zeros(len(sources), np.int64)
    np.maximum.at(lengths, segment_indices, segment_offsets + 1)
    targets = np.cumsum(lengths) - lengths
    row_targets = 1 + np.arange(in_place.rows.size).reshape(in_place.rows.shape) * lengths.sum()
    offsets = Offsets(row_targets * lanes, (targets[segment_indices] + segment_offsets) * lanes, norms=0, scores=0)
    if in_place.rows.size * len(sources) > MAX_SEGMENTS:
        return np.zeros(0, SEGMENT), offsets
    segments = np.zeros((in_place.rows.size, len(sources)), SEGMENT)
    segments["source"] = in_place.rows.reshape(-1, 1) + sources
    segments["target"] = (row_targets.reshape(-1, 1) + targets) * lanes
    return segments.ravel(), offsets
