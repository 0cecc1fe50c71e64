"""A soft cascade of LBP stumps while it is being trained."""

from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from cascade.model import Model
from cascade.training.boosted import _boost
from cascade.training.data import Pixels

type Sums = NDArray[np.int32]
type Thresholds = Mapping[int, int]
"""For each stage, in order: its number of stumps, and the minimum sum that passes."""

UNIT = 1000
"""Leaf values are integers in units of 1/1000: sums are exact, and the file's numbers are short."""
MAX_CELL_PIXELS = 128
"""Larger cells overflow signed 16-bit sums, and take the kernel twice as long."""
WINDOWS_PER_TASK = 4096


def split_range(count: int, size: int = WINDOWS_PER_TASK) -> list[slice]:
    """Split range(count) into slices of `size`, independent of the thread count so that results are too."""
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]


def list_feature_cells(window: tuple[int, int]) -> NDArray[np.int32]:
    """(F, 4): x, y, width and height of the top-left cell of every feature that fits the window."""
    width, height = window
    grids: list[NDArray[np.intp]] = [
        np.mgrid[: width - 3 * w + 1, : height - 3 * h + 1, w : w + 1, h : h + 1].reshape(4, -1).T
        for w in range(1, width // 3 + 1)
        for h in range(1, min(height // 3, MAX_CELL_PIXELS // w) + 1)
    ]
    return np.concatenate(grids).astype(np.int32, order="C")


@dataclass(frozen=True, eq=False)
class Stumps:
    cells: NDArray[np.int32] = field(default_factory=lambda: np.empty((0, 4), np.int32))
    """(N, 4): each stump's feature."""
    leaves: NDArray[np.int32] = field(default_factory=lambda: np.empty((0, 256), np.int32))
    """(N, 256): what each LBP code adds to the sum. A row holds at most two different values."""

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, part: slice) -> Stumps:
        return Stumps(self.cells[part], self.leaves[part])

    def __add__(self, other: Stumps) -> Stumps:
        return Stumps(np.concatenate([self.cells, other.cells]), np.concatenate([self.leaves, other.leaves]))

    def compute_sums(self, windows: Pixels, executor: Executor) -> Sums:
        """Return each window's sum of leaf values."""
        return self.compute_running_sums(windows, [len(self)], executor).ravel()

    def compute_running_sums(self, windows: Pixels, ends: list[int], executor: Executor) -> Sums:
        """Return (len(ends), len(windows)): each window's sum over the first `end` stumps."""
        sums = np.zeros((len(ends), len(windows)), np.int32)

        def add_leaf_values(part: slice) -> None:
            codes = np.empty((len(self), part.stop - part.start), np.uint8)
            _boost.compute_lbp_codes(windows[part], self.cells, codes)
            for row, (start, end) in enumerate(zip([0, *ends], ends, strict=False)):
                _boost.add_leaf_values(codes[start:end], self.leaves[start:end], sums[row, part])

        list(executor.map(add_leaf_values, split_range(len(windows))))
        return sums.cumsum(axis=0, dtype=np.int32)

    def classify_windows(
        self, windows: Pixels, thresholds: Thresholds, executor: Executor
    ) -> tuple[NDArray[np.bool_], Sums]:
        """Return the mask of windows that pass every stage, and each window's sum of leaf values."""
        sums = self.compute_running_sums(windows, [*thresholds, len(self)], executor)
        passed = (list(thresholds.values()) <= sums[:-1].T).all(axis=1)
        return np.asarray(passed), sums[-1]

    def build_model(self, window: tuple[int, int], thresholds: Thresholds) -> Model:
        """Build a standard cascade, in which each stage repeats the stumps of the previous one and adds its own."""
        stumps = np.concatenate([np.arange(end) for end in thresholds])
        high, low = self.leaves.max(axis=1), self.leaves.min(axis=1)
        tables = np.packbits(self.leaves == high[:, None], axis=1, bitorder="little").view("<u4")
        cells, features = np.unique(self.cells[: max(thresholds)], axis=0, return_inverse=True)
        rects = np.zeros((len(cells), 3, 4), np.int32)
        rects[:, 0] = cells
        return Model(
            name="trained",
            feature_type="lbp",
            window=window,
            # Halfway between two possible sums, so that rounding to single precision decides nothing.
            stage_thresholds=((np.array(list(thresholds.values())) - 0.5) / UNIT).astype(np.float32),
            stage_starts=np.cumsum([0, *thresholds], dtype=np.int32),
            tree_starts=np.arange(len(stumps) + 1, dtype=np.int32),
            children=np.tile(np.array([0, -1], np.int32), (len(stumps), 1)),
            node_features=features[stumps].astype(np.int32),
            node_thresholds=np.zeros(len(stumps), np.float32),
            node_tables=tables[stumps],
            leaves=(np.column_stack([high, low])[stumps].ravel() / UNIT).astype(np.float32),
            rects=rects,
            weights=np.zeros((len(cells), 3), np.float32),
            tilted=np.zeros(len(cells), np.bool_),
        )
