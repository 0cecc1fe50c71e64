"""Derive the table of cascade/opencv/yunet_scores.py from every other `wider` image, and check it on the rest."""

from collections.abc import Sequence

import numpy as np

from bench.page import format_table
from bench.wider import YUNET_PATH, create_parser, decode_images, read_wider_labels
from cascade import Detector
from cascade.evaluation import Evaluation, LabelledImage, ScoredBoxes, score_detections
from cascade.opencv.yunet_scores import YUNET_SCORES
from cascade.tuning.yunet import OnnxYuNet

_FALSE_COUNT_TOLERANCE = 0.01
"""As a fraction of YuNet's true positives. Without it, one unlabelled face would decide the highest threshold."""
_MIN_CONFIDENCE_STEP = 1e-4
"""Keeps the mapping strictly increasing, and so invertible."""


def count_detections(evaluation: Evaluation, threshold: float) -> tuple[int, int]:
    """Return the counts of true and false positives that score at least `threshold`."""
    return int((evaluation.label_scores >= threshold).sum()), int((evaluation.false_scores >= threshold).sum())


def fit_confidences(measured: Evaluation, yunet: Evaluation) -> list[float]:
    """Return, for each of YUNET_SCORES, the lowest confidence within YuNet's total and false detection counts."""
    descending = measured.curve().scores
    confidences = [0.0]
    for index, score in enumerate(YUNET_SCORES[1:-1], 2):
        true_count, false_count = count_detections(yunet, score)
        total_limit = descending[min(true_count + false_count, len(descending) - 1)]
        false_limit = measured.threshold_at(false_count + round(_FALSE_COUNT_TOLERANCE * true_count))
        confidence = max(total_limit, false_limit, confidences[-1] + _MIN_CONFIDENCE_STEP)
        confidences.append(round(float(min(confidence, 1 - _MIN_CONFIDENCE_STEP * (len(YUNET_SCORES) - index))), 5))
    return [*confidences, 1.0]


def evaluate_detectors(images: Sequence[LabelledImage], detector: Detector, yunet: OnnxYuNet) -> list[Evaluation]:
    """Return the evaluations of `detector`, scored by confidence, and of `yunet`."""
    measured, baseline = [], []
    for rgb in decode_images(image.path for image in images):
        faces = detector.detect(rgb)
        measured.append(ScoredBoxes(faces.boxes, np.asarray(faces.confidence)))
        baseline.append(yunet.detect(rgb))
    return [score_detections(images, detections) for detections in (measured, baseline)]


def main() -> None:
    arguments = create_parser(__doc__).parse_args()
    images, yunet = read_wider_labels(arguments.data), OnnxYuNet(arguments.data / YUNET_PATH)
    detector = Detector(arguments.model, preset="accurate", min_confidence=0)
    confidences = fit_confidences(*evaluate_detectors(images[::2], detector, yunet))
    measured, baseline = evaluate_detectors(images[1::2], detector, yunet)
    rows = [
        [score, *count_detections(baseline, score), *count_detections(measured, confidence)]
        for score, confidence in zip(YUNET_SCORES[1:-1], confidences[1:-1], strict=True)
    ]
    print(format_table(["score_threshold", "YuNet: faces", "false", "Here: faces", "false"], rows))
    print(f"\nCONFIDENCES = {tuple(confidences)}")


if __name__ == "__main__":
    main()
