"""Detection of shot boundaries: cuts, dissolves and gaps in time."""

import bisect
import statistics
from collections import deque
from operator import attrgetter
from typing import NamedTuple

from cascade.tracking._thumbnails import compute_mean_level, is_blend, is_cut
from cascade.tracking._tracks import TIMEOUT_SECONDS

_DISSOLVE_SPANS = (0.2, 0.4, 0.8, 1.6, 3.2)
"""Seconds over which a dissolve is tested."""
_MAX_HISTORY_LENGTH = 400
_GAP_FACTOR = 5
"""An interval this many times the median of the recent intervals is a gap."""
_MAX_FIRST_INTERVAL = 60
"""Seconds. A longer interval between the first two frames is a gap."""
_EXPOSURE_FACTOR = 3
"""A frame is a blackout or a flash if it is this many times closer to black or to white than the reference."""


class _Scene(NamedTuple):
    time: float
    thumbnail: bytes
    mean_level: float


class ShotBoundaryDetector:
    """Compares each frame's scene thumbnail with the earlier ones of its shot."""

    def __init__(self) -> None:
        self._history: deque[_Scene] = deque(maxlen=_MAX_HISTORY_LENGTH)
        self._intervals: deque[float] = deque(maxlen=5)
        self._time = 0.0

    def add_frame(self, thumbnail: bytes, elapsed: float) -> bool:
        """Record a frame that is `elapsed` seconds after the previous one, and return whether it starts a shot."""
        self._time += elapsed
        scene, history = _Scene(self._time, thumbnail, compute_mean_level(thumbnail)), self._history
        is_boundary = False
        if history:
            is_gap = self._is_gap(elapsed)
            self._intervals.append(elapsed)
            if not is_gap and scene.time - history[-1].time <= TIMEOUT_SECONDS and _is_clipped(scene, history[-1]):
                return False  # The next frame is compared with the one before the blackout or flash.
            is_boundary = is_gap or is_cut(history[-1].thumbnail, thumbnail) or self._is_dissolve(scene)
        if is_boundary:
            history.clear()
        history.append(scene)
        return is_boundary

    def _is_gap(self, elapsed: float) -> bool:
        if elapsed <= TIMEOUT_SECONDS:
            return False
        return elapsed > (_GAP_FACTOR * statistics.median(self._intervals) if self._intervals else _MAX_FIRST_INTERVAL)

    def _is_dissolve(self, scene: _Scene) -> bool:
        history = self._history
        for span in _DISSOLVE_SPANS:
            start = bisect.bisect_left(history, scene.time - span, key=attrgetter("time"))
            if start + 1 >= len(history):
                continue
            before, middle = history[start], history[(start + len(history)) // 2]
            if is_blend(before.thumbnail, middle.thumbnail, scene.thumbnail):
                is_fade = _is_clipped(scene, before) or _is_clipped(before, scene)
                if not is_fade and is_cut(before.thumbnail, scene.thumbnail):
                    return True
        return False


def _is_clipped(scene: _Scene, reference: _Scene) -> bool:
    level, reference_level = scene.mean_level, reference.mean_level
    return level * _EXPOSURE_FACTOR < reference_level or (255 - level) * _EXPOSURE_FACTOR < 255 - reference_level
