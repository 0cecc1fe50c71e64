"""OpenCV's .vec: grey samples of one size, as opencv_createsamples writes them."""

import math
import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_HEADER = struct.Struct("<iihh")  # Samples, pixels in each, and two unused numbers.
_MIN_SIDE = 6
_MAX_ASPECT = 8


def read_vec(path: Path, size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """(N, height, width). The file does not record width and height, so samples that are not square need `size`."""
    with path.open("rb") as file:
        count, area, *_ = _HEADER.unpack(file.read(_HEADER.size).ljust(_HEADER.size, b"\0"))
    if count < 1 or not _MIN_SIDE**2 <= area <= 2**20:
        raise ValueError(f"{path}: not a .vec file of opencv_createsamples, or an empty one")
    sample = np.dtype([("separator", "u1"), ("pixels", "<i2", area)])
    # The header holds the requested sample count, even if fewer samples were written.
    stored_count, remainder = divmod(path.stat().st_size - _HEADER.size, sample.itemsize)
    if stored_count < count and (remainder or not stored_count):
        raise ValueError(f"{path}: cut off, since it holds {stored_count:,} of its {count:,} samples")
    count = min(count, stored_count)
    pixels = np.fromfile(path, sample, count, offset=_HEADER.size)["pixels"]
    if pixels.min() < 0 or pixels.max() > 255:
        raise ValueError(f"{path}: corrupt, or not a .vec file: its pixels are not from 0 to 255")

    width = size[0] if size and math.prod(size) == area else _infer_square_side(pixels, path)
    return pixels.astype(np.uint8).reshape(count, -1, width)


def _infer_square_side(pixels: NDArray[np.int16], path: Path) -> int:
    """Return the side of square samples, or raise ValueError. A square pixel count is not sufficient: 48×12 = 24×24."""
    count, area = pixels.shape
    width_errors = _compute_width_errors(pixels[:: math.ceil(count / 200)].astype(np.float32))
    side = math.isqrt(area)
    likeliest = min(width_errors, key=width_errors.__getitem__, default=side)
    if side * side != area or width_errors[likeliest] < width_errors[side] - 0.05:
        raise ValueError(
            f"{path}: its samples of {area} pixels do not seem square; give their width and height as --window. "
            f"They look like {likeliest}x{area // likeliest}"
        )
    return side


def _compute_width_errors(pixels: NDArray[np.float32]) -> dict[int, float]:
    """Return for each possible width the mean vertical pixel difference, relative to the diagonal differences."""

    def compute_mean_difference(distance: int) -> float:
        return float(np.abs(pixels[:, distance:] - pixels[:, :-distance]).mean()) + 1e-6

    area = pixels.shape[1]
    possible = range(math.ceil(math.sqrt(area / _MAX_ASPECT)), math.isqrt(area * _MAX_ASPECT) + 1)
    widths = (width for width in possible if area % width == 0)
    return {
        width: 2
        * compute_mean_difference(width)
        / (compute_mean_difference(width - 1) + compute_mean_difference(width + 1))
        for width in widths
    }
