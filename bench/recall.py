"""What the stock face cascades find, beside OpenCV's way of ranking and thresholding the same models."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bench.page import format_table
from cascade import Detector, group
from cascade.evaluation import Evaluation, LabelledImage, Scored, ScoredBoxes, read_labels, score_detections
from cascade.images import read_grey
from cascade.model import SHIPPED_DIRECTORY
from cascade.opencv import CascadeClassifier, groupRectangles

ALT2 = "haarcascade_frontalface_alt2"
MODELS = ALT2, "lbpcascade_frontalface"
SETS = "cmu_mit", "wider"
ANGLES = {"−30, 0, 30": [-30, 0, 30], "every 30°": range(0, 360, 30)}
DARK = 0.15
OPENCV_NEIGHBORS = 3


@cache
def load_labelled_set(data: Path, name: str) -> tuple[list[LabelledImage], list[NDArray[np.uint8]]]:
    images = read_labels(data / "labelled" / name / "labels.csv", unlisted_as_negatives=True)
    return images, [read_grey(image.path).grey for image in images]


def format_recall(evaluation: Evaluation, false_positives: int | None = 10) -> str:
    return f"{100 * evaluation.recall_at(false_positives):.1f}"


def format_default_recall(evaluation: Evaluation) -> str:
    return f"{format_recall(evaluation, None)} ({len(evaluation.false_scores)})"


def _detect_with_opencv(model: str, greys: Iterable[NDArray[np.uint8]], *min_neighbors: int) -> list[list[ScoredBoxes]]:
    """OpenCV's detections at each minNeighbors, which the drop-in class gives in a fraction of the time."""
    classifier = CascadeClassifier(str(SHIPPED_DIRECTORY / f"{model}.xml"))
    hits = [classifier.detectMultiScale(grey, 1.1, 0) for grey in greys]
    return [[ScoredBoxes(*groupRectangles(item, count)) for item in hits] for count in min_neighbors]


def _measure_model_row(data: Path, model: str, name: str) -> list[str]:
    images, greys = load_labelled_set(data, name)
    hits = list(map(Detector(model).scan, greys))
    runs = (
        [group(item, min_score=0) for item in hits],
        map(group, hits),
        *_detect_with_opencv(model, greys, 1, OPENCV_NEIGHBORS),
    )
    measured, measured_defaults, baseline, baseline_defaults = (score_detections(images, run) for run in runs)
    figures = (
        format_recall(measured),
        format_recall(measured, 100),
        format_default_recall(measured_defaults),
        format_recall(baseline),
        format_default_recall(baseline_defaults),
    )
    return [f"{model}, {name}", *figures]


def _format_recall(images: list[LabelledImage], detections: Iterable[Scored]) -> str:
    return format_recall(score_detections(images, detections))


def build_section(data: Path) -> str:
    rows = [_measure_model_row(data, model, name) for model in MODELS for name in SETS]
    images, greys = load_labelled_set(data, "cmu_rotated")
    by_angles = [
        f"{_format_recall(images, map(Detector('face', angles=angles, min_score=0).detect, greys))} with {name}"
        for name, angles in ANGLES.items()
    ]
    images, greys = load_labelled_set(data, "cmu_mit")
    dark = [np.rint(grey * DARK).astype(np.uint8) for grey in greys]
    measured, baseline = map(Detector(ALT2, min_score=0).detect, dark), _detect_with_opencv(ALT2, dark, 1)[0]
    dark_recalls = f"alt2 finds {_format_recall(images, measured)}, and in OpenCV {_format_recall(images, baseline)}"
    return f"""OpenCV's `detectMultiScale2` is ranked by neighbour count. Defaults are followed by their FP.

{format_table(["", "10 FP", "100 FP", "Defaults", "OpenCV, 10 FP", "OpenCV's defaults"], rows)}

At 10 FP on `cmu_rotated`, by `angles`, `face` finds {"; ".join(by_angles)}.
With `cmu_mit`'s pixels multiplied by {DARK}, {dark_recalls}."""
