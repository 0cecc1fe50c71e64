"""Convert hits to detections: cluster them, score the clusters, and apply non-maximum suppression."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.base import checks
from cascade.boxes.clusters import cluster_boxes
from cascade.boxes.overlap import compute_intersection_area
from cascade.detection import scoring
from cascade.detection.detections import Detections
from cascade.detection.hits import Hits, OperatingPoint, View

_CLUSTER_TOLERANCE = 0.3
"""The maximum edge distance of neighbouring hits, as a fraction of their size. OpenCV's 0.2 splits sparse groups."""
_MAX_IOU = 0.3
"""Two boxes with a higher intersection over union are duplicates."""
_MAX_CONTAINMENT = 0.6
"""Two boxes of one model are duplicates if more than this fraction of the smaller lies in the larger."""
_WEAK_REFINED_FRACTION = 1 / 3
_WEAK_CLUSTER_FRACTION = 1 / 2
"""A weak detection must reach this fraction of each threshold."""
_TRACK_START_MARGIN = 1
"""Added to a multi-view model's operating point to start a track, since every frame risks a false positive."""


class _Candidate(NamedTuple):
    box: tuple[int, int, int, int]
    score: float
    neighbors: int
    view: View
    hit_index: int = 0
    """The hit that supplies its landmarks."""
    weight: float = math.inf
    is_weak: bool = False


class _Thresholds(NamedTuple):
    min_neighbors: int | None
    min_score: float | None
    min_confidence: float | None


def group(
    hits: Hits, min_neighbors: int | None = None, min_score: float | None = None, *, min_confidence: float | None = None
) -> Detections:
    """Merge the hits on each object into one detection.

    Without any threshold, those of the detector that produced `hits` apply.

    Args:
        hits: The result of `Detector.scan`.
        min_neighbors: The minimum number of hits in a detection.
        min_score: The minimum score of a detection.
        min_confidence: The minimum confidence of a detection, from 0 to 1.

    Returns:
        The detections, by descending score.

    Raises:
        TypeError: `hits` is not a `Hits`, or a threshold is not a number.
        ValueError: A threshold is out of range.
    """
    if not isinstance(hits, Hits):
        raise TypeError(f"expected the Hits that Detector.scan returns, got {type(hits).__name__}")
    thresholds = _get_thresholds(hits)
    if min_neighbors is not None or min_score is not None or min_confidence is not None:
        thresholds = _Thresholds(
            None if min_neighbors is None else checks.check_integer("min_neighbors", min_neighbors, 0),
            None if min_score is None else checks.check_number("min_score", min_score),
            None
            if min_confidence is None
            else checks.check_number("min_confidence", min_confidence, minimum=0, maximum=1),
        )
    return _build_detections(hits, _suppress_duplicates(list(_find_candidates(hits, thresholds))))


def group_with_weak(hits: Hits) -> tuple[Detections, int]:
    """Return the detections that may start a track followed by the weak ones, and the count of the former.

    A weak detection is below the default thresholds, and may only continue a track. Explicit thresholds always apply.
    """
    kept = _suppress_duplicates(list(_find_candidates(hits, _get_thresholds(hits), include_weak=True)))
    return _build_detections(hits, kept), sum([not candidate.is_weak for candidate in kept])


def _build_detections(hits: Hits, candidates: list[_Candidate]) -> Detections:
    boxes, scores, neighbors, views, hit_indices, _, _ = zip(*candidates, strict=True) if candidates else [()] * 7
    return Detections(
        np.array(boxes, np.int32).reshape(-1, 4),
        np.array(scores),
        np.array(neighbors, np.int64),
        tuple([view.model for view in views]),
        np.array([view.angle for view in views]),
        hits.image_size,
        objects=tuple([view.object for view in views]),
        landmarks=None if hits.landmarks is None else hits.landmarks.take(hit_indices, axis=0),
        confidence=np.array([candidate.view.calibration.to_confidence(candidate.score) for candidate in candidates]),
        class_names=tuple(dict.fromkeys([view.object for view in hits.views])),
    )


def _get_thresholds(hits: Hits) -> _Thresholds:
    return _Thresholds(hits.min_neighbors, hits.min_score, hits.min_confidence)


def _get_explicit_point(view: View, thresholds: _Thresholds) -> OperatingPoint | None:
    """Return the operating point that `thresholds` set, or None if the default of `view` applies."""
    min_neighbors, min_score, min_confidence = thresholds
    if min_confidence is not None:
        # The epsilon keeps a detection whose confidence equals the threshold.
        return OperatingPoint(max(min_score or 0.0, view.calibration.to_score(min_confidence) - 1e-9))
    if min_score is not None:
        return OperatingPoint(min_score)
    # As in OpenCV, min_neighbors alone is a cascade's threshold. A refined box needs its score too.
    return None if min_neighbors is None or view.is_refined else OperatingPoint(0.0)


def _find_candidates(hits: Hits, thresholds: _Thresholds, include_weak: bool = False) -> Iterator[_Candidate]:
    """Yield each view's candidates that reach the thresholds."""
    neighbors = thresholds.min_neighbors or 0
    for view_index, view in enumerate(hits.views if len(hits.boxes) else ()):
        indices = np.flatnonzero(hits.view_indices == view_index) if len(hits.views) > 1 else None
        explicit_point, point = _get_explicit_point(view, thresholds), view.operating_point
        find = _filter_refined_hits if view.is_refined else _cluster_hits
        if explicit_point or not include_weak:
            yield from find(hits, indices, view, neighbors, explicit_point or point)
            continue
        fraction = _WEAK_REFINED_FRACTION if view.is_refined else _WEAK_CLUSTER_FRACTION
        weak_point = OperatingPoint(fraction * point.min_score, fraction * point.min_weight)
        start_score = point.min_score + _TRACK_START_MARGIN * view.is_refined
        for candidate in find(hits, indices, view, neighbors, weak_point):
            yield candidate._replace(is_weak=candidate.score < start_score or candidate.weight < point.min_weight)


def _filter_refined_hits(
    hits: Hits, indices: NDArray[np.intp] | None, view: View, min_neighbors: int, point: OperatingPoint
) -> Iterator[_Candidate]:
    for index in range(len(hits.boxes)) if indices is None else indices.tolist():
        score, neighbors = hits.scores.item(index), math.ceil(hits.weights.item(index))
        if score >= point.min_score and neighbors >= min_neighbors:
            yield _Candidate(tuple(hits.boxes[index].tolist()), score, neighbors, view, index)


def _cluster_hits(
    hits: Hits, indices: NDArray[np.intp] | None, view: View, min_neighbors: int, point: OperatingPoint
) -> Iterator[_Candidate]:
    """Yield one candidate per cluster. Its box is the mean of its hits, weighted by their weighted margins."""
    selection = slice(None) if indices is None else indices
    boxes, weights = hits.boxes[selection], hits.weights[selection]
    if len(boxes) < max(1, min_neighbors):
        return
    margins = scoring.compute_weighted_margin(hits.scores[selection], weights)
    labels = cluster_boxes(boxes, _CLUSTER_TOLERANCE)
    sums = [np.bincount(labels, column).tolist() for column in (None, weights, margins, *(boxes.T * margins))]
    for count, weight, total, x, y, width, height in zip(*sums, strict=True):
        if (
            count >= min_neighbors
            and weight >= point.min_weight
            and (score := scoring.compute_group_score(total)) >= point.min_score
        ):
            # The corner rounds half down, since rounding both corner and size up could cross the image border.
            box = int(x / total + 0.499), int(y / total + 0.499), round(width / total), round(height / total)
            yield _Candidate(box, score, count, view, 0 if indices is None else indices.item(0), weight)


def _suppress_duplicates(candidates: list[_Candidate]) -> list[_Candidate]:
    """Drop each box that overlaps a higher-ranked one. A spatial grid keeps the time linear in the box count."""
    if len(candidates) < 2:
        return candidates
    side = 2 * math.isqrt(sum(candidate.box[2] * candidate.box[3] for candidate in candidates) // len(candidates))
    grid: defaultdict[tuple[int, int], list[_Candidate]] = defaultdict(list)
    kept = []
    for candidate in sorted(candidates, key=_get_sort_key):
        x, y, width, height = candidate.box
        columns, rows = range(x // side, (x + width) // side + 1), range(y // side, (y + height) // side + 1)
        cells = [grid[cell] for cell in product(columns, rows)]
        if not any(_is_duplicate(candidate, other) for cell in cells for other in cell):
            kept.append(candidate)
            for cell in cells:
                cell.append(candidate)
    return kept


def _get_sort_key(candidate: _Candidate) -> tuple[bool, float, int, tuple[int, int, int, int], int, View]:
    return candidate.is_weak, -candidate.score, candidate.box[1], candidate.box, candidate.neighbors, candidate.view


def _is_duplicate(first: _Candidate, second: _Candidate) -> bool:
    intersection: int = compute_intersection_area(first.box, second.box)
    areas = first.box[2] * first.box[3], second.box[2] * second.box[3]
    if intersection > _MAX_IOU * (sum(areas) - intersection):
        return True
    return first.view.model == second.view.model and intersection > _MAX_CONTAINMENT * min(areas)
