"""Serialisation of PyAV's frames, which cannot be pickled, in their own pixel format."""

from typing import NamedTuple

import av
import numpy as np
from numpy.typing import NDArray

_COLOUR_ATTRIBUTES = ("colorspace", "color_range", "color_primaries", "color_trc", "chroma_location")


class PackedFrame(NamedTuple):
    width: int
    height: int
    format_name: str
    colour_attributes: dict[str, int]
    planes: list[NDArray[np.uint8]]

    def unpack(self) -> av.VideoFrame:
        frame = av.VideoFrame(self.width, self.height, self.format_name)
        for name, value in self.colour_attributes.items():
            setattr(frame, name, value)
        for source, target in zip(self.planes, _get_plane_rows(frame), strict=True):
            row_bytes = min(source.shape[1], target.shape[1])  # The row padding may differ.
            target[:, :row_bytes] = source[:, :row_bytes]
        return frame


def pack_frame(frame: av.VideoFrame) -> PackedFrame:
    """Return the planes and colour attributes of `frame`."""
    attributes = {name: int(getattr(frame, name)) for name in _COLOUR_ATTRIBUTES}
    return PackedFrame(frame.width, frame.height, frame.format.name, attributes, _get_plane_rows(frame))


def _get_plane_rows(frame: av.VideoFrame) -> list[NDArray[np.uint8]]:
    """Return a view of each plane as (rows, bytes per row), top row first. A palette is one row."""
    return [
        np.frombuffer(plane, np.uint8).reshape(-1, abs(plane.line_size) or plane.buffer_size)[
            :: -1 if plane.line_size < 0 else 1
        ]
        for plane in frame.planes
    ]
