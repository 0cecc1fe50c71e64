"""The crop, orientation and colour description of a HEIC or AVIF file, from its primary item's property boxes."""

import io
import os
import struct
from collections.abc import Iterator
from typing import IO, NamedTuple

from cascade.images.errors import ImageError

# The EXIF orientation for each `imir` axis (None if absent) and each `irot` angle in anticlockwise quarter turns.
_ORIENTATIONS = {None: (1, 8, 3, 6), 0: (4, 5, 2, 7), 1: (2, 7, 4, 5)}


class HeifProperties(NamedTuple):
    orientation: int
    clean_aperture: bytes | None
    """The payload of the `clap` box."""
    cicp: tuple[int, int] | None
    """The ITU-T H.273 codes of the colour primaries and the transfer function."""

    def get_crop_box(self, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """Return the displayed `(left, top, right, bottom)` of a coded image of `size`; an invalid crop is ignored."""
        if self.clean_aperture:
            values = struct.unpack(">IIIIiIiI", self.clean_aperture[:32])
            if all(values[1::2]):
                width, height, x_offset, y_offset = (values[index] / values[index + 1] for index in range(0, 8, 2))
                left, top = int((size[0] - width) / 2 + x_offset), int((size[1] - height) / 2 + y_offset)
                right, bottom = left + round(width), top + round(height)
                if 0 <= left < right <= size[0] and 0 <= top < bottom <= size[1]:
                    return left, top, right, bottom
        return 0, 0, *size


def read_properties(file: IO[bytes]) -> HeifProperties:
    """Read the properties of the primary item.

    Raises:
        ImageError: The file is truncated. The HEIC decoder would silently fill missing tiles with one colour.
    """
    meta = b""
    for box_type, length in _iterate_boxes(file):
        if box_type == b"meta":
            meta = file.read(length)[4:]
    boxes = dict(_parse_boxes(meta))
    property_boxes = dict(_parse_boxes(boxes.get(b"iprp", b"")))
    all_properties = _parse_boxes(property_boxes.get(b"ipco", b""))
    indices = _find_property_indices(property_boxes.get(b"ipma", b""), int.from_bytes(boxes.get(b"pitm", b"")[4:]))
    selected = [all_properties[index - 1] for index in indices if 0 < index <= len(all_properties)]
    properties = dict(selected)
    mirror_axis = properties[b"imir"][0] & 1 if b"imir" in properties else None
    nclx = next((payload for box_type, payload in selected if box_type == b"colr" and payload[:4] == b"nclx"), None)
    return HeifProperties(
        _ORIENTATIONS[mirror_axis][properties.get(b"irot", b"\0")[0] & 3],
        properties.get(b"clap"),
        struct.unpack(">HH", nclx[4:8]) if nclx else None,
    )


def _iterate_boxes(file: IO[bytes]) -> Iterator[tuple[bytes, int]]:
    """Yield each box's type and payload length, with `file` positioned at the payload."""
    file_length, offset = file.seek(0, os.SEEK_END), 0
    while offset + 8 <= file_length:
        file.seek(offset)
        length, box_type = struct.unpack(">I4s", file.read(8))
        length = int.from_bytes(file.read(8)) if length == 1 else length or file_length - offset
        offset += length
        if offset > file_length and box_type in (b"meta", b"mdat"):
            raise ImageError("the image is truncated")
        if not file.tell() <= offset <= file_length:
            return
        yield box_type, offset - file.tell()


def _parse_boxes(content: bytes) -> list[tuple[bytes, bytes]]:
    stream = io.BytesIO(content)
    return [(box_type, stream.read(length)) for box_type, length in _iterate_boxes(stream)]


def _find_property_indices(associations: bytes, item_id: int) -> list[int]:
    """Return the one-based indices into `ipco` that the `ipma` payload `associations` lists for `item_id`."""
    stream = io.BytesIO(associations)
    header = stream.read(8).ljust(8, b"\0")
    id_length, index_length = 4 if header[0] else 2, 2 if header[3] & 1 else 1
    index_mask = (1 << 8 * index_length - 1) - 1  # The highest bit is the `essential` flag.
    while entry := stream.read(id_length + 1):
        indices = [int.from_bytes(stream.read(index_length)) & index_mask for _ in range(entry[-1])]
        if int.from_bytes(entry[:-1]) == item_id:
            return indices
    return []
