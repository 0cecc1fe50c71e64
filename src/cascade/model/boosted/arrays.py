"""The fields of a Model."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False, repr=False)
class CascadeArrays:
    """A boosted cascade of S stages, T trees, N nodes and F features."""

    name: str
    feature_type: Literal["haar", "lbp"]
    window: tuple[int, int]
    """Width and height."""
    stage_thresholds: NDArray[np.float32]
    """(S,), as the file gives them."""
    stage_starts: NDArray[np.int32]
    """(S + 1,): stage s holds trees stage_starts[s] to stage_starts[s + 1]."""
    tree_starts: NDArray[np.int32]
    """(T + 1,): tree t holds nodes tree_starts[t] to tree_starts[t + 1]."""
    children: NDArray[np.int32]
    """(N, 2), left and right: c > 0 is a later node of the same tree, c <= 0 is its leaf -c."""
    node_features: NDArray[np.int32]
    """(N,): indices into rects, weights and tilted."""
    node_thresholds: NDArray[np.float32]
    """(N,): a Haar value below it goes left. Zeros for LBP."""
    node_tables: NDArray[np.uint32]
    """(N, 8): an LBP code whose bit is set goes left. Zeros for Haar."""
    leaves: NDArray[np.float32]
    """(N + T,): the leaves of tree t start at tree_starts[t] + t."""
    rects: NDArray[np.int32]
    """(F, 3, 4): x, y, width, height; zeros where absent. An LBP feature has one, its top-left cell."""
    weights: NDArray[np.float32]
    """(F, 3): zeros where absent, and for LBP."""
    tilted: NDArray[np.bool_]
    """(F,)."""
    stored_object_name: str | None = None
    """The detected object's name, if the file's `objectName` entry or the caller states it. Not in the digest."""
    header_comment: str = ""
    """The comment before the cascade in its file, usually a licence. Not in the digest."""
