"""The order in which the kernel tries a model's stages. `python -m bench.stage_order IMAGES` measures the table.

A window must pass every stage, so the order changes the time and never a hit. The file's order is seldom the quickest:
each stage was trained on what the earlier ones let through, and a later one often rejects more for its cost.
"""

import zlib

import numpy as np
from numpy.typing import NDArray

from cascade.model import Model

_EARLY_STAGES: dict[int, tuple[int, ...]] = {
    0xB8467CBA: (4, 9, 14, 10, 13, 1, 17, 21, 12, 15, 18, 2, 11, 20, 16, 22, 19, 6, 3, 8, 5, 7),  # haarcascade_eye
    0x0E2469BD: (9, 13, 1, 14, 10, 16, 15, 12, 11, 6, 7, 8, 4, 3, 2, 5),  # haarcascade_eye_tree_eyeglasses
    0x42CFD0A7: (4, 14, 15, 13, 16, 12, 10, 11, 9, 6),  # haarcascade_frontalcatface
    0xB802D04B: (13, 10, 15, 16, 17, 14, 11, 12),  # haarcascade_frontalcatface_extended
    0xB70FC1E6: (2, 8, 9, 13, 12, 14, 11, 10, 7, 5, 4, 6, 3, 1),  # haarcascade_frontalface_alt
    0xD3025B09: (2, 3, 5, 12, 11, 10, 8, 9, 6, 7, 4, 1),  # haarcascade_frontalface_alt2
    0x7FD2EA04: (5, 7, 8, 11, 13, 16, 17, 15, 14, 12, 9, 6, 2, 4),  # haarcascade_frontalface_alt_tree
    0xBBDB541D: (3, 7, 6, 9, 8, 12, 13, 11, 10, 5, 4, 1, 2),  # haarcascade_frontalface_default
    0xBD9302FE: (4, 16, 13, 17, 20, 21, 23, 22, 15, 7),  # haarcascade_fullbody
    0x38066A19: (7, 6, 11, 9, 13, 14, 18, 16, 12),  # haarcascade_lefteye_2splits
    0x0A2EE7EA: (11, 7, 12, 9, 13, 8, 10, 5, 4),  # haarcascade_license_plate_rus_16stages
    0xF6CD7B41: (4, 13, 5, 3, 16, 6, 12, 15, 20, 19, 18, 17),  # haarcascade_lowerbody
    0x610C2313: (1, 8, 9, 15, 12, 14, 13, 10, 11, 7, 4, 6, 5, 3, 2),  # haarcascade_profileface
    0x5DFD4CD9: (1, 8, 14, 15, 12, 16, 17, 13),  # haarcascade_righteye_2splits
    0xF8B12046: (13, 5, 3, 16, 7, 11, 6, 15, 14, 12, 17, 4),  # haarcascade_russian_plate_number
    0x652E04E6: (13, 11, 14, 15, 17, 18, 16, 3, 6, 10, 8, 4, 2, 7, 12, 1, 5, 9),  # haarcascade_smile
    0xDEE3F6FF: (7, 8, 14, 6, 12, 13, 2, 16, 17, 11, 3, 15, 1, 4, 5, 10, 9),  # haarcascade_upperbody
    0xB66217C4: (13, 14, 15, 12, 18, 11, 16, 17, 5, 7, 10, 6),  # lbpcascade_frontalcatface
    0x60D4833F: (1, 5, 8, 7, 15, 13, 11, 10, 18, 16, 17, 2, 9, 12, 14, 3, 6),  # lbpcascade_frontalface
    0x4F466FBA: (8, 11, 7, 6, 10, 9, 12, 13, 5),  # lbpcascade_frontalface_improved
    0xFB8B9CA9: (2, 6, 9, 13, 5, 8, 3, 10, 12, 7, 11),  # lbpcascade_profileface
    0x677AB508: (3, 2, 4, 7, 6, 8, 5, 9, 10, 13, 11),  # lbpcascade_silverware
}


def compute_fingerprint(model: Model) -> int:
    """Return a checksum that is the same for a cascade under any name, in either file layout, and mirrored."""
    return zlib.crc32(np.sort(model.leaves).astype("<f4").tobytes())


def get_stage_order(model: Model, is_cumulative: NDArray[np.bool_]) -> list[int]:
    """Return stage indices in evaluation order.

    Stage 0 stays first, for OpenCV's skip rule, and the last stage stays last, since its sum is a hit's weight.
    """
    count = len(is_cumulative)
    early = () if is_cumulative.any() else _EARLY_STAGES.get(compute_fingerprint(model), ())
    return list(dict.fromkeys([0, *(stage for stage in early if stage < count - 1), *range(count)]))
