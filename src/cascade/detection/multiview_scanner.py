"""The scanner for multi-view models: runs the planned levels, and converts the refined boxes to hits."""

import math
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.detection import pyramid, scoring
from cascade.detection.canvas import Canvas
from cascade.detection.hits import HitArrays, OperatingPoint
from cascade.detection.operating_points import compute_threshold_offset
from cascade.detection.scanner import ScanResult
from cascade.detection.search_region import SearchRegion
from cascade.detection.settings import Settings
from cascade.inference.multiview.plan import ColourImage, MultiviewPlan, RefinedBoxes
from cascade.model.multiview.model import ONE, MultiviewModel
from cascade.pixels.grey import Grey
from cascade.pixels.level import Level
from cascade.pixels.rotation import is_transposed

_SIZE_TOLERANCE = 1.3
"""A box that misses the size limits by less than this factor is resized to fit them."""
_MIN_RELIABLE_SIZE = 1.14
"""Relative to the first level's box. A grey model's smaller boxes are penalised; a colour model has `size_penalty`."""


class _ModelPlan(NamedTuple):
    model: MultiviewModel
    plan: MultiviewPlan
    view_index: int
    min_reliable_area: float
    penalty_exponent: float
    """The odds of a smaller box are multiplied by its relative area to this power."""


class MultiviewScanner:
    """Implements `Scanner`."""

    refines_boxes: ClassVar[bool] = True

    @staticmethod
    def get_operating_point(model: MultiviewModel, settings: Settings) -> OperatingPoint:
        # Twice as many views need about twice the odds for the same number of false positives.
        return OperatingPoint(scoring.REFINED_OPERATING_SCORE + 3 * compute_threshold_offset(settings))

    def __init__(
        self,
        settings: Settings,
        models: dict[int, MultiviewModel],
        levels: Sequence[Level],
        canvas: Canvas,
        first_view: int,
    ) -> None:
        self._canvas = canvas
        self._views_per_angle = len(settings.models) * (1 + settings.mirror)
        self._angles = np.radians(settings.angles)
        self._is_angle_transposed = [is_transposed(angle) for angle in settings.angles]
        self._min_size = [max(side, 1) for side in settings.min_box_size]
        self._max_size = settings.max_box_size
        origin, *unit_points = canvas.map_to_region(np.array([[0.0, 0], [1, 0], [0, 1]]))
        self._canvas_to_region = np.column_stack([*(unit_points - origin), origin])
        self._plans = []
        for index, model in models.items():
            model_levels = [pyramid.reduce_level(level, canvas.reduction) for level in levels if level.model == index]
            plan = MultiviewPlan(model, model_levels, canvas.size, canvas.reduction, settings.preset == "accurate")
            first_width = min(model_levels[0].scale * canvas.reduction * model.window[0], model.sizes[0])
            if model.uses_colour:
                penalty = model.size_penalty[0] ** 2, model.size_penalty[1] / math.log(4)
            else:
                penalty = (_MIN_RELIABLE_SIZE * first_width) ** 2 * model.window[1] / model.window[0], 2
            self._plans.append(_ModelPlan(model, plan, first_view + index, *penalty))

    def scan(self, region: SearchRegion, grey: Grey, mask: Grey | None, thread_count: int, timed: bool) -> ScanResult:
        hit_arrays, window_count = [], 0
        seconds: dict[str, float] = {}
        colour = (
            None if region.colour is None else ColourImage(region.colour, self._canvas_to_region / region.reduction)
        )
        for model_plan in self._plans:
            result = model_plan.plan.scan_image(grey, thread_count, mask, timed, colour)
            window_count += result.window_count
            if timed:
                seconds = {phase: seconds.get(phase, 0.0) + value for phase, value in result.phase_seconds.items()}
            if len(result.boxes.logits):
                hit_arrays.append(self._convert_to_hits(result.boxes, model_plan, region.mask))
        return ScanResult(hit_arrays, window_count, seconds)

    def _convert_to_hits(self, refined: RefinedBoxes, model_plan: _ModelPlan, mask: Grey | None) -> HitArrays:
        model, _, view_index, min_reliable_area, penalty_exponent = model_plan
        canvas, (centres, sizes, logits, window_counts, landmarks) = self._canvas, refined
        if not canvas.is_identity:
            centres, landmarks = canvas.map_to_region(centres), canvas.map_to_region(landmarks)
            sizes = sizes * canvas.reduction
        views = [view_index] * len(logits)
        if model.has_landmarks and len(self._angles) > 1:
            angle_indices = self._find_nearest_angles(landmarks)
            views = (angle_indices * self._views_per_angle + view_index % self._views_per_angle).tolist()
        kept_indices, boxes, scores, weights = [], [], [], []
        candidates = zip(centres.tolist(), sizes.tolist(), logits.tolist(), window_counts.tolist(), strict=True)
        for index, ((x, y), (width, height), logit, window_count) in enumerate(candidates):
            transposed = self._is_angle_transposed[views[index] // self._views_per_angle]
            box = self._fit_box_to_limits(x, y, width, height, transposed)
            if box and (mask is None or mask[box[1] + box[3] // 2, box[0] + box[2] // 2]):
                if width * height < min_reliable_area:
                    logit += penalty_exponent * math.log(width * height / min_reliable_area)
                score, probability = scoring.compute_refined_score(logit - model.operating_logit / ONE)
                kept_indices.append(index)
                boxes.append(box)
                scores.append(score)
                # A confident box may come from a single window, and must still pass min_neighbors=4.
                weights.append(max(window_count * probability, score))
        return HitArrays(
            np.array(boxes, np.int32).reshape(-1, 4),
            np.array(scores),
            np.array(weights),
            np.array([views[index] for index in kept_indices], np.intp),
            landmarks.astype(np.float32).take(kept_indices, axis=0) if model.has_landmarks else None,
        )

    def _find_nearest_angles(self, landmarks: NDArray[np.float64]) -> NDArray[np.intp]:
        """Return, for each box, the index of the searched angle that is nearest to its eyes-to-mouth direction."""
        x_extent, y_extent = (landmarks[:, 3:].sum(axis=1) - landmarks[:, :2].sum(axis=1)).T
        indices: NDArray[np.intp] = np.cos(np.arctan2(x_extent, y_extent)[:, None] - self._angles).argmax(axis=1)
        return indices

    def _fit_box_to_limits(
        self, x: float, y: float, width: float, height: float, transposed: bool
    ) -> tuple[int, int, int, int] | None:
        """Resize the box centred on (x, y) to the size limits and clip it to the region; None if it is too far off."""
        minimum, maximum, region_size = self._min_size, self._max_size, self._canvas.region_size
        scale = max(minimum[0] / width, minimum[1] / height, min(maximum[0] / width, maximum[1] / height, 1))
        if not 1 / _SIZE_TOLERANCE < scale < _SIZE_TOLERANCE:
            return None
        lengths = (width * scale, minimum[0], maximum[0]), (height * scale, minimum[1], maximum[1])
        x_interval = _clip_interval(x, *lengths[transposed], region_size[0])
        y_interval = _clip_interval(y, *lengths[not transposed], region_size[1])
        return x_interval and y_interval and (x_interval[0], y_interval[0], x_interval[1], y_interval[1])


def _clip_interval(
    centre: float, length: float, min_length: int, max_length: float, extent: int
) -> tuple[int, int] | None:
    """Return the integer start and length within 0..`extent`, or None if under a quarter of `length` is inside."""
    start, end = max(math.floor(centre - length / 2 + 0.5), 0), min(math.floor(centre + length / 2 + 0.5), extent)
    if end - start < length / 4 or min_length > extent:
        return None
    clipped_length = int(min(max(end - start, min_length), max_length))
    return min(start, extent - clipped_length), clipped_length
