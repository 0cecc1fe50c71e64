"""WIDER FACE's evaluation protocol: average precision on the easy, medium and hard subsets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.evaluation.metrics import Evaluation, Scored, score_detections
from cascade.formats.labels import LabelledImage
from cascade.formats.labels.entries import WIDER_SUBSETS
from cascade.formats.results.saved import ScoredBoxes

WIDER_MIN_IOU = 0.5


def score_wider_subsets(images: Sequence[LabelledImage], detections: Iterable[Scored]) -> dict[str, Evaluation]:
    """Score detections on each WIDER FACE subset, at IoU 0.5 and with the labels outside the subset ignored.

    Args:
        images: Labelled images with `subsets`, as `read_labels` returns them for WIDER FACE's annotations.
        detections: The detections of each image, in the order of `images`.

    Returns:
        An evaluation for each of "easy", "medium" and "hard" that has at least one label in `images`.

    Raises:
        ValueError: If no label belongs to a subset.
    """
    names = dict.fromkeys(name for image in images for name, mask in image.subsets.items() if mask.any())
    if not names:
        raise ValueError("no label belongs to an easy, medium or hard subset; expected WIDER FACE's annotations")
    inclusive_detections = [ScoredBoxes(_add_end_pixel(found.boxes), found.scores) for found in detections]
    return {
        name: score_detections([_select_subset(image, name) for image in images], inclusive_detections, WIDER_MIN_IOU)
        for name in WIDER_SUBSETS
        if name in names
    }


def _select_subset(image: LabelledImage, name: str) -> LabelledImage:
    is_in_subset = image.subsets.get(name, np.zeros_like(image.ignore))
    return replace(image, boxes=_add_end_pixel(image.boxes), ignore=~is_in_subset, crowd=None)


def _add_end_pixel(boxes: ArrayLike) -> NDArray[np.float64]:
    """Add 1 to each width and height: the protocol counts the pixels at x + width and y + height as inside."""
    return np.asarray(boxes, np.float64).reshape(-1, 4) + np.array([0, 0, 1, 1])
