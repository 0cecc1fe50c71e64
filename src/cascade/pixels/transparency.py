"""Alpha compositing, so that transparent pixels are not searched."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascade.pixels.depth import convert_to_8_bits
from cascade.pixels.grey import Grey, convert_to_grey

_NEARLY_WHITE = 224


def has_transparency(image: NDArray[Any]) -> bool:
    """Return whether an array has an alpha channel. A constant fourth channel is opaque, or is padding."""
    return image.shape[2:] == (4,) and bool(np.ptp(image[::8, ::8, 3]))


def split_alpha(samples: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any] | None]:
    """Return the grey or colour channels, and the alpha channel or None."""
    if samples.ndim == 2 or samples.shape[2] in (1, 3):
        return samples, None
    return samples[..., :-1], samples[..., -1]


def composite_grey(samples: NDArray[Any], channels: str = "rgb") -> Grey:
    """Convert grey or colour samples of any bit depth, with or without alpha, to 8-bit grey."""
    colour, alpha = split_alpha(samples)
    is_packed = samples.dtype == np.uint8 and samples.shape[2:] == (4,)  # Faster to convert than a strided view.
    grey = convert_to_grey(samples if is_packed else convert_to_8_bits(colour), channels)
    return grey if alpha is None else composite_over_background(grey, convert_to_8_bits(alpha), grey)


def composite_over_background(pixels: NDArray[np.uint8], alpha: NDArray[np.uint8], grey: Grey) -> NDArray[np.uint8]:
    """Composite `pixels` over white, or over black if all opaque pixels of `grey` are nearly white."""
    if alpha.min() == 255:
        return pixels
    opaque = grey[alpha > alpha.max() // 2]
    background = 0 if opaque.size and opaque.min() >= _NEARLY_WHITE else 255
    weight = (alpha if pixels.ndim == 2 else alpha[..., None]).astype(np.uint16)
    return np.asarray((pixels * weight + background * (255 - weight) + 127) // 255, np.uint8)
