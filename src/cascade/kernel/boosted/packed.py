"""The packed form of a cascade: what `cascade.inference.boosted.packing` produces and the kernel reads."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Offsets(NamedTuple):
    """Offsets from a window, in int16 entries. Corner (x, y) of integral image i is at rows[i, y] + columns[x]."""

    rows: NDArray[np.int64]
    columns: NDArray[np.int64]
    norms: int
    scores: int


@dataclass(frozen=True)
class Layout:
    """The memory layout of a tile, for one step and feature scale."""

    step: int
    feature_scale: int
    tile: tuple[int, int]
    """Columns and rows of window positions."""
    planes: NDArray[np.void]
    plane_width: int
    stride: int
    segments: NDArray[np.void]
    in_place: Offsets
    repacked: Offsets


@dataclass(frozen=True)
class NodeLayout:
    """The nodes, with their corner offsets for windows that are either in place or repacked."""

    nodes: NDArray[np.void]
    norms: int
    scores: int
    high_bits: int
    """The offset from the first integral image to the last."""


@dataclass(frozen=True)
class PackedCascade:
    """A cascade for one step, feature scale and lane count. records.pxd declares the arrays' fields."""

    is_haar: bool
    window: tuple[int, int]
    integral_flags: int
    max_tree_size: int
    layout: Layout
    stages: NDArray[np.void]
    branches: NDArray[np.void]
    exact_nodes: NDArray[np.void]
    in_place: NodeLayout
    repacked: NodeLayout
