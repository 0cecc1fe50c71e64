"""Array types and helpers for filling the records of kernel/boosted/records.pxd."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Records = NDArray[np.void]
type Integers = NDArray[np.int64]
type Floats = NDArray[np.float64]

INT16_MIN, INT16_MAX = -32768, 32767


def broadcast_to_lanes(values: NDArray[Any]) -> NDArray[np.uint32]:
    """Return the low 16 bits of each integer value in both halves of a uint32."""
    return ((values.astype(np.int64) & 0xFFFF) * 0x10001).astype(np.uint32)
