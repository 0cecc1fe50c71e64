"""Overlap measures of boxes. A box is x, y, width and height."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def compute_intersection_area(
    a: Any, b: Any, minimum: Callable[[Any, Any], Any] = min, maximum: Callable[[Any, Any], Any] = max
) -> Any:
    """Return the intersection area of two boxes or, given np.minimum and np.maximum, of two (4, ...) arrays."""
    width = minimum(a[0] + a[2], b[0] + b[2]) - maximum(a[0], b[0])
    height = minimum(a[1] + a[3], b[1] + b[3]) - maximum(a[1], b[1])
    return maximum(width, 0) * maximum(height, 0)


def compute_iou(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    """Return the (N, M) intersection over union of the (N, 4) boxes `first` with the (M, 4) boxes `second`."""
    a = np.asarray(first, np.float64).reshape(-1, 4).T[:, :, None]
    b = np.asarray(second, np.float64).reshape(-1, 4).T[:, None]
    intersection = compute_intersection_area(a, b, np.minimum, np.maximum)
    union = a[2] * a[3] + b[2] * b[3] - intersection
    ratios: NDArray[np.float64] = np.divide(intersection, union, out=np.zeros_like(intersection), where=union > 0)
    return ratios


def compute_fraction_inside(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    """Return the (N, M) fraction of the area of each box of `first` that is inside each box of `second`."""
    a = np.asarray(first, np.float64).reshape(-1, 4).T[:, :, None]
    intersection = compute_intersection_area(
        a, np.asarray(second, np.float64).reshape(-1, 4).T[:, None], np.minimum, np.maximum
    )
    fractions: NDArray[np.float64] = np.divide(
        intersection, a[2] * a[3], out=np.zeros_like(intersection), where=intersection > 0
    )
    return fractions


def suppress_non_maxima(boxes: NDArray[Any], max_iou: float) -> list[int]:
    """Return the indices that greedy non-maximum suppression keeps, of (N, 4) `boxes` in descending order of score."""
    kept, remaining = [], np.arange(len(boxes))
    while len(remaining):
        kept.append(int(remaining[0]))
        remaining = remaining[1:][compute_iou(boxes[remaining[0]], boxes[remaining[1:]])[0] <= max_iou]
    return kept
