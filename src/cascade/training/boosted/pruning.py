"""Chooses the stage boundaries and rejection thresholds that turn trained stumps into a fast cascade."""

import math

import numpy as np
from numpy.typing import NDArray

from cascade.training.augmentation.windows import Augmenter
from cascade.training.boosted.mining import Miner
from cascade.training.boosted.rounds import BoostingState
from cascade.training.boosted.stumps import Sums, Thresholds

POSITIVE_COUNT = 40_000
NEGATIVE_COUNT = 4000
# The kernel evaluates a block while any lane is active; a block behaves like this many independent windows.
WINDOWS_PER_BLOCK = 3
# A stage that passes more of its negatives is not worth its overhead.
MAX_PASSING = 0.9


def choose_stage_ends(stumps: int) -> list[int]:
    """Return the cumulative stump count of each stage. Early stages, which dominate the time, are the shortest."""
    ends = [3]
    while ends[-1] < stumps / 3:
        ends.append(math.ceil(ends[-1] * (1.3 if ends[-1] < 40 else 1.5 if ends[-1] < 100 else 2)))
    return [end for end in ends if end < stumps] + [stumps]


def prune_cascade(state: BoostingState, augmenter: Augmenter, miner: Miner, rng: np.random.Generator) -> Thresholds:
    """Return stage thresholds that reject early the windows that the full sum would reject."""
    stumps, recipe, executor = state.stumps, augmenter.recipe, augmenter.executor
    ends = choose_stage_ends(len(stumps))
    scale = min(recipe.samples / POSITIVE_COUNT, 1)
    required_count, position_count = (
        math.ceil(NEGATIVE_COUNT * scale),
        math.ceil(NEGATIVE_COUNT * scale / max(recipe.false_alarms, 1e-6) / 8),
    )
    positives = stumps.compute_running_sums(
        augmenter.draw_windows(math.ceil(POSITIVE_COUNT * scale), rng), ends, executor
    )
    # A detection's score comes from its windows' margins, so a window has more weight the higher its sum.
    low, high = np.quantile(positives[-1], [0.03, 0.4])
    weights = ((positives[-1] - low + 1) / (high - low + 1)).clip(0.02, 1)
    weights /= weights.sum()

    thresholds: dict[int, int] = {}
    rate = 1.0
    for end, sums in zip(ends, positives, strict=True):
        mined = miner.mine_negatives(stumps, thresholds, required_count, rate, position_count, rng)
        negatives = np.sort(stumps[:end].compute_sums(mined.windows, executor))
        if end == len(stumps):
            thresholds[end] = _find_final_threshold(
                sums[weights > 0], negatives, int(recipe.false_alarms * mined.position_count)
            )
            break
        threshold = _find_cheapest_threshold(sums, weights, negatives, mined.rate, (end + 5) * recipe.pruning)
        passing = np.count_nonzero(negatives >= threshold)
        if passing < MAX_PASSING * len(negatives):
            thresholds[end] = threshold
            weights = weights * (sums >= threshold)
            rate = passing / mined.position_count
    return thresholds


def _find_cheapest_threshold(
    positives: Sums, weights: NDArray[np.float64], negatives: Sums, rate: float, stumps_ahead: float
) -> int:
    """Return the minimum-cost threshold, where losing 1% of the positives costs one stump on every block.

    `negatives` are sorted, and `stumps_ahead` estimates the remaining cost of a block that passes.
    """
    order = np.argsort(positives, kind="stable")
    order = order[weights[order] > 0]
    candidates, first = np.unique(positives[order], return_index=True)
    lost = np.concatenate([[0], weights[order].cumsum()])[first]
    passing = rate * (1 - np.searchsorted(negatives, candidates) / max(len(negatives), 1))
    # The fraction of active blocks, on a log scale so that it still falls when most are active: later stages gain too.
    work = stumps_ahead * np.log1p(WINDOWS_PER_BLOCK * passing)
    return int(candidates[np.argmin(100 * lost + work)])


def _find_final_threshold(positives: Sums, negatives: Sums, allowed_count: int) -> int:
    """Return the threshold that passes `allowed_count` sorted negatives, raised if that loses almost no positives."""
    # New objects score lower than the examples did, and a detection needs its off-centre windows to pass too.
    low, median = np.quantile(positives, [0.01, 0.5]).astype(int).tolist()
    safe: int = 2 * low - median
    if len(negatives) <= allowed_count:
        return safe
    needed = int(negatives[-allowed_count - 1]) + 1
    # Cap the threshold at the median, so that the cascade accepts at least half of the positives.
    return min(max(needed, (needed + safe) // 2), int(median))
