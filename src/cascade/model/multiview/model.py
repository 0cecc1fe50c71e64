"""A multi-view model: lookup tables that propose windows, and integer networks that filter and refine them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.base.atomic import write_file_atomically
from cascade.model.names import mirror_name

ONE = 256
"""Positions, logits and the networks' other outputs are fixed-point numbers, in 256ths."""
VIEWS = 3
FEATURES_PER_GROUP = 8
MAX_VOTE = 31
"""The maximum table entry. The entries of FEATURES_PER_GROUP features must sum within a byte."""
CHANNEL_MULTIPLE = 16
"""Every layer's number of outputs is a multiple of this."""
LANDMARKS = 5
CELL_CHANNELS = 8
"""Inputs of a colour network for each 2×2 block of its patch: four luma, two chroma, size and contrast."""
INPUT_GAIN = 20
"""Units of a network's input per mean absolute deviation of its patch."""

_CENTRE = (1, 1)
PATTERNS = (
    tuple((point, _CENTRE) for point in ((1, 0), (2, 1), (1, 2), (0, 1))),
    tuple((point, _CENTRE) for point in ((0, 0), (2, 0), (2, 2), (0, 2))),
    (((0, 0), (2, 2)), ((1, 0), (1, 2)), ((2, 0), (0, 2)), ((2, 1), (0, 1))),
)
"""The four pairs of cells, in a 3×3 grid, that a code compares. The first pair gives the highest bit."""
CELL_SIZES = (1, 2, 3)
"""In pixels. A cell is the mean of 2×2 overlapping cells of the previous size."""


class Proposer(NamedTuple):
    """F multi-block LBP features. A window's score is the maximum over views of the bias plus the table entries."""

    frame: tuple[int, int]
    """Width and height of the pixels that it reads, centred on the window."""
    features: NDArray[np.int32]
    """(F, 4): cell size, pattern, and the x and y of the grid's corner in the frame."""
    tables: NDArray[np.uint8]
    """(F, VIEWS, 16): the entry for each code."""
    biases: tuple[int, ...]
    threshold: int
    """A window is accepted if its score exceeds this."""
    threshold_decrement: int = 0
    """Subtracted from the threshold for each of the first three octaves of size, where windows are fewer."""
    accurate_threshold: int | None = None
    """Replaces `threshold` in the accurate preset, unless it is None."""


class Layer(NamedTuple):
    """A convolution without padding: (bias + Σ weight · input) >> shift, clipped to 0..127 except in the last layer."""

    weights: NDArray[np.int8]
    """(outputs, kernel, kernel, inputs)."""
    biases: NDArray[np.int32]
    shifts: NDArray[np.int32]
    stride: int


class Network(NamedTuple):
    """Maps a patch to a logit, a box offset and size, and landmarks. Lengths are in sides, √(width · height)."""

    patch_size: int
    """Width and height of the patch, in samples."""
    span: tuple[int, int]
    """Width and height of the image region that the patch covers, in 256ths of a side."""
    layers: tuple[Layer, ...]
    symmetric: bool = False
    """Whether it was trained on mirrored patches too."""
    colour: bool = False
    """Whether its input is (patch_size / 2, patch_size / 2, CELL_CHANNELS) instead of (patch_size, patch_size, 1)."""

    @property
    def input_shape(self) -> tuple[int, int]:
        """The side and the channel count of the first layer's input."""
        return (self.patch_size // 2, CELL_CHANNELS) if self.colour else (self.patch_size, 1)


class Stage(NamedTuple):
    """One run of a network on the candidates, followed by a threshold and non-maximum suppression."""

    network_index: int
    threshold: int | None
    """A candidate is accepted if its updated logit, in 256ths, exceeds this. None omits the stage by default."""
    accurate_threshold: int | None
    """The same for the accurate preset."""
    mirrored: bool = False
    """Whether the network runs on the horizontally flipped patch."""
    skip_above: int | None = None
    """Candidates with a higher logit pass unchanged. Ignored in the first stage that runs."""
    logit_weight: int = ONE
    """The weight of the network's logit, in 256ths; the candidate's previous logit has the rest."""
    box_weight: int = ONE
    """The same for the box and the landmarks."""
    overlap_percent: int = 45
    """Boxes whose IoU with a better box exceeds this are suppressed. 0 disables suppression."""


def make_default_stages(networks: Sequence[Network], thresholds: Sequence[int]) -> tuple[Stage, ...]:
    """Return the stages of format version 1: run the first network once, and the second twice, averaging its logits.

    Args:
        networks: Up to two networks, for filtering and for refinement.
        thresholds: One logit for each network, in 256ths. The accurate preset lowers them by 1 and by 3.5 logits.
    """
    stages = []
    for index, (network, threshold) in enumerate(zip(networks, thresholds, strict=True)):
        if index == 0:
            stages.append(Stage(index, threshold, threshold - ONE, overlap_percent=50))
        else:
            stage = Stage(index, threshold, threshold - 7 * ONE // 2)
            stages += stage, stage._replace(mirrored=network.symmetric, logit_weight=ONE // 2)
    return tuple(stages)


# `serialization` and `validation` import the types of this module, so the methods import them when called.
@dataclass(frozen=True, eq=False, repr=False)
class MultiviewModel:
    """An immutable model. The constructor copies and validates all fields, and raises ModelError for invalid ones."""

    feature_type: ClassVar[str] = "multiview"

    name: str
    object_name: str
    window: tuple[int, int]
    """Width and height of the object's typical box on a level, in pixels."""
    sizes: tuple[int, int]
    """The default minimum and maximum box width, in pixels; a maximum of 0 means unlimited."""
    proposer: Proposer
    networks: tuple[Network, ...]
    stages: tuple[Stage, ...]
    """Run in order on the proposer's candidates."""
    has_landmarks: bool = False
    operating_logit: int = 0
    """The default minimum logit of a detection, in 256ths."""
    flipped: bool = False
    """Whether the model scans the horizontally flipped image."""
    accurate_scale: float = 0.5
    """The box width of the accurate preset's first level, relative to `sizes[0]`."""
    calibration: tuple[float, float] = (1.0, 0.0)
    """A detection's confidence is sigmoid(calibration[0] * logit + calibration[1])."""
    size_penalty: tuple[float, float] = (1.0, 0.0)
    """A side in pixels, and the logits that a box loses for each octave by which its side is smaller."""

    def __post_init__(self) -> None:
        from cascade.model.multiview.validation import freeze_fields, validate_model

        vars(self).update(freeze_fields(self))
        validate_model(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # Unpickled arrays are writable, so unpickling must call the constructor.
        return MultiviewModel, tuple(getattr(self, field.name) for field in fields(self))

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, MultiviewModel) and self.name == other.name and self.digest == other.digest
        )

    def __hash__(self) -> int:
        return hash((self.name, self.operating_logit, self.proposer.threshold))

    def __repr__(self) -> str:
        return f"<MultiviewModel {self.name!r}: {self.object_name!r}, {len(self.proposer.features)} features>"

    @property
    def uses_colour(self) -> bool:
        """Whether any network reads colour pixels."""
        return any(network.colour for network in self.networks)

    @property
    def accurate_width(self) -> float:
        """The box width of the accurate preset's first level, in pixels. Refined boxes may be narrower."""
        return self.accurate_scale * self.sizes[0]

    @cached_property
    def digest(self) -> str:
        """The hexadecimal SHA-256 of all fields except `name`."""
        from cascade.model.multiview.serialization import compute_digest

        return compute_digest(self)

    def mirrored(self) -> MultiviewModel:
        """Return the model that detects the left-right mirror images of this model's objects."""
        return self._mirrored_model

    @cached_property
    def _mirrored_model(self) -> MultiviewModel:
        return replace(self, name=mirror_name(self.name), flipped=not self.flipped)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = True) -> None:
        """Write the model atomically to `path`.

        Raises:
            ValueError: `path` does not end in `.npz`.
            FileExistsError: `path` exists and `overwrite` is false.
        """
        if not os.fspath(path).lower().endswith(".npz"):
            raise ValueError(f"{path}: a multi-view model can only be saved as .npz; OpenCV's formats cannot hold it")
        write_file_atomically(path, self.to_bytes(), overwrite)

    def to_bytes(self) -> bytes:
        """Return the content of the model's `.npz` file."""
        from cascade.model.multiview.serialization import write_multiview

        return write_multiview(self)
