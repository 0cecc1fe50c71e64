"""The input geometry and layers of the three stages, derived from the labelled boxes."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.training.multiview.recipe import MultiviewRecipe

ANY_ANGLE = 90
_WINDOW_AREA = 130
_MAX_ASPECT = 8


class Stage(NamedTuple):
    name: str
    size: tuple[int, int]
    """The width and height of a sample, in pixels."""
    span: tuple[float, float]
    """The same in sides of the object. A side is √(width · height) of its box."""
    max_spacing: float
    """Samples are taken from the first octave on which they are at most so many pixels apart."""
    shift: float
    """How far from the object the stage before puts its candidates: a standard deviation, in sides."""
    zoom: float
    """The same of their size, in octaves."""
    layers: tuple[tuple[int, int, int], ...] = ()
    """Channels, kernel and stride of each convolution. A kernel of 0 covers all that is left."""
    regularisation: float = 1
    """Scales weight decay and the fraction of samples that are stretched, occluded or given high contrast."""


class StagePlan(NamedTuple):
    window: tuple[int, int]
    sizes: tuple[int, int]
    proposer: Stage
    filter_stage: Stage
    refiner: Stage

    @property
    def box(self) -> NDArray[np.float64]:
        """The median width and height, in sides."""
        median: NDArray[np.float64] = np.divide(self.window, math.sqrt(math.prod(self.window)))
        return median


def plan_stages(boxes: NDArray[np.float64], are_crops: bool, recipe: MultiviewRecipe) -> StagePlan:
    """Plan the stages for (N, 4) `boxes`. If they `are_crops`, their sizes do not limit the sizes to search."""
    aspect = 1.0 if recipe.roll >= ANY_ANGLE else float(np.median(boxes[:, 2] / boxes[:, 3]))
    if not 1 / _MAX_ASPECT <= aspect <= _MAX_ASPECT:
        raise ValueError(f"the boxes' median aspect ratio is {aspect:.2g}; expected 1/{_MAX_ASPECT} to {_MAX_ASPECT}")
    width, height = recipe.window or (round(math.sqrt(_WINDOW_AREA * aspect**direction)) for direction in (1, -1))
    side = math.sqrt(width * height)
    minimum, maximum = np.percentile(np.sqrt(boxes[:, 2] * boxes[:, 3]) * width / side, [1, 100]).tolist()
    minimum = max(round(0.85 * minimum), width)
    sizes = recipe.sizes or (
        (min(minimum, 2 * width), 0) if are_crops else (minimum, max(round(2 * maximum), 2 * minimum))
    )
    frame = (width + 7) // 2 * 2, (height + 6) // 2 * 2
    # A square patch serves a box that is nearly square. A long one gets a patch that is stretched to its shape.
    stretch = math.sqrt(width / height) if abs(math.log(width / height)) > math.log(1.4) else 1
    filter_layers = (16, 4, 2), (16, 3, 2), (32, 3, 1), (32, 0, 1)
    refiner = (16, 4, 2), (32, 3, 2), (48, 3, 1), (48, 3, 1), (64, 3, 1), (96, 0, 1)
    # A small data set overfits sooner, so it is regularised more.
    strength = float(np.interp(math.log(len(boxes)), np.log([500, 14_000]), [3, 1]))
    return StagePlan(
        (width, height),
        sizes,
        Stage("proposer", frame, (frame[0] / side, frame[1] / side), 1.8, 0.055, 0.1),
        Stage("screen", (24, 24), (1.6 * stretch, 1.6 / stretch), 1.5, 0.1, 0.2, filter_layers),
        Stage("refiner", (40, 40), (1.7 * stretch, 1.7 / stretch), 1.5, 0.065, 0.14, refiner, strength),
    )
