"""The geometry of the pixels that are scanned at one angle: the search region, reduced and rotated."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.limits import MAX_PIXELS
from cascade.pixels.rotation import Rotation

_MAX_ROTATED_PIXELS = 4 * MAX_PIXELS
"""Holds an image of MAX_PIXELS with an aspect ratio of up to 5:1, at any angle."""


class Canvas(NamedTuple):
    region_size: tuple[int, int]
    """The search region's width and height, in full-size pixels."""
    reduction: int
    rotation: Rotation | None
    size: tuple[int, int]

    @property
    def is_identity(self) -> bool:
        """Whether canvas coordinates equal region coordinates."""
        return self.rotation is None and self.reduction == 1

    @property
    def is_transposed(self) -> bool:
        """Whether a box's width and height are swapped when it is mapped to the region."""
        return self.rotation is not None and self.rotation.is_transposed

    def map_to_region(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Convert (..., 2) canvas coordinates to full-size region coordinates."""
        return (self.rotation.map_to_image(points) if self.rotation else points) * self.reduction


def create_canvas(region_size: tuple[int, int], reduction: int, angle: float) -> Canvas:
    size = -(-region_size[0] // reduction), -(-region_size[1] // reduction)
    rotation = Rotation(angle, size) if angle % 360 else None
    if rotation and rotation.canvas_size[0] * rotation.canvas_size[1] > _MAX_ROTATED_PIXELS:
        raise ValueError(
            f"an image of {region_size[0]}×{region_size[1]} is too long and narrow to rotate by {angle:g}°;"
            " search it in regions, or raise min_size"
        )
    return Canvas(region_size, reduction, rotation, rotation.canvas_size if rotation else size)
