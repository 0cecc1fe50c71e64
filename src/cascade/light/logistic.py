"""A logistic fit of recall against the contrast-to-noise ratio (CNR)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_RESAMPLES = 500
# Keeps the slope finite when every face above some ratio is found and none below it.
_RIDGE = 1e-3
# Flat faces have a ratio of 0, which has no logarithm; below 1, noise hides any face.
_MIN_CNR = 1.0


@dataclass(frozen=True)
class DetectionThresholdFit:
    """Recall at CNR `r` is `1 / (1 + (cnr / r) ** slope)`. `low` to `high` is the 95% interval of `cnr`."""

    cnr: float
    low: float
    high: float
    slope: float


def fit_detection_threshold(
    ratios: NDArray[np.float64], found: NDArray[np.bool_], seed: int = 0
) -> DetectionThresholdFit | None:
    """Fit a logistic curve to `ratios` and `found`, both of shape (levels, faces).

    The bootstrap resamples faces, since one face's outcomes at several levels are correlated.
    Returns None if recall does not cross 50% within the range of `ratios`.
    """
    if found.all() or not found.any():
        return None
    logarithms = np.log(np.maximum(ratios, _MIN_CNR))
    centre, faces = logarithms.mean(), ratios.shape[1]
    x = np.stack([np.ones(ratios.size), logarithms.ravel() - centre])
    fit = _fit_logistic(x, found.ravel(), np.ones(ratios.size), np.zeros(2))
    if fit[1] <= 0 or not x[1].min() <= -fit[0] / fit[1] <= x[1].max():
        return None

    rng = np.random.default_rng(seed)
    crossings = np.empty(_RESAMPLES)
    for i in range(_RESAMPLES):
        sample_counts = np.bincount(rng.integers(faces, size=faces), minlength=faces).astype(np.float64)
        intercept, slope = _fit_logistic(x, found.ravel(), np.tile(sample_counts, len(ratios)), fit)
        crossings[i] = np.clip(-intercept / max(slope, 1e-9), -30, 30)
    cnr, low, high = np.exp(centre + np.array([-fit[0] / fit[1], *np.quantile(crossings, [0.025, 0.975])])).tolist()
    return DetectionThresholdFit(cnr, low, high, float(fit[1]))


def _fit_logistic(
    x: NDArray[np.float64], found: NDArray[np.bool_], weights: NDArray[np.float64], start: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Return the intercept and slope, by Newton's method."""
    fit = start
    for _ in range(100):
        probability = 0.5 + 0.5 * np.tanh(fit @ x / 2)
        gradient = x @ (weights * (found - probability)) - _RIDGE * fit
        step = np.linalg.solve((x * (weights * probability * (1 - probability))) @ x.T + _RIDGE * np.eye(2), gradient)
        size = abs(step).max()
        # Long steps overshoot where the curve is steep.
        fit = fit + step / max(1, size)
        if size < 1e-4:
            break
    return fit
