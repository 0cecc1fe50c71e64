"""Low-light evaluation: detection on the same labelled images at several brightness levels."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.base import checks
from cascade.evaluation import Evaluation, LabelledImage, Scored, score_detections
from cascade.images import read_grey
from cascade.light.camera import DEFAULT_CAMERA, Camera, check_brightness, relight
from cascade.light.logistic import DetectionThresholdFit, fit_detection_threshold
from cascade.light.metering import crop_box
from cascade.limits import MIN_IOU

MAX_LEVELS = 100


class AnyDetector(Protocol):
    """A Detector, or any object whose `detect` returns scored boxes for a grey image."""

    def detect(self, image: NDArray[np.uint8], /) -> Scored: ...


@dataclass(frozen=True, eq=False)
class LightLevel:
    """The result at one brightness. `cnr` and `found` have one entry per label that is not ignored."""

    brightness: float
    evaluation: Evaluation
    cnr: NDArray[np.float64]
    found: NDArray[np.bool_]

    @property
    def recall(self) -> float:
        return float(self.found.mean())

    @property
    def miss_rate(self) -> float:
        return 1 - self.recall

    @property
    def median_cnr(self) -> float:
        return float(np.median(self.cnr))


@dataclass(frozen=True, eq=False)
class LowLightEvaluation:
    """Results per brightness, each at the score threshold that allows `false_positives` over all images."""

    images: Sequence[LabelledImage]
    false_positives: int
    levels: list[LightLevel]
    threshold_fit: DetectionThresholdFit | None

    def to_dict(self) -> dict[str, Any]:
        """Return the results as JSON-compatible values. A face's `cnr` and `found` have one entry per level."""
        labels = [(str(image.path), box) for image in self.images for box in image.boxes[~image.ignore].tolist()]
        ratios = np.transpose([level.cnr for level in self.levels]).tolist()
        found = np.transpose([level.found for level in self.levels]).tolist()
        return {
            "version": 1,
            "false_positives": self.false_positives,
            "levels": [
                {name: getattr(level, name) for name in ("brightness", "recall", "miss_rate", "median_cnr")}
                for level in self.levels
            ],
            "half_found": self.threshold_fit and asdict(self.threshold_fit),
            "faces": [
                {"file": file, "box": box, "cnr": cnr, "found": is_found}
                for (file, box), cnr, is_found in zip(labels, ratios, found, strict=True)
            ],
        }


def examine(
    detector: AnyDetector,
    images: Sequence[LabelledImage],
    brightnesses: Sequence[float],
    false_positives: int = 10,
    *,
    seed: int = 0,
    camera: Camera = DEFAULT_CAMERA,
    min_iou: float = MIN_IOU,
    progress: Callable[[Sequence[LabelledImage]], Iterable[LabelledImage]] = iter,
) -> LowLightEvaluation:
    """Relight each image at each brightness, detect objects, and score them against the labels.

    Args:
        detector: Should have `min_score=0`, since the threshold is derived from `false_positives`.
        images: Labelled images, as returned by `read_labels`.
        brightnesses: 1 to 100 levels, where 1 is good light.
        false_positives: The number of false positives allowed over all images at each level.
        seed: Seed of the noise and of the bootstrap.
        camera: The noise model's parameters.
        min_iou: Minimum intersection over union of a true positive.
        progress: Wraps `images` to report progress.

    Raises:
        ValueError: `brightnesses` or `false_positives` is out of range.
    """
    brightness_values = check_brightness(brightnesses).ravel().tolist()
    if not 1 <= len(brightness_values) <= MAX_LEVELS:
        raise ValueError(f"expected 1 to {MAX_LEVELS} brightnesses, got {len(brightness_values)}")
    checks.check_integer("false_positives", false_positives, minimum=0)
    detections: list[list[Scored]] = [[] for _ in brightness_values]
    ratios: list[NDArray[np.float64]] = []
    for index, image in enumerate(progress(images)):
        grey = read_grey(image.path).grey
        ratios += [
            compute_contrast_to_noise(crop_box(grey, box), brightness_values, camera)
            for box in image.boxes[~image.ignore]
        ]
        for light, found in zip(brightness_values, detections, strict=True):
            # An image keeps its noise pattern, so that levels differ only in brightness.
            noise = np.random.SeedSequence([seed, index])
            found.append(detector.detect(relight(grey, light, seed=noise, camera=camera)))

    evaluations = [score_detections(images, found, min_iou) for found in detections]
    is_found = np.array([evaluation.found_at(false_positives) for evaluation in evaluations])
    by_level = np.transpose(ratios)
    levels = list(map(LightLevel, brightness_values, evaluations, by_level, is_found, strict=True))
    return LowLightEvaluation(images, false_positives, levels, fit_detection_threshold(by_level, is_found, seed))


def compute_contrast_to_noise(
    face: NDArray[np.uint8], brightness: ArrayLike, camera: Camera = DEFAULT_CAMERA
) -> NDArray[np.float64]:
    """Return `sqrt(sum(signal² / noise variance))` over the pixels of a well-lit `face`, per `brightness`.

    Both terms are in electrons, and the signal is each pixel minus the mean of `face`.
    """
    counts = np.bincount(face.ravel(), minlength=256)
    electrons = np.multiply.outer(check_brightness(brightness), camera.electrons * camera.radiance(np.arange(256)))
    signal = electrons - (electrons @ counts)[..., None] / max(face.size, 1)
    variance = electrons + camera.read_noise**2
    terms = np.divide(signal**2, variance, out=np.zeros_like(signal), where=variance > 0)
    ratios: NDArray[np.float64] = np.sqrt(terms @ counts)
    return ratios
