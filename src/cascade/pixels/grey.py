"""Conversion to 8-bit grey, flipping and resizing."""

import numpy as np
from numpy.typing import NDArray

from cascade import limits
from cascade.kernel import backends

Grey = NDArray[np.uint8]


def convert_to_grey(image: NDArray[np.uint8], channels: str = "rgb") -> Grey:
    """Return a grey image with contiguous rows; `image` itself if it already is one."""
    if image.ndim == 2 and image.strides[1] == 1:
        return image
    if image.ndim != 2 and image.shape[2:] not in ((1,), (3,), (4,)):
        raise ValueError(f"expected an image of shape (H, W), (H, W, 3) or (H, W, 4), got {image.shape}")
    limits.check_pixel_count(image.shape[1], image.shape[0])
    grey = np.empty(image.shape[:2], np.uint8)
    backends.kernel.convert_to_grey(image, channels == "bgr", grey)
    return grey


def flip_image(grey: Grey) -> Grey:
    """Flip `grey` horizontally. The size is not limited, since a rotated canvas may exceed MAX_PIXELS."""
    flipped = np.empty(grey.shape, np.uint8)
    backends.kernel.convert_to_grey(grey[:, ::-1], False, flipped)
    return flipped


def resize_image(grey: Grey, width: int, height: int) -> Grey:
    """Resize `grey` exactly as cv2.resize does with INTER_LINEAR_EXACT."""
    if grey.size == 0 or width < 1 or height < 1:
        raise ValueError(f"cannot resize an image of shape {grey.shape} to {width}×{height}")
    resized = np.empty((height, width), np.uint8)
    backends.kernel.resize_image(convert_to_grey(grey), resized)
    return resized


def halve_image(grey: Grey) -> Grey:
    """Return the means of 2×2 blocks, dropping an odd last row or column."""
    height, width = grey.shape
    return resize_image(grey[: height & ~1, : width & ~1], width // 2, height // 2)
