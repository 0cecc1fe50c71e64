"""cv2.groupRectangles."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cascade.opencv import arguments
from cascade.opencv.grouping import group_boxes

Integers = NDArray[np.int32] | tuple[()]
"""OpenCV gives an empty tuple in place of an empty array."""


def groupRectangles(
    rectList: Sequence[Sequence[int]] | NDArray[np.integer] | None, groupThreshold: int, eps: float | None = 0.2
) -> tuple[Integers, Integers]:
    """Return the mean box and the box count of each cluster of more than `groupThreshold` similar boxes."""
    groups = group_boxes(
        arguments.parse_rectangles("rectList", rectList),
        arguments.parse_integer("groupThreshold", groupThreshold, 0),
        arguments.parse_real("eps", eps, 0.2),
    )
    return (groups.boxes, groups.counts) if len(groups.counts) else ((), ())
