"""LabelMe: a JSON file for each image, or the XML of the older web tool, which CVAT exports. A shape gives its box."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from cascade.formats.labels import voc
from cascade.formats.labels.documents import get_json_field, is_json, parse_json_document, parse_xml_document
from cascade.formats.labels.entries import (
    Category,
    Entry,
    check_coordinate,
    compute_bounding_box,
    parse_coordinate,
    parse_image_size,
    rotate_box,
)
from cascade.formats.spreadsheets import quote_value

_SHAPES_WITHOUT_AREA = ("point", "points", "line", "linestrip")
_IGNORE_LABEL = "__ignore__"


def matches_json_format(text: str) -> bool:
    return is_json(text) and re.search(r'"shapes"\s*:', text) is not None


def read_json(text: str, path: Path) -> Iterator[Entry]:
    document = parse_json_document(text, str(path))
    shapes = get_json_field(document, "shapes", list, str(path))
    name = str(document.get("imagePath") or "")
    yield Entry(str(path), name, image_size=parse_image_size(document.get("imageWidth"), document.get("imageHeight")))
    # The parts of a half-hidden object share a label and a group.
    objects: dict[tuple[str, str], tuple[Entry, list[list[float]]]] = {}
    for index, shape in enumerate(shapes):
        location = f"{path}, shapes[{index}]"
        label = str(get_json_field(shape, "label", str | int, location))
        if shape.get("shape_type") in _SHAPES_WITHOUT_AREA:
            continue
        points = [_parse_point(point, location) for point in get_json_field(shape, "points", list, location)]
        if shape.get("shape_type") == "circle" and len(points) == 2:
            (x, y), radius = points[0], math.dist(*points)
            points = [[x - radius, y - radius], [x + radius, y + radius]]
        is_part = shape.get("group_id") is not None and shape.get("shape_type") != "rectangle"
        entry = _create_entry(location, name, label, shape.get("difficult") is True)
        objects.setdefault((label, str(shape["group_id"]) if is_part else location), (entry, []))[1].extend(points)
    for entry, points in objects.values():
        yield entry._replace(box=compute_bounding_box([x for x, _ in points], [y for _, y in points], entry.location))


def matches_xml_format(text: str) -> bool:
    return voc.matches_format(text) and "<bndbox" not in text and ("<imagesize" in text or "<pt>" in text)


def read_xml(text: str, path: Path) -> Iterator[Entry]:
    root = parse_xml_document(text, str(path))
    name = root.findtext("filename", "").strip()
    size = parse_image_size(root.findtext("imagesize/ncols"), root.findtext("imagesize/nrows"))
    yield Entry(str(path), name, image_size=size)
    for node in root.iterfind("object"):
        if node.findtext("deleted", "").strip() == "1":
            continue
        location = f"{path}, line {node.sourceline}"
        xs, ys = (
            [
                parse_coordinate(element.text, axis, location)
                for tag in (f"polygon/pt/{axis}", f"segm/box/{axis}min", f"segm/box/{axis}max")
                for element in node.iterfind(tag)
            ]
            for axis in "xy"
        )
        label = node.findtext("name", "").strip()
        box = compute_bounding_box(xs, ys, location)
        if rotation := re.search(r"(?:^|,)\s*rotation=([^,]+)", node.findtext("attributes", "")):
            box = rotate_box(box, parse_coordinate(rotation[1], "rotation", location))
        yield _create_entry(location, name, label, False)._replace(box=box)


def _create_entry(location: str, name: str, label: str, is_difficult: bool) -> Entry:
    """An `__ignore__` shape has no class, so that it is ignored for every class."""
    category = None if label in ("", _IGNORE_LABEL) else Category(label)
    return Entry(location, name, None, category, is_difficult or label == _IGNORE_LABEL)


def _parse_point(point: object, location: str) -> list[float]:
    if not isinstance(point, list) or len(point) != 2:
        raise ValueError(f"{location}: a point is x and y, got {quote_value(point)}")
    return [check_coordinate(value, axis, location) for axis, value in zip("xy", point, strict=True)]
