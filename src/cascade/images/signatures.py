"""Identifying image formats by signature, so that only the required decoder is imported."""

import re

HEAD_BYTES = 32
_SIGNATURES = re.compile(
    rb"(?P<JPEG>\xff\xd8\xff)"
    rb"|(?P<PNG>\x89PNG)"
    rb"|(?P<WEBP>RIFF....WEBP)"
    rb"|(?P<TIFF>II[*+]\0|MM\0[*+])"
    rb"|(?P<AVIF>....ftyp(?:avi[fs]|m[is]f1(?:....)+?avi[fs]))"
    rb"|(?P<HEIF>....ftyp(?:he[iv][cxms]|m[is]f1))"
    rb"|(?P<GIF>GIF8[79]a)"
    rb"|(?P<BMP>BM.{12}.\0\0\0)"
    rb"|(?P<PPM>P[1-6f]\s)"
    rb"|(?P<JPEG2000>\xff\x4f\xff\x51|\0\0\0\x0cjP  .{12}(?!mj))",
    re.DOTALL,
)


def identify_image_format(head: bytes) -> str | None:
    """Return Pillow's name for the format of a file that starts with `head`, or None if it is unsupported."""
    match = _SIGNATURES.match(head[:HEAD_BYTES])
    return match.lastgroup if match else None
