"""Evaluation of a trained cascade on the validation set."""

from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cascade.detection.detector import Detector
from cascade.evaluation import compute_iou
from cascade.limits import MIN_IOU
from cascade.model import Model
from cascade.training.augmentation.windows import crop_example
from cascade.training.boosted.mining import compute_background_mask
from cascade.training.data import Background, Dataset, Example

# With fewer validation backgrounds or pixels, the count of false detections is not meaningful.
MIN_BACKGROUNDS = 5
MIN_BACKGROUND_PIXELS = 200_000


@dataclass(frozen=True)
class Report:
    """Validation results at default and at recommended settings. `str(report)` gives a short summary."""

    stumps: int
    negatives_ran_out: bool
    examples: int
    found: int
    backgrounds: int
    false_detections: int
    too_few_negatives: bool
    min_size: int
    min_score: float
    """The score threshold with the best F1, when searching from `min_size` up."""
    found_as_advised: int
    false_as_advised: int
    has_shared_sources: bool = False
    """Whether an image contributed to both the training and the validation set."""
    has_validation_backgrounds: bool = True

    def __str__(self) -> str:
        lines = [f"Trained {self.stumps} stumps."]
        if self.negatives_ran_out:
            lines[0] += " The negatives ran out: too few false positives remain. Add more varied backgrounds."
        if self.examples:
            lines.append(
                f"Held-out examples found: {self.found} of {self.examples} ({self.found / self.examples:.0%}) "
                f"at IoU {MIN_IOU:g}."
            )
        if self.backgrounds:
            lines.append(f"False detections in {self.backgrounds} held-out backgrounds: {self.false_detections}.")
        if self.has_shared_sources:
            lines.append("These figures are optimistic: some validation data comes from images that were trained on.")
        if not self.has_validation_backgrounds:
            lines.append("There is no validation background, so the thresholds were set on the training backgrounds.")
        if self.too_few_negatives:
            lines.append("The negatives are too few to measure false detections: add 30 or more uncropped images.")
        lines.append(
            f"Detect with --min-size {self.min_size} --min-score {self.min_score:g}. Among those held out, "
            f"that finds {self.found_as_advised} examples, with {self.false_as_advised} false detections."
        )
        return "\n".join(lines)


def evaluate_model(
    model: Model, negatives_ran_out: bool, held_out: Dataset, min_size: int, executor: Executor
) -> Report:
    examples, backgrounds = held_out
    min_size = max(min_size, model.window[0])
    default, ranking = Detector(model, threads=1), Detector(model, threads=1, min_score=0)

    def compute_advised_scores(background: Background) -> NDArray[np.float64]:
        return _compute_false_scores(ranking.replace(min_size=max(round(min_size * background.scale), 1)), background)

    true_scores = np.array([_compute_best_score(ranking, example) for example in examples])
    false_scores = np.concatenate([[], *executor.map(compute_advised_scores, backgrounds)])
    min_score = find_best_threshold(true_scores, false_scores)
    pixels = sum(background.grey.size for background in backgrounds)
    return Report(
        stumps=int(np.diff(model.stage_starts)[-1]),
        negatives_ran_out=negatives_ran_out,
        examples=len(examples),
        found=sum(is_found(default, example) for example in examples),
        backgrounds=len(backgrounds),
        false_detections=sum(map(len, executor.map(lambda item: _compute_false_scores(default, item), backgrounds))),
        too_few_negatives=len(backgrounds) < MIN_BACKGROUNDS or pixels < MIN_BACKGROUND_PIXELS,
        min_size=min_size,
        min_score=min_score,
        found_as_advised=int((true_scores >= min_score).sum()),
        false_as_advised=int((false_scores >= min_score).sum()),
    )


def find_best_threshold(true_scores: NDArray[np.float64], false_scores: NDArray[np.float64]) -> float:
    """Return the score threshold with the best F1, midway between two scores. A missed example scores -inf."""
    scores = np.unique(np.concatenate([[0], true_scores, false_scores]).clip(0))
    candidates = np.append(0, (scores[1:] + scores[:-1]) / 2).round(2)
    found, false_count = (
        len(image) - np.searchsorted(np.sort(image), candidates) for image in (true_scores, false_scores)
    )
    f1 = found / np.maximum(len(true_scores) + found + false_count, 1)
    return float(candidates[f1 == f1.max()][-1]) if f1.any() else 0.0


def is_found(detector: Detector, example: Example) -> bool:
    return _compute_best_score(detector, example) > -np.inf


def _compute_best_score(detector: Detector, example: Example) -> float:
    """Return the example's detection score in its reflection-padded crop, or -inf if it is missed."""
    crop = crop_example(example, detector.models[0].window)
    x, y, width, height = crop.bounds
    margin = round(max(width, height) / 4)
    found = detector.detect(np.pad(crop.grey, margin, mode="reflect"))
    hits = compute_iou(found.boxes, [x + margin, y + margin, width, height])[:, 0] >= MIN_IOU
    return float(found.scores[hits].max(initial=-np.inf))


def _compute_false_scores(detector: Detector, background: Background) -> NDArray[np.float64]:
    found = detector.detect(background.grey)
    return np.asarray(
        found.scores[compute_background_mask(found.boxes, background.boxes, background.crowd)], np.float64
    )
