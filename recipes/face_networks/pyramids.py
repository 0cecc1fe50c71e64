"""Every training image and its octaves in two flat tensors, so that a batch of patches is a few gathers."""

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

OCTAVE_COUNT = 8
_LUMA_WEIGHTS = 0.299, 0.587, 0.114


class ImagePyramids:
    """Luma from octave 0, and the colour differences B − G and R − G from octave 1, as in a JPEG file."""

    def __init__(self, images: Iterable[NDArray[np.uint8]], sizes: Sequence[tuple[int, int]]) -> None:
        """`images` yields an RGB array for each (width, height) in `sizes`."""
        octave_sizes = (np.array(sizes)[:, None] >> np.arange(OCTAVE_COUNT)[:, None]).clip(1)
        areas = octave_sizes.prod(axis=2)
        chroma_areas = areas * (np.arange(OCTAVE_COUNT) > 0)
        luma_starts, chroma_starts = (area.cumsum().reshape(area.shape) - area for area in (areas, chroma_areas))
        self._luma = torch.empty(int(areas.sum()), dtype=torch.uint8)
        self._chroma = torch.empty(int(chroma_areas.sum()), 2, dtype=torch.int8)
        weights = torch.tensor([_LUMA_WEIGHTS, (0, -1, 1), (1, -1, 0)])
        for index, rgb in enumerate(images):
            planes = (torch.tensor(rgb).float() @ weights.T).permute(2, 0, 1)
            for octave, area in enumerate(areas[index].tolist()):
                if octave:
                    planes = functional.avg_pool2d(planes, [min(2, length) for length in planes.shape[1:]])
                    start = int(chroma_starts[index, octave])
                    self._chroma[start : start + area] = planes[1:].flatten(1).T.round().clamp(-128, 127)
                start = int(luma_starts[index, octave])
                self._luma[start : start + area] = planes[0].flatten().round()
        self._sizes, self._luma_starts, self._chroma_starts = (
            torch.tensor(array) for array in (octave_sizes, luma_starts, chroma_starts)
        )

    def sample_luma(self, images: Tensor, octaves: Tensor, x: Tensor, y: Tensor) -> Tensor:
        """Interpolate bilinearly at `x` and `y`, (N, P, P) in pixels of octave 0. Edge pixels are repeated."""
        x, y, width, height = self._map_to_octave(images, octaves, x, y)
        left, top = x.long(), y.long()
        upper = self._luma_starts[images, octaves][:, None, None] + top * width + left
        lower, step = upper + (top + 1 < height) * width, left + 1 < width
        x = x.frac()
        rows = [self._luma[start].float().lerp_(self._luma[start + step].float(), x) for start in (upper, lower)]
        return rows[0].lerp_(rows[1], y.frac())

    def sample_chroma(self, images: Tensor, octaves: Tensor, x: Tensor, y: Tensor) -> Tensor:
        """Return the nearest pixels' colour differences, (N, 2, P, P). `octaves` are at least 1."""
        x, y, width, _ = self._map_to_octave(images, octaves, x, y)
        indices = self._chroma_starts[images, octaves][:, None, None] + (y + 0.5).long() * width + (x + 0.5).long()
        pairs = self._chroma.view(torch.int16)[:, 0][indices]
        return pairs[..., None].view(torch.int8).permute(0, 3, 1, 2).float()

    def _map_to_octave(self, images: Tensor, octaves: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, ...]:
        width, height = self._sizes[images, octaves].T[..., None, None]
        scale = 0.5 ** octaves[:, None, None].float()
        x, y = (
            (values * scale - 0.5).clamp_(min=0).minimum(length - 1) for values, length in ((x, width), (y, height))
        )
        return x, y, width, height
