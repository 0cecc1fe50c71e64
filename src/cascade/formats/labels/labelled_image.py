"""An image with its labels, validated against the image's size."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cascade.formats.labels.entries import WIDER_SUBSETS, Category, Entry
from cascade.images import ImageError, read_size


@dataclass(frozen=True, eq=False)
class LabelledImage:
    """An image file and its N labels, where N may be 0."""

    path: Path
    boxes: NDArray[np.float64] = field(default_factory=lambda: np.empty((0, 4)))
    """(N, 4): x, y, width, height, in pixels of the upright image."""
    ignore: NDArray[np.bool_] = field(default_factory=lambda: np.empty(0, bool))
    """(N,): labels that need not be found, and whose detections are not false positives."""
    crowd: NDArray[np.bool_] | None = None
    """(N,): the ignored labels that contain many objects."""
    size: tuple[int, int] | None = None
    coco_id: int | str | None = None
    categories: tuple[Category, ...] = ()
    """The selected classes of the whole data set."""
    objects: tuple[str, ...] = ()
    """Each label's class name, or "" if it has none. Empty if no label has a class."""
    subsets: dict[str, NDArray[np.bool_]] = field(default_factory=dict)
    """An (N,) mask for each WIDER FACE subset. Empty for other data sets."""


def create_labelled_image(
    path: Path, entries: list[Entry], labels: list[Entry], class_names: Mapping[Category, str]
) -> LabelledImage:
    """Convert `labels`, the selected ones of an image's `entries`, to pixels and validate them.

    Raises:
        OSError: If the image's size differs from the stated one, or is required and cannot be read.
        ValueError: If a box cannot belong to the image.
    """
    boxes = np.array([label.box for label in labels], np.float64).reshape(-1, 4)
    crowd = np.array([label.crowd for label in labels], bool)
    ignore = crowd | np.array([label.ignore or label.subsets == () for label in labels], bool)
    ignore |= (boxes[:, 2:] <= 0).any(axis=1)
    subsets = {}
    if any(label.subsets is not None for label in labels):
        subsets = {name: np.array([name in (label.subsets or ()) for label in labels]) for name in WIDER_SUBSETS}
    in_fractions = any(label.in_fractions for label in labels)
    try:
        size = read_size(path)
    except OSError:
        if in_fractions:
            raise
        size = None  # Saved detections can be scored without the image.
    if size and labels:
        _check_size(path, size, entries)
        if in_fractions:
            # Fractions usually have six decimals; restore the integer coordinates that they approximate.
            boxes *= size * 2
            boxes = np.where(abs(boxes - boxes.round()) < 1e-6 * max(size), boxes.round(), boxes) + 0.0
    for label, box, ignored in zip(labels, boxes.tolist(), ignore.tolist(), strict=True):
        if not ignored and not subsets and (problem := _find_box_error(box, size)):
            raise ValueError(
                f"{label.location}: the box {', '.join(f'{value:g}' for value in box)} of {path} {problem}"
            )
    objects = tuple(class_names[label.category] if label.category else "" for label in labels) if class_names else ()
    return LabelledImage(path, boxes, ignore, crowd, size, entries[0].coco_id, tuple(class_names), objects, subsets)


def _check_size(path: Path, size: tuple[int, int], entries: list[Entry]) -> None:
    for entry in entries:
        if (stated := entry.image_size) and stated != size:
            cause = "turned" if stated == size[::-1] else "resized or cropped"
            raise ImageError(
                f"{path} is {size[0]}×{size[1]} when upright, but {entry.location} says {stated[0]:g}×{stated[1]:g}; "
                f"it seems {cause} since it was labelled, so the boxes would be wrong"
            )


def _find_box_error(box: list[float], size: tuple[int, int] | None) -> str | None:
    x, y, width, height = box
    if max(map(abs, box)) <= 1:
        return "seems to be in fractions of the image; give pixels"
    if size and (x >= size[0] or y >= size[1] or x + width <= 0 or y + height <= 0):
        return f"lies wholly outside its {size[0]}×{size[1]} pixels"
    if (width, height) == size and min(x, y) > 1:
        return "has the image's own width and height; call the far corner's columns xmax and ymax"
    return None
