"""The windows or refined boxes that the models accepted, before grouping."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.detection.confidence import Calibration


class OperatingPoint(NamedTuple):
    min_score: float
    min_weight: float = 0.0
    """The minimum sum of the weights of a detection's hits."""


class View(NamedTuple):
    """One combination of model, mirroring and angle."""

    model: str
    is_mirrored: bool
    angle: float
    operating_point: OperatingPoint
    """The default thresholds of this view."""
    object: str = ""
    is_refined: bool = False
    """Whether each hit is a finished detection with its final box and score, as for multi-view models."""
    calibration: Calibration = Calibration()


class HitArrays(NamedTuple):
    """The per-hit arrays of `Hits`, for one scanner."""

    boxes: NDArray[np.int32]
    scores: NDArray[np.float64]
    weights: NDArray[np.float64]
    view_indices: NDArray[np.intp]
    landmarks: NDArray[np.float32] | None


@dataclass(frozen=True, eq=False)
class Hits:
    """N accepted windows, ordered by angle, scale, y and x; or refined boxes, ordered by angle, y and x."""

    boxes: NDArray[np.int32]
    """(N, 4): x, y, width, height."""
    scores: NDArray[np.float64]
    """(N,): the margin over the last stage's threshold in standard deviations, or a refined box's score."""
    weights: NDArray[np.float64]
    """(N,): the weight of each hit in its group; lower for a smaller step or window. For a refined box, the larger
    of its score and its proposed window count times its probability."""
    view_indices: NDArray[np.intp]
    """(N,): indices into views."""
    views: tuple[View, ...]
    probes: int
    """The number of windows that were evaluated."""
    seconds: dict[str, float]
    """The duration of each phase; empty unless the scan was timed."""
    image_size: tuple[int, int]
    min_neighbors: int | None
    """With `min_score` and `min_confidence`, the detector's thresholds, which are the defaults of `group`."""
    min_score: float | None
    landmarks: NDArray[np.float32] | None = None
    """(N, 5, 2), as in Detections."""
    min_confidence: float | None = None

    def __len__(self) -> int:
        return len(self.boxes)
