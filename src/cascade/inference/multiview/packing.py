"""Converts the parts of a multi-view model to the layouts that the kernel reads."""

import math

import numpy as np
from numpy.typing import NDArray

from cascade.kernel.multiview.layouts import (
    LayerLayout,
    LevelLayout,
    Location,
    NetworkLayout,
    Operation,
    ProposerLayout,
    StageLayout,
)
from cascade.model.multiview.model import ONE, PATTERNS, MultiviewModel, Network, Proposer
from cascade.pixels.level import Level

_PADDING_POSITIONS = 12
"""The kernel computes up to this many output positions together, and may run past the last one of a batch."""
_CACHE_LINE_BYTES = 64
_MAX_INPUT = 127
_GROUP_SIZES = 16, 8, 4
"""Taps per 16-bit accumulation, in order of preference. Smaller groups are no faster than ungrouped taps."""


def pack_level(model: MultiviewModel, level: Level, reduction: int, accurate: bool) -> LevelLayout:
    """Return the layout of `level`, for an image that was decoded at 1/`reduction` of its full size."""
    octaves = math.log2(level.scale * reduction * model.window[0] / model.sizes[0])
    threshold = model.proposer.threshold
    if accurate and model.proposer.accurate_threshold is not None:
        threshold = model.proposer.accurate_threshold
    threshold -= round(model.proposer.threshold_decrement * min(max(octaves, 0), 3))
    box_width, box_height = (max(ONE, round(side * level.scale * ONE)) for side in model.window)
    size = level.size[0] // level.feature_scale, level.size[1] // level.feature_scale
    box_size = box_width, box_height
    return LevelLayout(level.octave, level.feature_scale, size, level.columns, level.rows, box_size, threshold)


def pack_proposer(proposer: Proposer, step: int) -> ProposerLayout:
    """Return the operations that the features need for windows `step` pixels apart, and each feature's location.

    The first arrays are the phases of the pixels. Each operation appends one array.
    """
    phase_columns, phase_rows = (min(step, side) for side in proposer.frame)
    arrays: dict[tuple[int, int | None, int, int], int] = {}
    operations: list[Operation] = []

    def locate_value(cell: int, pattern: int | None, x: int, y: int) -> Location:
        """Return the location of a code or, if `pattern` is None, of a cell's mean."""
        (column, x), (row, y) = divmod(x, step), divmod(y, step)
        if cell == 1 and pattern is None:
            return Location(y * phase_columns + x, row, column)
        if (cell, pattern, x, y) not in arrays:
            if pattern is None:
                sources, height = [locate_value(cell - 1, None, x + i, y + j) for j in (0, 1) for i in (0, 1)], cell
            else:
                points = [pair[side] for side in (0, 1) for pair in PATTERNS[pattern]]
                sources, height = [locate_value(cell, None, x + i * cell, y + j * cell) for i, j in points], 3 * cell
            arrays[cell, pattern, x, y] = phase_columns * phase_rows + len(operations)
            operations.append(Operation(pattern is None, sources, (proposer.frame[1] - height - y) // step))
        return Location(arrays[cell, pattern, x, y], row, column)

    features = [locate_value(*feature) for feature in proposer.features.tolist()]
    return ProposerLayout(step, proposer.frame, operations, features, proposer.tables, proposer.biases)


def pack_stages(model: MultiviewModel, accurate: bool) -> list[tuple[int, StageLayout]]:
    """Return the network index and the layout of each stage that runs in the default or the `accurate` preset."""
    packed: list[tuple[int, StageLayout]] = []
    for stage in model.stages:
        if (threshold := stage.accurate_threshold if accurate else stage.threshold) is not None:
            skip_above = stage.skip_above if packed and stage.skip_above is not None else 2**31 - 1
            overlap = stage.overlap_percent / 100
            layout = StageLayout(stage.mirrored, threshold, skip_above, stage.logit_weight, stage.box_weight, overlap)
            packed.append((stage.network_index, layout))
    return packed


def compute_group_size(weights: NDArray[np.int8]) -> int:
    """Return how many consecutive taps of four inputs can be accumulated in int16 without overflow, for any input.

    One int16 lane sums the first two products of each tap in a group, and another lane the last two.
    """
    pairs = weights.reshape(len(weights), -1, 2, 2).astype(np.int32)
    magnitudes = np.stack([pairs, -pairs]).clip(min=0).sum(axis=4)
    for group_size in _GROUP_SIZES:
        sums = np.add.reduceat(magnitudes, np.arange(0, pairs.shape[1], group_size), axis=2)
        if _MAX_INPUT * sums.max() < 2**15:
            return group_size
    return 1


def pack_network(network: Network) -> NetworkLayout:
    """Return the layout of `network`, with a batch size that fills the registers in its last layers."""
    layers, size = [], network.input_shape[0]
    batch_size = 12 if network.patch_size <= 24 else 6 if network.colour else 4
    for weights, biases, shifts, stride in network.layers:
        outputs, kernel, _, inputs = weights.shape
        row_stride = size * inputs
        taps = np.arange(kernel)[:, None] * row_stride + np.arange(0, kernel * inputs, 4)
        origins = np.arange(0, size - kernel + 1, stride)
        starts = (np.arange(batch_size)[:, None, None] * size + origins[:, None]) * row_stride + origins * inputs
        starts = np.append(starts, [0] * _PADDING_POSITIONS)
        tap_weights = _copy_aligned(weights.reshape(outputs, -1, 4).transpose(1, 0, 2))
        words = [_copy_aligned(array.astype(np.int32).ravel()) for array in (biases, shifts, taps, starts)]
        size = len(origins)
        layers.append(
            LayerLayout(tap_weights, words[0], words[1], words[2], words[3], size * size, compute_group_size(weights))
        )
    return NetworkLayout(network.patch_size, network.span, batch_size, layers, network.colour)


def _copy_aligned[Item: np.generic](array: NDArray[Item]) -> NDArray[Item]:
    """Return a copy that starts on a cache line boundary."""
    memory = np.empty(array.nbytes + _CACHE_LINE_BYTES, np.uint8)
    start = -memory.__array_interface__["data"][0] % _CACHE_LINE_BYTES
    copy = memory[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy
