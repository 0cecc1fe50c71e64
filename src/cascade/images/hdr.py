"""Conversion to sRGB from the colour spaces that ITU-T H.273 codes (CICP) describe, with tone mapping of HDR."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

LINEAR, PQ, HLG = 8, 16, 18
"""Transfer function codes."""

# Linear RGB to linear sRGB, by the code of the primaries: BT.2020 and Display P3.
_TO_SRGB_PRIMARIES = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),
}
_BT2020_LUMA = np.array([0.2627, 0.6780, 0.0593], np.float32)
# Luminances in cd/m², from ITU-R BT.2408 and BT.2100.
_REFERENCE_WHITE, _PQ_PEAK, _HLG_PEAK = 203, 10_000, 1000
_KNEE = 0.75
"""Linear values above this fraction of reference white are compressed towards 1."""
_OUTPUT_LEVELS = 2**14
_CHUNK_PIXELS = 2**15


def is_srgb_compatible(primaries: int, transfer: int) -> bool:
    """Return whether samples with these codes are displayed as sRGB without conversion."""
    return primaries not in _TO_SRGB_PRIMARIES and transfer not in (LINEAR, PQ, HLG)


def convert_cicp_to_srgb(rgb: NDArray[np.uint8 | np.uint16], primaries: int, transfer: int) -> NDArray[np.uint8]:
    """Convert full-range RGB code values to sRGB.

    Args:
        rgb: Shape (H, W, 3), uint8 or uint16.
        primaries: The H.273 code. Unknown codes are treated as BT.709.
        transfer: The H.273 code. Codes other than LINEAR, PQ and HLG are treated as sRGB.

    Returns:
        A uint8 array of the same shape. HDR highlights are compressed with their hue unchanged.
    """
    to_linear = _build_linear_table(transfer, int(np.iinfo(rgb.dtype).max))
    matrix = np.array(_TO_SRGB_PRIMARIES.get(primaries, np.eye(3)), np.float32)
    pixels = rgb.reshape(-1, 3)
    result = np.empty(pixels.shape, np.uint8)
    for start in range(0, len(pixels), _CHUNK_PIXELS):
        linear = to_linear.take(pixels[start : start + _CHUNK_PIXELS].T)
        if transfer == HLG:  # The opto-optical transfer function has a system gamma of 1.2.
            linear *= (_BT2020_LUMA @ linear) ** 0.2 * (_HLG_PEAK / _REFERENCE_WHITE)
        linear = matrix @ linear
        if transfer in (PQ, HLG):
            peak = np.maximum(linear.max(axis=0), _KNEE)
            linear *= (_KNEE + (1 - _KNEE) * np.tanh((peak - _KNEE) / (1 - _KNEE))) / peak
        indices = (linear.clip(0, 1) * (_OUTPUT_LEVELS - 1) + 0.5).astype(np.uint16)
        result[start : start + _CHUNK_PIXELS] = _build_srgb_table().take(indices).T
    return result.reshape(rgb.shape)


@cache
def _build_linear_table(transfer: int, maximum: int) -> NDArray[np.float32]:
    """Map the code values 0 to `maximum` to linear light: scene light for HLG, otherwise 1 at reference white."""
    signal = np.linspace(0, 1, maximum + 1)
    if transfer == PQ:
        power = signal ** (1 / 78.84375)
        linear = (np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578125)
        linear *= _PQ_PEAK / _REFERENCE_WHITE
    elif transfer == HLG:
        linear = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
    elif transfer == LINEAR:
        linear = signal
    else:
        linear = np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)
    return linear.astype(np.float32)


@cache
def _build_srgb_table() -> NDArray[np.uint8]:
    linear = np.linspace(0, 1, _OUTPUT_LEVELS)
    signal = np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
    return np.asarray(np.rint(255 * signal), np.uint8)
