"""The scores of hits and of groups of hits."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.detection import pyramid
from cascade.detection.scan_parameters import ScanParameters
from cascade.model import Model
from cascade.pixels.level import Level

REFINED_OPERATING_SCORE = 3.0
"""The score of a multi-view model's detection at the model's operating point."""

_MARGIN_OFFSET = 0.25
"""Added to every margin, so that a hit at the threshold still counts. In standard deviations."""
_MAX_MARGIN = 1e6
_MAX_VOLUME = 5.0
"""Caps the weight of sparse windows. Fitted so that a score gives equal false positive rates at every step."""


class LastStage(NamedTuple):
    threshold: float
    """NaN if the stage's threshold is not finite."""
    deviation: float
    """The standard deviation of its sum if every tree chose among its leaves at random."""


def summarize_last_stage(model: Model) -> LastStage:
    trees = np.arange(model.stage_starts[-2], model.stage_starts[-1] + 1)
    starts = model.tree_starts[trees] + trees
    leaves = np.nan_to_num(model.leaves[starts[0] : starts[-1]].astype(np.float64), posinf=0, neginf=0)
    counts = np.diff(starts)
    tree = np.arange(len(counts)).repeat(counts)
    residuals = leaves - (np.bincount(tree, leaves) / counts)[tree]
    deviation = math.sqrt((residuals**2 / counts[tree]).sum())
    threshold = float(model.stage_limits[-1])
    return LastStage(threshold if math.isfinite(threshold) else math.nan, deviation or 1.0)


def compute_margins(
    sums: NDArray[np.float64], thresholds: NDArray[np.float64], deviations: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Return each hit's margin in standard deviations. It is finite even for NaN or infinite leaf values."""
    finite: NDArray[np.float64] = np.minimum(np.fmax((sums - thresholds) / deviations, 0), _MAX_MARGIN)
    return finite


def compute_hit_weight(level: Level, parameters: ScanParameters) -> float:
    """Return the weight of a hit on `level`."""
    ratio = parameters.scale_factor
    if parameters.scaling == "feature":
        ratio = pyramid.get_next_feature_scale(level.feature_scale, ratio) / level.scale
    # The search volume per window: 1 at a step of one model pixel and a scale factor of 1.1.
    volume = (level.step / level.feature_scale) ** 2 * math.log(ratio, 1.1)
    # Small windows are the most numerous, and so give most of the false hits.
    return volume / (1 + volume / _MAX_VOLUME) * math.sqrt(level.scale)


def compute_weighted_margin(margins: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return each hit's contribution to its group's score."""
    return weights * (margins + _MARGIN_OFFSET)


def compute_group_score(weighted_margin: float) -> float:
    return math.log2(1 + weighted_margin)


def compute_refined_score(logit: float) -> tuple[float, float]:
    """Return the score and the uncalibrated probability for a `logit` that is relative to the operating point."""
    odds = math.exp(min(logit, 100))
    return compute_group_score((2**REFINED_OPERATING_SCORE - 1) * odds), odds / (1 + odds)
