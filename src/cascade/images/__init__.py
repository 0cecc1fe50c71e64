"""Finding and decoding image files."""

from cascade.images.discovery import find_images
from cascade.images.errors import ImageError
from cascade.images.reader import (
    ImageSource,
    count_pages,
    is_animated,
    is_image,
    read_colour,
    read_exif,
    read_grey,
    read_mask,
    read_orientation,
    read_samples,
    read_size,
)

__all__ = [
    "ImageError",
    "ImageSource",
    "count_pages",
    "find_images",
    "is_animated",
    "is_image",
    "read_colour",
    "read_exif",
    "read_grey",
    "read_mask",
    "read_orientation",
    "read_samples",
    "read_size",
]
