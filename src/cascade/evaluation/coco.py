"""COCO's mean average precision, as pycocotools computes it for boxes of all sizes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.boxes.overlap import compute_fraction_inside, compute_iou
from cascade.evaluation.classes import split_by_class
from cascade.evaluation.metrics import Scored, convert_detections
from cascade.formats.labels import LabelledImage

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
RECALL_LEVELS = np.linspace(0, 1, 101)
MAX_DETECTIONS = 100
"""Per image and class."""


class ClassPrecision(NamedTuple):
    """One class's average precision (0 to 1): `ap` over IoU 0.50 to 0.95, and `ap_50` at IoU 0.50."""

    label_count: int
    ap: float
    ap_50: float


@dataclass(frozen=True)
class CocoEvaluation:
    classes: dict[str, ClassPrecision]
    """The classes that have at least one label that is not ignored, by name."""

    @property
    def map(self) -> float:
        """The mean over classes of the average precision over IoU 0.50 to 0.95."""
        return float(np.mean([result.ap for result in self.classes.values()]))

    @property
    def map_50(self) -> float:
        """The mean over classes of the average precision at IoU 0.50."""
        return float(np.mean([result.ap_50 for result in self.classes.values()]))

    def to_dict(self) -> dict[str, Any]:
        """Return the metrics as JSON-ready values."""
        classes = {
            name: {"labels": result.label_count, "ap": result.ap, "ap_50": result.ap_50}
            for name, result in self.classes.items()
        }
        return {"map": self.map, "map_50": self.map_50, "classes": classes}


def score_coco(images: Sequence[LabelledImage], detections: Iterable[Scored]) -> CocoEvaluation:
    """Compute COCO's average precision for each class.

    Args:
        images: The labelled images. `objects` gives the labels' classes.
        detections: The detections of each image, in the order of `images`. Their `objects` give their classes. If no
            detection has a class of the labels, all labels and detections are scored as one class.

    Raises:
        ValueError: If every label is ignored, or the detections are malformed or differ from `images` in length.
    """
    classes = {}
    for name, pairs in split_by_class(images, list(detections)).items():
        if label_count := sum(int((~image.ignore).sum()) for image, _ in pairs):
            # pycocotools ranks equal scores by image id.
            if all(isinstance(image.coco_id, int) for image, _ in pairs):
                pairs.sort(key=lambda pair: pair[0].coco_id or 0)
            scores, is_true, is_false = (np.concatenate(part) for part in zip(*map(_match_image, pairs), strict=True))
            order = np.argsort(-scores, kind="stable")
            precisions = [
                _compute_average_precision(is_true[order, index], is_false[order, index], label_count)
                for index in range(len(IOU_THRESHOLDS))
            ]
            classes[name] = ClassPrecision(label_count, float(np.mean(precisions)), precisions[0])
    if not classes:
        raise ValueError("no label counts, so there is no average precision to measure")
    return CocoEvaluation(classes)


def _match_image(pair: tuple[LabelledImage, Scored]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Return the N top scores, and (N, 10) masks of the true and the false positives at each IoU threshold.

    Each detection takes the unmatched label with the highest IoU, preferring labels that are not ignored.
    """
    image, found = pair
    boxes, scores = convert_detections(image, found)
    order = np.argsort(-scores, kind="stable")[:MAX_DETECTIONS]
    crowd = np.zeros_like(image.ignore) if image.crowd is None else image.crowd
    ious = np.where(crowd, compute_fraction_inside(boxes[order], image.boxes), compute_iou(boxes[order], image.boxes))
    is_true = np.zeros((len(order), len(IOU_THRESHOLDS)), bool)
    is_false = ~is_true
    is_free = np.ones((len(IOU_THRESHOLDS), len(image.boxes)), bool)
    for index in np.flatnonzero((ious >= IOU_THRESHOLDS[0]).any(axis=1)):
        is_candidate = is_free & (ious[index] >= IOU_THRESHOLDS[:, None])
        is_true[index], is_false[index] = (is_candidate & ~image.ignore).any(axis=1), ~is_candidate.any(axis=1)
        is_candidate &= image.ignore != is_true[index, :, None]
        rows = np.flatnonzero(~is_false[index])
        # Among equal IoUs, pycocotools takes the last label.
        labels = len(image.boxes) - 1 - (is_candidate * ious[index])[rows, ::-1].argmax(axis=1)
        is_free[rows, labels] = crowd[labels]
    return scores[order], is_true, is_false


def _compute_average_precision(is_true: NDArray[np.bool_], is_false: NDArray[np.bool_], label_count: int) -> float:
    """Return the mean of the precision envelope at 101 recall levels, for detections in ranked order."""
    true_counts = np.cumsum(is_true[is_true | is_false])
    precision = np.append(true_counts / np.arange(1, len(true_counts) + 1), 0)
    envelope = np.maximum.accumulate(precision[::-1])[::-1]
    return float(envelope[np.searchsorted(true_counts / label_count, RECALL_LEVELS)].mean())
