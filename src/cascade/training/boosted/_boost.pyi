import numpy as np
from numpy.typing import NDArray

def compute_lbp_codes(windows: NDArray[np.uint8], cells: NDArray[np.int32], codes: NDArray[np.uint8]) -> None: ...
def add_leaf_values(codes: NDArray[np.uint8], leaves: NDArray[np.int32], sums: NDArray[np.int32]) -> None: ...
def accumulate_code_weights(
    codes: NDArray[np.uint8],
    rows: NDArray[np.intp],
    weights: NDArray[np.uint32],
    positive_count: int,
    totals: NDArray[np.uint32],
) -> None: ...
