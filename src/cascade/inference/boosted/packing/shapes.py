"""The geometry of Haar features: their corners, node kinds and value ranges."""

import numpy as np
from numpy.typing import NDArray

from cascade.inference.boosted.packing.arrays import Floats, Integers
from cascade.kernel.boosted.packed import Offsets
from cascade.kernel.boosted.records import NodeKind

MAX_WEIGHT = 64

_EDGES = ((0, 1, 3, 2), (3, 2, 0, 1), (0, 2, 3, 1), (3, 1, 0, 2))
"""A rectangle is corner 0 − 1 − 2 + 3. Here as one edge, plus then minus, and the opposite edge."""

_DIAGONALS = (
    (1, ((0, 4), (7, 8), (3, 11)), (0, 5, 1, 6, 7, 9, 2, 10, 3)),
    (-1, ((1, 5), (6, 9), (2, 10)), (0, 4, 1, 8, 6, 7, 2, 11, 3)),
)
"""For the falling and the rising one: the sign, the corners that coincide, and the 3×3 grid in reading order."""


class Shapes:
    """N features, from rects (N, 3, 4), weights (N, 3) and tilted (N,)."""

    def __init__(self, rects: NDArray[np.int32], weights: Floats, tilted: NDArray[np.bool_]) -> None:
        self.rects, self.weights, self.tilted = rects, weights, tilted
        x, y, width, height = np.moveaxis(rects, 2, 0)
        y_shear, x_shear = width * tilted[:, None], height * tilted[:, None]
        self._x = np.stack([x, x + width, x - x_shear, x + width - x_shear], axis=2).reshape(-1, 12)
        self._y = np.stack([y, y + y_shear, y + height, y + y_shear + height], axis=2).reshape(-1, 12)
        areas = width * height * (1.0 + tilted[:, None])

        weight = weights[:, 1]
        is_integer = (weights[:, 0] == -1) & (weight == np.rint(weight)) & (weight >= 1) & (weight <= MAX_WEIGHT)
        two = is_integer & (weights[:, 2] * areas[:, 2] == 0)
        three = is_integer & ~two & (weights[:, 2] == weight)
        self.kinds: Integers = np.select([two, three], [NodeKind.TWO_RECTS, NodeKind.THREE_RECTS], NodeKind.WEIGHTED)
        self.max_values: Floats = 255 * np.where(two | three, self._compute_max_values(areas, three), areas.max(axis=1))
        """The maximum magnitude in a lane: the feature's value or, for WEIGHTED, one rectangle's sum."""
        self.factors: Floats = weight.copy()
        """The multiplier that the kernel applies to each feature."""
        self._merge_shared_edges(two & (weight == 2))
        self._merge_quarters(three & (weight == 2))

    def _compute_max_values(self, areas: Floats, three: NDArray[np.bool_]) -> Floats:
        # Along its own axes a tilted rectangle is a pair of intervals too.
        tilted = self.tilted[:, None]
        axes = np.stack([self._x + tilted * self._y, self._y - tilted * self._x]).reshape(2, -1, 3, 4)
        starts, ends = axes[..., 0], axes[..., 3]
        inside = np.asarray(((starts >= starts[..., :1]) & (ends <= ends[..., :1])).all(axis=0))
        apart = ((ends[..., 1] <= starts[..., 2]) | (ends[..., 2] <= starts[..., 1])).any(axis=0)
        inner = areas[:, 1] + three * areas[:, 2]
        # With a weight of 1, sums too large for single precision could cancel to a value that seems exact.
        cancelled = inner * ((self.weights[:, 1] > 1) & inside[:, 1] & (~three | (inside[:, 2] & apart)))
        max_values: Floats = np.maximum(self.weights[:, 1] * inner, areas[:, 0]) - cancelled
        return max_values

    def _merge_shared_edges(self, doubled: NDArray[np.bool_]) -> None:
        shared = (self._x[:, :4] == self._x[:, 4:8]) & (self._y[:, :4] == self._y[:, 4:8])
        for plus, minus, far_plus, far_minus in _EDGES:
            halves = np.flatnonzero(doubled & shared[:, plus] & shared[:, minus] & (self.kinds != NodeKind.HALVES))
            self.kinds[halves] = NodeKind.HALVES
            edge_first = np.array([plus, minus, far_minus, far_plus])
            for corners in self._x, self._y:
                corners[halves, :8] = corners[halves[:, None], np.append(edge_first, 4 + edge_first)]

    def _merge_quarters(self, doubled: NDArray[np.bool_]) -> None:
        for sign, meeting, grid in _DIAGONALS:
            remaining = np.flatnonzero(doubled & (self.kinds == NodeKind.THREE_RECTS))
            x, y = self._x[remaining[:, None, None], meeting], self._y[remaining[:, None, None], meeting]
            quarters = remaining[((x[..., 0] == x[..., 1]) & (y[..., 0] == y[..., 1])).all(axis=1)]
            self.kinds[quarters], self.factors[quarters] = NodeKind.QUARTERS, sign
            for corners in self._x, self._y:
                corners[quarters, :9] = corners[quarters[:, None], grid]

    def compute_corner_offsets(self, offsets: Offsets, integrals: Integers) -> Integers:
        """Return (N, 12) corner offsets from the window, in the kernel's order."""
        corners: Integers = offsets.rows[integrals[:, None], self._y] + offsets.columns[self._x]
        return corners

    def split_features(self, feature_indices: Integers, counts: Integers, axes: Integers) -> Shapes:
        """Split each rectangle of the given features into `counts` equal strips along x (axis 0) or y (axis 1)."""
        feature, count, axis = (np.repeat(values, counts) for values in (feature_indices, counts, axes))
        strip = np.arange(len(feature)) - np.repeat(np.cumsum(counts) - counts, counts)
        x, y, width, height = np.moveaxis(self.rects[feature], 2, 0)
        is_y_axis, tilted = axis[:, None] == 1, self.tilted[feature, None]
        side = np.where(is_y_axis, height, width)
        start, end = (side * (strip + past)[:, None] // count[:, None] for past in (0, 1))
        rects = [
            np.where(is_y_axis, x - start * tilted, x + start),
            np.where(is_y_axis, y + start, y + start * tilted),
            np.where(is_y_axis, width, end - start),
            np.where(is_y_axis, end - start, height),
        ]
        return Shapes(np.stack(rects, axis=2).astype(np.int32), self.weights[feature], self.tilted[feature])
