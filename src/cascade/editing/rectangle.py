"""Rotated rectangles, and extraction of their pixels."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from cascade.detection.detections import Detection
from cascade.pixels.warp import warp_image

type Point = tuple[float, float]
type Size = tuple[int, int]


class Rectangle(NamedTuple):
    """The width and height are along the face's own axes. The origin is the image's top-left corner."""

    x: float
    y: float
    """With `x`, the centre."""
    width: float
    height: float
    angle: float
    """Degrees counter-clockwise."""

    @classmethod
    def from_detection(cls, face: Detection, angle: float) -> Rectangle:
        is_transposed = 45 < angle % 180 < 135
        width, height = (face.height, face.width) if is_transposed else (face.width, face.height)
        return cls(face.x + face.width / 2, face.y + face.height / 2, width, height, angle)

    def map_to_image(self, x_offset: float, y_offset: float) -> Point:
        """Convert an offset from the centre, along the rectangle's axes, to image coordinates."""
        x, y = rotate_point(x_offset, y_offset, self.angle)
        return self.x + x, self.y + y

    def get_corners(self) -> list[Point]:
        """Return the corners, clockwise from the face's top left."""
        return [
            self.map_to_image(x * self.width / 2, y * self.height / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]

    def get_bounds(self) -> tuple[float, float, float, float]:
        """Return the left, top, right and bottom of the axis-aligned bounding box."""
        xs, ys = zip(*self.get_corners(), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def rotate_point(x: float, y: float, degrees: float) -> Point:
    """Rotate (x, y) counter-clockwise as displayed, with y pointing down."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos + y * sin, y * cos - x * sin


def extract_upright(image: Image.Image, view: Rectangle, size: Size) -> Image.Image:
    """Resample `view` to an upright image of `size`. Lanczos filters scale it, since a shrinking warp would alias."""
    zoom = size[0] / view.width
    prescale = zoom if zoom >= 0.99 else min(1, 2 * zoom)
    canvas = size if prescale == zoom else (max(1, round(view.width * prescale)), max(1, round(view.height * prescale)))
    bounds = np.reshape(view.get_bounds(), (2, 2))
    start = np.clip(np.floor(bounds[0]) - 1, 0, np.subtract(image.size, 1))
    end = np.clip(np.ceil(bounds[1]) + 1, start + 1, image.size)
    patch_size = np.maximum(1, np.rint((end - start) * prescale)).astype(int)
    patch = image.resize(tuple(patch_size.tolist()), Image.Resampling.LANCZOS, (*start, *end))
    origin, top_right, _, bottom_left = (np.array(view.get_corners()) - start) * patch_size / (end - start)
    x_step, y_step = (top_right - origin) / canvas[0], (bottom_left - origin) / canvas[1]
    # The warp's origin is the centre of the first pixel.
    matrix = np.column_stack([x_step, y_step, origin + (x_step + y_step) / 2 - 0.5])
    return Image.fromarray(warp_image(np.asarray(patch), matrix, canvas)).resize(size, Image.Resampling.LANCZOS)
