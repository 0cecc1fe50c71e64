"""Runs a multi-view model on the pyramid levels of an image, and returns the refined boxes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade import limits
from cascade.base.threads import run_in_threads
from cascade.inference.multiview.packing import pack_level, pack_network, pack_proposer, pack_stages
from cascade.kernel import backends
from cascade.kernel.multiview.layouts import ColourLayout
from cascade.model.multiview.model import LANDMARKS, MultiviewModel
from cascade.pixels.grey import Grey, convert_to_grey, flip_image
from cascade.pixels.level import Level

if TYPE_CHECKING:
    from cascade.kernel.multiview._multiview import PackedNetwork, PackedPlan, PackedProposer

MIRRORED_LANDMARKS = [1, 0, 2, 4, 3]
"""The permutation of landmarks under a horizontal flip: the eyes swap, and so do the mouth corners."""

_MIN_WINDOWS_PER_THREAD = 16_000
"""Below this, waking a thread costs more time than it saves."""
_IDENTITY = np.eye(2, 3)


class ColourImage(NamedTuple):
    """The colour pixels of a scanned image. They are read in place, and only around candidates."""

    pixels: NDArray[np.uint8]
    """(H, W, 3) RGB, with any strides."""
    matrix: NDArray[np.float64] = _IDENTITY
    """(2, 3): the affine map from scanned coordinates to those of `pixels`. (0, 0) is an image's top-left corner."""


class RefinedBoxes(NamedTuple):
    """The N candidates that passed the model's last stage. All arrays are float64; lengths are in scanned pixels."""

    centres: NDArray[np.float64]
    """(N, 2): x and y."""
    sizes: NDArray[np.float64]
    """(N, 2): width and height."""
    logits: NDArray[np.float64]
    """(N,). For a model without networks, the proposer's score divided by 256."""
    window_counts: NDArray[np.float64]
    """(N,): the number of accepted windows that were merged into each box."""
    landmarks: NDArray[np.float64]
    """(N, LANDMARKS, 2): x and y."""

    def select_boxes(self, indices: NDArray[np.intp] | NDArray[np.bool_] | slice) -> RefinedBoxes:
        """Return the boxes at `indices`."""
        return RefinedBoxes(*(array[indices] for array in self))


class MultiviewResult(NamedTuple):
    boxes: RefinedBoxes
    window_count: int
    """The number of windows that the proposer scored."""
    phase_seconds: dict[str, float]
    """Empty unless the scan was timed."""


class _PackedModel:
    """One model, packed for one back end."""

    def __init__(self, model: MultiviewModel, backend: str) -> None:
        if TYPE_CHECKING:  # Every build has the portable build's interface.
            import cascade.kernel.multiview._multiview as kernel
        else:
            kernel = backends.import_multiview_kernel(backend)
        self.plan_class = kernel.PackedPlan
        self.networks: list[PackedNetwork] = [kernel.PackedNetwork(pack_network(network)) for network in model.networks]

        @lru_cache(maxsize=32)
        def get_proposer(step: int) -> PackedProposer:
            return kernel.PackedProposer(pack_proposer(model.proposer, step))

        self.get_proposer = get_proposer


_get_packed_model = lru_cache(maxsize=32)(_PackedModel)


class MultiviewPlan:
    """The scan of one image size by one model. Thread-safe."""

    def __init__(
        self,
        model: MultiviewModel,
        levels: Sequence[Level],
        size: tuple[int, int],
        reduction: int = 1,
        accurate: bool = False,
    ) -> None:
        """Plan the scan.

        Args:
            model: The model to run.
            levels: The pyramid levels, in scanned pixels.
            size: Width and height of the scanned image.
            reduction: Full-size pixels per scanned pixel.
            accurate: Whether to use the thresholds and stages of the accurate preset.
        """
        self._model, self._size = model, size
        self._levels = [pack_level(model, level, reduction, accurate) for level in levels]
        self._stages = pack_stages(model, accurate)
        self._steps = [level.step // level.feature_scale for level in levels]
        self._plans_by_backend: dict[str, PackedPlan] = {}

    def _pack_plan(self, backend: str) -> PackedPlan:
        packed = _get_packed_model(self._model, backend)
        proposers = [packed.get_proposer(step) for step in self._steps]
        stages, networks = [stage for _, stage in self._stages], [packed.networks[index] for index, _ in self._stages]
        plan = packed.plan_class(self._levels, proposers, stages, networks, *self._size)
        return self._plans_by_backend.setdefault(backend, plan)

    def _pack_colour(self, colour: ColourImage) -> ColourLayout:
        matrix = colour.matrix
        if self._model.flipped:
            matrix = matrix @ [[-1, 0, self._size[0]], [0, 1, 0], [0, 0, 1]]
        return ColourLayout(colour.pixels, [round(value * 65536) for value in matrix.ravel().tolist()])

    def scan_image(
        self,
        grey: Grey,
        thread_count: int = 1,
        mask: Grey | None = None,
        timed: bool = False,
        colour: ColourImage | None = None,
    ) -> MultiviewResult:
        """Run the model on one image.

        Args:
            grey: (height, width) pixels of the planned size.
            thread_count: The maximum number of threads.
            mask: (height, width). If given, only windows centred on a nonzero pixel are scored.
            timed: Whether to measure `phase_seconds`.
            colour: The pixels that colour networks read. If None, they treat the image as grey.

        Raises:
            ValueError: The proposer accepted more than `limits.MAX_HITS` candidates.
        """
        backend, flipped = backends.backend(), self._model.flipped
        plan = self._plans_by_backend.get(backend) or self._pack_plan(backend)
        prepare_pixels = flip_image if flipped else convert_to_grey
        scan = plan.create_scan(
            prepare_pixels(grey),
            None if mask is None else prepare_pixels(mask),
            colour and self._pack_colour(colour),
            limits.MAX_HITS,
            timed,
        )
        try:
            run_in_threads(scan.run_worker, min(thread_count, plan.window_count // _MIN_WINDOWS_PER_THREAD))
        finally:
            scan.stop_workers()
        if scan.has_too_many_hits:
            raise limits.make_hit_limit_error()
        rows = np.empty((scan.count, 6 + 2 * LANDMARKS))
        scan.copy_results(rows)
        centres, landmarks = rows[:, :2], rows[:, 6:].reshape(-1, LANDMARKS, 2)
        if flipped:
            landmarks = landmarks[:, MIRRORED_LANDMARKS]
            for points in centres, landmarks:
                points[..., 0] = self._size[0] - points[..., 0]
        boxes = RefinedBoxes(centres, rows[:, 2:4], rows[:, 4], rows[:, 5], landmarks)
        return MultiviewResult(boxes, scan.window_count, scan.seconds if timed else {})
