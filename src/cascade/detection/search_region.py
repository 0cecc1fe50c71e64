"""Convert the caller's image, region and mask to the pixels that are searched."""

import os
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.base import checks
from cascade.pixels.arrays import SupportsArray, SupportsDLPack, convert_to_image_array, convert_to_numpy, is_array_like
from cascade.pixels.depth import convert_to_8_bits
from cascade.pixels.grey import Grey, convert_to_grey, resize_image
from cascade.pixels.transparency import composite_grey, has_transparency

if TYPE_CHECKING:
    from PIL.Image import Image

    from cascade.images.jpeg import MaxReduction

type Source = NDArray[Any] | SupportsArray | SupportsDLPack | str | os.PathLike[str] | bytes | Image
Channels = Literal["rgb", "bgr"]
Region = tuple[int, int, int, int]


class SearchRegion(NamedTuple):
    """The part of an image to search."""

    grey: Grey
    size: tuple[int, int]
    """The region's width and height, in full-size pixels."""
    image_size: tuple[int, int]
    """The whole image's width and height."""
    reduction: int = 1
    """Each pixel of `grey` covers `reduction` × `reduction` full-size pixels."""
    origin: tuple[int, int] = (0, 0)
    """The region's top-left corner in the image."""
    mask: Grey | None = None
    colour: NDArray[np.uint8] | None = None
    """(H, W, 3) RGB with the height and width of `grey` and any strides; None for grey images and grey models."""

    def reduce_pixels(self, reduction: int) -> SearchRegion:
        """Return `grey` and `mask` at 1/`reduction` of full size, by repeated halving. Odd sides are rounded up."""
        if self.reduction >= reduction:
            return self
        height, width = self.grey.shape
        grey = resize_image(self.grey, (width + 1) // 2, (height + 1) // 2)
        mask = None if self.mask is None else self.mask[::2, ::2]
        return self._replace(grey=grey, mask=mask, colour=None, reduction=2 * self.reduction).reduce_pixels(reduction)


def read_search_region(
    image: Source | SearchRegion,
    channels: Channels,
    region: Region | None,
    mask: NDArray[Any] | None,
    max_reduction: MaxReduction,
    keep_colour: bool = False,
) -> SearchRegion:
    """Decode or convert `image`, and select `region` and `mask`. A `SearchRegion` must be a whole, unreduced image."""
    check_channels(channels)
    is_whole = region is None and mask is None
    if isinstance(image, SearchRegion):
        source = image
    elif is_array_like(image):
        pixels = convert_to_image_array(image)
        if region is not None and pixels.dtype == np.uint8 and not has_transparency(pixels):
            # Only the region is converted. For other arrays, the whole image determines white and the background.
            size = pixels.shape[1], pixels.shape[0]
            rows, columns = _clip_region(region, size)
            return _locate_region(
                _convert_array(pixels[rows, columns], channels, keep_colour), size, rows, columns, mask
            )
        source = _convert_array(pixels, channels, keep_colour)
    else:
        source = _decode_file(image, max_reduction if is_whole else 1, keep_colour)
    if is_whole:
        return source
    rows, columns = _clip_region((0, 0, *source.size) if region is None else region, source.size)
    colour = None if source.colour is None else source.colour[rows, columns]
    return _locate_region(
        source._replace(grey=source.grey[rows, columns], colour=colour), source.size, rows, columns, mask
    )


def check_channels(channels: object) -> None:
    if channels not in ("rgb", "bgr"):
        raise ValueError(f"channels must be 'rgb' or 'bgr', got {channels!r}")


def _decode_file(image: Any, max_reduction: MaxReduction, keep_colour: bool) -> SearchRegion:
    if image is None:
        raise TypeError("expected an image, got None (which is what cv2.imread returns for a file it cannot read)")
    # Imported here, so that callers who pass arrays do not load the decoders.
    from cascade.images import read_grey

    decoded = read_grey(image, max_reduction, keep_colour)
    return SearchRegion(decoded.grey, decoded.size, decoded.size, decoded.reduction, colour=decoded.colour)


def _convert_array(pixels: NDArray[Any], channels: Channels, keep_colour: bool) -> SearchRegion:
    size = pixels.shape[1], pixels.shape[0]
    if not pixels.size:
        return SearchRegion(np.empty(pixels.shape[:2], np.uint8), size, size)
    is_transparent, is_colour = has_transparency(pixels), pixels.shape[2:] in ((3,), (4,))
    opaque = pixels
    if pixels.dtype != np.uint8:
        opaque = convert_to_8_bits(pixels[..., :3] if is_colour else pixels)
    grey = composite_grey(pixels, channels) if is_transparent else convert_to_grey(opaque, channels)
    if not (keep_colour and is_colour):
        return SearchRegion(grey, size, size)
    return SearchRegion(grey, size, size, colour=opaque[..., :3] if channels == "rgb" else opaque[..., 2::-1])


def _clip_region(region: Region, image_size: tuple[int, int]) -> tuple[slice, slice]:
    """Return the rows and columns of `region` that are inside the image."""
    x, y, width, height = checks.check_rectangle("region", region)
    left, right = (min(max(edge, 0), image_size[0]) for edge in (x, x + width))
    top, bottom = (min(max(edge, 0), image_size[1]) for edge in (y, y + height))
    return slice(top, bottom), slice(left, right)


def _locate_region(
    cropped: SearchRegion, image_size: tuple[int, int], rows: slice, columns: slice, mask: object
) -> SearchRegion:
    """Add the position in the image and the mask to `cropped`. The mask selects windows, and does not crop them."""
    if mask is not None:
        array = convert_to_numpy(mask)
        if array.dtype.kind not in "biuf":
            raise TypeError(f"expected a mask of booleans or numbers, got {type(mask).__name__} of {array.dtype}")
        if array.shape != image_size[::-1]:
            raise ValueError(f"expected a mask of the image's shape {image_size[::-1]}, got {array.shape}")
        selected = (array[rows, columns] != 0).view(np.uint8)
        if not selected.any():
            return SearchRegion(cropped.grey[:0, :0], (0, 0), image_size)
        cropped = cropped._replace(mask=selected)
    return cropped._replace(size=cropped.grey.shape[::-1], image_size=image_size, origin=(columns.start, rows.start))
