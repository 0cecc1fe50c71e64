"""The entry type that all box readers yield, and their shared validation."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from cascade.formats.spreadsheets import quote_value

MAX_COORDINATE = 1e9
MAX_BOXES_PER_IMAGE = 20_000
WIDER_SUBSETS = ("easy", "medium", "hard")

Box = tuple[float, float, float, float]


class Category(NamedTuple):
    """A class of object. A file may give its name, its number or both."""

    name: str | None = None
    number: int | str | None = None

    def __str__(self) -> str:
        return self.name or str(self.number)


class Entry(NamedTuple):
    """One box of an image or, if `box` is None, only a reference to the image."""

    location: str
    file: str
    box: Box | None = None
    category: Category | None = None
    ignore: bool = False
    crowd: bool = False
    in_fractions: bool = False
    """Whether the box is in fractions of the image's width and height."""
    image_size: tuple[float, float] | None = None
    score: float = 0.0
    coco_id: int | str | None = None
    subsets: tuple[str, ...] | None = None
    """The WIDER FACE subsets that contain the box, or None if the file defines no subsets."""


def append_within_limit(entries: list[Entry], entry: Entry) -> None:
    """Add to one image's entries. Matching takes time for every pair of a label and a detection, hence the limit."""
    box_count = len(entries) - (bool(entries) and entries[0].box is None)  # Only the first entry may lack a box.
    if entry.box is not None and box_count >= MAX_BOXES_PER_IMAGE:
        raise ValueError(f"{entry.location}: more than the limit of {MAX_BOXES_PER_IMAGE:,} boxes in one image")
    entries.append(entry)


def check_coordinate(value: Any, name: str, location: str) -> float:
    # The comparison refuses NaN too, and integers too large for a float.
    if type(value) not in (int, float) or not abs(value) < 1e300:
        raise ValueError(f"{location}: {name} should be a number, got {quote_value(value)}")
    return float(value)


def parse_coordinate(text: str | None, name: str, location: str) -> float:
    try:
        value: object = float(text or "")
    except ValueError:
        value = text or ""
    return check_coordinate(value, name, location)


def check_box(values: Sequence[Any], location: str) -> Box:
    if len(values) != 4:
        raise ValueError(f"{location}: a box is x, y, width and height, got {quote_value(values)}")
    x, y, width, height = (check_coordinate(value, name, location) for name, value in zip("xywh", values, strict=True))
    if width < 0 or height < 0:
        raise ValueError(f"{location}: a box cannot be {width:g} wide and {height:g} high")
    if max(abs(x), abs(y), width, height) > MAX_COORDINATE:
        raise ValueError(f"{location}: the box {quote_value(values)} is past the limit of {MAX_COORDINATE:,.0f} pixels")
    return x, y, width, height


def compute_bounding_box(xs: Sequence[float], ys: Sequence[float], location: str) -> Box:
    """Return the bounding box of a polygon, or of two corners in any order."""
    if not xs or not ys:
        raise ValueError(f"{location}: the shape has no points")
    return check_box([min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)], location)


def rotate_box(box: Box, degrees: float) -> Box:
    """Return the bounding box of `box` after a rotation about its centre, as CVAT's `rotation` attribute states."""
    if degrees % 180 == 0:
        return box
    x, y, width, height = box
    cosine, sine = (abs(round(function(math.radians(degrees)), 12)) for function in (math.cos, math.sin))
    new_width, new_height = width * cosine + height * sine, width * sine + height * cosine
    return x + (width - new_width) / 2, y + (height - new_height) / 2, new_width, new_height


def parse_image_size(width: Any, height: Any) -> tuple[float, float] | None:
    """Return (width, height), or None for the 0, -1 or empty values that tools write for an unknown size."""
    try:
        size = float(width), float(height)
    except TypeError, ValueError, OverflowError:
        return None
    return size if size[0] > 0 and size[1] > 0 else None


def create_detector_error(location: str, name: str, error: object) -> ValueError:
    return ValueError(
        f"{location}: the detector failed on {quote_value(name)} with {quote_value(error)}; run it again on that file"
    )
