import numpy as np
from numpy.typing import NDArray

TIMEOUT_SECONDS: float

class Tracks:
    @property
    def count(self) -> int: ...
    def get_open_ids(self) -> set[int]: ...
    def end_tracks(self) -> None: ...
    def link_detections(
        self,
        boxes: NDArray[np.int32],
        objects: tuple[str, ...],
        thumbnails: bytes,
        confident_count: int,
        image_size: tuple[int, int],
        elapsed: float,
    ) -> tuple[list[int], NDArray[np.int32], NDArray[np.int64]]: ...
