import numpy as np
from numpy.typing import NDArray

def run_sgd_epoch(
    codes: NDArray[np.uint8],
    offsets: NDArray[np.intp],
    window_size: int,
    labels: NDArray[np.float32],
    views: NDArray[np.int8],
    rate: float,
    tables: NDArray[np.float32],
    biases: NDArray[np.float32],
) -> None: ...
