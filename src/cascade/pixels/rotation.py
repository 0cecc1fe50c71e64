"""Rotate an image so that objects with a roll angle become upright, and map points back."""

import math

import numpy as np
from numpy.typing import NDArray

from cascade.pixels.grey import Grey
from cascade.pixels.warp import warp_image


def _compute_direction(degrees: float) -> tuple[float, float]:
    """Return the cosine and sine, rounded so that multiples of 90° are exact."""
    radians = math.radians(degrees % 360)
    return round(math.cos(radians), 12), round(math.sin(radians), 12)


def is_transposed(degrees: float) -> bool:
    """Return whether `degrees` is nearer to ±90° than to 0° or 180°."""
    cosine, sine = _compute_direction(degrees)
    return abs(sine) > abs(cosine)


class Rotation:
    """Undoes a counter-clockwise roll of `degrees` in images of `image_size`."""

    def __init__(self, degrees: float, image_size: tuple[int, int]) -> None:
        width, height = image_size
        cosine, sine = _compute_direction(degrees)
        self.canvas_size = (
            math.ceil(width * abs(cosine) + height * abs(sine)),
            math.ceil(width * abs(sine) + height * abs(cosine)),
        )
        """Width and height that hold the whole rotated image."""
        self.is_transposed = is_transposed(degrees)
        self._has_corners = cosine != 0 and sine != 0
        self._inverse = np.array([[cosine, sine], [-sine, cosine]])
        self._offset = np.divide(image_size, 2) - self._inverse @ np.divide(self.canvas_size, 2)

    def rotate_image(self, grey: Grey, mask: Grey | None) -> tuple[Grey, Grey | None]:
        """Return the rotated image and the rotated mask, which also excludes the corners outside the image."""
        matrix = np.column_stack([self._inverse, self.map_to_image(np.full(2, 0.5)) - 0.5])
        if mask is None and self._has_corners:
            mask = np.broadcast_to(np.uint8(1), grey.shape)
        rotated_mask = None if mask is None else warp_image(mask, matrix, self.canvas_size, is_mask=True)
        return warp_image(grey, matrix, self.canvas_size), rotated_mask

    def map_to_image(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Convert (..., 2) canvas coordinates to image coordinates."""
        image_points: NDArray[np.float64] = points @ self._inverse.T + self._offset
        return image_points
