"""Luminance statistics of a frame or of its faces: the input of the exposure model."""

from dataclasses import dataclass
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.detection.detections import Detections
from cascade.detection.search_region import Channels, Source, read_search_region
from cascade.images import read_samples
from cascade.images.reader import Source as ImageFileSource
from cascade.pixels.arrays import convert_to_image_array, is_array_like
from cascade.pixels.depth import get_white_level
from cascade.pixels.transparency import split_alpha

_LUMA = (0.299, 0.587, 0.114)


@dataclass(frozen=True, slots=True)
class LuminanceStatistics:
    """The median, the variance, and the 5% and 95% levels of some pixels, in grey levels."""

    median: float
    variance: float
    p05: float
    p95: float

    def __post_init__(self) -> None:
        if not 0 <= self.p05 <= self.median <= self.p95 <= 255:
            raise ValueError(
                f"expected grey levels with 0 <= p05 <= median <= p95 <= 255, got p05 {self.p05:g}, "
                f"median {self.median:g} and p95 {self.p95:g}"
            )
        if not 0 <= self.variance <= 255**2:
            raise ValueError(f"{self.variance:g} is not a variance of grey levels")


def meter(
    frame: Source, faces: Detections | ArrayLike = (), *, channels: Channels = "rgb", bits: int | None = None
) -> LuminanceStatistics:
    """Compute the luminance statistics of `faces`, or of the entire frame if there are none.

    Args:
        frame: An image array, path, encoded bytes or PIL image.
        faces: Detections, or boxes of shape (N, 4) as x, y, width, height.
        channels: The channel order of an array.
        bits: Bit depth, 8 to 32. By default white is 255 for uint8, 65,535 for other integers and 1 for floats.
            The white level never depends on the pixel values, so that frames are comparable.

    Raises:
        ValueError: The boxes are invalid or outside the frame, or pixel values exceed the white level.
    """
    pixels, _ = compute_frame_levels(frame, channels, bits)
    boxes = np.asarray(faces.boxes if isinstance(faces, Detections) else faces, np.float64)
    if boxes.size:
        if boxes.shape[-1:] != (4,) or not np.isfinite(boxes).all():
            raise ValueError(f"expected boxes of four finite numbers each, got an array of shape {boxes.shape}")
        face_mask = np.zeros(pixels.shape, np.bool_)
        for box in boxes.reshape(-1, 4):
            crop_box(face_mask, box)[:] = True
        pixels = pixels[face_mask]
    return compute_luminance_statistics(pixels)


def compute_frame_levels(
    frame: Source, channels: Channels = "rgb", bits: int | None = None
) -> tuple[NDArray[Any], float | None]:
    """Return grey levels from 0 to 255 and, at high bit depth, the fraction of the range that the samples use."""
    if bits is not None and bits not in range(8, 33):
        raise ValueError(f"bits must be an integer from 8 to 32, got {bits!r}")
    if is_array_like(frame):
        frame = convert_to_image_array(frame)
    elif frame is not None:
        frame, channels = read_samples(cast(ImageFileSource, frame)), "rgb"
    if frame is None or frame.dtype == np.uint8 or channels not in ("rgb", "bgr"):
        return read_search_region(frame, channels, region=None, mask=None, max_reduction=1).grey, None
    colour = np.atleast_3d(split_alpha(frame)[0])
    white = 2**bits - 1 if bits else 1 if frame.dtype.kind == "f" else 65535
    if (required := get_white_level(colour)) > white:
        raise ValueError(f"the frame has values of up to {required:g}, but white is {white}; give its depth as bits=")
    used_range = required if frame.dtype.kind == "f" else (1 << int(required).bit_length()) - 1
    weights = np.array([1] if colour.shape[2] == 1 else _LUMA if channels == "rgb" else _LUMA[::-1], np.float32)
    return np.fmin(np.fmax(colour @ weights * np.float32(255 / white), 0), 255), used_range / white


def compute_luminance_statistics(pixels: NDArray[Any]) -> LuminanceStatistics:
    """Compute percentiles and variance as NumPy does; for uint8 from a histogram, which avoids a sort."""
    if pixels.size == 0:
        raise ValueError("there is no pixel to meter: the boxes are empty or lie outside the frame")
    if pixels.dtype != np.uint8:
        median, p05, p95 = np.percentile(pixels, [50, 5, 95]).clip(0, 255).tolist()
        return LuminanceStatistics(median, float(pixels.var(dtype=np.float64)), p05, p95)
    counts, levels = np.bincount(pixels.ravel(), minlength=256), np.arange(256)
    ranks = np.array([0.5, 0.05, 0.95]) * (pixels.size - 1)
    below, above = np.searchsorted(counts.cumsum(), [np.floor(ranks), np.ceil(ranks)], side="right")
    median, p05, p95 = (below + (above - below) * (ranks % 1)).tolist()
    variance = np.average((levels - np.average(levels, weights=counts)) ** 2, weights=counts)
    return LuminanceStatistics(median, float(variance), p05, p95)


def crop_box[Pixel: np.generic](image: NDArray[Pixel], box: ArrayLike) -> NDArray[Pixel]:
    """Return a view of the intersection of `box` (x, y, width, height) with `image`."""
    x, y, width, height = np.asarray(box, np.float64)
    left, top, right, bottom = (max(0, round(edge)) for edge in (x, y, x + width, y + height))
    return image[top:bottom, left:right]
