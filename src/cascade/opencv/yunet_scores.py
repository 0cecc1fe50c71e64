"""The mapping between the face model's confidence and a score on YuNet's scale."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

# The output of `python -m bench.yunet_scores`. At each YuNet score, the confidence is the lowest threshold that gives
# no more detections than YuNet, and at most about as many false ones. Values in between are interpolated linearly.
YUNET_SCORES = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
CONFIDENCES = (0.0, 0.1228, 0.22484, 0.40933, 0.74531, 0.99556, 1.0)


def convert_to_yunet_score(confidence: ArrayLike) -> NDArray[np.float32]:
    """Map confidences, from 0 to 1, to scores on YuNet's scale."""
    return np.asarray(np.interp(np.asarray(confidence, np.float64), CONFIDENCES, YUNET_SCORES), np.float32)


def convert_to_confidence(yunet_score: float) -> float:
    """Map a threshold on YuNet's scale to a confidence, from 0 to 1."""
    return float(np.interp(yunet_score, YUNET_SCORES, CONFIDENCES))
