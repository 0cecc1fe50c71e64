"""Measuring the brightness of a directory of frames."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from cascade.base.threads import get_default_thread_count
from cascade.detection.search_region import Region
from cascade.images import ImageError, find_images
from cascade.light.exposures import read_exif_exposure, read_exposures
from cascade.light.metering import compute_frame_levels
from cascade.light.site import measure_patch


@dataclass(frozen=True)
class BrightnessMeasurement:
    """The median grey level and exposure of each frame in `paths`, and the error message of each skipped frame."""

    paths: list[Path] = field(default_factory=list)
    medians: list[float] = field(default_factory=list)
    exposures: list[float] = field(default_factory=list)
    failures: dict[Path, str] = field(default_factory=dict)


def measure_brightness(
    directory: str | os.PathLike[str],
    exposures: str | os.PathLike[str] | float | None = None,
    region: Region | None = None,
) -> BrightnessMeasurement:
    """Measure the median grey level and the exposure of every image under `directory`.

    Args:
        directory: Searched recursively.
        exposures: A CSV file, one exposure for all frames, or None to read EXIF.
        region: `(x, y, width, height)` to measure; by default the top tenth of each frame.

    Raises:
        NotADirectoryError: `directory` is not a directory.
        ValueError: It contains no image, or the CSV file is invalid.
    """
    if not os.path.isdir(directory):
        raise NotADirectoryError(f"{directory} is not a directory")
    frames = list(find_images([directory]))
    if not frames:
        raise ValueError(f"there is no image in {directory}")
    get_exposure = _create_exposure_lookup(exposures, frames, Path(directory))

    def measure_frame(frame: Path) -> tuple[float, float, float | None] | str:
        try:
            if (exposure := get_exposure(frame)) is None:
                return f"no row in {exposures}"
            grey, range_fraction = compute_frame_levels(frame)
            return measure_patch(grey, region), exposure, range_fraction
        except ImageError as error:
            return error.reason
        except (OSError, ValueError) as error:
            return str(error)

    result = BrightnessMeasurement()
    with ThreadPoolExecutor(get_default_thread_count()) as pool:
        results = list(pool.map(measure_frame, frames))
    # Cameras store 12-bit samples as uint16 without declaring it. The brightest frame sets the scale of all frames.
    range_fraction = max(
        (measurement[2] or 0 for measurement in results if not isinstance(measurement, str)), default=1
    )
    for frame, measurement in zip(frames, results, strict=True):
        if isinstance(measurement, str):
            result.failures[frame] = measurement
        else:
            result.paths.append(frame)
            result.medians.append(
                min(255, round(measurement[0] / range_fraction, 3)) if measurement[2] else measurement[0]
            )
            result.exposures.append(measurement[1])
    return result


def _create_exposure_lookup(
    exposures: str | os.PathLike[str] | float | None, frames: list[Path], directory: Path
) -> Callable[[Path], float | None]:
    if exposures is None:
        return read_exif_exposure
    if isinstance(exposures, int | float):
        return lambda _: exposures
    return read_exposures(exposures, frames, directory).get
