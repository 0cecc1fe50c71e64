from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

def parse_numbers(
    texts: list[str], parse_fallback: Callable[[str, int], float]
) -> tuple[NDArray[np.float64], NDArray[np.intp]]: ...
