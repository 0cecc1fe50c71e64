"""Face regions in an XMP packet, as in the Metadata Working Group (MWG) Guidelines 2.0, section 5.9.

A region is a centre and a size, as fractions of the stored image, before its EXIF orientation is applied. Each face
is also added to Microsoft's region list, the only one from which digiKam reads unnamed faces. The property
`cascade:KnownFaces` lists the faces already processed, so that one that the user deletes is not added again.
"""

import contextlib
import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from cascade.formats.xmp.packet import (
    Element,
    Fields,
    add_items,
    add_structure,
    find_child,
    get_array_items,
    get_field_text,
    get_property_values,
    set_property,
)
from cascade.pixels.orientation import TRANSPOSED_ORIENTATIONS

type Areas = NDArray[np.float64]
"""Shape (N, 4): centre x, centre y, width and height, as fractions of the image."""

REGION_PROPERTIES = "mwg-rs:Regions", "MP:RegionInfo"
KNOWN_FACES = "cascade:KnownFaces"

_STORED_RIGHT_TO_LEFT = (2, 3, 7, 8)
_STORED_BOTTOM_TO_TOP = (3, 4, 6, 7)
_NON_FACE_TYPES = ("focus", "barcode")
_MIN_OVERLAP = 0.5
"""A region matches a face if their intersection covers this fraction of the smaller one."""
_MAX_AREA_RATIO = 12
"""A region this many times larger than a face marks something else, such as a group."""


def add_regions(
    packet: Element,
    boxes: NDArray[np.int32],
    upright_size: tuple[int, int],
    orientation: int,
    other_packets: list[Element],
) -> int:
    """Add a region for each face that is new to `packet`, and return the number of faces added.

    Args:
        packet: The packet to extend.
        boxes: Shape (N, 4): x, y, width and height in pixels of the upright image.
        upright_size: The upright image's width and height.
        orientation: The image's EXIF orientation.
        other_packets: Packets whose faces must not be added to `packet`.

    Raises:
        ValueError: An existing region is invalid.
    """
    corners = boxes[:, :2].clip(0, upright_size) / upright_size
    ends = (boxes[:, :2] + boxes[:, 2:]).clip(0, upright_size) / upright_size
    faces = _convert_to_stored(np.hstack([(corners + ends) / 2, ends - corners]), orientation)
    width, height = stored_size = upright_size[::-1] if orientation in TRANSPOSED_ORIENTATIONS else upright_size

    def read_areas(source: Element, named_only: bool) -> Areas:
        known = [_parse_rectangle(rectangle) for rectangle in get_property_values(source, KNOWN_FACES)]
        areas = np.array([*_read_mwg_areas(source, stored_size, named_only), *_read_microsoft_areas(source)]).reshape(
            -1, 4
        )
        applied_width, applied_height = _read_applied_size(source, stored_size)
        if orientation in TRANSPOSED_ORIENTATIONS and (applied_width - applied_height) * (width - height) < 0:
            # Some programs use upright coordinates, against the guidelines; others only state the upright size.
            areas = np.vstack([areas, _convert_to_stored(areas, orientation)])
        return np.vstack([areas, np.reshape(known, (-1, 4))])

    excluded = np.vstack([read_areas(packet, True), *(read_areas(other, False) for other in other_packets)])
    new_faces = [face for face in faces if not _has_match(face, excluded)]
    if not new_faces:
        return 0
    # A face with only an unnamed MWG region, as an iPhone writes it, needs only the Microsoft region.
    existing = read_areas(packet, False)
    if mwg_regions := [_build_mwg_region(*face) for face in new_faces if not _has_match(face, existing)]:
        regions = add_structure(packet, "mwg-rs:Regions", {})
        size = {"stDim:w": str(width), "stDim:h": str(height), "stDim:unit": "pixel"}
        add_structure(regions, "mwg-rs:AppliedToDimensions", size)
        add_items(regions, "mwg-rs:RegionList", mwg_regions)
    microsoft_regions: list[Fields] = [{"MPReg:Rectangle": _format_rectangle(*face)} for face in new_faces]
    add_items(add_structure(packet, "MP:RegionInfo", {}), "MPRI:Regions", microsoft_regions)
    known_faces = [*get_property_values(packet, KNOWN_FACES), *(_format_rectangle(*face) for face in faces)]
    set_property(packet, KNOWN_FACES, list(dict.fromkeys(known_faces)), "Bag")
    return len(new_faces)


def _convert_to_stored(upright: Areas, orientation: int) -> Areas:
    stored = upright[:, [1, 0, 3, 2]] if orientation in TRANSPOSED_ORIENTATIONS else upright.copy()
    if orientation in _STORED_RIGHT_TO_LEFT:
        stored[:, 0] = 1 - stored[:, 0]
    if orientation in _STORED_BOTTOM_TO_TOP:
        stored[:, 1] = 1 - stored[:, 1]
    return stored


def _build_mwg_region(x: float, y: float, width: float, height: float) -> Fields:
    area = {f"stArea:{name}": f"{value:.6f}" for name, value in zip("xywh", (x, y, width, height), strict=True)}
    return {"mwg-rs:Type": "Face", "mwg-rs:Area": area | {"stArea:unit": "normalized"}}


def _format_rectangle(x: float, y: float, width: float, height: float) -> str:
    """Format an area as Microsoft's "left, top, width, height"."""
    values = x - width / 2, y - height / 2, width, height
    return ", ".join(f"{value:z.6f}" for value in values)


def _parse_rectangle(rectangle: str) -> list[float]:
    if rectangle.count(",") != 3:
        raise ValueError(f"a region's rectangle is {rectangle[:80]!r}, not four numbers")
    left, top, width, height = map(_parse_number, rectangle.split(","))
    return [left + width / 2, top + height / 2, width, height]


def _has_match(face: NDArray[np.float64], regions: Areas) -> bool:
    centres, sizes = regions[:, :2], regions[:, 2:]
    extents = (sizes + face[2:]) / 2 - abs(centres - face[:2])
    intersections = np.minimum(extents, np.minimum(sizes, face[2:])).clip(0).prod(axis=1)
    areas, area = sizes.prod(axis=1), face[2:].prod()
    # A point region has an intersection of 0, but positive extents if it lies inside the face.
    is_overlapping = (extents > 0).all(axis=1) & (intersections >= _MIN_OVERLAP * np.minimum(areas, area))
    return bool((is_overlapping & (areas <= _MAX_AREA_RATIO * area)).any())


def _read_mwg_areas(packet: Element, stored_size: tuple[int, int], named_only: bool) -> Iterator[list[float]]:
    width, height = _read_applied_size(packet, stored_size)
    for region in get_array_items(find_child(packet, "mwg-rs:Regions"), "mwg-rs:RegionList"):
        if named_only and not get_field_text(region, "mwg-rs:Name"):
            continue
        area = find_child(region, "mwg-rs:Area")
        if get_field_text(area, "stArea:x") and get_field_text(region, "mwg-rs:Type").lower() not in _NON_FACE_TYPES:
            # A circle has neither width nor height, and counts as the point at its centre.
            values = [_parse_number(get_field_text(area, f"stArea:{name}") or "0") for name in "xywh"]
            in_pixels = get_field_text(area, "stArea:unit").lower() == "pixel"
            yield np.divide(values, (width, height) * 2).tolist() if in_pixels else values


def _read_microsoft_areas(packet: Element) -> Iterator[list[float]]:
    for region in get_array_items(find_child(packet, "MP:RegionInfo"), "MPRI:Regions"):
        if rectangle := get_field_text(region, "MPReg:Rectangle"):
            yield _parse_rectangle(rectangle)


def _read_applied_size(packet: Element, stored_size: tuple[int, int]) -> tuple[float, float]:
    """Return the size of the image to which the regions refer."""
    size = find_child(find_child(packet, "mwg-rs:Regions"), "mwg-rs:AppliedToDimensions")
    width, height = (_parse_number(get_field_text(size, name) or "0") for name in ("stDim:w", "stDim:h"))
    return (width, height) if width > 0 and height > 0 else stored_size


def _parse_number(value: str) -> float:
    with contextlib.suppress(ValueError):
        if math.isfinite(number := float(value)):
            return number
    raise ValueError(f"its regions have {value[:80]!r} where a number should be")
