"""Validate image arrays, and convert tensors and channels-first arrays to (H, W) or (H, W, C) NumPy arrays."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from cascade import limits

_CHANNEL_COUNTS = (1, 3, 4)
_DLPACK_CPU = 1


class SupportsArray(Protocol):
    def __array__(self) -> NDArray[Any]: ...


class SupportsDLPack(Protocol):
    def __dlpack_device__(self) -> tuple[int, int]: ...


def is_array_like(value: object) -> bool:
    """Return whether `value` supports DLPack or an array protocol. A PIL image does not count."""
    if isinstance(value, np.ndarray) or hasattr(value, "__dlpack__") or hasattr(value, "__array__"):
        return True
    # A PIL image has an orientation and a mode, which its array interface omits.
    return not hasattr(value, "getbands") and hasattr(value, "__array_interface__")


def convert_to_numpy(value: Any) -> NDArray[Any]:
    """Return `value` as a NumPy array, without a copy if it is in main memory."""
    if isinstance(value, np.ndarray) or not hasattr(value, "__dlpack__"):
        return np.asarray(value)
    if getattr(value, "requires_grad", False):
        value = value.detach()
    try:
        return np.from_dlpack(value, device=None if value.__dlpack_device__()[0] == _DLPACK_CPU else "cpu")
    except (BufferError, RuntimeError) as error:
        raise TypeError(f"cannot read the {type(value).__name__} ({error}); pass uint8 or float32 on the CPU") from None


def convert_to_image_array(value: Any) -> NDArray[Any]:
    """Return the array-like `value` as a validated (H, W) or (H, W, C) array.

    Raises:
        TypeError: The data type is not uint8, uint16 or a float.
        ValueError: The shape is not an image's or is ambiguous, or the values are not pixel values.
    """
    image = value if type(value) is np.ndarray else convert_to_numpy(value)
    if image.ndim == 3 and image.shape[0] in _CHANNEL_COUNTS:
        if image.shape[2] not in _CHANNEL_COUNTS:
            image = np.moveaxis(image, 0, 2)
        elif not isinstance(value, np.ndarray):  # NumPy's convention is channels last.
            raise ValueError(
                f"shape {image.shape} is ambiguous: it may be (C, H, W) or (H, W, C);"
                " pass a NumPy array of shape (H, W, C)"
            )
    check_array(image)
    return image


def check_array(image: NDArray[Any]) -> None:
    shape = image.shape
    if len(shape) < 2 or shape[2:] not in ((), (1,), (3,), (4,)):
        advice = "; for a batch, use Detector.detect_batch" if len(shape) == 4 else ""
        raise ValueError(
            f"expected an image of shape (H, W), (H, W, C) or (C, H, W) with C = 1, 3 or 4, got {shape}{advice}"
        )
    if not image.size:
        raise ValueError(f"expected an image with pixels, got shape {shape}")
    limits.check_pixel_count(shape[1], shape[0])
    if image.dtype.char not in "BHefdg":
        raise TypeError(f"expected an image of uint8, uint16 or floats, got {image.dtype}")
    if image.dtype.kind != "f":
        return
    samples = image[::8, ::8]
    if np.isnan(samples).all() and np.isnan(image).all():
        raise ValueError("expected a float image with numbers, but every value is NaN")
    # A few negative values are a filter's overshoot. Many mean that the image was normalised for a network.
    if np.mean(samples <= -0.1) > 0.1:
        raise ValueError(
            f"expected a float image with black at 0, got values from {np.nanmin(image):g} to {np.nanmax(image):g};"
            " undo its normalisation"
        )
