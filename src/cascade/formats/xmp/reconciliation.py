"""The initial content of a new sidecar: the image's XMP, reconciled with its IPTC and EXIF by the MWG guidelines.

Once a sidecar exists, digiKam ignores the image's XMP and its descriptive IPTC and EXIF fields. Once a sidecar has any
date, Immich ignores all of the image's dates and its time zone.
"""

import re

from PIL import ExifTags

from cascade.formats.xmp import packet as xmp
from cascade.formats.xmp.packet import Element
from cascade.images.metadata import EmbeddedMetadata

_TAG = ExifTags.Base
# IPTC dataset number: XMP property, and its array type if it has one.
_IPTC_PROPERTIES = {
    5: ("dc:title", "Alt"),
    10: ("photoshop:Urgency", None),
    12: ("Iptc4xmpCore:SubjectCode", "Bag"),
    15: ("photoshop:Category", None),
    20: ("photoshop:SupplementalCategories", "Bag"),
    25: ("dc:subject", "Bag"),
    40: ("photoshop:Instructions", None),
    80: ("dc:creator", "Seq"),
    85: ("photoshop:AuthorsPosition", None),
    90: ("photoshop:City", None),
    92: ("Iptc4xmpCore:Location", None),
    95: ("photoshop:State", None),
    100: ("Iptc4xmpCore:CountryCode", None),
    101: ("photoshop:Country", None),
    103: ("photoshop:TransmissionReference", None),
    105: ("photoshop:Headline", None),
    110: ("photoshop:Credit", None),
    115: ("photoshop:Source", None),
    116: ("dc:rights", "Alt"),
    120: ("dc:description", "Alt"),
    122: ("photoshop:CaptionWriter", None),
}
# EXIF tag: XMP property, its array type, and the property for a value that conflicts with that one.
_EXIF_PROPERTIES = {
    _TAG.ImageDescription: ("dc:description", "Alt", "tiff:ImageDescription"),
    _TAG.Copyright: ("dc:rights", "Alt", "tiff:Copyright"),
    _TAG.Artist: ("dc:creator", "Seq", "tiff:Artist"),
}
# EXIF tags of a time, its fraction of a second and its UTC offset.
_ORIGINAL = _TAG.DateTimeOriginal, _TAG.SubsecTimeOriginal, _TAG.OffsetTimeOriginal
_DIGITISED = _TAG.DateTimeDigitized, _TAG.SubsecTimeDigitized, _TAG.OffsetTimeDigitized
_MODIFIED = _TAG.DateTime, _TAG.SubsecTime, _TAG.OffsetTime
_DATE_PROPERTIES = {
    "exif:DateTimeOriginal": _ORIGINAL,
    "photoshop:DateCreated": _ORIGINAL,
    "xmp:CreateDate": _DIGITISED,
    "exif:DateTimeDigitized": _DIGITISED,
    "xmp:ModifyDate": _MODIFIED,
}
_INVALID_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]+")


def merge_embedded_packets(metadata: EmbeddedMetadata) -> Element:
    """Return the image's XMP packets as one; raise ValueError if one is invalid."""
    packet, *others = (xmp.parse_packet(content) for content in metadata.xmp_packets or [xmp.BLANK])
    for other in others:
        xmp.merge_packet(other, packet)
    xmp.remove_property(packet, "xmpNote:HasExtendedXMP")
    return packet


def reconcile_metadata(packet: Element, metadata: EmbeddedMetadata) -> None:
    """Add to `packet` the IPTC and EXIF values that a sidecar without them would hide. Its own values are kept."""
    for dataset, (name, array_type) in _IPTC_PROPERTIES.items():
        _add_values(packet, name, array_type, [_decode_text(value) for value in metadata.iptc.get(dataset, [])])
    tags = dict(metadata.exif) | metadata.exif.get_ifd(ExifTags.IFD.Exif)
    for tag, (name, array_type, conflict_name) in _EXIF_PROPERTIES.items():
        if text := _decode_text(tags.get(tag)):
            _add_values(packet, name, array_type, re.split(r";\s+", text) if array_type == "Seq" else [text])
            if text not in "; ".join(xmp.get_property_values(packet, name)):
                _add_values(packet, conflict_name, "Alt" if array_type == "Alt" else None, [text])
    _add_values(packet, "exif:UserComment", "Alt", [_decode_user_comment(tags.get(_TAG.UserComment), metadata)])
    _reconcile_dates(packet, tags)


def _add_values(packet: Element, name: str, array_type: str | None, values: list[str]) -> None:
    """Set a property that is absent or empty. An unordered array, such as the keywords, gains the missing values."""
    existing = xmp.get_property_values(packet, name)
    missing = [value for value in dict.fromkeys(values) if value and value not in existing]
    if missing and (array_type == "Bag" or not existing):
        xmp.set_property(
            packet, name, existing + missing if array_type in ("Bag", "Seq") else ["; ".join(missing)], array_type
        )


def _reconcile_dates(packet: Element, tags: dict[int, object]) -> None:
    """Give dates the UTC offset that EXIF has for them, and ensure that no other date replaces the capture time."""
    times = {group: _parse_exif_time(tags, group) for group in (_ORIGINAL, _DIGITISED, _MODIFIED)}
    has_date = bool(xmp.get_field_text(packet, "exif:GPSTimeStamp"))
    for name, group in _DATE_PROPERTIES.items():
        value = xmp.get_field_text(packet, name)
        has_date |= bool(value)
        if re.fullmatch(r"[-\d]+T[\d:.]+", value):
            offsets = [offset for time, offset in (times[group], *times.values()) if offset and time[:16] == value[:16]]
            if offsets:
                xmp.set_property(packet, name, [value + offsets[0]])
    time, offset = times[_ORIGINAL] if times[_ORIGINAL][0] else times[_DIGITISED]
    if has_date or offset:
        _add_values(packet, "exif:DateTimeOriginal", None, [time + offset])


def _parse_exif_time(tags: dict[int, object], group: tuple[int, int, int]) -> tuple[str, str]:
    """Return the ISO 8601 local time and its UTC offset; each is empty if unknown."""
    time, fraction, offset = (_decode_text(tags.get(tag)) for tag in group)
    if not (match := re.match(r"(?!0000)(\d{4})\D(\d\d)\D(\d\d)\D(\d\d:\d\d:\d\d)", time)):
        return "", ""
    local_time = "{}-{}-{}T{}".format(*match.groups()) + (f".{fraction}" if fraction.isdigit() else "")
    return local_time, offset if re.fullmatch(r"[+-]\d\d:\d\d", offset) else ""


def _decode_user_comment(value: object, metadata: EmbeddedMetadata) -> str:
    """Decode EXIF's UserComment, whose first 8 bytes name its encoding."""
    content = _get_bytes(value)
    if content.startswith(b"UNICODE\0"):
        # Some programs ignore the byte order of the EXIF block, so the position of the zero bytes takes precedence.
        even_zeros, odd_zeros = content[8::2].count(0), content[9::2].count(0)
        is_big_endian = metadata.exif.endian == ">" if even_zeros == odd_zeros else even_zeros > odd_zeros
        content = content[8:].decode("utf-16-be" if is_big_endian else "utf-16-le", "replace").lstrip("\ufeff").encode()
    elif content.startswith((b"ASCII\0\0\0", bytes(8))):
        content = content[8:]
    return _decode_text(content)


def _get_bytes(value: object) -> bytes:
    """Return a tag's stored bytes. Pillow has decoded EXIF strings as Latin-1."""
    return value.encode("latin-1") if isinstance(value, str) else value if isinstance(value, bytes) else b""


def _decode_text(value: object) -> str:
    """Decode as UTF-8 if that is valid, otherwise as Windows-1252."""
    content = _get_bytes(value)
    try:
        text = content.decode()
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    return _INVALID_IN_XML.sub(" ", text).strip()
