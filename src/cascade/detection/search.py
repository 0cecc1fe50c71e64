"""Create one scanner per angle and model family for an image size, run them, and concatenate their hits."""

from functools import lru_cache

import numpy as np

from cascade.base.threads import get_default_thread_count
from cascade.detection import pyramid
from cascade.detection.boosted_scanner import BoostedScanner
from cascade.detection.canvas import Canvas, create_canvas
from cascade.detection.confidence import get_calibration
from cascade.detection.hits import HitArrays, Hits, View
from cascade.detection.multiview_scanner import MultiviewScanner
from cascade.detection.scanner import Scanner
from cascade.detection.search_region import SearchRegion
from cascade.detection.settings import Settings
from cascade.model import AnyModel, Model, MultiviewModel
from cascade.model.multiview.model import LANDMARKS
from cascade.pixels.level import Level
from cascade.pixels.rotation import Rotation

_SCANNER_TYPES: dict[type, type[Scanner]] = {Model: BoostedScanner, MultiviewModel: MultiviewScanner}
_NO_HITS = HitArrays(np.empty((0, 4), np.int32), np.empty(0), np.empty(0), np.empty(0, np.intp), None)


class Search:
    """The part of a scan that does not depend on pixel values. Immutable, so threads can share it."""

    def __init__(self, settings: Settings, size: tuple[int, int], reduction: int) -> None:
        self._settings = settings
        models = _list_scanned_models(settings)
        self._views = _list_views(settings)
        self._has_landmarks = settings.has_landmarks
        self._passes: list[tuple[Canvas, list[Scanner]]] = []
        # Rotation costs more than a scan for large faces, so it uses the highest reduction that the models allow.
        rotated_reduction = max(reduction, 1 << compute_max_reduction(settings, size).bit_length() - 1)
        for angle_index, angle in enumerate(settings.angles):
            if levels := plan_levels(settings, size, angle):
                canvas, scanners = create_canvas(size, rotated_reduction if angle % 360 else reduction, angle), []
                for model_type, scanner_type in _SCANNER_TYPES.items():
                    if family_levels := [level for level in levels if isinstance(models[level.model], model_type)]:
                        family = {level.model: models[level.model] for level in family_levels}
                        first_view = angle_index * len(models)
                        scanners.append(scanner_type(settings, family, family_levels, canvas, first_view))
                self._passes.append((canvas, scanners))

    def scan_region(self, region: SearchRegion, timed: bool = False) -> Hits:
        settings = self._settings
        thread_count = settings.threads or get_default_thread_count()
        hit_arrays: list[HitArrays] = []
        window_count = 0
        reduced_region = region
        seconds: dict[str, float] = {}
        for canvas, scanners in self._passes:
            grey, mask = region.grey, region.mask
            if canvas.rotation:
                reduced_region = reduced_region.reduce_pixels(canvas.reduction)
                grey, mask = canvas.rotation.rotate_image(reduced_region.grey, reduced_region.mask)
            for scanner in scanners:
                result = scanner.scan(region, grey, mask, thread_count, timed)
                hit_arrays += result.hit_arrays
                window_count += result.window_count
                if timed:
                    seconds = {phase: seconds.get(phase, 0.0) + spent for phase, spent in result.phase_seconds.items()}
        boxes, scores, weights, views, landmarks = _concatenate_hits(hit_arrays or [_NO_HITS], self._has_landmarks)
        if region.origin != (0, 0):
            boxes = boxes + np.array([*region.origin, 0, 0], np.int32)
            landmarks = None if landmarks is None else landmarks + np.array(region.origin, np.float32)
        thresholds = settings.min_neighbors, settings.min_score
        return Hits(
            boxes,
            scores,
            weights,
            views,
            self._views,
            window_count,
            seconds,
            region.image_size,
            *thresholds,
            landmarks,
            settings.min_confidence,
        )


get_cached_search = lru_cache(maxsize=32)(Search)
"""One cache for all detectors, so that memory is bounded and equal settings are planned once."""


def plan_levels(settings: Settings, size: tuple[int, int], angle: float) -> list[Level]:
    """Return the levels for an image of `size` that is rotated by `angle` degrees."""
    rotation, parameters = Rotation(angle, size), [settings.rules(model) for model in _list_scanned_models(settings)]
    image_size = size[::-1] if rotation.is_transposed else size
    return pyramid.plan_levels(settings, parameters, rotation.canvas_size, image_size)


def compute_max_reduction(settings: Settings, size: tuple[int, int]) -> int:
    """Return the largest factor by which an image of `size` can be reduced without losing detail that a model uses."""
    settings = settings.resolve_sizes(size)
    return min(pyramid.compute_max_reduction(settings, settings.rules(model)) for model in settings.models)


def _list_scanned_models(settings: Settings) -> tuple[AnyModel, ...]:
    return settings.models + tuple(model.mirrored() for model in settings.models if settings.mirror)


def _list_views(settings: Settings) -> tuple[View, ...]:
    return tuple(
        _create_view(settings, model, is_mirrored, angle)
        for angle in settings.angles
        for is_mirrored in (False, True)[: 1 + settings.mirror]
        for model in settings.models
    )


def _create_view(settings: Settings, model: AnyModel, is_mirrored: bool, angle: float) -> View:
    scanner_type = _SCANNER_TYPES[type(model)]
    operating_point = scanner_type.get_operating_point(model, settings)
    return View(
        model.name,
        is_mirrored,
        angle,
        operating_point,
        model.object_name,
        scanner_type.refines_boxes,
        get_calibration(model),
    )


def _concatenate_hits(parts: list[HitArrays], has_landmarks: bool) -> HitArrays:
    if has_landmarks:
        parts = [
            part._replace(landmarks=np.full((len(part.boxes), LANDMARKS, 2), np.nan, np.float32))
            if part.landmarks is None
            else part
            for part in parts
        ]
    if len(parts) == 1:
        return parts[0]
    boxes, scores, weights, views, landmarks = zip(*parts, strict=True)
    return HitArrays(
        np.concatenate(boxes),
        np.concatenate(scores),
        np.concatenate(weights),
        np.concatenate(views),
        np.concatenate(landmarks) if has_landmarks else None,
    )
