"""Extracting the EXIF, IPTC and XMP blocks of an image file. A block that cannot be read completely is an error."""

import io
import os
import re
import zlib
from collections import defaultdict
from typing import IO, NamedTuple

from PIL import ExifTags, Image

from cascade import limits
from cascade.images import jpeg, png
from cascade.images.decoding import identify_format, open_image, read_all
from cascade.images.errors import ImageError
from cascade.images.reader import open_source

_APP1, _APP13 = 0xE1, 0xED
_TIFF_XMP, _TIFF_IPTC = 700, 33723
_JPEG2000_EXIF, _JPEG2000_IPTC = b"JpgTiffExif->JP2", bytes.fromhex("33c7a4d2b81d4723a0baf1a3e097ad38")
_PNG_METADATA_KEYWORDS = (b"xml:com.adobe.xmp", b"xmp", b"exif", b"app1", b"iptc", b"8bim")
_PACKET = re.compile(rb"<(x:x[ma]pmeta|rdf:RDF)\b(?:.*?</\1>|.*)", re.DOTALL)


class EmbeddedMetadata(NamedTuple):
    exif: Image.Exif
    """Loaded completely, including the EXIF IFD, and without values from XMP."""
    iptc: dict[int, list[bytes]]
    """The values of the IPTC-IIM application record, by dataset number."""
    xmp_packets: list[bytes]


def read_metadata(path: str | os.PathLike[str]) -> EmbeddedMetadata:
    """Read the metadata of the image at `path`; raise ImageError if a block is corrupt or incomplete."""
    with open_source(path) as file:
        assert not isinstance(file, Image.Image)
        exif_block, iptc_block, packets = _read_blocks(file)
        exif = Image.Exif()
        if exif_block:
            exif.load(exif_block)
            exif.get_ifd(ExifTags.IFD.Exif)
        return EmbeddedMetadata(exif, _parse_iptc(iptc_block), [packet for packet in packets if packet.strip(b"\0 \n")])


def _read_blocks(file: IO[bytes]) -> tuple[bytes, bytes, list[bytes]]:
    """Return the EXIF block, the IPTC block and the XMP packets."""
    format, content = identify_format(file), read_all(file)
    match format:
        case "JPEG":
            resources = b"".join(jpeg.read_segments(content, _APP13, b"Photoshop 3.0\0"))
            packets = jpeg.read_segments(content, _APP1, b"http://ns.adobe.com/xap/1.0/\0")
            exif = b"".join(jpeg.read_segments(content, _APP1, b"Exif\0\0"))
            return exif, _find_iptc_resource(resources), packets + _read_extended_xmp(content, b"".join(packets))
        case "TIFF":
            from cascade.images import tiff

            return content, tiff.read_tag_bytes(file, _TIFF_IPTC), [tiff.read_tag_bytes(file, _TIFF_XMP)]
        case "PNG":
            return _read_png_blocks(content)
        case "WEBP" | "AVIF" | "HEIF":
            info = open_image(file, format).info
            return info.get("exif") or b"", b"", [info.get("xmp") or b""]
        case _:  # Pillow reads no metadata from the other formats. They store XMP uncompressed.
            packets = [match[0] for match in _PACKET.finditer(content)]
            return _find_uuid_box(content, _JPEG2000_EXIF), _find_uuid_box(content, _JPEG2000_IPTC), packets


def _read_extended_xmp(content: bytes, standard_packet: bytes) -> list[bytes]:
    """Reassemble the packet that `xmpNote:HasExtendedXMP` names. A part starts with the total length and its offset."""
    if not (reference := re.search(rb"HasExtendedXMP\W+(\w{32})", standard_packet)):
        return []
    parts = sorted(jpeg.read_segments(content, _APP1, b"http://ns.adobe.com/xmp/extension/\0" + reference[1]))
    packet = b"".join(part[8:] for part in parts)
    if parts and len(packet) != int.from_bytes(parts[0][:4]):
        raise ImageError("its extended XMP is incomplete")
    return [packet]


def _read_png_blocks(content: bytes) -> tuple[bytes, bytes, list[bytes]]:
    """Parse the chunks directly: Pillow would decode the pixels first, and rejects text over 1 MiB."""
    exif, iptc, packets = b"", b"", []
    for chunk in png.iterate_chunks(content):
        chunk_type, data = chunk[4:8], chunk[8:-4]
        keyword, _, text = data.partition(b"\0")
        profile_type = keyword.lower().removeprefix(b"raw profile type ")
        if chunk_type == b"eXIf":
            exif = data
        elif chunk_type in (b"tEXt", b"zTXt", b"iTXt") and profile_type in _PNG_METADATA_KEYWORDS:
            if chunk_type == b"iTXt":
                is_compressed, text = bool(text[0]), text[2:].split(b"\0", 2)[2]
            else:
                is_compressed, text = chunk_type == b"zTXt", text[chunk_type == b"zTXt" :]
            if is_compressed:
                decompressor = zlib.decompressobj()
                text = decompressor.decompress(text, limits.MAX_SIDECAR_BYTES)
                if not decompressor.eof:
                    raise ImageError(
                        f"a text chunk is truncated or over the limit of {limits.MAX_SIDECAR_BYTES:,} bytes"
                    )
            if profile_type != keyword.lower():  # ImageMagick's format: a name, a length, then hexadecimal digits.
                text = bytes.fromhex(b"".join(text.split(b"\n")[3:]).decode())
            if profile_type in (b"exif", b"app1"):
                exif = exif or text
            elif profile_type in (b"iptc", b"8bim"):
                iptc = iptc or (text if text.startswith(b"\x1c") else _find_iptc_resource(text))
            else:
                packets.append(text)
    return exif, iptc, packets


def _find_uuid_box(content: bytes, uuid: bytes) -> bytes:
    if (offset := content.find(b"uuid" + uuid) - 4) < 0:
        return b""
    return content[offset + 24 : offset + int.from_bytes(content[offset : offset + 4])]


def _find_iptc_resource(resources: bytes) -> bytes:
    """Return the IPTC block among Photoshop image resources, whose names and data are padded to even lengths."""
    stream = io.BytesIO(resources)
    while len(header := stream.read(7)) == 7:
        stream.read(header[6] | 1)
        length = int.from_bytes(stream.read(4))
        data = stream.read(length + length % 2)[:length]
        if header.startswith(b"8BIM\x04\x04"):
            return data
    return b""


def _parse_iptc(block: bytes) -> dict[int, list[bytes]]:
    datasets, stream = defaultdict(list), io.BytesIO(block)
    while len(header := stream.read(5)) == 5 and header[0] == 0x1C:
        length = int.from_bytes(header[3:])
        if length & 0x8000:  # The length of the length field.
            length = int.from_bytes(stream.read(length & 0x7FFF))
        if len(value := stream.read(length)) < length:
            raise ImageError("its IPTC block is truncated")
        if header[1] == 2:
            datasets[header[2]].append(value)
    return dict(datasets)
