import numpy as np
from numpy.typing import NDArray

from cascade.kernel.multiview.layouts import ColourLayout, LevelLayout, NetworkLayout, ProposerLayout, StageLayout

class PackedProposer:
    def __init__(self, proposer: ProposerLayout) -> None: ...

class PackedNetwork:
    def __init__(self, layout: NetworkLayout) -> None: ...

class PackedPlan:
    window_count: int
    def __init__(
        self,
        levels: list[LevelLayout],
        proposers: list[PackedProposer],
        stages: list[StageLayout],
        networks: list[PackedNetwork],
        width: int,
        height: int,
    ) -> None: ...
    def create_scan(
        self,
        grey: NDArray[np.uint8],
        mask: NDArray[np.uint8] | None,
        colour: ColourLayout | None,
        max_hits: int,
        timed: bool,
    ) -> Scan: ...

class Scan:
    count: int
    window_count: int
    seconds: dict[str, float]
    has_too_many_hits: bool
    def run_worker(self) -> None: ...
    def stop_workers(self) -> None: ...
    def copy_results(self, results: NDArray[np.float64]) -> None: ...
