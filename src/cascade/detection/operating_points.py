"""The default thresholds of boosted cascades. `python -m bench.operating_points` measures the table."""

import math
import zlib

from cascade.detection.hits import OperatingPoint
from cascade.detection.settings import Settings
from cascade.model import Model

_UNMEASURED_MIN_WEIGHT = 8.0
"""As strict as OpenCV's default of four hits, at any step. A score would fail for last stages that have no margin."""
_OFFSET_PER_DOUBLING = 0.2
"""The threshold offset per doubling of the view count, since each view adds false positives."""

_MEASURED_SCORES: dict[int, dict[str, float]] = {
    0xBD011D11: {"image": 2.8, "mipmap": 2.8, "feature": 3.0},  # face
    0x8AF67AE3: {"image": 3.0, "mipmap": 2.95, "feature": 3.0},  # haarcascade_frontalface_alt2
    0xDB6D313A: {"image": 2.9, "mipmap": 2.9, "feature": 2.5},  # haarcascade_frontalface_default
    0x939B17BD: {"image": 2.75, "mipmap": 2.7, "feature": 3.1},  # haarcascade_frontalface_alt
    0x2EAEFC4A: {"image": 2.0, "mipmap": 2.0, "feature": 2.0},  # haarcascade_frontalface_alt_tree
    0x6D95CA90: {"image": 1.5, "mipmap": 1.6, "feature": 2.4},  # lbpcascade_frontalface_improved
    0x5A84AA92: {"image": 3.5, "mipmap": 3.5, "feature": 3.6},  # lbpcascade_frontalface
}


def compute_model_checksum(model: Model) -> int:
    """Return the CRC-32 of the leaf values, which identifies a shipped model regardless of its name."""
    return zlib.crc32(model.leaves.astype("<f4").tobytes())


def compute_threshold_offset(settings: Settings) -> float:
    return _OFFSET_PER_DOUBLING * math.log2(len(settings.angles) * (1 + settings.mirror))


def get_operating_point(model: Model, settings: Settings) -> OperatingPoint:
    score = _MEASURED_SCORES.get(compute_model_checksum(model), {}).get(settings.rules(model).scaling)
    offset = compute_threshold_offset(settings)
    return OperatingPoint(0.0, _UNMEASURED_MIN_WEIGHT * 2**offset) if score is None else OperatingPoint(score + offset)
