"""Make faces unrecognisable by blurring, pixelating or filling them."""

import math
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from cascade.base import checks
from cascade.detection.detections import Detections
from cascade.detection.search_region import Channels, Source
from cascade.editing.arguments import read_rgb_image
from cascade.editing.rectangle import Rectangle

Method = Literal["blur", "pixelate", "fill"]

_DEFAULT_MARGIN = 0.25
"""Covers the hair line, ears and chin."""
_CELL_COUNT = 3
"""Per side. The output depends only on the means of these cells, so sharpening cannot restore the face."""
_BLUR_SIGMA = 0.7
"""In cells."""
_MAX_SAMPLES_PER_SIDE = 96


def redact_detections(
    image: Source,
    faces: Detections,
    method: Method = "blur",
    *,
    margin: float = _DEFAULT_MARGIN,
    channels: Channels = "rgb",
) -> Image.Image:
    """Return a copy of `image` in which each of `faces` is unrecognisable.

    Args:
        image: The image in which `faces` were detected, in any form that `detect` takes.
        faces: The detections to redact.
        method: "blur", "pixelate", or "fill" for black. The strength is proportional to the face's size.
        margin: The fraction of the face's size to add on each side.
        channels: The channel order of an array.

    Returns:
        An upright RGB image without metadata.

    Raises:
        TypeError: `faces` is not a `Detections`.
        ValueError: `method` is unknown, `margin` is negative, or the size of `image` is not `faces.image_size`.
    """
    pixels = np.array(read_rgb_image(image, faces, channels))
    redact_boxes_in_place(pixels, _compute_redaction_boxes(faces, margin), method)
    return Image.fromarray(pixels)


def _compute_redaction_boxes(faces: Detections, margin: float) -> NDArray[np.float64]:
    """Return (N, 4) left, top, right and bottom edges that cover each face with `margin` at its angle, unclipped."""
    scale = 1 + 2 * checks.check_number("margin", margin, minimum=0, maximum=1000)
    boxes = np.empty((len(faces), 4))
    for index, face in enumerate(faces):
        box = Rectangle.from_detection(face, face.angle)
        boxes[index] = box._replace(width=box.width * scale, height=box.height * scale).get_bounds()
    return boxes


def redact_boxes_in_place(pixels: NDArray[np.uint8], boxes: ArrayLike, method: Method) -> None:
    """Redact the (N, 4) xyxy `boxes` of an (H, W) or (H, W, C) image. They are rounded outward and clipped."""
    if method not in get_args(Method):
        raise ValueError(f"method must be 'blur', 'pixelate' or 'fill', got {method!r}")
    for left, top, right, bottom in np.reshape(boxes, (-1, 4)).clip(0).tolist():
        patch = np.atleast_3d(pixels[math.floor(top) : math.ceil(bottom), math.floor(left) : math.ceil(right)])
        if method == "fill":
            patch[:] = 0
        elif patch.size:
            _replace_with_cell_means(patch, is_smooth=method == "blur")


def _replace_with_cell_means(patch: NDArray[np.uint8], is_smooth: bool) -> None:
    """Overwrite the (H, W, C) `patch` with an interpolation of its cell means."""
    height, width, _ = patch.shape
    samples = patch[:: height // _MAX_SAMPLES_PER_SIDE + 1, :: width // _MAX_SAMPLES_PER_SIDE + 1].astype(np.float32)
    row_cells, column_cells = (_compute_cell_weights(length, is_smooth=False) for length in samples.shape[:2])
    # A side of fewer pixels than cells leaves a cell empty. It takes the mean of the whole side.
    row_cells, column_cells = ((cells + 1e-6) / (cells + 1e-6).sum(axis=0) for cells in (row_cells, column_cells))
    means = column_cells.T @ np.tensordot(row_cells, samples, (0, 0))
    means += 0.49  # The final cast truncates.
    rows = (_compute_cell_weights(width, is_smooth) @ means).reshape(_CELL_COUNT, -1)
    patch[:] = (_compute_cell_weights(height, is_smooth) @ rows).reshape(patch.shape)


def _compute_cell_weights(length: int, is_smooth: bool) -> NDArray[np.float32]:
    """Return the (length, _CELL_COUNT) weight of each cell for each pixel. Each row sums to 1."""
    positions = (np.arange(length) + 0.5) * _CELL_COUNT / length
    if not is_smooth:
        return np.eye(_CELL_COUNT, dtype=np.float32)[positions.astype(int)]
    weights = np.exp(-0.5 * ((positions[:, None] - np.arange(_CELL_COUNT) - 0.5) / _BLUR_SIGMA) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
