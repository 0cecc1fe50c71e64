"""Pascal VOC: an XML file for each image.

Corners are taken as they stand, as labelImg and CVAT mean them. The VOC challenge counted from 1: one pixel off.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from cascade.formats.labels.documents import parse_xml_document
from cascade.formats.labels.entries import (
    Category,
    Entry,
    compute_bounding_box,
    parse_coordinate,
    parse_image_size,
    rotate_box,
)


def matches_format(text: str) -> bool:
    return re.match(r"(?is)\s*+(<[?!][^>]*+>\s*+)*+<(\w+:)?annotation[\s>/]", text) is not None


def read_entries(text: str, path: Path) -> Iterator[Entry]:
    root = parse_xml_document(text, str(path))
    name = root.findtext("filename", "").strip()
    yield Entry(str(path), name, image_size=parse_image_size(root.findtext("size/width"), root.findtext("size/height")))
    # An object's parts, such as a person's head, have names and boxes too, which these paths skip.
    for element in root.iter("object"):
        location = f"{path}, line {element.sourceline}"
        left, top, right, bottom = (
            parse_coordinate(element.findtext(f"bndbox/{tag}"), tag, location)
            for tag in ("xmin", "ymin", "xmax", "ymax")
        )
        label = element.findtext("name", "").strip()
        difficult = element.findtext("difficult", "").strip().lower() in ("1", "1.0", "true", "yes")
        box = compute_bounding_box([left, right], [top, bottom], location)
        rotation = element.findtext("attributes/attribute[name='rotation']/value") or "0"
        box = rotate_box(box, parse_coordinate(rotation, "rotation", location))
        yield Entry(location, name, box, Category(label) if label else None, difficult)
