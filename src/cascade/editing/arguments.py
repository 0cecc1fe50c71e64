"""Validate and convert the arguments that all editing functions share."""

from typing import Any

import numpy as np
from PIL import Image

from cascade import limits
from cascade.base import checks
from cascade.detection.detections import Detections
from cascade.detection.search_region import Channels, check_channels
from cascade.images import read_colour
from cascade.pixels.arrays import convert_to_image_array, is_array_like
from cascade.pixels.depth import convert_to_8_bits
from cascade.pixels.transparency import has_transparency


def check_detections(faces: object) -> None:
    if not isinstance(faces, Detections):
        raise TypeError(f"expected the Detections that detect() returns, got {type(faces).__name__}; one is faces[:1]")


def check_output_size(size: object) -> tuple[int, int]:
    """Validate a side or `(width, height)`, and return `(width, height)`."""
    checked = checks.check_size("size", size)
    width, height = (checked, checked) if isinstance(checked, int) else checked
    limits.check_pixel_count(width, height)
    return width, height


def read_rgb_image(image: Any, faces: Detections, channels: Channels) -> Image.Image:
    """Return the image in which `faces` were detected, in upright RGB. The result may be `image` itself."""
    check_detections(faces)
    check_channels(channels)
    if is_array_like(image):
        pixels = np.atleast_3d(convert_to_image_array(image))
        colour = convert_to_8_bits(pixels[..., :3])[..., :: -1 if channels == "bgr" else 1]
        if has_transparency(pixels):
            colour = np.dstack([colour, convert_to_8_bits(pixels[..., 3])])
        image = Image.fromarray(colour[..., 0] if colour.shape[2] == 1 else colour)
    # An image created in memory has no orientation or profile to apply, so it needs no copy.
    is_ready = isinstance(image, Image.Image) and image.mode == "RGB" and not image.format and not image.info
    rgb: Image.Image = image if is_ready else read_colour(image)
    if rgb.size != faces.image_size:
        raise ValueError(f"faces were detected in an image of size {faces.image_size}, but image has size {rgb.size}")
    return rgb
