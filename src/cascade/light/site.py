"""Estimating a site's brightness range from a region of each frame that varies only with the light."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.base import checks
from cascade.light.camera import DEFAULT_CAMERA
from cascade.light.metering import compute_luminance_statistics, crop_box

MIN_FRAMES = 5
_TAIL = 0.05
_SKY_FRACTION = 0.1


@dataclass(frozen=True)
class SiteRange:
    """Brightness from `low` to `high`, where 1 is the light level `reference`. `brightness` is per frame."""

    low: float
    high: float
    reference: float
    brightness: NDArray[np.float64]


def measure_patch(grey: NDArray[np.uint8 | np.float32], region: tuple[int, int, int, int] | None = None) -> float:
    """Return the median grey level in `region` (x, y, width, height); by default in the top tenth of the rows."""
    height, width = grey.shape
    pixels = crop_box(grey, region or (0, 0, width, max(1, _SKY_FRACTION * height)))
    if pixels.size == 0:
        raise ValueError(f"the measured region {region} holds no pixel of the {width}×{height} frame")
    return compute_luminance_statistics(pixels).median


def estimate_site_range(medians: ArrayLike, exposures: ArrayLike, reference: float | None = None) -> SiteRange:
    """Estimate the brightness range of a site. A frame's light level is its linear median divided by its exposure.

    Args:
        medians: Median grey level of each frame, shape (N,), N >= 5.
        exposures: Time × gain of each frame, in any one unit.
        reference: The light level that counts as brightness 1; by default the upper end of the range.

    Raises:
        ValueError: There are too few frames, or too many are black or saturated.
    """
    grey, exposure = np.broadcast_arrays(np.asarray(medians, np.float64), np.asarray(exposures, np.float64))
    if grey.size < MIN_FRAMES:
        raise ValueError(f"a range needs at least {MIN_FRAMES} frames, got {grey.size}")
    if not ((grey >= 0) & (grey <= 255)).all():
        raise ValueError("medians must be grey levels from 0 to 255")
    if not (np.isfinite(exposure) & (exposure > 0)).all():
        raise ValueError("exposures must be positive numbers")
    if reference is not None:
        checks.check_number("reference", reference, above=0)
    # A saturated region underestimates the light. The quantiles tolerate a fraction _TAIL of such frames.
    if (white := np.count_nonzero(grey == 255)) > _TAIL * grey.size:
        raise ValueError(f"the measured region is saturated in {white} of {grey.size} frames; choose a darker region")

    levels = DEFAULT_CAMERA.radiance(grey) / exposure
    inner_low, inner_high = np.quantile(levels, [_TAIL, 1 - _TAIL])
    if inner_high == 0:
        raise ValueError("the measured region is black in nearly every frame; choose a lighter region")
    tail = (inner_high - inner_low) * _TAIL / (1 - 2 * _TAIL)
    # Light that is far from uniform would otherwise be extended to below zero.
    low = max(inner_low - tail, min(levels[levels > 0].min(), inner_high) / 2)
    high = inner_high + tail
    reference = reference or float(high)
    return SiteRange(float(low / reference), float(high / reference), reference, levels / reference)
