"""Grouping hits into detections, bit-identical to OpenCV, in near-linear time."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.boxes.clusters import cluster_boxes
from cascade.opencv.nesting import find_nested_groups

__all__ = ["Groups", "cluster_boxes", "compute_mean_boxes", "find_nested_groups", "group_boxes"]


class Groups(NamedTuple):
    """G groups of N boxes, in the order of their earliest members."""

    boxes: NDArray[np.int32]
    """(G, 4): x, y, width, height."""
    counts: NDArray[np.int32]
    """(G,)."""
    labels: NDArray[np.intp]
    """(N,): each box's cluster."""
    kept: NDArray[np.intp]
    """(G,): each group's cluster."""

    @property
    def members(self) -> NDArray[np.intp]:
        """(N,): each box's group, or -1 if its cluster was dropped."""
        group_indices = np.full(len(self.labels), -1)
        group_indices[self.kept] = np.arange(len(self.kept))
        members: NDArray[np.intp] = group_indices[self.labels]
        return members

    def compute_maxima(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return the maximum of the (N,) `values` in each group, ignoring NaN unless all of a group's are NaN."""
        largest = np.full(len(self.counts) + 1, np.nan)  # The extra slot takes the boxes without a group.
        np.fmax.at(largest, self.members, values)
        return largest[:-1]


def group_boxes(boxes: NDArray[np.int32], min_neighbors: int, eps: float = 0.2) -> Groups:
    """Average each cluster of more than `min_neighbors` similar boxes, and drop those inside a stronger one.

    With `min_neighbors` of 0 or less, every box is a group of its own.
    """
    if min_neighbors <= 0:
        indices = np.arange(len(boxes))
        return Groups(boxes, np.ones(len(boxes), np.int32), indices, indices)
    if len(boxes) <= min_neighbors:
        return Groups(np.empty((0, 4), np.int32), np.empty(0, np.int32), np.arange(len(boxes)), np.arange(0))
    labels = cluster_boxes(boxes, eps)
    means, counts = compute_mean_boxes(boxes, labels)
    kept = (counts > min_neighbors).nonzero()[0]
    if len(kept) > 1:
        kept = kept[~find_nested_groups(means.take(kept, axis=0), counts[kept], eps)]
    return Groups(means.take(kept, axis=0), counts[kept], labels, kept)


def compute_mean_boxes(
    boxes: NDArray[np.int32], labels: NDArray[np.intp]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Return the mean box and the box count of each cluster in `labels`."""
    counts = np.bincount(labels).astype(np.int32)
    # OpenCV multiplies by a reciprocal in single precision, which rounds some halves the other way than dividing.
    means = np.array([np.bincount(labels, column) for column in boxes.T], np.float32)
    means *= np.reciprocal(counts, dtype=np.float32)
    return np.rint(means).T.astype(np.int32, order="C"), counts
