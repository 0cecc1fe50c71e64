"""The aligned crop that ArcFace and SFace recognition models expect."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

ARCFACE_SIDE = 112
_TEMPLATE = np.array(
    [38.2946 + 51.6963j, 73.5318 + 51.5014j, 56.0252 + 71.7366j, 41.5493 + 92.3655j, 70.7299 + 92.2041j]
)
"""The standard positions of the five landmarks in the crop, as x + yj."""


def warp_to_template(image: Image.Image, landmarks: NDArray[np.float32], side: int) -> Image.Image:
    """Apply the least-squares similarity transform from `landmarks` to the template, scaled to `side` pixels.

    Interpolation is bilinear with a black border, as in the preprocessing that those models were trained with.
    """
    points, template = landmarks @ np.array([1, 1j]), _TEMPLATE * side / ARCFACE_SIDE
    centred = points - points.mean()
    if not centred.any():
        raise ValueError(f"cannot align a face whose landmarks are all at {landmarks[0].tolist()}")
    # As complex numbers, the inverse transform is image_point = factor * crop_point + offset.
    factor = np.vdot(centred, centred) / np.vdot(centred, template - template.mean())
    offset = points.mean() - factor * template.mean()
    offset += (1 - factor) * (0.5 + 0.5j)  # The template's pixel centres are integers; Pillow's are half-integers.
    matrix = factor.real, -factor.imag, offset.real, factor.imag, factor.real, offset.imag
    return image.transform((side, side), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
