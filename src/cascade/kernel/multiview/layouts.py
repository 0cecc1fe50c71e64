"""The records that the multi-view kernel reads. `cascade.inference.multiview` builds them from a model."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Location(NamedTuple):
    """The location of a value for the first window of a tile."""

    array: int
    row: int
    column: int


class Operation(NamedTuple):
    """Computes one array: the mean of four locations, or an LBP code that compares four pairs of locations."""

    is_mean: bool
    sources: list[Location]
    """For a code: the first location of each pair, then the second of each pair."""
    extra_rows: int
    """Rows to compute below the tile's last row of windows."""


class ProposerLayout(NamedTuple):
    """A proposer for windows that are `step` pixels apart. See struct Program."""

    step: int
    frame: tuple[int, int]
    operations: list[Operation]
    features: list[Location]
    tables: NDArray[np.uint8]
    biases: tuple[int, ...]


class LevelLayout(NamedTuple):
    """One pyramid level. See struct Level."""

    octave: int
    block_size: int
    size: tuple[int, int]
    columns: int
    rows: int
    box_size: tuple[int, int]
    """Width and height of a candidate, in 256ths of an image pixel."""
    threshold: int


class LayerLayout(NamedTuple):
    """One convolution. See struct Layer."""

    weights: NDArray[np.int8]
    biases: NDArray[np.int32]
    shifts: NDArray[np.int32]
    taps: NDArray[np.int32]
    starts: NDArray[np.int32]
    positions: int
    group_size: int


class NetworkLayout(NamedTuple):
    """A network for batches of up to `batch_size` patches. See struct Network."""

    patch_size: int
    span: tuple[int, int]
    batch_size: int
    layers: list[LayerLayout]
    colour: bool


class StageLayout(NamedTuple):
    """One stage under one preset. See struct Stage."""

    mirrored: bool
    threshold: int
    skip_above: int
    logit_weight: int
    box_weight: int
    overlap: float


class ColourLayout(NamedTuple):
    """The colour pixels of a scan. See struct ColourSource."""

    pixels: NDArray[np.uint8]
    matrix: list[int]
