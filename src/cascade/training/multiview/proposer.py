"""Fitting the proposer: start from every feature, and drop those whose values vary least until few are left."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from cascade.model.multiview.model import CELL_SIZES, MAX_VOTE, PATTERNS, VIEWS, Proposer
from cascade.pixels.grey import Grey
from cascade.training.multiview._regression import run_sgd_epoch

FEATURES = 256
_LEARNING_RATE = 0.004
_WINDOWS_PER_BATCH = 256
"""The codes of this many windows fit the cache."""


def compute_codes(windows: Grey) -> Grey:
    """Return the LBP code whose grid starts at each pixel, as (cell size, pattern, N, height, width)."""
    width, length = windows.shape[2], windows.size
    cells = np.concatenate([windows.ravel(), np.zeros(10 * (width + 1), np.uint8)])
    codes = np.zeros((len(CELL_SIZES), len(PATTERNS), length), np.uint8)
    for cell, planes in zip(CELL_SIZES, codes, strict=True):
        for direction in (1, width) if cell > 1 else ():
            first, second = cells[:-direction], cells[direction:]
            cells = (first | second) - ((first ^ second) >> 1)  # The mean, rounded up, within a byte.
        for pairs, plane in zip(PATTERNS, planes, strict=True):
            for pair in pairs:
                first, second = (cells[(y * width + x) * cell :][:length] for x, y in pair)
                plane += plane
                plane += (first > second).view(np.uint8)
    return codes.reshape(*codes.shape[:2], *windows.shape)


class Regression:
    """The features that are left, and their tables in floating point."""

    def __init__(self, frame: tuple[int, int], rng: np.random.Generator) -> None:
        self._frame = frame
        self.features = np.array(
            [
                (cell, pattern, x, y)
                for cell, pattern in product(CELL_SIZES, range(len(PATTERNS)))
                for y, x in np.ndindex(max(frame[1] - 3 * cell + 1, 0), max(frame[0] - 3 * cell + 1, 0))
            ],
            np.int32,
        )
        self._tables = rng.normal(0, 1e-3, (len(self.features), 16, 4)).astype(np.float32)
        self._biases = np.zeros(4, np.float32)

    def fit_tables(
        self, windows: Grey, labels: NDArray[np.float32], views: NDArray[np.int8], epochs: int, rng: np.random.Generator
    ) -> None:
        """Train for `epochs`. The first assigns each positive to its entry of `views`; later ones use all views."""
        (width, height), (cell, pattern, x, y) = self._frame, self.features.T.astype(np.intp)
        free = np.full_like(views, -1)
        for epoch in range(epochs):
            order = rng.permutation(len(windows))
            for start in range(0, len(order), _WINDOWS_PER_BATCH):
                part = order[start : start + _WINDOWS_PER_BATCH]
                offsets = (((cell - 1) * len(PATTERNS) + pattern) * len(part) * height + y) * width + x
                rate = _LEARNING_RATE * (1 - (epoch + start / len(order)) / epochs)
                codes, selected = compute_codes(windows[part]).ravel(), (free if epoch else views)[part]
                run_sgd_epoch(codes, offsets, width * height, labels[part], selected, rate, self._tables, self._biases)

    def prune_features(self, count: int, windows: Grey) -> None:
        """Keep the `count` features whose values on `windows` vary most, relative to their cost."""
        cell, pattern, x, y = self.features.T
        codes = compute_codes(windows)[cell - 1, pattern, :, y, x]
        deviations = np.array(
            [table[selected, :VIEWS].std(axis=0).mean() for table, selected in zip(self._tables, codes, strict=True)]
        )
        # Features of one plane and phase share an array of codes, which costs about as much as two of them.
        array = np.ravel_multi_index((cell, pattern, x % 2, y % 2), (4, 4, 2, 2))
        sharing = np.bincount(array)[array]
        kept = np.sort(np.argsort(-deviations * sharing / (sharing + 2), kind="stable")[:count])
        self._biases += np.delete(self._tables, kept, axis=0).mean(axis=1).sum(axis=0)
        self.features, self._tables = self.features[kept], self._tables[kept]

    def quantise_proposer(self, count: int = FEATURES) -> Proposer:
        """Build an integer proposer, which accepts every window, from the `count` most varied tables."""
        best = np.sort(np.argsort(-self._tables[..., :VIEWS].std(axis=1).mean(axis=1), kind="stable")[:count])
        tables = self._tables[best, :, :VIEWS].transpose(0, 2, 1)
        minimum, maximum = tables.min(axis=2, keepdims=True), tables.max(axis=2, keepdims=True)
        scale = MAX_VOTE / np.percentile(maximum - minimum, 98)
        zeros = (minimum + maximum) / 2 - MAX_VOTE / 2 / scale
        leaf_values = np.rint((tables - zeros) * scale).clip(0, MAX_VOTE).astype(np.uint8, order="C")
        biases = (self._biases[:VIEWS] + zeros.sum(axis=0).ravel()) * scale
        integers = np.rint(biases - biases.max()).clip(-16000).astype(int)
        return Proposer(self._frame, self.features[best], leaf_values, tuple(integers.tolist()), threshold=-31000)
