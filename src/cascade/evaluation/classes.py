"""Pairs the classes of detections with the classes of labels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cascade.evaluation.metrics import Scored, convert_detections
from cascade.formats.labels import LabelledImage
from cascade.formats.labels.categories import normalize_class_name
from cascade.formats.results.saved import ClassifiedBoxes


def list_class_names(images: Sequence[LabelledImage]) -> list[str]:
    """Return the labels' class names in alphabetical order."""
    return sorted({name for image in images for name in image.objects} - {""})


def has_common_class(images: Sequence[LabelledImage], detections: Sequence[Scored]) -> bool:
    """Whether any detection, or the detector that produced it, has one of the labels' classes."""
    detected_names = {
        name for found in detections for field in ("objects", "class_names") for name in getattr(found, field, ())
    }
    return not set(map(normalize_class_name, detected_names)).isdisjoint(
        map(normalize_class_name, list_class_names(images))
    )


def select_classes(image: LabelledImage, found: Scored, names: Sequence[str]) -> ClassifiedBoxes:
    """Return the detections of `image` that have one of the class `names`, or no class."""
    boxes, scores = convert_detections(image, found)
    objects = getattr(found, "objects", ()) or ("",) * len(scores)
    keys = {"", *map(normalize_class_name, names)}
    indices = [index for index, name in enumerate(objects) if normalize_class_name(name) in keys]
    return ClassifiedBoxes(boxes[indices], scores[indices], tuple(objects[index] for index in indices))


def split_by_class(
    images: Sequence[LabelledImage], detections: Sequence[Scored]
) -> dict[str, list[tuple[LabelledImage, Scored]]]:
    """Return each class's (labels, detections) pairs, or one merged class if no detection has a labelled class."""
    names, pairs = list_class_names(images), list(zip(images, detections, strict=True))
    if not has_common_class(images, detections):
        return {names[0] if len(names) == 1 else "all": pairs}
    return {
        name: [(_select_labels(image, name), select_classes(image, found, [name])) for image, found in pairs]
        for name in names
    }


def _select_labels(image: LabelledImage, name: str) -> LabelledImage:
    """A label without a class, such as an ignored region, applies to every class."""
    mask = np.isin(image.objects or ("",) * len(image.boxes), ("", name))
    crowd = None if image.crowd is None else image.crowd[mask]
    return replace(image, boxes=image.boxes[mask], ignore=image.ignore[mask], crowd=crowd, objects=(), subsets={})
