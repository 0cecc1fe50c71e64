"""Argument conversion with the rules of OpenCV's Python bindings, where None selects the default."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascade.opencv.scales import Size
from cascade.pixels.grey import convert_to_grey

_INTEGERS = (int, np.integer)
_REALS = (float, int, np.floating, np.integer)
_MAX_COORDINATE = 2**28  # Sums and differences of edges must fit in 32 bits.


def parse_integer(name: str, value: Any, default: int) -> int:
    if value is None:
        return default
    if not isinstance(value, _INTEGERS) or isinstance(value, bool):
        raise TypeError(f"{name} must be an integer, got {value!r}")
    number = int(value)
    if not -(2**31) <= number < 2**31:
        raise ValueError(f"{name} must fit in 32 bits, got {number}")
    return number


def parse_real(name: str, value: Any, default: float) -> float:
    if value is None:
        return default
    if not isinstance(value, _REALS) or isinstance(value, bool):
        raise TypeError(f"{name} must be a number, got {value!r}")
    return float(value)


def parse_scale_factor(value: Any, window: Size) -> float:
    factor = parse_real("scaleFactor", value, 1.1)
    limit = 2**31 // max(window)
    if not 1 < factor < limit:
        raise ValueError(f"scaleFactor must be above 1 and below {limit}, got {value!r}")
    return factor


def parse_size(name: str, value: Any) -> Size:
    if value is None:
        return 0, 0
    try:
        width, height = value
        return parse_integer(name, width, 0), parse_integer(name, height, 0)
    except TypeError, ValueError:
        raise TypeError(f"{name} must be two 32-bit integers, (width, height), got {value!r}") from None


def parse_rectangles(name: str, value: Any) -> NDArray[np.int32]:
    expected = f"{name} must be rows of four integers (x, y, width, height)"
    try:
        boxes = np.asarray(() if value is None else value)
    except ValueError:
        raise TypeError(f"{expected}, got rows of different lengths") from None
    if boxes.shape[:1] == (0,):
        return np.empty((0, 4), np.int32)
    if boxes.shape[1:] != (4,) or boxes.dtype.kind not in "iu":
        raise TypeError(f"{expected}, got {boxes.dtype} of shape {boxes.shape}")
    if boxes.item(boxes.argmin()) < -_MAX_COORDINATE or boxes.item(boxes.argmax()) > _MAX_COORDINATE:
        raise ValueError(f"{name} must stay within ±{_MAX_COORDINATE}, got {boxes.min()} to {boxes.max()}")
    return boxes.astype(np.int32)


def parse_image(image: Any, window: Size) -> NDArray[np.uint8] | None:
    """Return `image` in grey, or None if it is None or smaller than `window`, where OpenCV returns no result."""
    if not isinstance(image, np.ndarray):
        if image is None:
            return None
        if type(image).__name__ != "UMat":
            raise TypeError(f"expected the image as a NumPy array, got {type(image).__name__}")
        return parse_image(image.get(), window)
    if image.dtype != np.uint8:
        raise TypeError(f"expected a uint8 image, got {image.dtype}")
    if image.ndim < 2 or image.shape[1] < window[0] or image.shape[0] < window[1]:
        return None
    return convert_to_grey(image, "bgr")


def parse_file_node(node: Any) -> Any:
    """Convert a cv2.FileNode to dictionaries, lists, numbers and strings."""
    if type(node).__name__ != "FileNode":
        raise TypeError(f"expected a cv2.FileNode, got {type(node).__name__}")
    if node.isReal():
        return node.real()
    if node.isInt():
        return int(node.real())
    if node.isSeq():
        return [parse_file_node(node.at(index)) for index in range(node.size())]
    if node.isMap():
        keys = node.keys()
        return {key: parse_file_node(node.getNode(key)) for key in keys}
    return node.string() if node.isString() else None
