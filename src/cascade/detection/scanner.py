"""The interface that each model family implements: planned levels and pixels in, hits out."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from cascade.detection.canvas import Canvas
from cascade.detection.hits import HitArrays, OperatingPoint
from cascade.detection.search_region import SearchRegion
from cascade.detection.settings import Settings
from cascade.pixels.grey import Grey
from cascade.pixels.level import Level


class ScanResult(NamedTuple):
    hit_arrays: list[HitArrays]
    """The hits, in full-size pixels relative to the search region's origin."""
    window_count: int
    """The number of windows that were evaluated."""
    phase_seconds: dict[str, float]
    """The duration of each phase; empty unless the scan was timed."""


class Scanner(Protocol):
    """Scans one canvas with all the models of one family. Immutable, so threads can share it."""

    refines_boxes: ClassVar[bool]
    """Whether each hit is a finished detection, as opposed to a window that must be clustered."""

    def __init__(
        self, settings: Settings, models: dict[int, Any], levels: Sequence[Level], canvas: Canvas, first_view: int
    ) -> None:
        """`models` is keyed by `Level.model`. A hit's view index is `first_view` plus that key."""

    @staticmethod
    def get_operating_point(model: Any, settings: Settings) -> OperatingPoint:
        """Return the default thresholds of `model` under `settings`."""

    def scan(self, region: SearchRegion, grey: Grey, mask: Grey | None, thread_count: int, timed: bool) -> ScanResult:
        """Scan `grey`, which is `region` rendered on the canvas, at the non-zero pixels of `mask`."""
