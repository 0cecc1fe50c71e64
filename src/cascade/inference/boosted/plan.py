"""Scans the planned levels of a grey image with boosted cascades, and returns the accepted windows."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade import limits
from cascade.base.threads import run_in_threads
from cascade.inference.boosted.packing import MIN_DEVIATION, Packer
from cascade.kernel import backends
from cascade.model import Model
from cascade.pixels.grey import Grey, convert_to_grey, halve_image
from cascade.pixels.level import Level

if TYPE_CHECKING:
    from cascade._core import PackedModel, PackedPlan

__all__ = ["MIN_DEVIATION", "AcceptedWindows", "BoostedPlan", "clip_boxes"]

_MIN_WINDOWS_PER_THREAD = 20_000
"""With fewer windows, waking a thread costs more than it saves."""


class AcceptedWindows(NamedTuple):
    """Accepted windows, ordered by level, y and x."""

    boxes: NDArray[np.int32]
    weights: NDArray[np.float64]
    """The last stage's sums; empty unless the scan ran `with_weights`."""
    level_counts: NDArray[np.int64]
    probes: int
    seconds: dict[str, float]
    """The time of each phase, summed over the threads; empty unless the scan was timed."""

    @property
    def levels(self) -> NDArray[np.intp]:
        """The index of each hit's level."""
        return np.arange(len(self.level_counts)).repeat(self.level_counts.astype(np.intp, copy=False))


def clip_boxes(boxes: NDArray[np.int32], width: int, height: int) -> None:
    """Clip the (N, 4) `boxes` in place at the right and bottom edges of a `width` × `height` image."""
    backends.kernel.clip_boxes(boxes, width, height)


@lru_cache(maxsize=32)
def _get_packing_function(model: Model) -> Callable[[str, int, int, bool], PackedModel]:
    """Return a function that packs `model`, cached by back end, step, feature scale and OpenCV mode."""
    packer = Packer(model)

    @lru_cache(maxsize=128)
    def pack_model(backend: str, step: int, feature_scale: int, opencv: bool) -> PackedModel:
        kernel = backends.kernel
        return kernel.PackedModel(
            packer.pack(step, feature_scale, kernel.VECTOR_LANES, kernel.MAX_DENSE_STAGES, opencv)
        )

    return pack_model


class BoostedPlan:
    """The scan of one image size. Threads may share it.

    With `opencv`, OpenCV's behaviour applies: the skip rule, sums of squares that wrap, and boxes that extend past the
    image. Consecutive levels that differ only in their model share their resampling and integral images.
    """

    def __init__(
        self, models: Sequence[Model], levels: Sequence[Level], size: tuple[int, int], opencv: bool = False
    ) -> None:
        if opencv:  # Other callers have checked the image, and `size` may be that of a larger, rotated copy.
            limits.check_pixel_count(*size)
        if len(levels) > limits.MAX_LEVELS:
            raise ValueError(
                f"{len(levels):,} levels are more than the limit of {limits.MAX_LEVELS:,}; use a larger scale factor"
            )
        self._models = [_get_packing_function(model) for model in models]
        self._levels = list(levels)
        self._octaves = max([level.octave for level in levels], default=0)
        self._size = size
        self._opencv = opencv
        self._by_backend: dict[str, PackedPlan] = {}

    def _get_packed_plan(self) -> PackedPlan:
        backend = backends.backend()
        if backend not in self._by_backend:
            # Any step larger than the level gives the same single window.
            models = [
                self._models[level.model](backend, min(level.step, 2**30), level.feature_scale, self._opencv)
                for level in self._levels
            ]
            self._by_backend[backend] = backends.kernel.PackedPlan(self._levels, models, *self._size, self._opencv)
        return self._by_backend[backend]

    def scan(
        self,
        grey: Grey,
        threads: int = 1,
        min_deviation: float = 10.0,
        mask: NDArray[np.uint8] | NDArray[np.bool_] | None = None,
        with_weights: bool = True,
        timed: bool = False,
    ) -> AcceptedWindows:
        """Evaluate every window of the plan's levels.

        Args:
            grey: A uint8 image (H, W) of the plan's size.
            threads: The maximum number of threads.
            min_deviation: Haar models reject windows whose standard deviation, in grey levels, is not above this.
            mask: An array (H, W); only windows whose box is centred on a non-zero element are evaluated.
            with_weights: Whether to compute each hit's exact last-stage sum.
            timed: Whether to measure the time of each phase.

        Raises:
            ValueError: If `min_deviation` is out of range, or the hits exceed `limits.MAX_HITS`.
        """
        if not MIN_DEVIATION <= min_deviation <= 255:
            raise ValueError(f"min_deviation must be from {MIN_DEVIATION} to 255, got {min_deviation}")
        plan = self._get_packed_plan()
        start = perf_counter()
        sources = [convert_to_grey(grey)]
        for _ in range(self._octaves):
            sources.append(halve_image(sources[-1]))
        halving_seconds = perf_counter() - start

        scan = backends.kernel.Scan(
            plan,
            sources,
            mask=None if mask is None else convert_to_grey(mask.view(np.uint8)),
            min_deviation=min_deviation,
            max_hits=limits.MAX_HITS,
            with_weights=with_weights,
            timed=timed,
        )
        try:
            run_in_threads(scan.run_worker, min(threads, plan.bands, plan.probes // _MIN_WINDOWS_PER_THREAD))
        finally:
            scan.cancel()
        if scan.is_hit_limit_exceeded:
            raise limits.make_hit_limit_error()
        seconds = scan.seconds if timed else {}
        if timed:
            seconds["resample"] += halving_seconds
        return AcceptedWindows(*scan.get_hits(), scan.probes, seconds)
