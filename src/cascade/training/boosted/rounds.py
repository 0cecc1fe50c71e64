"""Boosting rounds, each on new positives and on the false positives of the stumps trained so far."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cascade.training.augmentation.windows import Augmenter
from cascade.training.boosted.boosting import Booster, ScoredWindows
from cascade.training.boosted.mining import Miner
from cascade.training.boosted.stumps import Stumps, Thresholds, list_feature_cells
from cascade.training.data import Pixels

EARLY_STUMPS = 20
EARLY_SAMPLES = 100_000
MAX_ROUND_STUMPS = 120
POOL_SIZE = 1000
EARLY_SHRINKAGE, SHRINKAGE = 0.7, 0.4
# The fraction of positives that a round rejects, so that later rounds mine harder negatives.
EARLY_MISS_RATE, MISS_RATE = 0.025, 0.02
# Per required sample: the maximum window positions to scan, and the variants to add if too few are found.
POSITIONS_PER_SAMPLE = 4000
VARIANTS_PER_SAMPLE = 2
MAX_SCARCE_REJECTION = 0.4
MIN_NEGATIVES = 50


@dataclass(frozen=True)
class BoostingState:
    """The state that is carried from one round to the next."""

    stumps: Stumps
    thresholds: Thresholds
    gains: NDArray[np.float64]
    """The latest gain of each feature."""
    negatives: Pixels
    """Background windows that pass every threshold."""
    rate: float
    """The fraction of background windows that pass every threshold."""


def compute_round_ends(stumps: int) -> list[int]:
    """Return the cumulative stump count after each round."""
    ends = [min(3, stumps)]
    while ends[-1] < stumps:
        ends.append(
            min(math.ceil(ends[-1] * (1.3 if ends[-1] < EARLY_STUMPS else 1.5)), ends[-1] + MAX_ROUND_STUMPS, stumps)
        )
    return ends


def create_initial_state(window: tuple[int, int]) -> BoostingState:
    return BoostingState(
        Stumps(), {}, np.full(len(list_feature_cells(window)), np.inf), np.empty((0, *window[::-1]), np.uint8), 1.0
    )


def run_round(
    state: BoostingState, end: int, augmenter: Augmenter, miner: Miner, rng: np.random.Generator
) -> BoostingState | None:
    """Add stumps until there are `end`. Return None if fewer than MIN_NEGATIVES negatives remain."""
    samples, pool, shrinkage = _get_round_parameters(end, augmenter.recipe.samples)
    executor = augmenter.executor
    required_count = max(samples - len(state.negatives), samples // 2)
    newly_mined = miner.mine_negatives(
        state.stumps, state.thresholds, required_count, state.rate, samples * POSITIONS_PER_SAMPLE, rng
    )
    mined = np.concatenate([newly_mined.windows, state.negatives[: max(samples - len(newly_mined.windows), 0)]])
    if len(mined) < MIN_NEGATIVES:
        return None
    are_negatives_scarce = len(newly_mined.windows) < required_count

    def select_passing(windows: Pixels) -> ScoredWindows:
        passed, sums = state.stumps.classify_windows(windows, state.thresholds, executor)
        return ScoredWindows(windows, sums).select_windows(passed)

    variants = augmenter.draw_variants(mined, VARIANTS_PER_SAMPLE * samples if are_negatives_scarce else 0, rng)
    negatives = select_passing(np.concatenate([mined, variants]))
    positives = select_passing(augmenter.draw_windows(samples, rng))
    gains = state.gains.copy()
    booster = Booster(positives, negatives, list_feature_cells(augmenter.window), gains, pool, rng, executor)
    added = booster.add_stumps(end - len(state.stumps), shrinkage)

    positive_sums = positives.sums + added.compute_sums(positives.windows, executor)
    mined_sums = negatives.sums[: len(mined)] + added.compute_sums(mined, executor)
    threshold = int(np.quantile(positive_sums, EARLY_MISS_RATE if end <= EARLY_STUMPS else MISS_RATE, method="lower"))
    if are_negatives_scarce:
        # Keep enough negatives for the next round, which would otherwise overfit to a few.
        threshold = min(threshold, int(np.quantile(mined_sums, MAX_SCARCE_REJECTION, method="lower")))
    passed = mined_sums >= threshold
    thresholds = {**state.thresholds, end: threshold}
    return BoostingState(state.stumps + added, thresholds, gains, mined[passed], newly_mined.rate * passed.mean())


def _get_round_parameters(end: int, samples: int) -> tuple[int, int, float]:
    """Return the sample count, feature pool size and shrinkage of the round that ends at `end` stumps.

    Early stumps determine the speed, so they use a larger pool and larger steps than later ones.
    """
    if end > EARLY_STUMPS:
        return samples, POOL_SIZE, SHRINKAGE
    samples = min(samples, EARLY_SAMPLES)
    return samples, max(POOL_SIZE, samples // 20), EARLY_SHRINKAGE
