import numpy as np
from numpy.typing import NDArray

def warp_channel(
    source: NDArray[np.uint8], matrix: NDArray[np.float64], target: NDArray[np.uint8], is_mask: bool
) -> None: ...
def warp_crops(
    pixels: NDArray[np.uint8], crops: NDArray[np.intp], matrices: NDArray[np.float64], targets: NDArray[np.uint8]
) -> None: ...
