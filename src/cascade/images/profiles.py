"""Conversion from an ICC profile to sRGB, which is assumed for images without a profile."""

import io
from functools import lru_cache

from PIL import Image, ImageCms


def convert_to_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """Convert `image` (mode L, RGB or CMYK) to sRGB. A corrupt `profile`, or one for another mode, is ignored."""
    transform = _build_transform(profile, image.mode)
    return image if transform is None else transform.apply(image)


@lru_cache(maxsize=8)
def _build_transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if ImageCms.getProfileDescription(source).strip() == "sRGB IEC61966-2.1":
            return None  # The most common profile; converting would take several times as long as decoding.
        # Without the cache of the last pixel, threads can share the transform.
        return ImageCms.buildTransform(
            source, ImageCms.createProfile("sRGB"), mode, "RGB", flags=ImageCms.Flags.NOCACHE
        )
    except OSError, ImageCms.PyCMSError:
        return None
