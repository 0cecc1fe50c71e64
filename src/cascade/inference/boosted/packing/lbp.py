"""LBP nodes for 16-bit lanes."""

import numpy as np
from numpy.typing import NDArray

from cascade.inference.boosted.packing.arrays import INT16_MAX, Integers, Records, broadcast_to_lanes
from cascade.inference.boosted.packing.layout import IntegralSlice
from cascade.kernel.boosted.packed import Offsets
from cascade.kernel.boosted.records import LBP_NODE, IntegralFlag, NodeKind

_HIGH_BITS = 12
"""A cell difference whose sign the high bits cannot determine is under 7 << 12, so the low 16 bits give its sign."""

_LOADS = [22, 24, 48]
"""The cost of a node in vector loads, indexed by NodeKind."""


class LbpNodes:
    def __init__(self, exact_nodes: Records, code_tables: NDArray[np.uint32], feature_scale: int) -> None:
        self._cells = exact_nodes["rects"][:, 0].astype(np.int64)
        # The kernel's code has a bit for each darker cell: OpenCV's code inverted, so its table backwards.
        bits = np.unpackbits(code_tables.astype("<u4").view(np.uint8), axis=1, bitorder="little")
        self._code_tables = np.packbits(bits[:, ::-1], axis=1, bitorder="little")
        max_values = 255 * feature_scale**2 * self._cells[:, 2] * self._cells[:, 3]
        fits = [max_values <= INT16_MAX, max_values < 2**16, max_values >> _HIGH_BITS <= INT16_MAX - 8]
        self.kinds: Integers = np.select(
            fits, [NodeKind.SMALL_CELLS, NodeKind.MEDIUM_CELLS, NodeKind.LARGE_CELLS], NodeKind.EXACT_ONLY
        )
        self.costs: Integers = np.select(fits, _LOADS, 1)
        self.integrals = (
            [IntegralSlice(False, 0)] if fits[1].all() else [IntegralSlice(False, 0), IntegralSlice(False, _HIGH_BITS)]
        )

    def get_integral_flags(self, wrap_squares: bool) -> int:
        return IntegralFlag.SHORT_SUMS if len(self.integrals) == 1 else IntegralFlag.SUMS

    def fill_branches(self, branches: Records) -> None:
        """LBP nodes are exact, and have no bounds."""

    def pack_nodes(self, offsets: Offsets, branches: Records, gains: Integers) -> Records:
        x, y, width, height = self._cells.T[:, :, None]
        columns = offsets.columns[x + width * np.arange(4)]
        nodes = np.zeros(len(gains), LBP_NODE)
        nodes["rows"] = offsets.rows[0, y + height * np.arange(4)] + columns[:, :1]
        nodes["columns"] = columns[:, 1:] - columns[:, :1]
        nodes["gain"] = broadcast_to_lanes(gains)
        nodes["table"] = self._code_tables
        return nodes
