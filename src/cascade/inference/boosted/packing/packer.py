"""Puts a model's nodes in the order of evaluation, each with its corners inline as offsets from the window."""

import numpy as np

from cascade.inference.boosted.packing.arrays import Integers, Records, broadcast_to_lanes
from cascade.inference.boosted.packing.haar import HaarNodes
from cascade.inference.boosted.packing.layout import compute_layout, get_segment_length
from cascade.inference.boosted.packing.lbp import LbpNodes
from cascade.inference.boosted.packing.stage_order import get_stage_order
from cascade.inference.boosted.packing.trees import SCORE_OFFSET, extract_trees, quantise_leaves
from cascade.kernel.boosted.packed import NodeLayout, Offsets, PackedCascade
from cascade.kernel.boosted.records import BRANCH, STAGE, NodeKind, TreeRun
from cascade.model import Model

_MAX_CHAIN_LENGTH = 4
"""In longer chains, it is faster to skip the nodes that no window reaches."""
_ENTRY_COST = 4
"""The time that repacking takes for each entry of a segment, in vector loads."""


class Packer:
    """Packs one model, and keeps the intermediate results that are the same for every step and feature scale."""

    def __init__(self, model: Model) -> None:
        self._is_haar = model.feature_type == "haar"
        self._window = model.window
        self._limits = model.stage_limits
        self._trees = extract_trees(model)
        self._scores = quantise_leaves(self._trees, self._limits)
        self._stage_order = get_stage_order(model, self._trees.is_cumulative)

    def pack(self, step: int, feature_scale: int, lanes: int, dense_stages: int, wrap_squares: bool) -> PackedCascade:
        """Pack the model for a kernel with `lanes` int16 lanes and up to `dense_stages` dense stages.

        `step` is in level pixels. With `wrap_squares`, sums of squares wrap at 32 bits, as in OpenCV.
        """
        trees, scores = self._trees, self._scores
        features = (
            HaarNodes(trees.exact_nodes, self._window, feature_scale)
            if self._is_haar
            else LbpNodes(trees.exact_nodes, trees.lbp_tables, feature_scale)
        )
        branches = np.zeros(len(trees.exact_nodes), BRANCH)
        features.fill_branches(branches)
        branches["kind"] = features.kinds
        branches["tree_size"] = np.repeat(trees.sizes, trees.sizes)
        branches["leaf_scores"] = broadcast_to_lanes(scores.leaves)
        branches["score_range"] = broadcast_to_lanes(np.repeat(scores.ranges, trees.sizes))
        branches["children"] = trees.exact_nodes["children"]

        runs, order = self._sort_nodes(features.kinds)
        exact_nodes = trees.exact_nodes.copy()
        exact_nodes["node"][order] = np.arange(len(order))
        is_dense_eligible = self._find_dense_eligible_stages(runs, step, feature_scale)
        # One plane for cumulative scores, and one for each dense stage.
        layout = compute_layout(
            self._window, features.integrals, step, feature_scale, lanes, 1 + dense_stages * is_dense_eligible[0]
        )
        stages = self._pack_stages(runs, features.costs, len(layout.segments), lanes)
        stages["is_dense_eligible"][:-1] = is_dense_eligible

        def pack_layout(offsets: Offsets) -> NodeLayout:
            nodes = features.pack_nodes(offsets, branches, scores.leaves[:, 1] - scores.leaves[:, 0])
            nodes[: len(order)] = nodes.take(order)
            return NodeLayout(nodes, offsets.norms, offsets.scores, int(offsets.rows[-1, 0] - offsets.rows[0, 0]))

        return PackedCascade(
            self._is_haar,
            self._window,
            features.get_integral_flags(wrap_squares),
            int(trees.sizes.max()),
            layout,
            stages[[*self._stage_order, -1]],
            branches.take(order),
            exact_nodes,
            pack_layout(layout.in_place),
            pack_layout(layout.repacked),
        )

    def _find_dense_eligible_stages(self, runs: Integers, step: int, feature_scale: int) -> list[bool]:
        trees = self._trees
        heights = trees.exact_nodes["rects"][trees.roots, 0, 3].astype(np.int64) * feature_scale
        is_eligible = (runs == NodeKind.SMALL_CELLS) & (heights > 0) & (2 * heights % step == 0)
        is_dense_eligible: list[bool] = np.logical_and.reduceat(
            is_eligible & (not self._is_haar), trees.stage_starts
        ).tolist()
        return is_dense_eligible

    def _sort_nodes(self, kinds: Integers) -> tuple[Integers, Integers]:
        """Return each tree's run, and a node order that groups similar trees, so that branches are predictable."""
        trees = self._trees
        sizes = trees.sizes
        children = trees.exact_nodes["children"]
        node_indices = np.arange(len(children)) - np.repeat(trees.roots, sizes)
        next_indices = (node_indices + 1) % np.repeat(sizes, sizes)
        in_chain = (children.min(axis=1) == 0) & (children.max(axis=1) == next_indices)
        is_chain = np.logical_and.reduceat(in_chain, trees.roots) & (sizes <= _MAX_CHAIN_LENGTH)
        has_two_stumps = (sizes == 3) & (np.sort(children[trees.roots]) == (1, 2)).all(axis=1)
        has_two_stumps &= np.add.reduceat(children.sum(axis=1), trees.roots) == 3
        is_short = (is_chain | has_two_stumps) & (np.maximum.reduceat(kinds, trees.roots) != NodeKind.EXACT_ONLY)
        first = kinds[trees.roots]
        runs = np.select(
            [(sizes == 1) & (first < TreeRun.SHORT_TREES), is_short], [first, TreeRun.SHORT_TREES], TreeRun.TREES
        )
        keys = [trees.stages, runs, first, kinds[trees.roots + sizes - 1], children[trees.roots, 0]]
        return runs, np.lexsort(np.repeat(keys[::-1], sizes, axis=1))

    def _pack_stages(self, runs: Integers, costs: Integers, segments: int, lanes: int) -> Records:
        trees, scores = self._trees, self._scores
        records = np.zeros(len(self._limits) + 1, STAGE)
        stages = records[:-1]
        lengths = np.bincount(trees.stages * TreeRun.RUNS + runs, trees.sizes, len(stages) * TreeRun.RUNS)
        starts = np.concatenate([[0], np.cumsum(lengths)])
        stages["runs"] = starts[np.arange(len(stages))[:, None] * TreeRun.RUNS + np.arange(TreeRun.RUNS + 1)]
        stages["is_cumulative"] = trees.is_cumulative
        stages["needs_sum"] = trees.is_cumulative | np.append(trees.is_cumulative[1:], False)
        # A stump starts out on its left leaf.
        left_scores = np.add.reduceat(scores.leaves[trees.roots, 0] * (runs < TreeRun.SHORT_TREES), trees.stage_starts)
        stages["start"] = broadcast_to_lanes(left_scores + SCORE_OFFSET * ~trees.is_cumulative)
        stages["reject_threshold"] = broadcast_to_lanes(scores.reject_threshold)
        stages["accept_threshold"] = broadcast_to_lanes(scores.accept_threshold)
        stages["limit"] = self._limits

        # In a deep tree, a single window evaluates only the nodes on its path.
        visited = np.where(runs == TreeRun.TREES, np.log2(trees.sizes + 1) / trees.sizes, 1)
        stage_costs = np.add.reduceat(np.add.reduceat(costs, trees.roots) * visited, trees.stage_starts)
        stage_costs = np.append(stage_costs, stage_costs.sum())
        repack_cost = segments * get_segment_length(lanes) * _ENTRY_COST
        if segments:
            # One more stage in place would spare half of the windows the repacking. Repacked vectors run 3/4 full.
            records["max_sparse_lanes"] = np.minimum(
                lanes * stage_costs / (repack_cost / 2 + stage_costs * 4 / 3), lanes // 2
            )
            # About three stages' worth of work is still ahead of a window.
            records["min_repack_count"] = np.minimum(2 + repack_cost // (3 * stage_costs), lanes)
        return records
