"""Evaluating a trained model on the validation set, and choosing its operating point."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from cascade.boxes.overlap import compute_iou
from cascade.detection.detector import Detector
from cascade.detection.scoring import REFINED_OPERATING_SCORE
from cascade.evaluation import Evaluation, LabelledImage, ScoredBoxes, score_detections
from cascade.limits import MIN_IOU
from cascade.model.multiview.model import ONE, MultiviewModel
from cascade.training.labelled_images import Photograph
from cascade.training.multiview.mining import map_in_threads, replace_last_threshold

_WEAK_HITS = 40
"""For image false detection, the weaker false hits that a scan gives too: for curves, tracks and `min_score`."""
_WEAK_LOGIT_RANGE = 3, 8
"""The minimum and maximum distance, in logits, from the operating point down to the last network's threshold."""
_MIN_LOGIT, _MAX_LOGIT = -2.0, 4.0
"""The range of the operating point, which a small validation set could otherwise push to an extreme."""
_MIN_RELIABLE_OBJECTS = 20
_CELL, _COLUMNS, _ROWS = 128, 8, 2


class DetectionError(NamedTuple):
    image: Photograph
    box: NDArray[np.float64]


@dataclass(frozen=True)
class MultiviewReport:
    """Results on the validation images at default settings. `str()` gives a readable summary."""

    photographs: int
    objects: int
    average_precision: float
    missed: list[DetectionError]
    """The worst first, as are the false detections."""
    false_detections: list[DetectionError]

    def __str__(self) -> str:
        found = self.objects - len(self.missed)
        lines = [
            f"Average precision at IoU {MIN_IOU} on {self.photographs:,} validation images:"
            f" {self.average_precision:.1%}.",
            f"At the default threshold it finds {found:,} of their {self.objects:,} objects,"
            f" with {len(self.false_detections):,} false detections.",
        ]
        if self.objects < _MIN_RELIABLE_OBJECTS:
            lines.append("That is too few to measure much; check it on other images with `cascade evaluate`.")
        return "\n".join(lines)

    def render_error_sheet(self) -> bytes:
        """Return a JPEG of the worst false negatives and false detections. Both often show a fault in the labels."""
        band = 20 + _ROWS * _CELL
        sheet = Image.new("RGB", (_COLUMNS * _CELL, 2 * band), "white")
        draw = ImageDraw.Draw(sheet)
        for top, title, errors in (0, "Missed", self.missed), (band, "False detections", self.false_detections):
            draw.text((4, top + 2), f"{title}: {len(errors)}", "black", font_size=14)
            for index, (image, box) in enumerate(errors[: _COLUMNS * _ROWS]):
                corner = index % _COLUMNS * _CELL, top + 20 + index // _COLUMNS * _CELL
                sheet.paste(_draw_close_up(image, box), corner)
        encoded = io.BytesIO()
        sheet.save(encoded, "JPEG", quality=90)
        return encoded.getvalue()


def _draw_close_up(image: Photograph, box: NDArray[np.float64]) -> Image.Image:
    side = 1.6 * max(box[2:])
    left, top = box[:2] + box[2:] / 2 - side / 2
    part = Image.fromarray(image.grey()).crop((left, top, left + side, top + side))
    cell = part.resize((_CELL - 2, _CELL - 2)).convert("RGB")
    draw, corners = ImageDraw.Draw(cell), (np.array([box[:2], box[:2] + box[2:]]) - (left, top)) * cell.width / side
    draw.rectangle(corners.ravel().tolist(), outline="yellow")
    if isinstance(image.source, Path):
        draw.text((2, 0), ascii(image.source.name[-22:])[1:-1], "white", stroke_width=1, stroke_fill="black")
    return cell


def calibrate_model(
    model: MultiviewModel, held_out: Sequence[Photograph], false_alarms: float | None, threads: int
) -> tuple[MultiviewModel, MultiviewReport]:
    """Set the operating point of `model` on the images `held_out`, and report its results there."""
    detector = Detector(
        replace_last_threshold(model, (_MIN_LOGIT - _WEAK_LOGIT_RANGE[1]) * ONE), min_score=0, threads=1
    )
    found = list(map_in_threads(lambda image: _detect_logits(detector, image), held_out, threads))
    labels = [LabelledImage(Path(), image.labels, image.ignore, crowd=image.crowd) for image in held_out]
    evaluation = score_detections(labels, found)
    best = (
        _find_best_f1_logit(evaluation)
        if false_alarms is None
        else evaluation.threshold_at(int(false_alarms * len(held_out)))
    )
    logit = math.floor(np.clip(best, _MIN_LOGIT, _MAX_LOGIT) * ONE) + 1
    weakest = evaluation.threshold_at(int(_WEAK_HITS * (false_alarms or 0.1) * len(held_out)))
    below = np.clip(logit / ONE - weakest, *_WEAK_LOGIT_RANGE)
    model = replace_last_threshold(replace(model, operating_logit=logit), logit - below * ONE)

    objects = [DetectionError(image, box) for image in held_out for box in image.boxes]
    missed = [objects[i] for i in np.argsort(evaluation.label_scores) if evaluation.label_scores[i] < logit / ONE]
    false = [
        (score, DetectionError(image, box))
        for image, (boxes, scores) in zip(held_out, found, strict=True)
        for box, score in zip(np.asarray(boxes, float), np.asarray(scores), strict=True)
        if score >= logit / ONE and (compute_iou(box, image.labels) < MIN_IOU).all()
    ]
    worst = [error for _, error in sorted(false, key=lambda pair: -pair[0])]
    return model, MultiviewReport(len(held_out), len(objects), evaluation.average_precision, missed, worst)


def _detect_logits(detector: Detector, image: Photograph) -> ScoredBoxes:
    found = detector.detect(image.grey())
    return ScoredBoxes(found.boxes, np.log((2**found.scores - 1) / (2**REFINED_OPERATING_SCORE - 1)))


def _find_best_f1_logit(evaluation: Evaluation) -> float:
    """Return the median of the logits whose F1 is within 1% of the maximum, since the exact maximum is noisy."""
    logits = np.linspace(_MIN_LOGIT, _MAX_LOGIT, 61)
    found, false = (
        (scores >= logits[:, None]).sum(axis=1) for scores in (evaluation.label_scores, evaluation.false_scores)
    )
    f1 = 2 * found / (found + false + len(evaluation.label_scores))
    return float(np.median(logits[f1 >= 0.99 * f1.max()]))
