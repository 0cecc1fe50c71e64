"""Score detections against labelled images."""

from cascade.boxes.overlap import compute_iou
from cascade.evaluation.coco import CocoEvaluation, score_coco
from cascade.evaluation.metrics import Curve, Evaluation, Scored, SizeBand, score_detections
from cascade.evaluation.wider import score_wider_subsets
from cascade.formats.labels import LabelledImage, read_labels
from cascade.formats.results.saved import ClassifiedBoxes, ScoredBoxes, read_detections

__all__ = [
    "ClassifiedBoxes",
    "CocoEvaluation",
    "Curve",
    "Evaluation",
    "LabelledImage",
    "Scored",
    "ScoredBoxes",
    "SizeBand",
    "compute_iou",
    "read_detections",
    "read_labels",
    "score_coco",
    "score_detections",
    "score_wider_subsets",
]
