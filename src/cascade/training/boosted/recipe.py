"""The settings of a training run."""

import math
from dataclasses import dataclass

import numpy as np

from cascade.base import checks
from cascade.light.camera import check_brightness

MIN_WINDOW_SIDE = 6
MAX_WINDOW_SIDE = 128


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Configuration of LBP training. The defaults suit any rigid object with about 50 or more examples."""

    window: tuple[int, int] | None = None
    """Width and height of the smallest box found. None: the examples' median shape, with about 576 pixels."""
    stumps: int = 300
    """The maximum number of weak classifiers. Training stops earlier if no hard negatives remain."""
    samples: int = 30_000
    """Windows of each class in a round."""
    mirror: bool = False
    """Whether the object's mirror image is the object too."""
    roll: float = 5.0
    """Standard deviation of the random rotation given to examples, in degrees."""
    brightness: tuple[float, float] | None = None
    """A range of light to train across, as `cascade.light.relight` counts it."""
    relit_share: float = 0.5
    """With `brightness`, the fraction of samples that go through the camera model. The rest stay unchanged."""
    pruning: float = 1.0
    """The trade-off between recall and speed: higher is faster."""
    false_alarms: float = 5e-6
    """The fraction of background windows that may pass, before hits are grouped."""
    seed: int = 0

    def __post_init__(self) -> None:
        for name, low, high in (("stumps", 1, 10_000), ("samples", 500, 1_000_000), ("seed", 0, 2**63 - 1)):
            checks.check_integer(name, getattr(self, name), low, high)
        for name, maximum in (("roll", 45), ("relit_share", 1), ("pruning", 1000), ("false_alarms", 1)):
            checks.check_number(name, getattr(self, name), minimum=0, maximum=maximum)
        if self.window is not None:
            if np.shape(self.window) != (2,):
                raise ValueError(f"window must be a width and a height, got {self.window!r}")
            for side in self.window:
                checks.check_integer("each side of the window", side, MIN_WINDOW_SIDE, MAX_WINDOW_SIDE)
        if self.brightness is not None:
            ends = check_brightness(self.brightness)
            if ends.shape != (2,) or ends[0] > ends[1]:
                raise ValueError(f"brightness must be a low and a high end, in that order, got {self.brightness!r}")


def compute_default_window(aspect: float) -> tuple[int, int]:
    """Return the default (width, height) for objects whose width is `aspect` times their height."""
    height = max(24 / math.sqrt(aspect), MIN_WINDOW_SIDE, MIN_WINDOW_SIDE / aspect)
    return min(round(height * aspect), MAX_WINDOW_SIDE), min(round(height), MAX_WINDOW_SIDE)
