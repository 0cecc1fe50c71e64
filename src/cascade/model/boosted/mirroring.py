"""The left-right mirror image of a cascade."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascade.model.boosted.arrays import CascadeArrays
from cascade.model.names import mirror_name

# An LBP code's bits run clockwise from the top left, 7 down to 0. These are the target positions of bits 0 to 7.
_MIRRORED_BITS = (4, 3, 2, 1, 0, 7, 6, 5)


def mirror_fields(model: CascadeArrays) -> dict[str, Any]:
    """Return the fields in which the mirror image of `model` differs from `model`."""
    name = mirror_name(model.name)
    return {"name": name, "rects": _mirror_rects(model), "node_tables": _mirror_lookup_tables(model.node_tables)}


def _mirror_rects(model: CascadeArrays) -> NDArray[np.int32]:
    width = model.window[0]
    x, y, w, h = model.rects.transpose(2, 0, 1)
    present = (w > 0) & (h > 0)
    cells = 3 if model.feature_type == "lbp" else 1
    upright = np.stack([width - x - cells * w, y, w, h], axis=-1)
    # A tilted rectangle's top pixel is in column x - 1, so it can cover the window's first column but never its last.
    # The image of a feature that touches the left edge therefore has to lie one pixel further in.
    touches_left = (present & (x == h)).any(axis=1, keepdims=True)
    tilted = np.stack([width + 1 - x - touches_left, y, h, w], axis=-1)
    mirrored = np.where(model.tilted[:, None, None], tilted, upright)
    return np.where(present[..., None], mirrored, model.rects)


def _mirror_lookup_tables(tables: NDArray[np.uint32]) -> NDArray[np.uint32]:
    codes = np.arange(256)
    mirrored_codes = sum((codes >> bit & 1) << target_bit for bit, target_bit in enumerate(_MIRRORED_BITS))
    goes_left = np.unpackbits(tables.astype("<u4").view(np.uint8), axis=1, bitorder="little")
    return np.packbits(goes_left.take(mirrored_codes, axis=1), axis=1, bitorder="little").view("<u4")
