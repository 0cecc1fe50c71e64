"""Image tiles around objects and candidates, from which a stage's samples are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cascade.model.multiview.model import LANDMARKS
from cascade.pixels.grey import Grey, halve_image
from cascade.training.multiview.stages import Stage

_TILE_MARGIN = 1.45
"""A tile is this much larger than a sample, so that the sample can be shifted and rotated."""

BOX = np.dtype(
    [
        ("centre", "f4", 2),
        ("size", "f4", 2),
        ("landmarks", "f4", (LANDMARKS, 2)),
        ("confidence", "f4"),
        ("weight", "f4"),
        ("lacks_context", "?"),
    ]
)
"""Landmarks are relative to the centre. `lacks_context` marks a box that comes from a tight crop."""


class Tiles(NamedTuple):
    """N tiles, copied pixel for pixel from the octave that the detector would sample."""

    pixels: Grey
    """(N, height, width)."""
    boxes: NDArray[np.void]
    """(N,) of BOX, in each tile's pixels."""


class Octaves:
    """An image pyramid whose octaves are computed on demand."""

    def __init__(self, grey: Grey) -> None:
        self._octaves = [grey]
        self._last = min(grey.shape).bit_length() - 1

    def cut_tiles(self, boxes: NDArray[np.void], stage: Stage) -> Tiles:
        boxes, (width, height) = boxes.copy(), compute_tile_size(stage)
        spacings = np.sqrt(boxes["size"].prod(axis=1)) * np.divide(stage.span, stage.size).mean()
        octaves = np.ceil(np.log2(spacings / stage.max_spacing)).clip(0, self._last).astype(int)
        for name in "centre", "size", "landmarks":
            boxes[name].T[...] /= 2.0**octaves
        pixels = np.empty((len(boxes), height, width), np.uint8)
        for octave in np.unique(octaves):
            grey, selected = self._get_octave(octave), octaves == octave
            corners = boxes["centre"][selected].clip(0, np.subtract(grey.shape[::-1], 1)).astype(int)
            # Around a crop, streaks from a repeated edge would be learnt as a cue for the object.
            padded = np.pad(
                grey,
                [(height // 2,) * 2, (width // 2,) * 2],
                mode="symmetric" if boxes["lacks_context"].any() else "edge",
            )
            pixels[selected] = sliding_window_view(padded, (height, width))[corners[:, 1], corners[:, 0]]
            boxes["centre"][selected] -= corners - (width // 2, height // 2)
        return Tiles(pixels, boxes)

    def _get_octave(self, octave: int) -> Grey:
        while len(self._octaves) <= octave:
            self._octaves.append(halve_image(self._octaves[-1]))
        return self._octaves[octave]


def compute_tile_size(stage: Stage) -> tuple[int, int]:
    pixels_per_side = stage.max_spacing / np.divide(stage.span, stage.size).mean()
    width, height = (2 * round(span * pixels_per_side * _TILE_MARGIN / 2) for span in stage.span)
    return width, height


class TileBuffer:
    """A preallocated buffer of up to `capacity` tiles."""

    def __init__(self, stage: Stage, capacity: int) -> None:
        self._all = Tiles(np.empty((capacity, *compute_tile_size(stage)[::-1]), np.uint8), np.empty(capacity, BOX))
        self.count = 0

    def add_tiles(self, tiles: Tiles) -> None:
        end = min(self.count + len(tiles.boxes), len(self._all.boxes))
        for selected, source_array in zip(self._all, tiles, strict=True):
            selected[self.count : end] = source_array[: end - self.count]
        self.count = end

    @property
    def tiles(self) -> Tiles:
        return Tiles(self._all.pixels[: self.count], self._all.boxes[: self.count])


def make_boxes(centres: NDArray[np.float64], sizes: NDArray[np.float64] | Sequence[float]) -> NDArray[np.void]:
    boxes = np.zeros(len(centres), BOX)
    boxes["centre"], boxes["size"], boxes["weight"] = centres, sizes, 1
    return boxes
