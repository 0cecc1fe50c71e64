"""The crop, aspect ratio and orientation with which a player displays a stream's frames."""

import struct

import av

from cascade import limits
from cascade.video.colour import resolve_colour_matrix
from cascade.video.frames import DisplayTransform


class DisplayState:
    """Follows the display parameters of `stream`, which may change between frames."""

    def __init__(self, stream: av.VideoStream) -> None:
        self._decoder = decoder = stream.codec_context
        _check_frame_size(decoder.width, decoder.height)
        self._margins = struct.unpack_from("<4I", decoder.coded_side_data.get("frame_cropping", bytes(16)))
        self._aspect_ratio = float(stream.sample_aspect_ratio or 1)
        # An aspect ratio in the container overrides the bitstream's.
        self._has_container_ratio = self._aspect_ratio != float(decoder.sample_aspect_ratio or 1)
        self._orientation = 0

    def compute_transform(self, frame: av.VideoFrame) -> DisplayTransform:
        """Return the transform of the frame that was just decoded, and resolve its colour matrix in place."""
        # Because frames are reordered, the decoder reports a new ratio before the key frame to which it applies.
        if frame.key_frame and not self._has_container_ratio:
            self._aspect_ratio = float(self._decoder.sample_aspect_ratio or self._aspect_ratio)
        self._orientation = self._orientation or _read_orientation(frame)
        top, bottom, left, right = self._margins
        if left + right >= frame.width or top + bottom >= frame.height:
            top = bottom = left = right = 0
        width, height = frame.width - left - right, frame.height - top - bottom
        # One side is stretched and neither is reduced, so that no detail is lost.
        size = round(width * max(self._aspect_ratio, 1)), round(height / min(self._aspect_ratio, 1))
        _check_frame_size(*size)
        crop = slice(top, top + height), slice(left, left + width)
        return DisplayTransform(resolve_colour_matrix(frame), crop, size, self._orientation)


def _check_frame_size(width: int, height: int) -> None:
    """Raise OSError if the frame exceeds the pixel limit."""
    try:
        limits.check_pixel_count(width, height, "a frame")
    except ValueError as error:
        raise OSError(str(error)) from None


def _read_orientation(frame: av.VideoFrame) -> int:
    """Convert the display matrix to an EXIF orientation. It displays the stored point (x, y) at (ax + cy, bx + dy)."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return 1
    a, b, _, c, d = struct.unpack_from("5i", bytes(matrix))
    if abs(a) >= abs(b):
        return {(False, False): 1, (True, False): 2, (True, True): 3, (False, True): 4}[a < 0, d < 0]
    return {(False, False): 5, (False, True): 6, (True, True): 7, (True, False): 8}[b < 0, c < 0]
