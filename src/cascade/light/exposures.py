"""Reading exposures and training pairs from CSV files and EXIF."""

import math
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import ExifTags

from cascade.base import checks
from cascade.formats.names import ImageNames
from cascade.formats.spreadsheets import Row, quote_value, read_table
from cascade.images import read_exif
from cascade.light.exposure_model import VARIABLES, Pair
from cascade.light.metering import LuminanceStatistics

_SHUTTER_NAMES = ("shutter time", "shutter speed", "shutter (s)", "exposure", "exposure time", "exposure (s)")
_PAIR_ALIASES = {
    **dict.fromkeys(_SHUTTER_NAMES, "shutter"),
    **dict.fromkeys(("p5", "5%", "q05"), "p05"),
    **dict.fromkeys(("95%", "q95"), "p95"),
    "var": "variance",
}
_EXPOSURE_ALIASES = {
    **dict.fromkeys(_SHUTTER_NAMES, "shutter"),
    **dict.fromkeys(("filename", "frame", "image", "path", "source file"), "file"),
    **dict.fromkeys(("analogue gain", "analog gain"), "gain"),
    "aperture": "f_number",
    "iso speed": "iso",
}
# The power to which each setting raises the exposure.
_EXPOSURE_POWERS = {"shutter": 1, "iso": 1, "gain": 1, "f_number": -2}
_SETTING_NAME_PATTERN = re.compile(r"shutter|expos|exp.?time|\biso|gain|apert|f.?stop", re.IGNORECASE)
_BASE_ISO = 100


def read_pairs(path: str | os.PathLike[str]) -> Iterator[Pair]:
    """Yield the rows of a CSV file with the columns median, variance, p05, p95, brightness, shutter and iso."""
    for row in read_table(path, VARIABLES, aliases=_PAIR_ALIASES):
        *base, brightness, shutter, iso = (_parse_cell(row, column) for column in VARIABLES)
        try:
            yield Pair(LuminanceStatistics(*base), brightness, shutter, iso)
        except ValueError as error:
            raise ValueError(f"{row.location}: {error}") from None


def read_exposures(path: str | os.PathLike[str], frames: Sequence[Path], directory: Path) -> dict[Path, float]:
    """Return the exposure of each of `frames` listed in a CSV file, from its shutter, iso or gain, and f_number."""
    table = read_table(path, ["file"], _EXPOSURE_POWERS, _EXPOSURE_ALIASES)
    columns = [column for column in _EXPOSURE_POWERS if column in table.columns]
    for index, name in enumerate(table.header):
        # Ignoring such a column would silently give a wrong range.
        if index not in table.columns.values() and _SETTING_NAME_PATTERN.search(name):
            known = ", ".join(_EXPOSURE_POWERS)
            raise ValueError(
                f"{path}: column {quote_value(name)} may be an exposure setting; name it one of {known}, or remove it"
            )
    if not columns:
        raise ValueError(f"{path}: beside file, the header needs at least one of {', '.join(_EXPOSURE_POWERS)}")
    if "iso" in columns and "gain" in columns:
        raise ValueError(f"{path}: the columns iso and gain both give the amplification; remove one")
    names = ImageNames(frames, [directory, Path(path).parent])
    exposures: dict[Path, float] = {}
    for row in table:
        frame, settings = (
            names.find_image(row["file"], row.location),
            {column: _parse_cell(row, column) for column in columns},
        )
        try:
            exposure = _compute_exposure(settings)
        except ValueError as error:
            raise ValueError(f"{row.location}: {error}") from None
        if exposures.setdefault(frame, exposure) != exposure:
            raise ValueError(f"{row.location}: {quote_value(row['file'])} already has another exposure")
    return exposures


def read_exif_exposure(frame: Path) -> float:
    """Return the equivalent exposure time in seconds at ISO 100 and f/1. A missing f-number counts as 1."""
    exif, tags = read_exif(frame), ExifTags.Base
    shutter, iso, f_number = map(exif.get, (tags.ExposureTime, tags.ISOSpeedRatings, tags.FNumber))
    if shutter is None or iso is None:
        raise ValueError(f"no {'exposure time' if shutter is None else 'ISO'} in its EXIF")
    try:
        settings = {"shutter": float(shutter), "iso": float(iso[0] if isinstance(iso, tuple) else iso)}
        # Manual lenses are recorded as f/0 or 0/0.
        if f_number is not None and float(f_number) > 0:
            settings["f_number"] = float(f_number)
        return _compute_exposure(settings)
    except (TypeError, ValueError, IndexError) as error:
        raise ValueError(f"unusable exposure in its EXIF: {error}") from None


def _compute_exposure(settings: dict[str, float]) -> float:
    for name, value in settings.items():
        checks.check_number(name, value, above=0, minimum=1e-12, maximum=1e12)
    exposure = math.prod(value ** _EXPOSURE_POWERS[name] for name, value in settings.items())
    return exposure / _BASE_ISO if "iso" in settings else exposure


def _parse_cell(row: Row, column: str) -> float:
    """Parse a numeric cell. A shutter time may be a fraction such as 1/50."""
    if column == "shutter" and (fraction := re.fullmatch(r"(\d{1,9}) ?/ ?([1-9]\d{0,8})", row[column])):
        return int(fraction[1]) / int(fraction[2])
    return row.parse_number(column)
