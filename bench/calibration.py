"""The expected calibration error of `confidence` on the `wider` images."""

from pathlib import Path

import numpy as np

from bench.page import format_table
from bench.wider import PRESETS, create_parser, decode_images, read_wider_labels
from cascade import Detector
from cascade.detection.settings import DEFAULT_MODEL
from cascade.evaluation import Evaluation, ScoredBoxes, score_detections

BIN_COUNT = 10
MIN_IOU = 0.5


def compute_calibration_error(evaluation: Evaluation) -> float:
    """Return the count-weighted mean of |precision - mean confidence| over BIN_COUNT bins of equal width."""
    true_confidences = evaluation.label_scores[evaluation.found_at(None)]
    confidences = np.concatenate([true_confidences, evaluation.false_scores])
    residuals = (np.arange(len(confidences)) < len(true_confidences)) - confidences
    return float(np.abs(np.histogram(confidences, BIN_COUNT, (0, 1), weights=residuals)[0]).sum() / len(confidences))


def build_section(data: Path, model: str = DEFAULT_MODEL) -> str:
    images = read_wider_labels(data)
    detectors = [Detector(model, preset=preset, **limit) for preset in PRESETS for limit in ({}, {"min_confidence": 0})]
    results = [[detector.detect(rgb) for detector in detectors] for rgb in decode_images(item.path for item in images)]
    cells = []
    for detections in zip(*results, strict=True):
        evaluation = score_detections(
            images, [ScoredBoxes(item.boxes, item.confidence) for item in detections], MIN_IOU
        )
        cells.append(f"{compute_calibration_error(evaluation):.3f} ({sum(map(len, detections)):,})")
    rows = [[f"`{preset}`", *cells[2 * index : 2 * index + 2]] for index, preset in enumerate(PRESETS)]
    return f"""The expected calibration error of `confidence` on `wider` over {BIN_COUNT} bins, and the detection count.
A detection is correct if it matches any WIDER FACE label at IoU {MIN_IOU}.

{format_table(["Preset", "Default threshold", "`min_confidence=0`"], rows)}"""


def main() -> None:
    arguments = create_parser(__doc__).parse_args()
    print(build_section(arguments.data, arguments.model))


if __name__ == "__main__":
    main()
