"""Random geometric and photometric augmentation of crops into training windows."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascade.pixels._warp import warp_crops
from cascade.training.augmentation._transforms import blur_windows, shade_windows
from cascade.training.augmentation.tone_curves import ToneCurves
from cascade.training.boosted.recipe import Recipe
from cascade.training.boosted.stumps import split_range
from cascade.training.data import Example, Pixels

# Standard deviations: of position in window pixels, of the logarithms of size and shape, of light across the window.
SHIFT = 0.42
ZOOM = 0.04
STRETCH = 0.03
SHADING = 0.1
MAX_BLUR = 26
# Source pixels kept for each window pixel. More would only alias.
MAX_DETAIL = 3
# A crop is padded by reflection by this fraction of its size. The model would learn to detect replicated borders.
MARGIN = 0.2


class Crops(NamedTuple):
    """N small images in one buffer, with the window's centre and scale in each."""

    pixels: Pixels
    layout: NDArray[np.intp]
    """(N, 3): offset into pixels, width and height."""
    centres: NDArray[np.float64]
    scales: NDArray[np.float64]
    """Pixels of the crop for each pixel of the window."""
    weights: NDArray[np.float64]

    @classmethod
    def from_examples(cls, examples: Sequence[Example], window: tuple[int, int]) -> Crops:
        crops = [_pad_example(crop_example(example, window)) for example in examples]
        heights, widths = np.array([crop.grey.shape for crop in crops]).T
        boxes = np.array([crop.bounds for crop in crops], np.float64)
        return cls(
            np.concatenate([crop.grey.ravel() for crop in crops]),
            np.column_stack([np.cumsum(widths * heights) - widths * heights, widths, heights]),
            boxes[:, :2] + boxes[:, 2:] / 2 - 0.5,
            np.sqrt(boxes[:, 2] * boxes[:, 3] / math.prod(window)),
            np.array([crop.weight for crop in crops], np.float64),
        )

    @classmethod
    def from_windows(cls, windows: Pixels) -> Crops:
        margin = math.ceil(MARGIN / 2 * max(windows.shape[1:]))
        windows = np.pad(windows, [(0, 0), (margin, margin), (margin, margin)], mode="reflect")
        count, height, width = windows.shape
        layout = np.arange(count)[:, None] * [width * height, 0, 0] + [0, width, height]
        return cls(windows.ravel(), layout, (layout[:, 1:] - 1) / 2, np.ones(count), np.ones(count))


@dataclass(frozen=True)
class Augmenter:
    """Renders windows from crops. `strength` scales the random translation, rotation, zoom and blur."""

    crops: Crops
    window: tuple[int, int]
    recipe: Recipe
    tone_curves: ToneCurves
    executor: Executor
    strength: float = 1

    def draw_windows(self, count: int, rng: np.random.Generator) -> Pixels:
        """Return `count` augmented windows as a (count, height, width) array."""
        windows = np.empty((count, *self.window[::-1]), np.uint8)
        weights = self.crops.weights
        selected = np.repeat(np.arange(len(weights)), rng.multinomial(count, weights / weights.sum()))
        parts = split_range(count)
        rngs = rng.spawn(len(parts))
        list(self.executor.map(lambda part, rng: self._render_windows(selected[part], rng, windows[part]), parts, rngs))
        return windows

    def draw_variants(self, windows: Pixels, count: int, rng: np.random.Generator) -> Pixels:
        """Return `count` lightly augmented copies of `windows`, which is cheaper than mining more hard negatives."""
        return replace(self, crops=Crops.from_windows(windows), strength=0.5).draw_windows(count, rng)

    def _render_windows(self, selected: NDArray[np.intp], rng: np.random.Generator, windows: Pixels) -> None:
        warp_crops(self.crops.pixels, self.crops.layout[selected], self._draw_matrices(selected, rng), windows)
        shade_windows(windows, (SHADING * rng.standard_normal((len(selected), 2), np.float32)).clip(-0.8, 0.8))
        self.tone_curves.apply(windows, rng)
        blur_windows(windows, rng.integers(round(MAX_BLUR * self.strength**2), size=len(selected), dtype=np.uint8))

    def _draw_matrices(self, selected: NDArray[np.intp], rng: np.random.Generator) -> NDArray[np.float64]:
        """(N, 2, 3): from a window pixel's (x, y, 1) to its source's x and y."""
        count = len(selected)
        roll, zoom, stretch, *shift = rng.standard_normal((5, count)).clip(-3, 3) * self.strength
        roll *= math.radians(self.recipe.roll)
        scale = self.crops.scales[selected] * np.exp(ZOOM * zoom)
        scale_x, scale_y = scale * np.exp(STRETCH * stretch / 2), scale / np.exp(STRETCH * stretch / 2)
        if self.recipe.mirror:
            scale_x *= rng.choice([-1, 1], count)
        matrices = np.empty((count, 2, 3))
        matrices[:, 0, :2] = np.column_stack([scale_x * np.cos(roll), -scale_y * np.sin(roll)])
        matrices[:, 1, :2] = np.column_stack([scale_x * np.sin(roll), scale_y * np.cos(roll)])
        matrices[:, :, 2] = self.crops.centres[selected] + (SHIFT * scale * shift).T
        matrices[:, :, 2] -= (matrices[:, :, :2] * (np.array(self.window) - 1) / 2).sum(axis=2)
        return matrices


def _pad_example(example: Example) -> Example:
    x, y, width, height = example.bounds
    rows, columns = example.grey.shape
    present = np.array([[y, rows - y - height], [x, columns - x - width]])
    missing = np.ceil(MARGIN * max(width, height) - present).clip(0).astype(int)
    box = x + missing[1, 0], y + missing[0, 0], width, height
    return Example(np.pad(example.grey, missing, mode="reflect"), box, example.weight)


def crop_example(example: Example, window: tuple[int, int]) -> Example:
    """Crop and downscale `example` to the context and resolution that a `window` (width, height) can use."""
    x, y, width, height = example.bounds
    scale = math.sqrt(width * height / math.prod(window))
    radius = max(0.7 * scale * math.hypot(*window), width / 2, height / 2) + 2
    left, top = max(int(x + width / 2 - radius), 0), max(int(y + height / 2 - radius), 0)
    grey = example.grey[top : math.ceil(y + height / 2 + radius), left : math.ceil(x + width / 2 + radius)]
    x, y = x - left, y - top
    if scale > MAX_DETAIL * 1.05:
        size = max(round(grey.shape[1] * MAX_DETAIL / scale), 2), max(round(grey.shape[0] * MAX_DETAIL / scale), 2)
        scale_x, scale_y = size[0] / grey.shape[1], size[1] / grey.shape[0]
        grey = np.asarray(Image.fromarray(grey).resize(size, Image.Resampling.BOX))
        x, y, width, height = x * scale_x, y * scale_y, width * scale_x, height * scale_y
    return Example(grey if grey is example.grey else grey.copy(), (x, y, width, height), example.weight)
