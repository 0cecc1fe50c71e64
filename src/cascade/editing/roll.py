"""Estimate a face's roll angle from its landmarks, and refine it by correlating the eyes."""

import cmath
import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cascade.editing.rectangle import Rectangle, extract_upright

_PROFILE_RATIO = 0.4
"""Below this ratio of eye distance to eye-mouth distance, the face is in profile and the eye line is mostly noise."""
_HALF_PROFILE_RATIO = 0.7
"""Below this ratio, the nose hides too much of the far eye to match it."""
_MIN_CORRELATION = 0.2
"""Below this correlation, hair, a hand or a turn of the head hides an eye."""

# In pixels of a strip that contains both eyes.
_EYE_DISTANCE = 24
_EYE_SHAPE = 20, 24
"""The height and width of the compared patch, an eye with its brow."""
_MAX_DY, _MAX_DX = 6, 6
"""The search range: vertical, which corresponds to 14°, and horizontal."""
_STRIP_SIZE = _EYE_DISTANCE + _EYE_SHAPE[1] + 2 * _MAX_DX, _EYE_SHAPE[0] + 2 * _MAX_DY


def estimate_roll(image: Image.Image, landmarks: NDArray[np.float32]) -> float:
    """Return the roll in degrees counter-clockwise. The landmarks alone often have an error of 4°."""
    left_eye, right_eye, _, *mouth = (complex(x, y) for x, y in landmarks.tolist())
    eye_centre, eye_vector = (left_eye + right_eye) / 2, right_eye - left_eye
    mouth_vector = sum(mouth) / 2 - eye_centre
    if abs(eye_vector) <= _PROFILE_RATIO * abs(mouth_vector):
        return -math.degrees(cmath.phase(mouth_vector * -1j))
    landmark_angle = -math.degrees(cmath.phase(eye_vector))
    if abs(eye_vector) <= _HALF_PROFILE_RATIO * abs(mouth_vector):
        return landmark_angle
    scale = abs(eye_vector) / _EYE_DISTANCE
    view = Rectangle(eye_centre.real, eye_centre.imag, _STRIP_SIZE[0] * scale, _STRIP_SIZE[1] * scale, landmark_angle)
    for _ in range(2):  # The correlation is more accurate once the eyes are nearly level.
        y_offset, correlation = _match_eyes(extract_upright(image, view, _STRIP_SIZE).convert("L"))
        view = view._replace(angle=view.angle - math.degrees(math.atan2(y_offset, _EYE_DISTANCE)))
    return view.angle if correlation >= _MIN_CORRELATION else landmark_angle


def _match_eyes(strip: Image.Image) -> tuple[float, float]:
    """Return the second eye's y offset from the first in pixels, and its correlation with the mirrored first."""
    # A high-pass filter removes the shading, which usually differs between the sides.
    filtered = np.asarray(strip, np.float64) - np.asarray(strip.filter(ImageFilter.GaussianBlur(4)))
    y_offsets = np.arange(-_MAX_DY, _MAX_DY + 1)
    first = sliding_window_view(filtered[:, -_EYE_DISTANCE - 1 :: -1], _EYE_SHAPE)[
        _MAX_DY - y_offsets // 2, _MAX_DX : _MAX_DX + 1
    ]
    second = sliding_window_view(filtered[:, _EYE_DISTANCE:], _EYE_SHAPE)[_MAX_DY - y_offsets // 2 + y_offsets]
    correlation = (_normalise_patches(first) * _normalise_patches(second)).sum(axis=(2, 3)).max(axis=1)
    peak_index = int(correlation.argmax())
    if peak_index in (0, len(y_offsets) - 1):
        return float(y_offsets[peak_index]), 0.0
    above, peak, below = correlation[peak_index - 1 : peak_index + 2].tolist()
    return y_offsets[peak_index] + (above - below) / (2 * (above - 2 * peak + below)), peak  # Parabolic peak.


def _normalise_patches(patches: NDArray[np.float64]) -> NDArray[np.float64]:
    centred = patches - patches.mean(axis=(2, 3), keepdims=True)
    result: NDArray[np.float64] = centred / np.sqrt((centred**2).sum(axis=(2, 3), keepdims=True) + 1)
    return result
