"""A balanced k-d tree over boxes, built and traversed one level at a time so that the loops run in NumPy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_MAX_LEAF_SIZE = 8
_CACHED_BOXES = 2**16


def _partition_boxes(order: NDArray[np.intp], points: NDArray[np.int32], depth: int) -> NDArray[np.intp]:
    """Halve the boxes `depth` times, each time across their widest dimension, and return their new order."""
    for level in range(depth):
        if level and len(order) > _CACHED_BOXES:
            # Depth first, so that the lower levels are built in the cache.
            halves = zip(np.split(order, 2), np.split(points, 2, axis=1), strict=True)
            return np.concatenate(
                [_partition_boxes(half, np.ascontiguousarray(half_points), depth - 1) for half, half_points in halves]
            )
        size = len(order) >> level
        by_node = points.reshape(4, -1, size)
        sample = np.ascontiguousarray(by_node[:, :, :: max(1, size // 16) | 1].swapaxes(1, 2))
        widest = np.ptp(sample, axis=1).argmax(axis=0)
        # Sorting keys with their positions in the low half is quicker than argpartition, above all on ties.
        keys = by_node[widest, np.arange(2**level)].astype(np.int64) << 32
        keys |= np.arange(len(order)).reshape(-1, size)
        keys.partition(size // 2, axis=1)
        permutation = (keys.ravel() & 0xFFFFFFFF).astype(np.intp, copy=False)
        order, points = order.take(permutation), points.take(permutation, axis=1)
    return order


class KdTree:
    """Node i of a level has the children 2i and 2i + 1 on the next, and all nodes of a level are equally large."""

    def __init__(self, boxes: NDArray[np.int32]) -> None:
        self.depth = ((len(boxes) - 1) // _MAX_LEAF_SIZE).bit_length()
        self.leaf_size = -(-len(boxes) // 2**self.depth)
        order = np.arange(self.leaf_size << self.depth) % len(boxes)
        self.order = _partition_boxes(order, np.ascontiguousarray(boxes.T).take(order, axis=1), self.depth)
        """The boxes' indices, leaf by leaf. A few appear twice, to fill the leaves."""

    def arrange_by_leaf(self, values: NDArray[Any]) -> NDArray[Any]:
        """Rearrange (..., boxes) to (..., index within the leaf, leaf)."""
        return values.take(self.order.reshape(-1, self.leaf_size).T, axis=-1)

    def compute_bounds(self, reduction: np.ufunc, leaf_values: NDArray[Any]) -> list[NDArray[Any]]:
        """Return one (..., nodes) array per level, root first: np.minimum or np.maximum over each node."""
        levels = [reduction.reduce(leaf_values, axis=-2)]
        for _ in range(self.depth):
            levels.append(reduction(levels[-1][..., 0::2], levels[-1][..., 1::2]))
        return levels[::-1]

    def get_first_leaves(self, level: int, nodes: NDArray[np.intp]) -> NDArray[np.intp]:
        """Return the index of the leftmost leaf under each of `nodes` on `level`."""
        return nodes << (self.depth - level)
