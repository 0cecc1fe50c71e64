"""TIFF files that Pillow misreads: high bit depth, floating point, or a thumbnail as the first page."""

from typing import IO, Any

import numpy as np
import tifffile
from numpy.typing import NDArray
from PIL import Image, ImageFile

from cascade import limits
from cascade.images.errors import ImageError
from cascade.images.exif import open_tiff_without_xmp_orientation
from cascade.images.high_bit_depth import decode_16_bit_colour
from cascade.pixels.orientation import apply_orientation

_WHITE_IS_ZERO, _RGB = 0, 2
_CAMERA_RAW = (32803, 34892)
_PREMULTIPLIED, _STRAIGHT = 1, 2
_ORIENTATION, _MAX_SAMPLE_VALUE = 274, 281
_MAX_SAMPLES = 8


def find_main_page(tiff: tifffile.TiffFile) -> tifffile.TiffPage:
    """Return the first page that is not a thumbnail or mask. Camera files store it in a SubIFD."""
    for page in tiff.pages:
        for candidate in (page.aspage(), *(subpage.aspage() for subpage in page.aspage().pages or ())):
            if candidate.photometric in _CAMERA_RAW:
                raise ImageError("this is a camera's raw file, and only its preview is readable; export it as a JPEG")
            if not (candidate.is_reduced or candidate.is_mask):
                return candidate
    raise ImageError("the file holds only a preview" if tiff.pages else "the TIFF is truncated or corrupt")


def read_layout(file: IO[bytes]) -> tuple[int, tuple[int, int]]:
    """Return the main page's orientation and stored size."""
    with _open_tiff(file) as tiff:
        page = find_main_page(tiff)
        return _get_orientation(tiff, page), (page.imagewidth, page.imagelength)


def count_pages(file: IO[bytes]) -> int:
    with _open_tiff(file) as tiff:
        return sum(not (page.aspage().is_reduced or page.aspage().is_mask) for page in tiff.pages)


def decode_tiff(file: IO[bytes]) -> tuple[NDArray[Any] | Image.Image, bytes | None, int | None]:
    """Return the main page, upright, its ICC profile, and its white level if it declares one below its dtype's."""
    with _open_tiff(file) as tiff:
        page = find_main_page(tiff)
        try:
            limits.check_pixel_count(page.imagewidth, page.imagelength)
        except ValueError as error:
            raise ImageError(str(error)) from None
        if max(map(sum, zip(page.dataoffsets, page.databytecounts, strict=False))) > tiff.filehandle.size:
            raise ImageError("the image is truncated")
        if (samples := _decode_with_tifffile(page)) is not None:
            samples = apply_orientation(samples, _get_orientation(tiff, page))
        elif isinstance(decoded := _decode_with_pillow(file, page), Image.Image):
            return decoded, page.iccprofile, None
        else:
            samples = decoded
        white_level = _get_white_level(page)
        is_declared = samples.dtype.kind == "u" and white_level < np.iinfo(samples.dtype).max
        return _normalise_samples(samples, page), page.iccprofile, white_level if is_declared else None


def read_tag_bytes(file: IO[bytes], code: int) -> bytes:
    """Return the undecoded value of a tag of the first page; empty if it is absent."""
    with _open_tiff(file) as tiff:
        if (tag := tiff.pages.first.tags.get(code)) is None:
            return b""
        file.seek(tag.valueoffset)
        return file.read(tag.valuebytecount)


def _get_white_level(page: tifffile.TiffPage) -> int:
    if page.dtype is not None and page.dtype.kind == "f":
        return 1
    return int(np.max(page.tags.valueof(_MAX_SAMPLE_VALUE) or 0)) or (1 << int(page.bitspersample)) - 1


def _open_tiff(file: IO[bytes]) -> tifffile.TiffFile:
    file.seek(0)
    return tifffile.TiffFile(file)


def _get_orientation(tiff: tifffile.TiffFile, page: tifffile.TiffPage) -> int:
    return int(page.tags.valueof(_ORIENTATION) or tiff.pages.first.tags.valueof(_ORIENTATION) or 1)


def _decode_with_tifffile(page: tifffile.TiffPage) -> NDArray[Any] | None:
    """Return None for codecs that tifffile lacks, such as LZW, and for colour spaces other than grey and RGB."""
    if page.photometric > _RGB or page.samplesperpixel > _MAX_SAMPLES or page.imagedepth > 1:
        return None
    if page.dtype is None or page.dtype.kind not in "uif" or page.bitspersample < 8:
        return None
    try:
        planes = page.asarray(squeeze=False, maxworkers=1)[:, 0]
    except ValueError, ImportError, NotImplementedError:
        return None
    return planes[0] if len(planes) == 1 else np.moveaxis(planes[..., 0], 0, -1)


def _decode_with_pillow(file: IO[bytes], page: tifffile.TiffPage) -> NDArray[Any] | Image.Image:
    def open_page() -> ImageFile.ImageFile:
        image = open_tiff_without_xmp_orientation(file)
        image.seek(page.index)
        return image

    is_planar_16_bit = page.planarconfig == 2 and page.samplesperpixel > 1 and page.bitspersample > 8
    if not (page.is_subifd or is_planar_16_bit):
        try:
            image = open_page()
        except OSError, SyntaxError:
            pass
        else:
            if image.mode.startswith(("I", "F")):
                return np.asarray(image)
            samples = decode_16_bit_colour(image, open_page)
            return image if samples is None else samples
    colours, compression = (getattr(tag, "name", tag) for tag in (page.photometric, page.compression))
    raise ImageError(
        f"cannot decode a TIFF of {page.samplesperpixel} × {page.dtype} ({colours}) with compression {compression};"
        " save it as grey or RGB, uncompressed or with Deflate"
    )


def _normalise_samples(samples: NDArray[Any], page: tifffile.TiffPage) -> NDArray[Any]:
    """Convert to black at 0 and straight alpha, and drop other extra channels."""
    samples = np.atleast_3d(samples.astype(np.int16) if samples.dtype == np.int8 else samples)
    channel_count = 3 if page.photometric == _RGB else 1
    colour, alpha = samples[..., :channel_count], samples[..., channel_count : channel_count + 1]
    extra_sample_type = page.extrasamples[0] if page.extrasamples and alpha.size else None
    white = _get_white_level(page)
    if extra_sample_type == _PREMULTIPLIED:
        colour = (colour / np.where(alpha > 0, alpha / np.float32(white), 1)).clip(0, white).astype(samples.dtype)
    if page.photometric == _WHITE_IS_ZERO:
        colour = (white - colour.clip(0, white)).astype(samples.dtype)
    return np.dstack([colour, alpha]) if extra_sample_type in (_PREMULTIPLIED, _STRAIGHT) else colour
