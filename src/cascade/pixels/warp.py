"""Affine warps of 8-bit images."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.pixels import _warp


def warp_image(
    image: NDArray[np.uint8], matrix: ArrayLike, size: tuple[int, int], *, is_mask: bool = False
) -> NDArray[np.uint8]:
    """Return an image of `size` whose pixel (x, y) is `image` at `matrix @ (x, y, 1)`. Pixel centres are integers.

    Interpolation is bilinear with a replicated border, since a black border would add edges. With `is_mask`, it is
    nearest-neighbour with a border of 0.
    """
    target = np.empty((size[1], size[0], *image.shape[2:]), np.uint8)
    matrix = np.ascontiguousarray(matrix, np.float64).reshape(2, 3)
    for channel in np.ndindex(image.shape[2:]):
        _warp.warp_channel(image[..., *channel], matrix, target[..., *channel], is_mask)
    return target
