"""Detections that were saved to a file, by this project or another tool."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cascade.boxes.overlap import compute_iou
from cascade.formats.labels import LabelledImage, coco, table
from cascade.formats.labels.categories import assign_class_names, normalize_class_name, select_category
from cascade.formats.labels.documents import get_json_field, is_json, parse_json_documents
from cascade.formats.labels.entries import (
    Category,
    Entry,
    append_within_limit,
    check_box,
    check_coordinate,
    create_detector_error,
)
from cascade.formats.names import ImageNames
from cascade.formats.results.record import read_file
from cascade.formats.results.table import TableFormat
from cascade.formats.spreadsheets import quote_value, read_text
from cascade.limits import MIN_IOU


class ScoredBoxes(NamedTuple):
    """Detections from any source: (N, 4) boxes as x, y, width, height, and (N,) scores, higher if more confident."""

    boxes: ArrayLike
    scores: ArrayLike


class ClassifiedBoxes(NamedTuple):
    """Like ScoredBoxes, with each box's class name. `objects` is empty if the detections have no classes."""

    boxes: ArrayLike
    scores: ArrayLike
    objects: tuple[str, ...] = ()


def read_detections(
    path: str | os.PathLike[str],
    images: Sequence[LabelledImage],
    folder: str | os.PathLike[str] = ".",
    category: str | None = None,
) -> list[ScoredBoxes]:
    """Read saved detections: CSV, JSON Lines, the table format, a COCO data set or COCO results.

    Args:
        path: The file of detections. Detections in files other than `images` are skipped.
        images: The labelled images.
        folder: Image names are relative to this directory, to `path` or to the working directory.
        category: Selects among several classes of detections if none of them is a class of the labels.

    Returns:
        The detections of the labels' classes, for each of `images`.

    Raises:
        ValueError: If the file is malformed or ambiguous, or records that detection failed on an image.
    """
    return [ScoredBoxes(*found[:2]) for found in read_classified_detections(path, images, folder, category)]


def read_classified_detections(
    path: str | os.PathLike[str],
    images: Sequence[LabelledImage],
    directory: str | os.PathLike[str] = ".",
    category: str | None = None,
    on_note: Callable[[str], object] | None = None,
) -> list[ClassifiedBoxes]:
    """Like `read_detections`, with the labels' class names. `on_note` receives the mapping of unnamed class ids."""
    path = Path(path)
    names = ImageNames((image.path for image in images), [Path(directory), path.parent, Path()])
    all_entries = list(_read_entries(path, images))
    by_image: dict[Path, list[Entry]] = {image.path: [] for image in images}
    for entry in all_entries:
        by_image.get(names.find_image(entry.file, entry.location), []).append(entry)
    if all_entries and not any(by_image.values()):
        raise ValueError(f"{path} names none of the labelled images")

    used = {entry.category for entry in all_entries if entry.category}
    label_names = assign_class_names(images[0].categories if images else ())
    offset = 0
    if _may_have_id_offset(all_entries, images, label_names):
        offset = _infer_id_offset(by_image, images, label_names)
        if on_note:
            on_note(f"{path}: category_id {offset} is read as the labels' class 0, {offset + 1} as class 1, and so on.")
    class_names = _match_classes(used, label_names, offset, path, category)
    results = []
    for entries in by_image.values():
        selected: list[Entry] = []
        for entry in entries:
            if entry.box and (entry.category is None or entry.category in class_names):
                append_within_limit(selected, entry)
        boxes = np.array([entry.box for entry in selected]).reshape(-1, 4)
        objects = tuple(class_names[entry.category] if entry.category else "" for entry in selected)
        results.append(ClassifiedBoxes(boxes, np.array([entry.score for entry in selected]), objects if used else ()))
    if 0 < max((np.asarray(found.boxes).max(initial=0) for found in results), default=0) <= 1:
        raise ValueError(f"{path}: the boxes seem to be in fractions of the image; give pixels")
    return results


def _read_entries(path: Path, images: Sequence[LabelledImage]) -> Iterator[Entry]:
    text, source = read_text(path), str(path)
    if text.startswith(TableFormat.start):
        for number, record in enumerate(read_file(path, TableFormat(), finished=True), 1):
            yield from _parse_record(record, f"{source}, record {number}")
        return
    if not is_json(text):
        yield from table.read_entries(text, path, scored=True)
        return
    by_id = _index_by_coco_id(images)
    records = (
        record
        for document in parse_json_documents(text, source)
        for record in (document if isinstance(document, list) else [document])
    )
    for number, record in enumerate(records, 1):
        location = f"{source}, record {number}"
        if isinstance(record, dict) and "annotations" in record:
            yield from coco.read_dataset_entries(record, source, scored=True)
        elif isinstance(record, dict) and "image_id" in record:
            entry = coco.parse_annotation(record, location, {}, scored=True)
            candidates = by_id.get(str(entry.coco_id), [])
            if len(candidates) != 1:
                raise ValueError(
                    f"{location}: {len(candidates) or 'no'} labelled images have the id {quote_value(entry.coco_id)}; "
                    "COCO results need the ids of COCO labels, or file names"
                )
            yield entry._replace(file=os.path.abspath(candidates[0].path))
        else:
            yield from _parse_record(record, location)


def _may_have_id_offset(
    entries: list[Entry], images: Sequence[LabelledImage], label_names: dict[Category, str]
) -> bool:
    """Whether COCO results with unnamed ids are scored against numbered labels that are not COCO's, such as YOLO's."""
    categories = [*label_names, *(entry.category for entry in entries if entry.category)]
    return (
        bool(entries and label_names)
        and all(image.coco_id is None for image in images)
        and all(entry.coco_id is not None and entry.category and not entry.category.name for entry in entries)
        and all(isinstance(category.number, int) for category in categories)
    )


def _infer_id_offset(
    by_image: dict[Path, list[Entry]], images: Sequence[LabelledImage], label_names: dict[Category, str]
) -> int:
    """Return 0 or 1: Ultralytics writes the class index plus 1, and other tools write the index.

    An id of 0 implies offset 0. Otherwise the offset is the one under which the results better match the labels.
    """
    numbers = {name: category.number for category, name in label_names.items()}
    all_ids = {entry.category.number for entries in by_image.values() for entry in entries if entry.category}
    if 0 in all_ids:
        return 0
    vote_counts = [0, 0]
    for image in images:
        if not (entries := sorted(by_image[image.path], key=lambda entry: -entry.score)):
            continue
        boxes = np.array([entry.box for entry in entries])
        for box, name in zip(image.boxes, image.objects, strict=False):
            # Each label votes with its highest-scoring overlapping result.
            for index in np.flatnonzero(compute_iou(box, boxes)[0] >= MIN_IOU)[:1]:
                category, number = entries[index].category, numbers.get(name)
                if category and isinstance(number, int) and category.number in (number, number + 1):
                    vote_counts[category.number != number] += 1
    if vote_counts[0] == vote_counts[1]:
        return int(not all_ids <= set(numbers.values()))
    return int(vote_counts[1] > vote_counts[0])


def _match_classes(
    used: set[Category], label_names: dict[Category, str], offset: int, path: Path, requested: str | None
) -> dict[Category, str]:
    """Map the detections' classes to the labels' class names: by name, or by number if either has no name."""
    class_names = {
        category: name
        for category in used
        for label, name in label_names.items()
        if (
            normalize_class_name(category) == normalize_class_name(label)
            if category.name and label.name
            else category.number == (label.number + offset if isinstance(label.number, int) else label.number)
        )
    }
    if class_names or not used:
        return class_names
    numbers = {label.number for label in label_names} - {None}
    if numbers and not any(category.name for category in used):
        result_ids = quote_value({category.number for category in used})
        raise ValueError(
            f"{path}: no result has the labels' category id {quote_value(numbers.pop())}; they have {result_ids}"
        )
    # A model's only class may have another name than the labels' class.
    return assign_class_names(select_category(used, requested if len(used) > 1 else None, path, {}))


def _parse_record(record: Any, location: str) -> Iterator[Entry]:
    """Parse one file's record, as `cascade detect` writes it."""
    name = get_json_field(record, "file", str, location)
    if "error" in record:
        raise create_detector_error(location, name, record["error"])
    yield Entry(location, name)
    for face in get_json_field(record, "faces", list, location):
        values = [get_json_field(face, key, int | float, location) for key in ("x", "y", "width", "height")]
        category = Category(str(face.get("object") or "face"))
        score = check_coordinate(face.get("score"), "score", location)
        yield Entry(location, name, check_box(values, location), category, score=score)


def _index_by_coco_id(images: Sequence[LabelledImage]) -> dict[str, list[LabelledImage]]:
    """Without COCO labels, tools give a file's name or stem as its id, and drop a number's leading zeros."""
    by_id: dict[str, list[LabelledImage]] = {}
    for image in images:
        stem = image.path.stem
        keys = {image.path.name, stem, stem.lstrip("0") or "0"} if image.coco_id is None else {str(image.coco_id)}
        for key in keys:
            by_id.setdefault(key, []).append(image)
    return by_id
