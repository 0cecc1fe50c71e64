"""Recovery of PNG files with corrupt or oversized ancillary chunks."""

import zlib
from collections.abc import Iterator
from itertools import takewhile

from PIL import PngImagePlugin

_SIGNATURE_BYTES = 8
_RENDERING_CHUNKS = (b"tRNS", b"eXIf", b"sBIT", b"cICP")


def strip_metadata(content: bytes) -> bytes:
    """Return the file with only its critical chunks and the valid chunks that affect rendering."""
    chunks = [content[:_SIGNATURE_BYTES]]
    for chunk in iterate_chunks(content):
        chunk_type, data = chunk[4:8], chunk[8:-4]
        affects_rendering = chunk_type in _RENDERING_CHUNKS or (
            chunk_type == b"iCCP" and _is_profile_within_limit(data)
        )
        if chunk_type[:1].isupper() or (affects_rendering and zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:])):
            chunks.append(chunk)
    return b"".join(chunks)


def may_have_orientation(content: bytes) -> bool:
    """Search for orientation metadata; much faster than Pillow, which decodes the image to find trailing EXIF."""
    return any(marker in content for marker in (b"eXIf", b"Raw profile type exif"))


def read_header_chunks(content: bytes) -> dict[bytes, bytes]:
    """Return the data of the chunks before the pixels, by chunk type."""
    return {
        chunk[4:8]: chunk[8:-4] for chunk in takewhile(lambda chunk: chunk[4:8] != b"IDAT", iterate_chunks(content))
    }


def iterate_chunks(content: bytes) -> Iterator[bytes]:
    """Yield each chunk, including its length, type and checksum."""
    offset = _SIGNATURE_BYTES
    while offset < len(content):
        chunk = content[offset : offset + 12 + int.from_bytes(content[offset : offset + 4])]
        offset += len(chunk)
        yield chunk
        if chunk[4:8] == b"IEND" or not chunk[4:8].isalpha():
            return


def _is_profile_within_limit(data: bytes) -> bool:
    inflater = zlib.decompressobj()
    try:
        inflater.decompress(data.partition(b"\0\0")[2], PngImagePlugin.MAX_TEXT_CHUNK)
    except zlib.error:
        return False
    return inflater.eof
