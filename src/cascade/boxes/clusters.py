"""Connected components of similar boxes.

There is one similarity test and three ways to select the candidate pairs: all pairs, a sweep over the left edges,
and a k-d tree.
"""

import numpy as np
from numpy.typing import NDArray

from cascade.boxes.kdtree import KdTree

Indices = NDArray[np.intp]
Shapes = NDArray[np.int32]
"""(6, ...): left, top, right, bottom, width, height."""

_TO_SHAPES = np.array([[1, 0, 0, 0], [0, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 0], [0, 0, 0, 1]], np.int32)
_MAX_ALL_PAIRS_BOXES = 80
_MAX_SWEEP_PAIRS_PER_BOX = 100
_MAX_SWEEP_BOXES = 100_000
_PAIR_BATCH_SIZE = 2**14


def cluster_boxes(boxes: NDArray[np.int32], eps: float = 0.2) -> Indices:
    """Label the connected components of the similarity graph of `boxes`.

    Args:
        boxes: (N, 4) x, y, width, height in pixels.
        eps: Two boxes are similar if no edge differs by more than `eps` times the mean of their smaller width and
            smaller height.

    Returns:
        (N,) cluster labels, numbered from 0 in the order of each cluster's first box.
    """
    indices = np.arange(len(boxes))
    if len(boxes) < 2:
        return indices
    shapes = _TO_SHAPES @ boxes.T
    if len(boxes) <= _MAX_ALL_PAIRS_BOXES:
        roots = _find_roots_all_pairs(shapes, eps)
    else:
        sets = _DisjointSets(len(boxes))
        if not _merge_by_sweep(sets, shapes, eps):
            _merge_by_tree(sets, KdTree(boxes), shapes, eps)
        roots = sets.find_roots(indices)
    root_indices: Indices = (roots == indices).nonzero()[0]
    return root_indices.searchsorted(roots)


def _compute_tolerance(a: Shapes, b: Shapes, eps: float) -> NDArray[np.float64]:
    sides = np.minimum(a[4:], b[4:])
    tolerance: NDArray[np.float64] = (sides[0] + sides[1]) * (eps * 0.5)
    return tolerance


def _is_similar(a: Shapes, b: Shapes, eps: float) -> NDArray[np.bool_]:
    offsets = a[:4] - b[:4]
    similar: NDArray[np.bool_] = np.maximum.reduce(np.abs(offsets, out=offsets)) <= _compute_tolerance(a, b, eps)
    return similar


def _find_roots_all_pairs(shapes: Shapes, eps: float) -> Indices:
    """Return, for each box, the lowest index in its cluster."""
    count = shapes.shape[1]
    similar = _is_similar(shapes[:, :, None], shapes[:, None], eps)
    similar.flat[:: count + 1] = True
    roots: Indices = similar.argmax(axis=1)
    while True:
        if not np.count_nonzero(roots):
            return roots
        roots = roots[roots[roots]]
        by_root = roots.argsort()
        lowest = roots[by_root[similar.take(by_root, axis=1).argmax(axis=1)]]
        if lowest.tobytes() == roots.tobytes():
            return roots
        roots = lowest


class _DisjointSets:
    """Vectorised union-find. A set's root is its lowest member."""

    def __init__(self, size: int) -> None:
        self._parents = np.arange(size)

    def find_roots(self, members: Indices) -> Indices:
        parents = self._parents
        roots: Indices = parents.take(members)
        while (parent_roots := parents.take(roots)).tobytes() != roots.tobytes():
            grandparents = parents.take(parent_roots)
            parents[roots] = parents[members] = grandparents
            roots = grandparents
        return roots

    def merge_sets(self, a: Indices, b: Indices) -> None:
        while True:
            a, b = self.find_roots(a), self.find_roots(b)
            disjoint = (a != b).nonzero()[0]
            if not len(disjoint):
                return
            a, b = a[disjoint], b[disjoint]
            a, b = np.minimum(a, b), np.maximum(a, b)
            np.minimum.at(self._parents, b, a)
            self.find_roots(b)  # Path compression: `b` holds every link of a new chain, so each step halves it.


def _merge_by_sweep(sets: _DisjointSets, shapes: Shapes, eps: float) -> bool:
    """Merge similar boxes by a sweep over left edges. Return False, merging none, if there are too many pairs."""
    if shapes.shape[1] > _MAX_SWEEP_BOXES:
        return False
    order = shapes[0].argsort()
    shapes = shapes.take(order, axis=1)
    positions = np.arange(len(order))
    ends = shapes[0].searchsorted(shapes[0] + _compute_tolerance(shapes, shapes, eps), side="right")
    candidate_counts = np.maximum(ends - positions - 1, 0)
    pairs = int(candidate_counts.sum())
    if pairs > _MAX_SWEEP_PAIRS_PER_BOX * len(order):
        return False
    run = len(order) // (pairs // _PAIR_BATCH_SIZE + 1) + 1
    for start in range(0, len(order), run):
        chunk, counts = positions[start : start + run], candidate_counts[start : start + run]
        a = chunk.repeat(counts)
        b = np.arange(len(a)) + (chunk + 1 + counts - counts.cumsum()).repeat(counts)
        similar = _is_similar(shapes.take(a, axis=1), shapes.take(b, axis=1), eps).nonzero()[0]
        sets.merge_sets(order[a[similar]], order[b[similar]])
    return True


def _merge_by_tree(sets: _DisjointSets, tree: KdTree, shapes: Shapes, eps: float) -> None:
    """Traverse pairs of nodes top-down, pruning pairs that are too far apart or already in one cluster."""
    # A scan's own order links the hits along each row, and the tree's order links the rows.
    _merge_neighbours(sets, np.arange(shapes.shape[1]), (1,), shapes, eps)
    _merge_neighbours(sets, tree.order, (1, 2, 3, 5, 8, 13, 21, 34), shapes, eps)
    members, leaves = tree.arrange_by_leaf(np.arange(shapes.shape[1])), tree.arrange_by_leaf(shapes)
    lows, highs = tree.compute_bounds(np.minimum, leaves[:4]), tree.compute_bounds(np.maximum, leaves)
    pairs = np.zeros((2, 1), np.intp)
    starts, roots = np.arange(len(tree.order)), tree.order
    for level, (low, high) in enumerate(zip(lows, highs, strict=True)):
        candidate_pairs = [pairs[:, :0]]
        for parents in _split_pairs(pairs, 4):
            children = _expand_child_pairs(parents) if level else parents
            high_a, high_b = high.take(children[0], axis=1), high.take(children[1], axis=1)
            gaps = np.maximum(low.take(children[0], axis=1) - high_b[:4], low.take(children[1], axis=1) - high_a[:4])
            candidate_pairs.append(
                children.compress(gaps.max(axis=0) <= _compute_tolerance(high_a, high_b, eps), axis=1)
            )
            # Comparing one box from each node merges dense nodes long before the leaf level.
            a, b = tree.get_first_leaves(level, candidate_pairs[-1])
            similar = _is_similar(leaves[:, 0, a], leaves[:, 0, b], eps)
            sets.merge_sets(members[0, a[similar]], members[0, b[similar]])
        pairs = np.concatenate(candidate_pairs, axis=1)
        # Runs of boxes in one cluster. Dense input has few runs, so a level need not visit every box.
        roots = sets.find_roots(roots)
        changes = np.diff(roots, prepend=-1).nonzero()[0]
        starts, roots = starts[changes], roots[changes]
        bounds = np.arange(2**level + 1) * (len(tree.order) >> level)
        first, last = starts.searchsorted([bounds[:-1], bounds[1:] - 1], side="right") - 1
        sole_root = np.where(first == last, roots[first], -1)
        pairs = pairs.compress((sole_root[pairs[0]] != sole_root[pairs[1]]) | (sole_root[pairs[0]] < 0), axis=1)
        if not pairs.size:
            return
    for a, b in _split_pairs(pairs, 16):
        roots_a, roots_b = sets.find_roots(members.take(a, axis=1)), sets.find_roots(members.take(b, axis=1))
        similar = _is_similar(leaves.take(a, axis=2)[:, :, None], leaves.take(b, axis=2)[:, None], eps)
        new = (similar & (roots_a[:, None] != roots_b)).ravel().nonzero()[0]
        slot_a, slot_b, pair = np.unravel_index(new, similar.shape)
        sets.merge_sets(roots_a[slot_a, pair], roots_b[slot_b, pair])


def _merge_neighbours(sets: _DisjointSets, order: Indices, shifts: tuple[int, ...], shapes: Shapes, eps: float) -> None:
    """Merge similar boxes that are `shifts` apart in `order`; this cheap pass connects most dense nodes."""
    shapes = shapes.take(order, axis=1)
    for start in range(0, len(order), _PAIR_BATCH_SIZE):
        run = slice(start, start + _PAIR_BATCH_SIZE + 1)
        members, run_shapes = order[run], shapes[:, run]
        for shift in shifts:
            roots = sets.find_roots(members)
            new = _is_similar(run_shapes[:, shift:], run_shapes[:, :-shift], eps) & (roots[shift:] != roots[:-shift])
            sets.merge_sets(roots[shift:][new], roots[:-shift][new])


def _split_pairs(pairs: Indices, expansion_factor: int) -> list[Indices]:
    """Split `pairs` into cache-sized batches, given that each pair expands to `expansion_factor` pairs."""
    return np.array_split(pairs, pairs.shape[1] * expansion_factor // _PAIR_BATCH_SIZE + 1, axis=1)


def _expand_child_pairs(pairs: Indices) -> Indices:
    children: Indices = (2 * pairs[:, None] + np.array([[0, 0, 1, 1], [0, 1, 0, 1]])[:, :, None]).reshape(2, -1)
    return children.compress(children[0] <= children[1], axis=1)
