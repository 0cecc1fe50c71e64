"""Decoding all 16 bits of colour samples. Pillow keeps the high 8, which makes 10-bit data nearly black."""

import re
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ImageFile

from cascade.images.errors import ImageError

_OTHER_BYTE_ORDER = {"B": "L", "L": "B", "N": "B" if sys.byteorder == "little" else "L"}


def decode_16_bit_colour(
    image: ImageFile.ImageFile, reopen: Callable[[], ImageFile.ImageFile]
) -> NDArray[np.uint16] | None:
    """Return the samples of an unloaded 16-bit colour PNG or TIFF, or None for any other image."""
    arguments = image.tile[0].args if image.tile else None
    raw_mode = arguments[0] if isinstance(arguments, tuple) else arguments
    if raw_mode == "LA;16B":
        return _decode_with_raw_mode(reopen(), "RGBA").view(">u2")
    if not (isinstance(raw_mode, str) and re.fullmatch("RGB[AX]?;16[BLN]", raw_mode)):
        return None
    # With the opposite byte order, the decoder returns the low bytes.
    low = _decode_with_raw_mode(reopen(), raw_mode[:-1] + _OTHER_BYTE_ORDER[raw_mode[-1]])
    return np.asarray(np.asarray(image, np.uint16) << 8 | low, np.uint16)


def decode_16_bit_pnm(image: ImageFile.ImageFile, content: bytes) -> tuple[NDArray[Any], int] | None:
    """Return the samples of a binary PGM or PPM of over 8 bits, scaled to 16 bits, and `maxval`; else None."""
    header = re.sub(rb"#.*", b"", content[: image.tile[0].offset]).split()
    if header[0] not in (b"P5", b"P6") or (maximum := int(header[3])) < 256:
        return None
    shape = (image.height, image.width, 3) if header[0] == b"P6" else (image.height, image.width)
    if len(content) < image.tile[0].offset + 2 * np.prod(shape):
        raise ImageError("the image is truncated")
    samples = np.ndarray(shape, ">u2", content, image.tile[0].offset)
    return ((samples.clip(0, maximum).astype(np.uint32) << 16) // (maximum + 1)).astype(np.uint16), maximum


def _decode_with_raw_mode(image: ImageFile.ImageFile, raw_mode: str) -> NDArray[np.uint8]:
    image.tile = [
        tile._replace(args=(raw_mode, *tile.args[1:]) if isinstance(tile.args, tuple) else raw_mode)
        for tile in image.tile
    ]
    return np.asarray(image)
