"""The scanner for boosted Haar and LBP cascades."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from cascade.detection import pyramid, scoring
from cascade.detection.canvas import Canvas
from cascade.detection.hits import HitArrays, OperatingPoint
from cascade.detection.operating_points import get_operating_point
from cascade.detection.scanner import ScanResult
from cascade.detection.search_region import SearchRegion
from cascade.detection.settings import Settings
from cascade.inference.boosted.plan import MIN_DEVIATION, BoostedPlan
from cascade.model import Model
from cascade.pixels.grey import Grey
from cascade.pixels.level import Level

_OPENCV_MIN_DEVIATION = 10.0
"""The minimum standard deviation of a Haar window in OpenCV, and therefore in the training of its models."""
_WELL_LIT_GREY_LEVEL = 160
"""An image whose 95th percentile reaches this grey level uses OpenCV's minimum."""


class BoostedScanner:
    """Scans with all cascades in one plan, so that levels of equal scale are resampled once."""

    refines_boxes: ClassVar[bool] = False

    @staticmethod
    def get_operating_point(model: Model, settings: Settings) -> OperatingPoint:
        return get_operating_point(model, settings)

    def __init__(
        self, settings: Settings, models: dict[int, Model], levels: Sequence[Level], canvas: Canvas, first_view: int
    ) -> None:
        model_indices = list(models)
        reduced_levels = [
            pyramid.reduce_level(level._replace(model=model_indices.index(level.model)), canvas.reduction)
            for level in levels
        ]
        last_stages = {index: scoring.summarize_last_stage(model) for index, model in models.items()}
        self._canvas = canvas
        self._plan = BoostedPlan(list(models.values()), reduced_levels, canvas.size)
        self._has_haar_model = any(model.feature_type == "haar" for model in models.values())
        self._box_sizes = np.array([level.box for level in levels], np.int32)
        self._thresholds, self._deviations = np.array([last_stages[level.model] for level in levels]).T
        self._weights = np.array(
            [scoring.compute_hit_weight(level, settings.rules(models[level.model])) for level in levels]
        )
        self._view_indices = np.array([first_view + level.model for level in levels], np.intp)

    def scan(self, region: SearchRegion, grey: Grey, mask: Grey | None, thread_count: int, timed: bool) -> ScanResult:
        min_deviation = _compute_min_deviation(region.grey) if self._has_haar_model else MIN_DEVIATION
        windows = self._plan.scan(grey, threads=thread_count, min_deviation=min_deviation, mask=mask, timed=timed)
        if not len(windows.boxes):
            return ScanResult([], windows.probes, windows.seconds)
        levels, boxes = windows.levels, windows.boxes
        if not self._canvas.is_identity:
            boxes = self._map_boxes_to_region(boxes, self._box_sizes[levels])
        margins = scoring.compute_margins(windows.weights, self._thresholds[levels], self._deviations[levels])
        hits = HitArrays(boxes, margins, self._weights[levels], self._view_indices[levels], None)
        return ScanResult([hits], windows.probes, windows.seconds)

    def _map_boxes_to_region(self, boxes: NDArray[np.int32], sizes: NDArray[np.int32]) -> NDArray[np.int32]:
        canvas = self._canvas
        centres = canvas.map_to_region(boxes[:, :2] + sizes / (2 * canvas.reduction))
        sizes = sizes[:, ::-1] if canvas.is_transposed else sizes
        return np.hstack([np.rint(centres - sizes / 2).clip(0, canvas.region_size - sizes).astype(np.int32), sizes])


def _compute_min_deviation(grey: Grey) -> float:
    """Return the standard deviation below which a Haar window is skipped. It is lower in a dark image."""
    height, width = grey.shape
    samples = grey[:: height // 24 + 1, :: width // 24 + 1].flatten()
    # The 95th percentile ignores small light sources, which would set the maximum of a night scene.
    rank = len(samples) * 95 // 100
    samples.partition(rank)
    return max(MIN_DEVIATION, _OPENCV_MIN_DEVIATION * min(1.0, int(samples[rank]) / _WELL_LIT_GREY_LEVEL))
