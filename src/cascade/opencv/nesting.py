"""Finding groups that are nested in a group with more neighbours."""

import numpy as np
from numpy.typing import NDArray

from cascade.boxes.kdtree import KdTree

_TO_OUTWARD_EDGES = np.array([[-1, 0, 0, 0], [0, -1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 0, 0]], np.float64)
_MAX_ALL_PAIRS_BOXES = 600
_PAIR_BATCH_SIZE = 2**14


def find_nested_groups(boxes: NDArray[np.int32], counts: NDArray[np.int32], eps: float = 0.2) -> NDArray[np.bool_]:
    """Return an (N,) mask of the boxes that are inside another box with a higher count.

    The outer box is first expanded by `eps` times its size on every side. A box whose count is below 3 is nested in any
    box that contains it.
    """
    # Edges are measured outwards, and the count is a fifth row. b contains a if b's `outer` reaches a's `inner` in all.
    inner = _TO_OUTWARD_EDGES @ boxes.T
    outer = inner.copy()
    outer[:4].reshape(2, 2, -1)[:] += np.rint(boxes.T[2:] * eps)
    outer[4] = counts
    inner[4] = (counts + 1) * (counts >= 3)
    if len(boxes) > _MAX_ALL_PAIRS_BOXES:
        return _search_tree(KdTree(boxes), inner, outer)
    contains = _is_containing(outer[:, :, None], inner[:, None])
    contains.flat[:: len(boxes) + 1] = False
    contained: NDArray[np.bool_] = np.logical_or.reduce(contains)
    return contained


def _is_containing(outer: NDArray[np.float64], inner: NDArray[np.float64]) -> NDArray[np.bool_]:
    is_containing: NDArray[np.bool_] = np.logical_and.reduce(outer >= inner)
    return is_containing


def _search_tree(tree: KdTree, inner: NDArray[np.float64], outer: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Descend into the nodes whose maximum bounds contain each box, until a containing box is found."""
    contained = np.zeros(inner.shape[1], np.bool_)
    members, leaves = tree.arrange_by_leaf(np.arange(len(contained))), tree.arrange_by_leaf(outer)
    largest = tree.compute_bounds(np.maximum, leaves)
    pending = [(0, np.stack([tree.order, np.zeros_like(tree.order)]))]
    while pending:
        level, pairs = pending.pop()
        if pairs.shape[1] > _PAIR_BATCH_SIZE:
            pending += [(level, half) for half in np.array_split(pairs, 2, axis=1)]
            continue
        pairs = pairs.compress(~contained[pairs[0]], axis=1)
        query_bounds = inner.take(pairs[0], axis=1)
        possible = _is_containing(largest[level].take(pairs[1], axis=1), query_bounds)
        pairs, query_bounds = pairs.compress(possible, axis=1), query_bounds.compress(possible, axis=1)
        # Above the leaves, one sample of the node: it ends the search early for a box that many would contain.
        slot_count = tree.leaf_size if level == tree.depth else 1
        leaf = tree.get_first_leaves(level, pairs[1])
        found = _is_containing(leaves[:, :slot_count, leaf], query_bounds[:, None]) & (
            members[:slot_count, leaf] != pairs[0]
        )
        contained[pairs[0, found.any(axis=0)]] = True
        if level < tree.depth and pairs.size:
            left = pairs * [[1], [2]]
            pending.append((level + 1, np.concatenate([left, left + np.array([[0], [1]])], axis=1)))
    return contained
