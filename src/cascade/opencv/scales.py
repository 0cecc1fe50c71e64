"""OpenCV's scaling strategy, including its rounding and its omission of some last rows."""

import numpy as np

from cascade.limits import MAX_LEVELS
from cascade.pixels.level import Level

Size = tuple[int, int]

_STRIPE_COLUMNS = 32
_MAX_FACTORS = 20 * MAX_LEVELS  # Size limits may select few of them; the plan limits the selected count.


def plan_opencv_levels(window: Size, image: Size, scale_factor: float, min_size: Size, max_size: Size) -> list[Level]:
    """Return the levels that cv2.CascadeClassifier scans, finest first. All sizes are (width, height)."""
    scales = np.array(_list_scale_factors(window, image, scale_factor), np.float32)[:, None]
    if not len(scales):
        return []
    boxes = np.rint(np.array(window, np.float32) * scales).astype(np.intp).tolist()
    sizes = np.rint(np.array(image, np.float32) / scales).astype(np.intp).tolist()
    selected = _select_scales(boxes, min_size, max_size if all(max_size) else image)
    # OpenCV cuts every level into this many stripes of whole steps, which can fall one row short.
    stripes = max(1, -(-(sizes[selected[0]][0] - window[0] + 1) // _STRIPE_COLUMNS))
    levels = []
    for index in selected:
        scale, (width, height), (box_width, box_height) = scales.item(index), sizes[index], boxes[index]
        step = 2 if scale < 2 else 1
        lefts, tops = width - window[0] + 1, height - window[1] + 1
        if lefts > 0 and tops > 0:
            rows = min(-(-tops // step), stripes * (-(-(tops // step) // stripes) or 1))
            levels.append(Level(scale, step, -(-lefts // step), rows, (width, height), (box_width, box_height)))
    return levels


def _list_scale_factors(window: Size, image: Size, scale_factor: float) -> list[float]:
    """Return the powers of `scale_factor` at which the window fits, computed as a running product."""
    (window_width, window_height), (width, height) = window, image
    factors: list[float] = []
    factor = 1.0
    while round(window_width * factor) <= width and round(window_height * factor) <= height:
        if len(factors) == _MAX_FACTORS:
            raise ValueError(
                f"scaleFactor={scale_factor!r} needs more than {MAX_LEVELS} levels for a {width}×{height} image; "
                "use a larger one"
            )
        factors.append(factor)
        factor *= scale_factor
    return factors


def _select_scales(boxes: list[list[int]], min_size: Size, max_size: Size) -> list[int]:
    """Return the indices of the boxes within the limits or, if there are none, of the one nearest `min_size`."""
    (min_width, min_height), (max_width, max_height) = min_size, max_size
    within = [i for i, (w, h) in enumerate(boxes) if min_width <= w <= max_width and min_height <= h <= max_height]
    if within:
        return within
    # The squares wrap in OpenCV's 32-bit integers.
    distances = [((min_width - w) ** 2 + (min_height - h) ** 2 + 2**31) % 2**32 for w, h in boxes]
    return [distances.index(min(distances))]
