"""Conversion of high-bit-depth samples to 8 bits, for arrays and files."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_RAMP_SLOPE = 4
"""Above the maximum of one bit depth, the white level rises this much per count, up to the next depth's maximum."""


def get_white_level(samples: NDArray[Any]) -> float:
    """Estimate the value of white in `samples` of undeclared range, such as 10-bit data in uint16.

    The estimate is continuous in the peak value, so a small change of the samples cannot halve the brightness.
    """
    peak = _compute_peak(samples)
    lower_white = (1 << int(peak).bit_length() >> 1) - 1
    white = 255 if peak < 256 else min(2 * lower_white + 1, lower_white + _RAMP_SLOPE * (peak - lower_white))
    if samples.dtype.kind != "f":
        return white
    if peak < 64:
        white = float(np.interp(peak, [1, 32, 64], [1, 32, 255]))
    # Non-integers with a median of at most 1 are in 0..1, however far their highlights exceed 1.
    subset = samples[:: len(samples) // 64 + 1, :: samples.shape[1] // 64 + 1]
    positive = subset[np.isfinite(subset) & (subset > 0)]
    if (positive != np.rint(positive)).any():
        white = min(white, max(1, min(float(np.median(positive)), 1e9)) ** 4)
    return white


def convert_to_8_bits(samples: NDArray[Any], white: float | None = None) -> NDArray[np.uint8]:
    """Scale 0..`white` to 0..255 and clip. `white` defaults to `get_white_level(samples)`. NaN becomes 0."""
    if samples.dtype == np.uint8:
        return samples
    white = white or get_white_level(samples)
    result = np.empty(samples.shape, np.uint8)
    row_count = 2**16 // samples.shape[1] + 1  # The temporary arrays of one band fit in the CPU cache.
    for top in range(0, len(samples), row_count):
        band = samples[top : top + row_count]
        if band.dtype.kind == "f":
            band = np.rint(np.fmax(band, 0) * np.float32(255 / white))
        else:  # For white = 2^n - 1, this keeps the highest eight bits.
            band = band * np.float32(256 / (white + 1))
        result[top : top + row_count] = band.clip(0, 255)
    return result


def _compute_peak(samples: NDArray[Any]) -> float:
    """Return the maximum of the minima along five-pixel diagonals, which excludes hot pixels, rows and columns."""
    if min(samples.shape[:2]) > 4:
        samples = np.minimum(np.minimum(samples[:-4:2, :-4:2], samples[2:-2:2, 2:-2:2]), samples[4::2, 4::2])
    return float(samples.max(initial=0, where=np.isfinite(samples) if samples.dtype.kind == "f" else True))
