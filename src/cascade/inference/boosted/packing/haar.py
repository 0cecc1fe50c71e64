"""Haar nodes for 16-bit lanes.

A feature's value is small even where its rectangles' sums are not, so arithmetic that wraps at 16 bits gives it
exactly. A few larger features are split into pieces; if there are many, they read a second integral image without
its low bits. Each threshold becomes a low and a high bound that allow for all rounding errors.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.inference.boosted.packing.arrays import INT16_MAX, INT16_MIN, Integers, Records, broadcast_to_lanes
from cascade.inference.boosted.packing.layout import IntegralSlice
from cascade.inference.boosted.packing.shapes import MAX_WEIGHT, Shapes
from cascade.kernel.boosted.packed import Offsets
from cascade.kernel.boosted.records import HAAR_NODE, IntegralFlag, NodeKind

MIN_DEVIATION = 1.0
"""The minimum `min_deviation` for which the bounds hold."""

_NORM_ERROR = 0.51 / (256 * MIN_DEVIATION)
_MAX_SHIFT = 16
_HEADROOM = INT16_MAX - 4 * MAX_WEIGHT - 8
_PIXELS_IN_16_BITS = 2**16 // 255
_PIXELS_IN_32_BIT_SQUARES = 2**32 // 255**2
_MAX_AMPLIFICATION = 8000
"""The bias is about twice the amplification, and must leave half of the lane to the threshold."""
_PIECE_COUNTS = (2, 3, 4, 6, 8)
_MAX_PIECES_PER_NODE = 0.8
"""Above this mean, a second integral image is cheaper than splitting."""

_LOADS = np.array([8, 9, 11, 12, 12, 13, 15, 16, 4, 20, 1])
"""The cost of a node in vector loads, indexed by NodeKind."""


class _Pieces(NamedTuple):
    shapes: Shapes
    counts: Integers
    """The number of pieces of each node; 0 if it is not split."""


class HaarNodes:
    """Packs the nodes of a Haar cascade for one feature scale."""

    def __init__(self, exact_nodes: Records, window: tuple[int, int], feature_scale: int) -> None:
        self._thresholds = exact_nodes["threshold"].astype(np.float64)
        self._width = window[0]
        self._area = (window[0] - 2) * (window[1] - 2)
        self._area_scale = feature_scale**2
        weights = exact_nodes["weights"].astype(np.float64)
        # Other weights could overflow or underflow single precision.
        is_representable = ((weights == 0) | ((np.abs(weights) > 1e-15) & (np.abs(weights) < 1e15))).all(axis=1)
        weights[~is_representable] = 0
        shapes = self._shapes = Shapes(exact_nodes["rects"], weights, exact_nodes["tilted"] != 0)

        max_values = shapes.max_values * self._area_scale
        needed = np.ceil(np.log2(np.maximum(max_values / _HEADROOM, 1))).astype(np.int64)
        is_exact_only = ~is_representable | (needed > _MAX_SHIFT)
        needed[is_exact_only] = 0
        self._pieces = _split_large_features(shapes, np.flatnonzero(needed if feature_scale == 1 else []))
        pieces = self._pieces.counts
        split, weighted = pieces > 0, shapes.kinds == NodeKind.WEIGHTED
        self.integrals, self._integral_indices = _choose_integrals(needed * ~split, shapes.tilted)
        shifts = np.array([integral.shift for integral in self.integrals])[self._integral_indices]

        inexact = (shifts > 0) | (feature_scale > 1)
        self.kinds: Integers = np.select(
            [is_exact_only, split, weighted],
            [NodeKind.EXACT_ONLY, NodeKind.SPLIT, NodeKind.WEIGHTED],
            shapes.kinds + inexact,
        )
        self.costs: Integers = _LOADS[self.kinds] + pieces * _LOADS[shapes.kinds]

        # Weighted rectangles are amplified to fill their lanes, then multiplied by fractions that cannot overflow.
        amplification = np.floor(INT16_MAX / (max_values / 2.0**shifts + 2)).clip(1, _MAX_AMPLIFICATION)
        scale = 0.33 / np.maximum(np.abs(weights).max(axis=1), 1e-15)
        piece_scale = (2**16 - 1) // np.maximum(pieces, 1)
        self._multipliers = np.rint(weights * scale[:, None] * 2**16)
        self._weights = np.select([split, weighted], [piece_scale, amplification], shapes.factors)
        self._units = (
            np.select([split, weighted], [piece_scale / 2**16, amplification * scale], 1)
            * self._area_scale
            / 2.0**shifts
        )
        # Each corner has lost less than 1 to the shift, and half of the corners are subtracted.
        rounding_error = np.where(shapes.kinds == NodeKind.HALVES, 4, 2 * np.abs(weights).sum(axis=1)) * (shifts > 0)
        self._errors = np.select(
            [split, weighted], [pieces, np.ceil(rounding_error * amplification * scale) + 4], rounding_error + inexact
        )

    def get_integral_flags(self, wrap_squares: bool) -> int:
        fits = self._area_scale == 1 and self._area <= _PIXELS_IN_32_BIT_SQUARES
        flags: int = IntegralFlag.SQUARES if fits or wrap_squares else IntegralFlag.LONG_SQUARES
        if fits and self._width - 2 <= _PIXELS_IN_16_BITS:
            flags |= IntegralFlag.SHORT_SUMS
        is_tilted = bool(self._shapes.tilted.any())
        # A row of a tilted rectangle has twice as many pixels as the rectangle is wide.
        if fits and 2 * self._width <= _PIXELS_IN_16_BITS and not any(integral.shift for integral in self.integrals):
            return flags | IntegralFlag.SHORT_TILTED * is_tilted
        return flags | IntegralFlag.SUMS | IntegralFlag.TILTED * is_tilted

    def fill_branches(self, branches: Records) -> None:
        """Fill in the bounds, multipliers and pieces."""
        # No value is below NaN.
        thresholds = np.nan_to_num(self._thresholds, nan=-1e60, posinf=1e60, neginf=-1e60)
        slopes = thresholds * self._area * self._units * 256
        margins = np.abs(slopes) * _NORM_ERROR
        for name, slope, sign in ("low", np.ceil(slopes - margins) - 1, -1), ("high", np.ceil(slopes + margins), 1):
            # Too steep a slope can be flattened in one direction; in the other, the bound is left open.
            unbounded = sign * slope > INT16_MAX
            biases = np.where(unbounded, INT16_MAX if sign > 0 else INT16_MIN, sign * self._errors)
            branches[name]["slope"] = broadcast_to_lanes(np.where(unbounded, 0, slope.clip(-INT16_MAX, INT16_MAX)))
            branches[name]["bias"] = broadcast_to_lanes(biases)
            self.kinds |= unbounded & (self.kinds < NodeKind.SPLIT)
        branches["multipliers"] = broadcast_to_lanes(self._multipliers)
        counts = self._pieces.counts
        starts = np.cumsum(counts) - counts
        branches["first_piece"], branches["piece_count"] = len(counts) + starts, counts
        branches["piece_kind"][counts > 0] = self._pieces.shapes.kinds[starts[counts > 0]]

    def pack_nodes(self, offsets: Offsets, branches: Records, gains: Integers) -> Records:
        """Return HAAR_NODE records: the nodes, followed by their pieces."""
        pieces = self._pieces.shapes
        records = np.zeros(len(gains) + len(pieces.kinds), HAAR_NODE)
        nodes, piece_nodes = records[: len(gains)], records[len(gains) :]
        nodes["corners"] = self._shapes.compute_corner_offsets(offsets, self._integral_indices)
        nodes["weight"] = broadcast_to_lanes(self._weights)
        for field in "slope", "bias":
            nodes["bound"][field] = np.where(gains > 0, branches["low"][field], branches["high"][field])
        nodes["gain"] = broadcast_to_lanes(gains)
        piece_nodes["corners"] = pieces.compute_corner_offsets(
            offsets, np.repeat(self._integral_indices, self._pieces.counts)
        )
        piece_nodes["weight"] = broadcast_to_lanes(pieces.factors)
        return records


def _split_large_features(shapes: Shapes, large: Integers) -> _Pieces:
    """Split every feature in `large` into the fewest pieces that fit a lane, or split none."""
    counts, axes = np.zeros((2, len(shapes.kinds)), np.intp)
    remaining = large
    for count in _PIECE_COUNTS:
        for axis in 0, 1:
            if len(remaining):
                pieces = shapes.split_features(remaining, np.full(len(remaining), count), np.full(len(remaining), axis))
                kinds = pieces.kinds.reshape(-1, count)
                fits = (
                    (pieces.max_values.reshape(-1, count) <= _HEADROOM)
                    & (kinds == kinds[:, :1])
                    & (kinds < NodeKind.SPLIT)
                )
                done = fits.all(axis=1)
                counts[remaining[done]], axes[remaining[done]] = count, axis
                remaining = remaining[~done]
    if len(remaining) or counts.mean() > _MAX_PIECES_PER_NODE:
        counts[:] = 0
    return _Pieces(shapes.split_features(large, counts[large], axes[large]), counts)


def _choose_integrals(needed: Integers, tilted: NDArray[np.bool_]) -> tuple[list[IntegralSlice], Integers]:
    """Choose up to two shifts for each orientation: the median of `needed`, and its maximum."""
    integrals: list[IntegralSlice] = []
    integral_indices = np.zeros(len(needed), np.int64)
    for is_tilted in False, True:
        remaining = tilted == is_tilted
        if remaining.any():
            ranked = np.sort(needed[remaining])
            for shift in sorted({int(ranked[len(ranked) // 2]), int(ranked[-1])}):
                integral_indices[remaining & (needed <= shift)] = len(integrals)
                integrals.append(IntegralSlice(is_tilted, shift))
                remaining &= needed > shift
    return integrals, integral_indices
