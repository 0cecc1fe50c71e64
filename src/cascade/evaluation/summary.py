"""All metrics that apply to one detector's output, as `cascade evaluate` reports them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from cascade.evaluation import classes
from cascade.evaluation.coco import CocoEvaluation, score_coco
from cascade.evaluation.metrics import Evaluation, Scored, score_detections
from cascade.evaluation.wider import score_wider_subsets
from cascade.formats.labels import LabelledImage
from cascade.formats.spreadsheets import quote_value


class Summary(NamedTuple):
    evaluation: Evaluation
    coco: CocoEvaluation
    wider: dict[str, Evaluation]
    """By subset; empty unless the labels have WIDER FACE's subsets."""

    def to_dict(self, budgets: Sequence[int]) -> dict[str, Any]:
        """Return the metrics as JSON-ready values, with the recall at each of the false-positive `budgets`."""
        wider = {name: result.average_precision for name, result in self.wider.items()}
        return self.evaluation.as_json(budgets) | self.coco.to_dict() | ({"wider": wider} if wider else {})


def summarize_detections(
    images: Sequence[LabelledImage], detections: Iterable[Scored], min_iou: float, *, merge_classes: bool
) -> Summary:
    """Score `detections` by every protocol that applies to `images`.

    With `merge_classes`, a detection may match a label of any class in `Summary.evaluation`. Without it, labels of
    several classes require detections with those classes.
    """
    found, names = list(detections), classes.list_class_names(images)
    if classes.has_common_class(images, found):
        found = [classes.select_classes(image, boxes, names) for image, boxes in zip(images, found, strict=True)]
    elif len(names) > 1 and not merge_classes and any(np.size(boxes.scores) for boxes in found):
        raise ValueError(
            f"the labels have several categories, and no detection has one of them; choose one of {quote_value(names)} "
            "with --category, or give --category all"
        )
    if merge_classes:
        evaluation = score_detections(images, found, min_iou)
    else:
        pairs = [pair for pairs in classes.split_by_class(images, found).values() for pair in pairs]
        evaluation = score_detections([image for image, _ in pairs], [boxes for _, boxes in pairs], min_iou)
    has_subsets = any(mask.any() for image in images for mask in image.subsets.values())
    wider = score_wider_subsets(images, found) if has_subsets else {}
    return Summary(replace(evaluation, images=len(images)), score_coco(images, found), wider)
