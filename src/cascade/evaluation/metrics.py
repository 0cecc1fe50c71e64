"""PASCAL VOC's matching rule at one IoU threshold, and the curves and metrics derived from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.base import checks
from cascade.boxes.overlap import compute_fraction_inside, compute_iou
from cascade.formats.labels import LabelledImage
from cascade.limits import MIN_IOU

SIZE_EDGES = (0, 24, 32, 48, 64, 96, 192, np.inf)
_PAIRS_PER_CHUNK = 2**18


class Scored(Protocol):
    """One image's detections: a Detections or a ScoredBoxes."""

    @property
    def boxes(self) -> ArrayLike: ...
    @property
    def scores(self) -> ArrayLike: ...


class Curve(NamedTuple):
    """One point after each detection, by falling score; among equal scores, false positives come first."""

    scores: NDArray[np.float64]
    false_positives: NDArray[np.int64]
    recall: NDArray[np.float64]
    precision: NDArray[np.float64]


class SizeBand(NamedTuple):
    """The labels whose width is at least `low` and below `high`."""

    low: float
    high: float
    labels: int
    found: int

    @property
    def recall(self) -> float:
        return self.found / self.labels

    @property
    def name(self) -> str:
        return f"{self.low:g}+" if self.high == np.inf else f"{self.low:g}–{self.high:g}"


@dataclass(frozen=True, eq=False)
class Evaluation:
    """The result of matching. Per-label arrays exclude ignored labels, and are in the order of images and boxes."""

    images: int
    label_widths: NDArray[np.float64]
    label_scores: NDArray[np.float64]
    """The score of the detection that matched each label, or -inf."""
    false_scores: NDArray[np.float64]
    """The scores of the false positives, descending."""
    min_iou: float = MIN_IOU

    def threshold_at(self, false_positives: int | None) -> float:
        """Return the score above which at most `false_positives` false positives remain. None allows any number."""
        if false_positives is None or false_positives >= len(self.false_scores):
            return -np.inf
        return float(self.false_scores[checks.check_integer("false_positives", false_positives, minimum=0)])

    def found_at(self, false_positives: int | None) -> NDArray[np.bool_]:
        """Return the mask of labels that are matched within a budget of `false_positives` over the whole set."""
        return self.label_scores > self.threshold_at(false_positives)

    def recall_at(self, false_positives: int | None) -> float:
        """Return the fraction of labels that are matched within a budget of `false_positives`."""
        return float(self.found_at(false_positives).mean())

    def recall_by_size(self, false_positives: int | None, edges: Sequence[float] = SIZE_EDGES) -> list[SizeBand]:
        """Recall in each band of label width that has labels, with one threshold for all."""
        found = self.found_at(false_positives)
        bands = []
        for low, high in pairwise(edges):
            inside = (self.label_widths >= low) & (self.label_widths < high)
            if inside.any():
                bands.append(SizeBand(low, high, int(inside.sum()), int(found[inside].sum())))
        return bands

    def curve(self) -> Curve:
        """Recall, precision and false positives as the threshold falls."""
        scores = np.concatenate([self.false_scores, self.label_scores[self.found_at(None)]])
        order = np.argsort(-scores, kind="stable")
        true_positives = np.cumsum(order >= len(self.false_scores))
        kept = np.arange(1, len(scores) + 1)
        return Curve(
            scores[order], kept - true_positives, true_positives / len(self.label_scores), true_positives / kept
        )

    @property
    def average_precision(self) -> float:
        """The area under precision against recall, each precision raised to the best one at a higher recall."""
        curve = self.curve()
        envelope = np.maximum.accumulate(curve.precision[::-1])[::-1]
        return float(np.diff(curve.recall, prepend=0) @ envelope)

    def as_json(self, budgets: Sequence[int] = (10, 50, 100)) -> dict[str, Any]:
        """The figures as plain values; the curve has the recall at 0, 1, 2... false positives."""
        true_positives = np.sort(self.label_scores)
        above = len(true_positives) - np.searchsorted(
            true_positives, np.append(self.false_scores, -np.inf), side="right"
        )
        return {
            "version": 1,
            "iou": self.min_iou,
            "images": self.images,
            "labels": len(self.label_scores),
            "hits": int(self.found_at(None).sum()),
            "false_positives": len(self.false_scores),
            "average_precision": self.average_precision,
            "recall_at": {str(budget): self.recall_at(budget) for budget in budgets},
            "recall_by_size": {
                str(budget): [
                    {"width": band.name, "labels": band.labels, "recall": band.recall}
                    for band in self.recall_by_size(budget)
                ]
                for budget in budgets
            },
            "curve": (above / len(true_positives)).tolist(),
        }


def score_detections(
    images: Sequence[LabelledImage], detections: Iterable[Scored], min_iou: float = MIN_IOU
) -> Evaluation:
    """Match each image's detections to its labels as PASCAL VOC does, regardless of class.

    In order of descending score, a detection is assigned to the label with the highest IoU. From `min_iou` it is a
    true positive if that label is unmatched, and is dropped if the label is ignored. As in COCO, it is also dropped
    if it is no true positive and `min_iou` of its area lies inside a crowd. Any other is a false positive.

    Args:
        images: The labelled images.
        detections: The detections of each image, in the order of `images`.
        min_iou: The minimum IoU of a true positive, in (0, 1].

    Raises:
        ValueError: If every label is ignored, or the detections are malformed or differ from `images` in length.
    """
    checks.check_number("min_iou", min_iou, above=0, maximum=1)
    if all(image.ignore.all() for image in images):
        raise ValueError("no label counts, so there is no recall to measure")
    matches = [_match_detections(image, found, min_iou) for image, found in zip(images, detections, strict=True)]
    return Evaluation(
        images=len(images),
        label_widths=np.concatenate([image.boxes[~image.ignore, 2] for image in images]),
        label_scores=np.concatenate([scores for scores, _ in matches]),
        false_scores=np.sort(np.concatenate([scores for _, scores in matches]))[::-1],
        min_iou=min_iou,
    )


def convert_detections(image: LabelledImage, found: Scored) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the (N, 4) boxes and (N,) scores; raise ValueError, naming `image`, if they are malformed."""
    boxes, scores = np.asarray(found.boxes, np.float64), np.asarray(found.scores, np.float64).ravel()
    if (boxes.size or scores.size) and boxes.shape != (len(scores), 4):
        raise ValueError(f"{image.path}: expected boxes of shape ({len(scores)}, 4), one per score, got {boxes.shape}")
    if not (np.isfinite(scores).all() and np.isfinite(boxes).all()):
        raise ValueError(f"{image.path}: a detection's box or score is not a finite number")
    return boxes.reshape(-1, 4), scores


def _match_detections(
    image: LabelledImage, found: Scored, min_iou: float
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the matching score of each label that is not ignored, and the scores of the false positives."""
    boxes, scores = convert_detections(image, found)
    label_scores = np.full(len(image.boxes), -np.inf)
    if not len(image.boxes) or not len(scores):
        return label_scores[~image.ignore], scores

    order = np.argsort(-scores, kind="stable")
    boxes, scores = boxes[order], scores[order]
    best_labels = np.empty(len(boxes), np.intp)
    is_false = np.ones(len(boxes), bool)
    crowd = np.zeros_like(image.ignore) if image.crowd is None else image.crowd
    chunk = max(1, _PAIRS_PER_CHUNK // len(image.boxes))
    for start in range(0, len(boxes), chunk):
        part = slice(start, start + chunk)
        ious = compute_iou(boxes[part], image.boxes) * ~crowd
        best_labels[part] = np.where(ious.max(axis=1) >= min_iou, ious.argmax(axis=1), -1)
        is_false[part] = (compute_fraction_inside(boxes[part], image.boxes[crowd]) < min_iou).all(axis=1)

    matched = np.flatnonzero(best_labels >= 0)
    labels, first = np.unique(best_labels[matched], return_index=True)
    label_scores[labels] = scores[matched[first]]
    is_false[matched[first]] = False
    is_false[matched[image.ignore[best_labels[matched]]]] = False
    return label_scores[~image.ignore], scores[is_false]
