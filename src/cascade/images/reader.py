"""Reading images as a viewer displays them: upright, and composited over a background if transparent.

Each `source` is a path, encoded bytes or a PIL image. A missing or unreadable file raises OSError as `open` does;
an empty, corrupt, oversized or unsupported image raises ImageError.
"""

import contextlib
import io
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from cascade import limits
from cascade.images import hdr
from cascade.images.decoding import (
    DecodedImage,
    decode_image,
    identify_format,
    open_header,
    open_image,
    read_layout,
)
from cascade.images.errors import METADATA_ERRORS, ImageError
from cascade.images.jpeg import MaxReduction
from cascade.images.signatures import HEAD_BYTES, identify_image_format
from cascade.pixels.depth import convert_to_8_bits
from cascade.pixels.grey import convert_to_grey
from cascade.pixels.orientation import TRANSPOSED_ORIENTATIONS, apply_orientation, view_upright
from cascade.pixels.transparency import composite_grey, composite_over_background, split_alpha

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | Image.Image

_TRANSPOSE_BY_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True, eq=False)
class ImageSource:
    """Upright pixels for detection.

    Attributes:
        grey: Shape (H, W).
        size: The upright `(width, height)` of the image at full resolution.
        reduction: Each pixel covers `reduction` × `reduction` pixels of the full image.
        colour: RGB of shape (H, W, 3), without colour management; None if not requested or if the image is grey.
    """

    grey: NDArray[np.uint8]
    size: tuple[int, int]
    reduction: int
    colour: NDArray[np.uint8] | None = None


class Orientation(NamedTuple):
    exif: int
    stored_size: tuple[int, int]
    """Width and height before the orientation is applied."""


def read_grey(source: Source, max_reduction: MaxReduction = 1, keep_colour: bool = False) -> ImageSource:
    """Decode `source` to upright 8-bit grey.

    Args:
        source: A path, encoded bytes or a PIL image.
        max_reduction: A JPEG is decoded 2, 4 or 8 times smaller, up to this factor, which is faster.
        keep_colour: Also return the RGB pixels, from the same decoding pass.

    Raises:
        ImageError: The image is empty, corrupt, too large or in an unsupported format.
    """
    with open_source(source) as content:
        decoded = decode_image(content, not keep_colour, max_reduction)
        samples = _get_scaled_samples(decoded)
        grey = composite_grey(samples)
    width, height = decoded.stored_size or grey.shape[::-1]
    size = (height, width) if decoded.orientation in TRANSPOSED_ORIENTATIONS else (width, height)
    colour = None
    if keep_colour and samples.ndim == 3 and samples.shape[2] >= 3:
        colour = view_upright(convert_to_8_bits(samples[..., :3]), decoded.orientation)
    return ImageSource(apply_orientation(grey, decoded.orientation), size, decoded.reduction, colour)


def read_colour(source: Source) -> Image.Image:
    """Decode `source` to an upright 8-bit sRGB image without metadata. HDR is tone-mapped.

    Raises:
        ImageError: The image is empty, corrupt, too large or in an unsupported format.
    """
    with open_source(source) as content:
        decoded = decode_image(content)
        pixels, alpha = decoded.pixels, None
        if isinstance(pixels, Image.Image) and pixels.mode in ("L", "RGB", "CMYK") and not pixels.has_transparency_data:
            image = pixels
        else:
            colour, alpha = split_alpha(_get_scaled_samples(decoded))
            image = Image.fromarray(convert_to_8_bits(colour[..., 0] if colour.shape[2:] == (1,) else colour))
        # An ICC profile takes precedence over CICP, except that it can only approximate HDR.
        cicp = decoded.cicp
        if cicp and not hdr.is_srgb_compatible(*cicp) and (not decoded.profile or cicp[1] in (hdr.PQ, hdr.HLG)):
            image = Image.fromarray(hdr.convert_cicp_to_srgb(np.asarray(image.convert("RGB")), *cicp))
        elif decoded.profile:
            from cascade.images.profiles import convert_to_srgb

            image = convert_to_srgb(image, decoded.profile)
        if image.mode != "RGB":
            image = image.convert("RGB")
        if alpha is not None:
            rgb = np.asarray(image)
            image = Image.fromarray(composite_over_background(rgb, convert_to_8_bits(alpha), convert_to_grey(rgb)))
    return read_upright_image(image, decoded.orientation)


def read_upright_image(stored: Image.Image, orientation: int) -> Image.Image:
    """Return a copy of `stored` with `orientation` applied, and without metadata so that it is applied once."""
    image = (
        stored.transpose(_TRANSPOSE_BY_ORIENTATION[orientation])
        if orientation in _TRANSPOSE_BY_ORIENTATION
        else stored.copy()
    )
    image.info = {}
    return image


def read_samples(source: Source) -> NDArray[Any]:
    """Return upright pixels: high-bit-depth samples unscaled, as (H, W[, C]); 8-bit images as `read_grey` does."""
    with open_source(source) as content:
        pixels, orientation, *_ = decode_image(content, True)
        samples = _get_samples(pixels)
        return apply_orientation(composite_grey(samples) if samples.dtype == np.uint8 else samples, orientation)


def read_mask(source: Source) -> NDArray[np.bool_]:
    """Return a boolean (H, W) mask of the pixels above 127, or above 0 if no pixel exceeds 127."""
    grey = read_grey(source).grey
    return grey > (127 if grey.max() > 127 else 0)


def read_orientation(source: Source) -> Orientation:
    with open_source(source) as content:
        orientation, size = read_layout(content)
    return Orientation(orientation if 1 <= orientation <= 8 else 1, size)


def read_size(source: Source) -> tuple[int, int]:
    """Return the upright `(width, height)`, without decoding."""
    orientation, (width, height) = read_orientation(source)
    return (height, width) if orientation in TRANSPOSED_ORIENTATIONS else (width, height)


def read_exif(source: Source) -> dict[int, Any]:
    """Return the tags of IFD0 and the EXIF IFD by number; empty if they are absent or corrupt."""
    with open_source(source) as content:
        image = open_header(content)
        try:
            exif = image.getexif()
            return dict(exif) | exif.get_ifd(ExifTags.IFD.Exif)
        except METADATA_ERRORS:
            return {}


def is_animated(path: str | os.PathLike[str]) -> bool:
    """Return whether `path` is a GIF, WebP, PNG or AVIF file with several frames; False if it is unreadable."""
    if os.path.isfile(path):  # Reading a pipe would consume it.
        with contextlib.suppress(OSError), open_source(path) as content:
            assert not isinstance(content, Image.Image)
            if (format := identify_format(content)) in ("GIF", "WEBP", "PNG", "AVIF"):
                return bool(getattr(open_image(content, format), "is_animated", False))
    return False


def count_pages(source: Source) -> int:
    """Return the number of pages of a TIFF, excluding thumbnails; 1 for any other or unreadable file."""
    if isinstance(source, str | os.PathLike) and not os.path.isfile(source):
        return 1  # Opening a pipe again could block for ever.
    with contextlib.suppress(OSError), open_source(source) as content:
        if not isinstance(content, Image.Image) and identify_format(content) == "TIFF":
            from cascade.images import tiff

            return max(1, tiff.count_pages(content))
    return 1


def is_image(path: str | os.PathLike[str]) -> bool:
    """Return whether the file has the signature of a supported image format."""
    with open(path, "rb") as file:
        return identify_image_format(file.read(HEAD_BYTES)) is not None


@contextlib.contextmanager
def open_source(source: Source) -> Iterator[IO[bytes] | Image.Image]:
    """Open `source`, and convert any exception raised in the block to ImageError."""
    with contextlib.ExitStack() as stack:
        content: IO[bytes] | Image.Image
        if isinstance(source, Image.Image):
            name, content = "PIL image", source
        elif isinstance(source, bytes | bytearray | memoryview):
            name, content = "image bytes", io.BytesIO(source)
        elif isinstance(source, str | os.PathLike):
            name, file = os.fspath(source), stack.enter_context(open(source, "rb"))
            content = file if file.seekable() else io.BytesIO(file.read())
        else:
            hint = "; pass what its read() returns" if hasattr(source, "read") else ""
            raise TypeError(f"expected an image, its path or its encoded bytes, got {type(source).__name__}{hint}")
        try:
            yield content
        except Exception as error:  # Decoders report corruption with almost every class of exception.
            reason = _describe_error(error)
            raise ImageError(f"{name}: {reason}", reason) from error


def _describe_error(error: Exception) -> str:
    if isinstance(error, ImageError):
        return error.reason
    if isinstance(error, UnidentifiedImageError):
        return "cannot be decoded: its header is corrupt, or its sample format is not supported"
    if not isinstance(error, Image.DecompressionBombError):
        return f"cannot be decoded: {' '.join(str(error).split()) or type(error).__name__}"
    pillow_limit = 2 * (Image.MAX_IMAGE_PIXELS or 0)  # Up to twice its setting, Pillow only warns.
    if pillow_limit >= limits.MAX_PIXELS:
        return f"the image is over the limit of {limits.MAX_PIXELS:,} pixels"
    return (
        f"the image is over Pillow's limit of {pillow_limit:,} pixels;"
        f" to read up to {limits.MAX_PIXELS:,}, set PIL.Image.MAX_IMAGE_PIXELS = {limits.MAX_PIXELS}"
    )


def _get_samples(pixels: Image.Image | NDArray[Any]) -> NDArray[Any]:
    """Return grey or RGB samples, with straight alpha if the image has transparency."""
    if isinstance(pixels, Image.Image):
        grey = pixels.mode in ("1", "L", "LA", "La")
        mode = ("L" if grey else "RGB") + ("A" if pixels.has_transparency_data else "")
        return np.asarray(pixels if pixels.mode == mode else pixels.convert(mode))
    return pixels


def _get_scaled_samples(decoded: DecodedImage) -> NDArray[Any]:
    """Return `_get_samples`, converted to 8 bits if the file defines its white level."""
    samples, white_level = _get_samples(decoded.pixels), decoded.white_level
    if white_level is None and decoded.profile:  # A profile describes the full range of the sample type.
        white_level = 1 if samples.dtype.kind == "f" else np.iinfo(samples.dtype).max
    return samples if white_level is None else convert_to_8_bits(samples, white_level)
