"""Decoding an open file. Its signature selects the decoder."""

import importlib
import io
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageFile

from cascade import limits
from cascade.images import heic, heif_properties, high_bit_depth, jpeg, png
from cascade.images.errors import METADATA_ERRORS, ImageError
from cascade.images.exif import get_orientation, open_tiff_without_xmp_orientation
from cascade.images.signatures import HEAD_BYTES, identify_image_format
from cascade.pixels.orientation import TRANSPOSED_ORIENTATIONS

# Asked for a format whose plugin is not yet imported, Image.open would import every plugin.
_PLUGINS = {"WEBP": "WebP", "TIFF": "Tiff", "AVIF": "Avif", "JPEG2000": "Jpeg2K"}


class DecodedImage(NamedTuple):
    pixels: Image.Image | NDArray[Any]
    """An array for samples that no mode of Pillow's holds: grey or RGB, and perhaps alpha."""
    orientation: int = 1
    """The EXIF orientation that is still to be applied."""
    profile: bytes | None = None
    reduction: int = 1
    stored_size: tuple[int, int] | None = None
    """The size before reduction."""
    white_level: float | None = None
    """The sample value of white, if `pixels` is an array and the file declares it."""
    cicp: tuple[int, int] | None = None
    """The ITU-T H.273 codes of the colour primaries and the transfer function."""


def identify_format(file: IO[bytes]) -> str:
    file.seek(0)
    if not (head := file.read(HEAD_BYTES)):
        raise ImageError("the file is empty")
    if (format := identify_image_format(head)) is None:
        raise ImageError("not a JPEG, PNG, WebP, TIFF, HEIC, AVIF, GIF, BMP, PNM or JPEG 2000 image")
    return format


def decode_image(
    source: IO[bytes] | Image.Image, grey: bool = False, max_reduction: jpeg.MaxReduction = 1
) -> DecodedImage:
    """Decode `source`. A JPEG is reduced by up to `max_reduction`; with `grey`, a reduced one has only luma."""
    if isinstance(source, Image.Image):
        return _load_image(_check_pixel_count(source))
    match identify_format(source):
        case "JPEG":
            content = read_all(source)
            image = _check_pixel_count(jpeg.open_header(content))
            size = image.size
            image, reduction = jpeg.decode_jpeg(content, image, grey, max_reduction)
            return DecodedImage(image, get_orientation(image), image.info.get("icc_profile"), reduction, size)
        case "PNG":
            try:
                return _decode_png(source)
            except METADATA_ERRORS:
                return _decode_png(_strip_png_metadata(source))
        case "TIFF":
            return _decode_tiff(source)
        case "PPM":
            header = open_image(source, "PPM")
            if (result := high_bit_depth.decode_16_bit_pnm(header, read_all(source))) is None:
                return _load_image(header)
            samples, maximum = result
            # Programs write maxval 65535 for any uint16 array, so that value declares nothing.
            return DecodedImage(samples, white_level=65535 if maximum < 65535 else None)
        case "AVIF" | "HEIF" as format:
            properties = heif_properties.read_properties(source)
            decoded = _load_image(image := open_image(source, format))
            if format == "AVIF" and properties.clean_aperture:  # The HEIC plugins crop and orient the image.
                decoded = decoded._replace(pixels=image.crop(properties.get_crop_box(image.size)))
            if format == "HEIF" and not isinstance(decoded.pixels, Image.Image):
                decoded = decoded._replace(white_level=65535)
            return decoded._replace(cicp=properties.cicp)
        case format:
            return _load_image(open_image(source, format))


def open_header(source: IO[bytes] | Image.Image) -> Image.Image:
    if isinstance(source, Image.Image):
        return source
    format = identify_format(source)
    try:
        image = open_image(source, format)
        if format == "PNG":
            image.load()  # Its EXIF may follow the pixels.
    except METADATA_ERRORS:
        if format != "PNG":
            raise
        image = open_image(_strip_png_metadata(source), format)
    return image


def read_layout(source: IO[bytes] | Image.Image) -> tuple[int, tuple[int, int]]:
    """Return the EXIF orientation, and the `(width, height)` before it is applied."""
    if not isinstance(source, Image.Image):
        format = identify_format(source)
        if format == "TIFF":
            from cascade.images import tiff

            return tiff.read_layout(source)
        if format in ("AVIF", "HEIF"):
            properties, header = heif_properties.read_properties(source), open_image(source, format)
            if format == "HEIF":  # The plugins report the cropped, upright size.
                orientation = properties.orientation
                return orientation, header.size[::-1] if orientation in TRANSPOSED_ORIENTATIONS else header.size
            left, top, right, bottom = properties.get_crop_box(header.size)
            return get_orientation(header), (right - left, bottom - top)
        if format == "PNG" and not png.may_have_orientation(read_all(source)):
            return 1, open_image(_strip_png_metadata(source), format).size
    image = open_header(source)
    return get_orientation(image), image.size


def open_image(file: IO[bytes], format: str) -> ImageFile.ImageFile:
    if format == "HEIF":
        heic.register_plugin()
    elif format in _PLUGINS:
        importlib.import_module(f"PIL.{_PLUGINS[format]}ImagePlugin")
    image = open_tiff_without_xmp_orientation(file) if format == "TIFF" else Image.open(file, formats=[format])
    _check_pixel_count(image)
    return image


def _check_pixel_count(image: Image.Image) -> Image.Image:
    try:
        limits.check_pixel_count(*image.size)
    except ValueError as error:
        raise ImageError(str(error)) from None
    return image


def _load_image(image: Image.Image, samples: NDArray[Any] | None = None) -> DecodedImage:
    image.load()  # First, since the TIFF decoder applies the orientation itself, and then clears it.
    if samples is None and image.mode.startswith(("I", "F")):
        samples = np.asarray(image)
    if samples is not None and (key := image.info.get("transparency")) is not None:
        is_opaque = (np.atleast_3d(samples) != key).any(axis=2)
        samples = np.dstack([samples, is_opaque * np.uint16(65535)])
    return DecodedImage(image if samples is None else samples, get_orientation(image), image.info.get("icc_profile"))


def _decode_png(file: IO[bytes]) -> DecodedImage:
    image = open_image(file, "PNG")
    decoded = _load_image(image, high_bit_depth.decode_16_bit_colour(image, lambda: open_image(file, "PNG")))
    chunks = png.read_header_chunks(read_all(file))
    cicp = (codes[0], codes[1]) if len(codes := chunks.get(b"cICP", b"")) == 4 else None
    # The specification requires samples of fewer significant bits to be scaled to the full range.
    is_full_range = cicp or min(chunks.get(b"sBIT") or [16]) < 16
    return decoded._replace(white_level=65535 if is_full_range else None, cicp=cicp)


def _strip_png_metadata(file: IO[bytes]) -> IO[bytes]:
    return io.BytesIO(png.strip_metadata(read_all(file)))


def _decode_tiff(file: IO[bytes]) -> DecodedImage:
    try:
        image = open_image(file, "TIFF")
    except OSError:
        pass
    else:
        tags = image.getexif()
        thumbnail = tags.get(ExifTags.Base.NewSubfileType, 0) & 1
        if not thumbnail and np.max(tags.get(ExifTags.Base.BitsPerSample, 1)) <= 8:
            return _load_image(image)
    from cascade.images import tiff

    pixels, profile, white_level = tiff.decode_tiff(file)
    return (
        _load_image(pixels)
        if isinstance(pixels, Image.Image)
        else DecodedImage(pixels, 1, profile, white_level=white_level)
    )


def read_all(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read()
