"""Adding detected faces to an image's XMP sidecar, without hiding, changing or exposing other metadata."""

import contextlib
import errno
import os
from collections.abc import Iterator
from pathlib import Path

from PIL import ExifTags

from cascade import limits
from cascade.base.atomic import replace_file_atomically
from cascade.detection.detections import Detections
from cascade.formats.xmp import packet as xmp
from cascade.formats.xmp.location import find_sidecars, read_sidecar
from cascade.formats.xmp.packet import Element
from cascade.formats.xmp.reconciliation import merge_embedded_packets, reconcile_metadata
from cascade.formats.xmp.regions import KNOWN_FACES, REGION_PROPERTIES, add_regions
from cascade.images import ImageError, read_orientation
from cascade.images.metadata import read_metadata


class SidecarError(ValueError):
    """A sidecar cannot be created or extended safely. No file was changed."""


def add_faces(image_path: str | os.PathLike[str], faces: Detections) -> int:
    """Add the new faces to the image's sidecar, which is created as `NAME.EXT.xmp` if there is none.

    Args:
        image_path: The image file, which is never changed.
        faces: Its detections. Objects other than faces are ignored.

    Returns:
        The number of faces added. If it is 0, nothing was written.

    Raises:
        SidecarError: The sidecar cannot be written without loss, or it rotates the image.
        OSError: The disk is full.
    """
    image_path = Path(image_path)
    boxes = faces.boxes[[name == "face" for name in faces.objects]]
    try:
        with _report_errors("no sidecar was written"):
            sidecars = find_sidecars(image_path)
        path = sidecars[0] if sidecars else Path(f"{image_path}.xmp")
        context = f"the sidecar {path.name} was not {'changed' if sidecars else 'created'}"
        with _report_errors(context):
            packets = [read_sidecar(sidecar) for sidecar in sidecars]
    except SidecarError:
        if len(boxes):
            raise
        return 0
    if not len(boxes) and not packets:
        return 0
    with _report_errors(context):
        orientation = read_orientation(image_path).exif
        if packets:  # Also without faces: an image that was searched sideways has none.
            _check_orientation(packets[0], orientation)
    if not len(boxes):
        return 0

    with _report_errors(f"{context}, because of the metadata in the image"):
        metadata = read_metadata(image_path)
        embedded = merge_embedded_packets(metadata)
        if not packets:
            reconcile_metadata(embedded, metadata)
            if xmp.get_field_text(embedded, "tiff:Orientation") and ExifTags.Base.Orientation in metadata.exif:
                # Viewers ignore a stale value in the image's XMP, but would apply it from a sidecar.
                xmp.set_property(embedded, "tiff:Orientation", [str(orientation)])
            _check_orientation(embedded, orientation)
    with _report_errors(context):
        packet, *other_packets = packets or [embedded]
        copies_regions = bool(packets) and _has_regions(embedded) and not _has_regions(packet)
        if copies_regions:  # A region list in the sidecar hides the image's own.
            for name in REGION_PROPERTIES:
                xmp.copy_field(embedded, packet, name)
        elif packets:  # An embedded face that the sidecar's list omits was deleted there.
            other_packets.append(embedded)
        added_count = add_regions(packet, boxes, faces.image_size, orientation, other_packets)
        if added_count:
            if copies_regions and path.stat().st_mode & ~image_path.stat().st_mode & 0o044:
                raise ValueError("it has more readers than the image, whose regions it would expose")
            _write_sidecar(path, xmp.serialize_packet(packet), image_path)
    return added_count


def _has_regions(packet: Element) -> bool:
    return any(xmp.find_child(packet, name) is not None for name in (*REGION_PROPERTIES, KNOWN_FACES))


def _check_orientation(packet: Element, orientation: int) -> None:
    value = xmp.get_field_text(packet, "tiff:Orientation")
    if value in tuple("12345678") and int(value) != orientation:
        raise ValueError(
            f"its tiff:Orientation is {value}, but the image was searched in its own orientation, {orientation}; "
            "write the orientation to the image file"
        )


def _write_sidecar(path: Path, content: bytes, image_path: Path) -> None:
    if len(content) > limits.MAX_SIDECAR_BYTES:
        raise ValueError(f"it would be over the limit of {limits.MAX_SIDECAR_BYTES:,} bytes")
    status = path.stat() if path.exists() else None
    if status and not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise ValueError("it is read-only")
    if status and status.st_nlink > 1:
        raise ValueError("it has other hard links, which would keep the old content")
    with replace_file_atomically(path, access_template=image_path) as temporary_path:
        new_status = temporary_path.stat()
        if status and (status.st_uid, status.st_gid) != (new_status.st_uid, new_status.st_gid):
            raise ValueError("this user cannot preserve its owner and group")
        temporary_path.write_bytes(content)


@contextlib.contextmanager
def _report_errors(context: str) -> Iterator[None]:
    """Convert the failures of one file to SidecarError. A full disk affects all files, and remains an OSError."""
    try:
        yield
    except ImageError as error:
        raise SidecarError(f"{context}: {error.reason}") from None
    except (OSError, ValueError, RecursionError) as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise SidecarError(f"{context}: {getattr(error, 'strerror', None) or error}") from None
