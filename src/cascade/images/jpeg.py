"""JPEG decoding at reduced size, and recovery of files with complete pixels but no end marker."""

import io
import re
from collections.abc import Callable, Iterator

from PIL import Image

from cascade.images.errors import ImageError

MaxReduction = float | Callable[[tuple[int, int]], float]
"""A factor, or the factor for an image's width and height."""

_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN = 0xDA
_LOSSLESS_FRAMES = (0xC3, 0xC7, 0xCB, 0xCF)
_FRAMES = (0xC0, 0xC1, 0xC2, 0xC5, 0xC6, 0xC9, 0xCA, 0xCD, 0xCE, *_LOSSLESS_FRAMES)
_BETWEEN_SCANS = (_SCAN, 0xC4, 0xCC, 0xDB, 0xDD)
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
# Compressed data that holds no marker but the eight restart markers.
_PADDING_DATA = b"".join(bytes(range(37, 255, 3)) + bytes([0xFF, marker]) for marker in range(0xD0, 0xD8)) * 2


class _UnchunkedStream(io.BytesIO):
    def read(self, size: int | None = -1) -> bytes:
        # Arithmetic-coded JPEGs fail unless the decoder gets its data in one piece. No header segment is this long.
        return super().read(-1 if size and size >= 2**16 else size)


def decode_jpeg(content: bytes, image: Image.Image, grey: bool, max_reduction: MaxReduction) -> tuple[Image.Image, int]:
    """Decode `image`, the result of `open_header(content)`. Return the image and its reduction factor."""
    reduction = 1
    if (
        max_reduction != 1
        and next(marker for marker, _ in _iterate_markers(content) if marker in _FRAMES) not in _LOSSLESS_FRAMES
    ):
        allowed = max_reduction(image.size) if callable(max_reduction) else max_reduction
        reduction = max(n for n in (1, 2, 4, 8) if n == 1 or n <= min(allowed, *image.size))
    if reduction > 1:
        # At full size, grey is computed from RGB, so that a file and its decoded array give identical pixels.
        image.draft("L" if grey else None, (image.width // reduction, image.height // reduction))
    try:
        image.load()
    except OSError:
        scans = content[: _find_end_of_scans(content)].rstrip(b"\xff")
        if scans + _END == content:
            raise
        # The decoder synthesises missing data, so the image is complete only if padding changes no pixel.
        if open_header(scans + _END).tobytes() != open_header(scans + _PADDING_DATA + _END).tobytes():
            raise ImageError("the image is truncated or corrupt") from None
        return decode_jpeg(scans + _END, open_header(scans + _END), grey, max_reduction)
    return image, reduction


def open_header(content: bytes) -> Image.Image:
    return Image.open(_UnchunkedStream(content), formats=["JPEG"])


def is_motion_jpeg(content: bytes) -> bool | None:
    """Return whether a second JPEG follows the first, or None if more bytes are needed to decide."""
    for marker, position in _iterate_markers(content):
        if marker == 0xE2 and content.startswith(b"MPF\0", position + 4):
            return False  # A Multi-Picture file: an image with its preview or gain map.
        if marker == _END[1]:
            following = content[position + 2 :].lstrip(b"\0")  # Webcams pad their frames.
            return following.startswith(_START) if len(following) >= 2 else None
    return None


def read_segments(content: bytes, marker: int, signature: bytes) -> list[bytes]:
    """Return the payloads, after `signature`, of the header segments with this `marker` and `signature`."""
    payloads = []
    for segment_marker, offset in _iterate_markers(content):
        if segment_marker == _SCAN:
            break
        if segment_marker == marker and content.startswith(signature, offset + 4):
            end = offset + 2 + int.from_bytes(content[offset + 2 : offset + 4])
            payloads.append(content[offset + 4 + len(signature) : end])
    return payloads


def _iterate_markers(content: bytes) -> Iterator[tuple[int, int]]:
    """Yield `(marker, offset)` for each marker after SOI, skipping segment payloads such as thumbnails."""
    position = 2
    while match := _MARKER.search(content, position):
        yield match[0][1], match.start()
        position = match.end() + int.from_bytes(content[match.end() : match.end() + 2])


def _find_end_of_scans(content: bytes) -> int:
    scanning = False
    for marker, position in _iterate_markers(content):
        if scanning and marker not in _BETWEEN_SCANS:
            return position
        scanning |= marker == _SCAN
    return len(content)
