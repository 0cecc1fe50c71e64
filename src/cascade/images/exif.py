"""The EXIF orientation of a PIL image, without Pillow's fallback to XMP."""

import io
from typing import IO

from PIL import ExifTags, Image, ImageFile

from cascade.images.errors import METADATA_ERRORS


def get_orientation(image: Image.Image) -> int:
    """Return the EXIF orientation. Like browsers and OpenCV, this ignores XMP's `tiff:Orientation`."""
    if "xmp" in image.info or "XML:com.adobe.xmp" in image.info:  # getexif() would fall back to these.
        exif_info = {key: image.info[key] for key in ("exif", "Raw profile type exif") if key in image.info}
        image = Image.new("1", (0, 0))
        image.info.update(exif_info.items())
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except METADATA_ERRORS:
        return 1  # Viewers show an image with broken metadata as it is stored.


def open_tiff_without_xmp_orientation(file: IO[bytes]) -> ImageFile.ImageFile:
    """Open a TIFF with Pillow, which applies `tiff:Orientation` while opening unless the property is renamed."""
    image = Image.open(file, formats=["TIFF"])
    if "tiff:Orientation" not in str(image.info.get("xmp")):
        return image
    file.seek(0)
    return Image.open(io.BytesIO(file.read().replace(b"tiff:Orientation", b"tiff:orientation")), formats=["TIFF"])
