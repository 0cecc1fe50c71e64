"""The trees that each stage has to evaluate, and their leaves quantised to integer scores."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cascade.inference.boosted.packing.arrays import INT16_MAX, INT16_MIN, Floats, Integers, Records
from cascade.kernel.boosted.records import EXACT_NODE
from cascade.model import Model


@dataclass(frozen=True)
class Trees:
    """N nodes in file order, without those that a stage repeats from the stage before."""

    exact_nodes: Records
    lbp_tables: NDArray[np.uint32]
    roots: Integers
    """The first node of each tree."""
    stage_starts: Integers
    """The first tree of each stage."""
    is_cumulative: NDArray[np.bool_]

    @property
    def sizes(self) -> Integers:
        """The node count of each tree."""
        return np.diff(self.roots, append=len(self.exact_nodes))

    @property
    def stages(self) -> Integers:
        """Each tree's stage."""
        return np.repeat(np.arange(len(self.is_cumulative)), np.diff(self.stage_starts, append=len(self.roots)))


@dataclass(frozen=True)
class QuantisedLeaves:
    """Leaves as non-negative integers whose sum over a stage, including any cumulative part, fits 16 bits."""

    leaves: Integers
    """(N, 2); 0 where the child is a node."""
    ranges: Integers
    """The maximum score of each tree."""
    reject_threshold: Integers
    """For each stage, the maximum score at which the exact sum certainly fails."""
    accept_threshold: Integers


SCORE_OFFSET = INT16_MIN + 1
"""The initial value of a score, since SIMD comparisons are signed."""


_MAX_ENUMERATED_NODES = 13


def extract_trees(model: Model) -> Trees:
    """Return the trees of `model`, omitting those that a cumulative stage repeats."""
    sizes = np.diff(model.tree_starts)
    first_leaves = np.repeat(model.tree_starts[:-1] + np.arange(len(sizes)), sizes)
    exact_nodes = np.zeros(len(model.children), EXACT_NODE)
    exact_nodes["children"] = np.maximum(model.children, 0)
    exact_nodes["leaves"] = np.where(
        model.children > 0, 0, model.leaves[first_leaves[:, None] - model.children.clip(max=0)]
    )
    exact_nodes["threshold"] = model.node_thresholds
    exact_nodes["tilted"] = model.tilted[model.node_features]
    exact_nodes["rects"] = model.rects[model.node_features]
    exact_nodes["weights"] = model.weights[model.node_features]

    repeated = _count_repeated_trees(model, exact_nodes)
    counts = np.diff(model.stage_starts)
    kept_trees = np.arange(len(sizes)) >= np.repeat(model.stage_starts[:-1] + repeated, counts)
    kept_nodes = np.repeat(kept_trees, sizes)
    return Trees(
        exact_nodes[kept_nodes],
        model.node_tables[kept_nodes],
        _compute_starts(sizes[kept_trees]),
        _compute_starts(counts - repeated),
        repeated > 0,
    )


def _compute_starts(counts: NDArray[np.integer]) -> Integers:
    starts: Integers = np.cumsum(counts, dtype=np.intp) - counts
    return starts


def _count_repeated_trees(model: Model, exact_nodes: Records) -> Integers:
    """For each stage, how many trees it shares with the previous one by starting with all of them; or 0."""

    def serialise_trees(first: int, end: int) -> tuple[bytes, ...]:
        nodes = slice(model.tree_starts[first], model.tree_starts[end])
        sizes = np.diff(model.tree_starts[first : end + 1])
        return sizes.tobytes(), exact_nodes[nodes].tobytes(), model.node_tables[nodes].tobytes()

    starts = model.stage_starts.tolist()
    repeated = np.zeros(len(starts) - 1, np.intp)
    # The score of a non-finite leaf depends on its own stage's limit, so it cannot accumulate across stages.
    if np.isfinite(model.leaves).all():
        first_leaves = exact_nodes["leaves"][model.tree_starts[starts[:-1]]].tolist()
        for stage in range(1, len(repeated)):
            before, first, end = starts[stage - 1 : stage + 2]
            count = first - before
            if count < end - first and first_leaves[stage] == first_leaves[stage - 1]:
                repeated[stage] = count * (serialise_trees(before, first) == serialise_trees(first, first + count))
    return repeated


def quantise_leaves(trees: Trees, limits: NDArray[np.float32]) -> QuantisedLeaves:
    """Quantise the leaves, and convert the stage thresholds `limits` to conservative integer thresholds."""
    is_leaf = trees.exact_nodes["children"] == 0
    sizes, stages = trees.sizes, trees.stages
    chains = np.cumsum(~trees.is_cumulative) - 1

    def reduce_by_tree(reduction: np.ufunc, values: Floats) -> Floats:
        """NaN in `values` marks a child that is not a leaf."""
        return np.nan_to_num(reduction.reduceat(reduction(values[:, 0], values[:, 1]), trees.roots))

    def broadcast_to_nodes(per_tree: Floats) -> Floats:
        return np.repeat(per_tree, sizes)[:, None]

    def sum_by_stage(per_tree: Floats) -> Floats:
        totals: Floats = np.add.reduceat(per_tree, trees.stage_starts)
        for stage in np.flatnonzero(trees.is_cumulative):
            totals[stage] += totals[stage - 1]
        return totals

    # A NaN or infinite leaf lets the window pass the prefilter; the exact sum decides.
    leaves = trees.exact_nodes["leaves"].astype(np.float64)
    not_finite = ~np.isfinite(leaves)
    leaves[not_finite | ~is_leaf] = np.nan
    lowest = reduce_by_tree(np.fmin, leaves)
    needed = np.nan_to_num(limits.astype(np.float64), nan=-1e60, posinf=1e60, neginf=-1e60) - sum_by_stage(lowest)
    gains = np.where(not_finite, broadcast_to_nodes(np.maximum(needed, 0)[stages]), leaves - broadcast_to_nodes(lowest))

    chain_gains = np.bincount(chains[stages], reduce_by_tree(np.fmax, gains))
    units = ((2**16 - 2) / np.maximum(chain_gains, 1e-100))[chains]
    exact = gains * broadcast_to_nodes(units[stages])
    # Rounded down, so that no sum overflows; the thresholds below allow for what is lost.
    rounded = np.floor(exact)
    rounding_error = exact - rounded
    # Adding in double loses something too, when leaves differ hugely in size.
    magnitudes = sum_by_stage(reduce_by_tree(np.fmax, np.abs(leaves)))
    tolerance = 1e-6 + units * magnitudes * sum_by_stage(np.ones(len(sizes))) * 2.0**-50
    reject_threshold = np.ceil(needed * units - sum_by_stage(reduce_by_tree(np.fmax, rounding_error)) - tolerance) - 1
    accept_threshold = np.ceil(needed * units - sum_by_stage(reduce_by_tree(np.fmin, rounding_error)) + tolerance) - 1
    accept_threshold[sum_by_stage(reduce_by_tree(np.fmax, not_finite * 1.0)) > 0] = np.inf

    if sizes[stages == 0].sum() <= _MAX_ENUMERATED_NODES and not not_finite.any():
        first = slice(0, sizes[stages == 0].sum())
        reject_threshold[0], accept_threshold[0] = _enumerate_thresholds(
            leaves[first], rounded[first], trees.roots[stages == 0], limits[0]
        )

    def convert_to_scores(thresholds: Floats) -> Integers:
        return (thresholds + SCORE_OFFSET).clip(INT16_MIN, INT16_MAX).astype(np.int64)

    return QuantisedLeaves(
        np.nan_to_num(rounded).astype(np.int64),
        reduce_by_tree(np.fmax, rounded).astype(np.int64),
        convert_to_scores(reject_threshold),
        convert_to_scores(accept_threshold),
    )


def _enumerate_thresholds(leaves: Floats, scores: Floats, roots: Integers, limit: np.float32) -> tuple[float, float]:
    """A small stage's two thresholds, from every outcome that it can have.

    Trainers put the limit right on one of the outcomes, so any allowance for rounding would leave a large fraction of
    all windows uncertain.
    """
    sums, totals = np.zeros(1), np.zeros(1)
    for tree_leaves, tree_scores in zip(np.split(leaves, roots[1:]), np.split(scores, roots[1:]), strict=True):
        is_leaf = ~np.isnan(tree_leaves)
        sums = np.add.outer(sums, tree_leaves[is_leaf]).ravel()
        totals = np.add.outer(totals, tree_scores[is_leaf]).ravel()
    fails = sums < limit
    return totals[~fails].min(initial=np.inf) - 1, totals[fails].max(initial=-np.inf)
