from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from cascade.kernel.boosted.packed import PackedCascade

VECTOR_LANES: int
MAX_DENSE_STAGES: int

def convert_to_grey(image: NDArray[np.uint8], blue_first: bool, grey: NDArray[np.uint8]) -> None: ...
def resize_image(grey: NDArray[np.uint8], resized: NDArray[np.uint8]) -> None: ...
def clip_boxes(boxes: NDArray[np.int32], width: int, height: int) -> None: ...

class Level(Protocol):
    @property
    def scale(self) -> float: ...
    @property
    def octave(self) -> int: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def columns(self) -> int: ...
    @property
    def rows(self) -> int: ...
    @property
    def box(self) -> tuple[int, int]: ...

class PackedModel:
    def __init__(self, source: PackedCascade) -> None: ...

class PackedPlan:
    probes: int
    bands: int
    def __init__(
        self, levels: Sequence[Level], models: list[PackedModel], width: int, height: int, opencv: bool
    ) -> None: ...

class Scan:
    probes: int
    seconds: dict[str, float]
    is_hit_limit_exceeded: bool
    def __init__(
        self,
        plan: PackedPlan,
        sources: list[NDArray[np.uint8]],
        *,
        mask: NDArray[np.uint8] | None,
        min_deviation: float,
        max_hits: int,
        with_weights: bool,
        timed: bool,
    ) -> None: ...
    def run_worker(self) -> None: ...
    def cancel(self) -> None: ...
    def get_hits(self) -> tuple[NDArray[np.int32], NDArray[np.float64], NDArray[np.int64]]: ...
