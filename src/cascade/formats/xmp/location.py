"""Finding an image's sidecar: `NAME.EXT.xmp` (digiKam, darktable, Immich) or `NAME.xmp` (Adobe)."""

import os
from collections.abc import Iterable
from pathlib import Path

from cascade import limits
from cascade.formats.xmp.packet import Element, get_field_text, parse_packet
from cascade.images.discovery import IMAGE_SUFFIXES

_RAW = "3fr arw cr2 cr3 crw dcr dng erf fff iiq kdc mef mos mrw nef nrw orf pef psd raf raw rw2 rwl sr2 srf srw x3f"
_RAW_SUFFIXES = tuple(f".{suffix}" for suffix in _RAW.split())


def find_sidecars(image_path: Path) -> list[Path]:
    """Return the existing sidecars of `image_path`, `NAME.EXT.xmp` first.

    Raises:
        ValueError: The only candidate is a `NAME.xmp` that is unreadable or may belong to another image.
    """
    sidecars = _find_with_suffixes(image_path, [".xmp"])[:1]
    stem_path = image_path.with_suffix("")
    if stem_path.is_file():  # NAME.xmp is then the NAME.EXT.xmp of that file.
        return sidecars
    for candidate in _find_with_suffixes(stem_path, [".xmp"])[:1]:
        try:
            if _is_sidecar_of(candidate, image_path):
                sidecars.append(candidate)
        except (OSError, ValueError) as error:
            if not sidecars:
                raise ValueError(f"{candidate.name}: {error}") from None
    return sidecars


def read_sidecar(path: Path) -> Element:
    """Parse the sidecar at `path`; raise ValueError if it is not a valid XMP file within the size limit."""
    if not path.is_file():
        raise ValueError("it is not a file")
    if path.stat().st_size > limits.MAX_SIDECAR_BYTES:
        raise ValueError(f"it is over the limit of {limits.MAX_SIDECAR_BYTES:,} bytes")
    return parse_packet(path.read_bytes())


def _is_sidecar_of(candidate: Path, image_path: Path) -> bool:
    """Decide by the file type that `NAME.xmp` declares, or else by the other files named NAME."""
    packet, stem_path = read_sidecar(candidate), image_path.with_suffix("")
    extension = get_field_text(packet, "photoshop:SidecarForExtension")
    if extension := extension or get_field_text(packet, "crs:RawFileName").rpartition(".")[2]:
        return f".{extension.lower()}" == image_path.suffix.lower()
    if _find_with_suffixes(stem_path, _RAW_SUFFIXES):
        return False
    for sibling in _find_with_suffixes(stem_path, IMAGE_SUFFIXES):
        if not sibling.samefile(image_path):
            raise ValueError(
                f"it may belong to {sibling.name}; rename it to {image_path.name}.xmp or {sibling.name}.xmp"
            )
    return True


def _find_with_suffixes(path: Path, suffixes: Iterable[str]) -> list[Path]:
    """Return the existing paths that consist of `path` and one of `suffixes`, in lower or upper case."""
    names = (f"{path}{spelling}" for suffix in suffixes for spelling in (suffix, suffix.upper()))
    return [Path(name) for name in names if os.path.lexists(name)]
