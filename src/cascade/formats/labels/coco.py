"""COCO JSON: the images and annotations of a data set, or single results."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cascade.formats.labels.documents import get_json_field, parse_json_document
from cascade.formats.labels.entries import (
    Category,
    Entry,
    check_box,
    check_coordinate,
    create_detector_error,
    parse_coordinate,
    parse_image_size,
    rotate_box,
)
from cascade.formats.spreadsheets import quote_value


def read_entries(text: str, path: Path) -> Iterator[Entry]:
    return read_dataset_entries(parse_json_document(text, str(path)), str(path), scored=False)


def read_dataset_entries(document: Any, source: str, *, scored: bool) -> Iterator[Entry]:
    annotations = get_json_field(document, "annotations", list, source)
    names = {}
    for record in get_json_field(document, "categories", list, source) if "categories" in document else []:
        location = f"{source}, categories"
        names[str(get_json_field(record, "id", int | str, location))] = str(
            get_json_field(record, "name", int | str, location)
        )
    files: dict[int | str, str] = {}
    for index, image in enumerate(get_json_field(document, "images", list, source)):
        location = f"{source}, images[{index}]"
        key, name = get_json_field(image, "id", int | str, location), get_json_field(image, "file_name", str, location)
        if key in files:
            raise ValueError(f"{location}: the id {quote_value(key)} is used twice")
        if scored and image.get("error"):
            raise create_detector_error(location, name, image["error"])
        files[key] = name
        yield Entry(location, name, image_size=parse_image_size(image.get("width"), image.get("height")), coco_id=key)
    for index, annotation in enumerate(annotations):
        entry = parse_annotation(annotation, f"{source}, annotations[{index}]", names, scored=scored)
        if entry.coco_id is None or entry.coco_id not in files:
            raise ValueError(f"{entry.location}: no image has the id {quote_value(entry.coco_id)}")
        yield entry._replace(file=files[entry.coco_id])


def parse_annotation(annotation: Any, location: str, category_names: Mapping[str, str], *, scored: bool) -> Entry:
    """Parse one annotation or result. The entry identifies its image by `coco_id` only."""
    key = get_json_field(annotation, "image_id", int | str, location)
    box = check_box(get_json_field(annotation, "bbox", list, location), location)
    if isinstance(attributes := annotation.get("attributes"), dict):
        box = rotate_box(box, parse_coordinate(str(attributes.get("rotation") or 0), "rotation", location))
    crowd, ignore = flags = [annotation.get(name) for name in ("iscrowd", "ignore")]
    if any(flag not in (None, 0, 1) for flag in flags):
        raise ValueError(f"{location}: iscrowd and ignore should be 0 or 1, got {quote_value(flags)}")
    category = None
    if "category_id" in annotation:
        number = get_json_field(annotation, "category_id", int | str, location)
        category = Category(category_names.get(str(number)), number)
    score = check_coordinate(annotation.get("score"), "score", location) if scored else 0.0
    return Entry(location, "", box, category, bool(ignore), bool(crowd), score=score, coco_id=key)
