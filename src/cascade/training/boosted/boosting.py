"""GentleBoost over LBP stumps: one round, on fixed windows."""

import math
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.training.boosted import _boost
from cascade.training.boosted.stumps import UNIT, Stumps, Sums, split_range
from cascade.training.data import Pixels

# LBP codes are computed for a pool of features, from which this many stumps are then selected.
STUMPS_PER_POOL = 20
# Each stump is selected from this fraction of the pool, ranked by previous gain.
SHORTLIST_FRACTION = 0.1
# By label, as a multiple of the class's mean weight. The cap limits the influence of mislabelled windows.
MAX_WEIGHT = {1: 3, -1: 20}
# Windows below this multiple of the class's mean weight are subsampled.
SUBSAMPLING_WEIGHT = 0.5
SMOOTHING = 0.01
FEATURES_PER_TASK = 25


class ScoredWindows(NamedTuple):
    """Windows, and each window's sum of leaf values over the stumps trained so far."""

    windows: Pixels
    sums: Sums

    def select_windows(self, selected: NDArray[np.bool_] | NDArray[np.intp]) -> ScoredWindows:
        return ScoredWindows(self.windows[selected], self.sums[selected])


class Booster:
    """Fits stumps that separate the positives from the negatives.

    `gains` holds the latest gain of each feature in `cells` (infinity if never evaluated), and is updated in place.
    Evaluating mostly features with high previous gains finds nearly the best one at 1% of the cost of a full search.
    """

    def __init__(
        self,
        positives: ScoredWindows,
        negatives: ScoredWindows,
        cells: NDArray[np.int32],
        gains: NDArray[np.float64],
        pool: int,
        rng: np.random.Generator,
        executor: Executor,
    ) -> None:
        self._cells, self._gains, self._rng, self._executor = cells, gains, rng, executor
        positives, positive_counts = _subsample_windows(positives, 1, rng)
        negatives, negative_counts = _subsample_windows(negatives, -1, rng)
        self._positive_count = len(positives.sums)
        self._windows = np.concatenate([positives.windows, negatives.windows])
        self._sums = np.concatenate([positives.sums, negatives.sums])
        self._counts = np.concatenate([positive_counts, negative_counts])
        self._pool = np.empty(0, np.intp)
        self._codes = np.empty((min(pool, len(cells)), len(self._windows)), np.uint8)

    def add_stumps(self, count: int, shrinkage: float) -> Stumps:
        """Fit and return `count` more stumps, with their leaf values scaled by `shrinkage`."""
        stumps = Stumps()
        for run in split_range(count, STUMPS_PER_POOL):
            self._fill_pool()
            for _ in range(run.start, run.stop):
                stumps += self._add_best_stump(shrinkage)
        return stumps

    def _fill_pool(self) -> None:
        """Half of the pool is the best so far; the rest is random, untried features first."""
        untried = np.isinf(self._gains)
        priority = self._rng.random(len(self._cells)) + untried
        best = np.argsort(-np.where(untried, 0, self._gains), kind="stable")[: len(self._codes) // 2]
        priority[best[~untried[best]]] = 2
        self._pool = np.sort(np.argsort(-priority, kind="stable")[: len(self._codes)])
        cells = self._cells[self._pool]
        parts = split_range(len(self._windows))
        list(
            self._executor.map(
                lambda part: _boost.compute_lbp_codes(self._windows[part], cells, self._codes[:, part]), parts
            )
        )
        self._gains[self._pool] = np.inf

    def _add_best_stump(self, shrinkage: float) -> Stumps:
        """Fit a stump and add it to the sums."""
        known = self._gains[self._pool]
        rows = np.argsort(-known, kind="stable")[
            : max(math.ceil(SHORTLIST_FRACTION * len(known)), np.isinf(known).sum())
        ]
        gains, leaves = find_best_splits(self._compute_histograms(rows))
        self._gains[self._pool[rows]] = gains
        best = gains.argmax()
        rounded = np.rint(leaves[best] * shrinkage * UNIT).astype(np.int32)
        _boost.add_leaf_values(self._codes[rows[best], None], rounded[None], self._sums)
        return Stumps(self._cells[self._pool[rows[best]], None], rounded[None])

    def _compute_histograms(self, rows: NDArray[np.intp]) -> NDArray[np.uint32]:
        """(len(rows), 2, 256): the weight of the positives and of the negatives that have each code."""
        weights = np.empty(len(self._sums), np.uint32)
        for label, part in ((1, slice(self._positive_count)), (-1, slice(self._positive_count, None))):
            weights[part] = _compute_weights(self._sums[part], label, self._counts[part]) * np.float32(2**31)
        histograms = np.zeros((len(rows), 2, 256), np.uint32)

        def accumulate_weights(part: slice) -> None:
            _boost.accumulate_code_weights(self._codes, rows[part], weights, self._positive_count, histograms[part])

        list(self._executor.map(accumulate_weights, split_range(len(rows), FEATURES_PER_TASK)))
        return histograms


def find_best_splits(histograms: NDArray[np.uint32]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return for each feature the reduction in squared error, and the two-valued leaves by code that best fit ±1."""
    fractions = histograms.astype(np.float32) / np.float32(2**32)
    # Smooth each code with the eight codes at Hamming distance 1, which regularises rare codes.
    smoothed = fractions.copy()
    for bit in range(8):
        pairs = (len(fractions), 2, -1, 2, 1 << bit)
        smoothed.reshape(pairs)[...] += np.float32(SMOOTHING) * fractions.reshape(pairs)[:, :, :, ::-1]
    odds = smoothed[:, 0] / (smoothed.sum(axis=1) + np.float32(1e-12))
    # With the code in its low byte each key is unique, so the quickest sort gives the same order on any CPU.
    order = np.sort((odds * 2**22).astype(np.int32) << 8 | np.arange(256, dtype=np.int32), axis=1) & 255
    features = np.arange(len(histograms))[:, None]
    mass = (fractions[:, 0] + fractions[:, 1])[features, order].cumsum(axis=1, dtype=np.float64)
    lead = (fractions[:, 0] - fractions[:, 1])[features, order].cumsum(axis=1, dtype=np.float64)
    low, high = lead / (mass + 1e-9), (lead[:, -1:] - lead) / (mass[:, -1:] - mass + 1e-9)
    gains = low * lead + high * (lead[:, -1:] - lead)
    cut = gains.argmax(axis=1)[:, None]
    leaves = np.empty(order.shape)
    leaves[features, order] = np.where(np.arange(256) <= cut, low[features, cut], high[features, cut])
    return gains.max(axis=1), leaves


def _compute_weights(sums: Sums, label: int, counts: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the boosting weights of one class, normalised to sum 1. Window i represents `counts[i]` windows."""
    weights: NDArray[np.float32] = sums.astype(np.float32)
    weights *= -label / UNIT
    weights -= weights.max()
    np.exp(weights, out=weights)
    np.minimum(weights, MAX_WEIGHT[label] * (weights * counts).sum() / counts.sum(), out=weights)
    weights *= counts
    weights /= weights.sum()
    return weights


def _subsample_windows(
    samples: ScoredWindows, label: int, rng: np.random.Generator
) -> tuple[ScoredWindows, NDArray[np.float32]]:
    """Drop low-weight windows at random; return the rest with their inverse sampling probabilities."""
    count = len(samples.sums)
    probability = np.minimum(
        _compute_weights(samples.sums, label, np.ones(count, np.float32)) * (count / SUBSAMPLING_WEIGHT), 1
    )
    kept = rng.random(count) < probability
    return samples.select_windows(kept), 1 / probability[kept]
