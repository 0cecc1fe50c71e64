"""Training data for the boosted trainer, and the validation split of both trainers."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.base import checks

type Pixels = NDArray[np.uint8]
type Box = tuple[float, float, float, float]

MIN_EXAMPLES = 10
VALIDATION_FRACTION = 0.15


@dataclass(frozen=True, eq=False)
class Example:
    """One object in a grey image. Without a `box` (x, y, width, height), the image is a crop of it."""

    grey: Pixels
    box: Box | None = None
    weight: float = 1.0
    """Its sampling weight, relative to other examples."""
    source: Hashable | None = None
    """Identifies the source image. Items with one source are in one split. None: the `grey` array itself."""

    def __post_init__(self) -> None:
        _check_grey(self.grey)
        x, y, width, height = self.bounds
        rows, columns = self.grey.shape
        if not (0 < width <= 4 * columns and 0 < height <= 4 * rows and -width < x < columns and -height < y < rows):
            raise ValueError(f"the box {self.box} is empty or outside its image of {columns}×{rows}")
        checks.check_number("weight", self.weight, above=0)

    @property
    def bounds(self) -> Box:
        """`box`, or the whole image if that is None."""
        return (0, 0, self.grey.shape[1], self.grey.shape[0]) if self.box is None else self.box


@dataclass(frozen=True, eq=False)
class Background:
    """A grey image that shows the object nowhere but in the `avoid` boxes (x, y, width, height)."""

    grey: Pixels
    avoid: ArrayLike = ()
    crowd: ArrayLike = False
    """For each of those boxes, whether it holds many objects, so that no part of it is background."""
    scale: float = 1.0
    """Its size, relative to the source image."""
    source: Hashable | None = None
    """Identifies the source image. Items with one source are in one split. None: the `grey` array itself."""

    def __post_init__(self) -> None:
        _check_grey(self.grey)
        if np.size(self.avoid) and np.shape(self.avoid)[1:] != (4,):
            raise ValueError(f"expected boxes to avoid of shape (N, 4), got {np.shape(self.avoid)}")

    @property
    def boxes(self) -> NDArray[np.float64]:
        """(N, 4): the boxes to avoid."""
        return np.asarray(self.avoid, np.float64).reshape(-1, 4)


class Dataset(NamedTuple):
    examples: Sequence[Example]
    backgrounds: Sequence[Background]


def split_dataset[Item](items: Sequence[Item], seed: int) -> tuple[list[Item], list[Item]]:
    """Split `items` randomly into training and validation sets.

    Args:
        items: The items to split.
        seed: Seed of the random permutation.

    Returns:
        `(training_items, validation_items)`, each in input order. The validation set has
        `ceil(VALIDATION_FRACTION * len(items))` items, and is empty if `len(items) == 1`.
    """
    count = min(math.ceil(len(items) * VALIDATION_FRACTION), len(items) - 1)
    is_validation = np.random.default_rng(seed).permutation(len(items)) < count
    return list(compress(items, ~is_validation)), list(compress(items, is_validation))


def _check_grey(grey: Pixels) -> None:
    if not isinstance(grey, np.ndarray) or grey.dtype != np.uint8:
        raise TypeError(f"expected a NumPy array of uint8, got {getattr(grey, 'dtype', type(grey).__name__)}")
    if grey.ndim != 2 or min(grey.shape) < 2:
        raise ValueError(f"expected a grey image of shape (H, W), at least 2×2, got {grey.shape}")
