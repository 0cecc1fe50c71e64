"""Hard-negative mining: finds the background windows that a cascade still accepts."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.boxes.overlap import compute_fraction_inside, compute_iou
from cascade.inference.boosted.plan import BoostedPlan
from cascade.model import Model
from cascade.pixels.grey import resize_image
from cascade.pixels.level import Level, compute_window_grid
from cascade.training.augmentation.tone_curves import ToneCurves
from cascade.training.boosted.stumps import Stumps, Thresholds
from cascade.training.data import Background, Pixels

# A window that overlaps a box to avoid by less (IoU) is a valid negative: a part of the object, or a scene around it.
MAX_OVERLAP = 0.15
SCALE_FACTOR = 1.2
STRETCH = 0.08
# Enlarged images simulate the smooth, out-of-focus regions of larger images.
ENLARGEMENT_PROBABILITY = 0.5
MAX_ENLARGEMENT = 3
# Mining is spread over about this many scans, if the rate at which windows pass allows it.
SCANS_PER_ROUND = 400
SCANS_PER_BATCH = 12
# Beyond this, new scans of the same images find mostly the same windows.
MAX_SCANS_PER_IMAGE = 12

_ACCEPT_ALL = Stumps(np.array([[0, 0, 1, 1]], np.int32), np.zeros((1, 256), np.int32))


class Negatives(NamedTuple):
    windows: Pixels
    position_count: int
    """The number of window positions that were evaluated."""

    @property
    def rate(self) -> float:
        return len(self.windows) / max(self.position_count, 1)


@dataclass(frozen=True)
class Miner:
    """Scans backgrounds, each at least as large as `window`, at random scales, aspect ratios and tone curves."""

    backgrounds: Sequence[Background]
    window: tuple[int, int]
    mirror: bool
    tone_curves: ToneCurves
    executor: Executor

    def mine_negatives(
        self,
        stumps: Stumps,
        stages: Thresholds,
        required_count: int,
        rate: float,
        max_position_count: int,
        rng: np.random.Generator,
    ) -> Negatives:
        """Return about `required_count` windows that pass `stages`, testing about `max_position_count` at most.

        `rate` is an estimate of the fraction of windows that pass.
        """
        model = stumps.build_model(self.window, stages) if stages else _ACCEPT_ALL.build_model(self.window, {1: 0})
        pixels = sum(background.grey.size for background in self.backgrounds)
        windows_per_scan = pixels / len(self.backgrounds) / (1 - SCALE_FACTOR**-2)
        order = np.concatenate([rng.permutation(len(self.backgrounds)) for _ in range(MAX_SCANS_PER_IMAGE)])
        quota = required_count / min(SCANS_PER_ROUND, len(order) / 2, required_count / 120)
        step = max(1, int(math.sqrt(windows_per_scan * rate / quota)))
        found = [np.empty((0, *self.window[::-1]), np.uint8)]
        count = position_count = 0
        for start in range(0, len(order), SCANS_PER_BATCH):
            if count >= required_count or position_count >= max_position_count:
                break
            batch = order[start : start + SCANS_PER_BATCH]
            scan = partial(self._scan_background, model, step, math.ceil(8 * quota))
            for mined in self.executor.map(scan, batch, rng.spawn(len(batch))):
                found.append(mined.windows)
                count += len(mined.windows)
                position_count += mined.position_count
        return Negatives(np.concatenate(found), position_count)

    def _scan_background(
        self, model: Model, step: int, maximum: int, index: int, rng: np.random.Generator
    ) -> Negatives:
        grey, avoid = self._augment_background(self.backgrounds[index], step, rng)
        levels = self._plan_levels(grey.shape[::-1], step, rng)
        hits = BoostedPlan([model], levels, grey.shape[::-1]).scan(grey, with_weights=False)
        hit_levels = hits.levels
        selected = np.arange(len(hit_levels))
        if len(selected) > maximum:
            selected = np.sort(rng.choice(selected, maximum, replace=False))
        position_count = hits.probes * max(len(selected), 1) // max(len(hit_levels), 1)
        if len(avoid) and len(selected):
            scales = grey.shape[::-1] / np.array([level.size for level in levels])
            boxes = hits.boxes[selected] * np.tile(scales[hit_levels[selected]], 2)
            selected = selected[compute_background_mask(boxes, avoid, self.backgrounds[index].crowd)]
        windows = np.empty((len(selected), *self.window[::-1]), np.uint8)
        for level in np.unique(hit_levels[selected]):
            is_on_level = hit_levels[selected] == level
            x, y = hits.boxes[selected[is_on_level], :2].T
            windows[is_on_level] = _extract_windows(resize_image(grey, *levels[level].size), x, y, self.window)
        return Negatives(windows, position_count)

    def _augment_background(
        self, background: Background, step: int, rng: np.random.Generator
    ) -> tuple[Pixels, NDArray[np.float64]]:
        """Return the image and its boxes, randomly mirrored, enlarged, shifted by less than `step` and tone-mapped."""
        grey, avoid = background.grey, background.boxes.copy()
        if self.mirror and rng.random() < 0.5:
            grey = grey[:, ::-1]
            avoid[:, 0] = grey.shape[1] - avoid[:, 0] - avoid[:, 2]
        if rng.random() < ENLARGEMENT_PROBABILITY:
            size = np.array(grey.shape[::-1])
            part = np.ceil(size / MAX_ENLARGEMENT ** rng.random()).astype(int)
            x, y = rng.integers(size - part + 1)
            grey = resize_image(grey[y : y + part[1], x : x + part[0]], *size)
            avoid = (avoid - [x, y, 0, 0]) * np.tile(size / part, 2)
        left, top = rng.integers(np.minimum(step, np.subtract(grey.shape[::-1], self.window) + 1))
        avoid[:, :2] -= left, top
        grey = grey[top:, left:].copy()
        self.tone_curves.apply(grey[None], rng)
        return grey, avoid

    def _plan_levels(self, size: tuple[int, ...], step: int, rng: np.random.Generator) -> list[Level]:
        """Plan a pyramid whose levels have scale 1, so that each hit is in its own level's coordinates."""
        stretch = math.exp(STRETCH * rng.standard_normal() / 2)
        scale = SCALE_FACTOR ** rng.uniform(-0.3, 0.7)
        min_width, min_height = self.window
        levels: list[Level] = []
        while not levels or min(size[0] / min_width, size[1] / min_height) >= scale:
            width = min(max(round(size[0] / scale * stretch), min_width), size[0])
            height = min(max(round(size[1] / scale / stretch), min_height), size[1])
            columns, rows = compute_window_grid((width, height), self.window, step)
            levels.append(Level(1.0, step, columns, rows, (width, height), self.window))
            scale *= SCALE_FACTOR
        return levels


def compute_background_mask(boxes: ArrayLike, avoid: NDArray[np.float64], crowd: ArrayLike) -> NDArray[np.bool_]:
    """Return an (N,) mask of the `boxes` that overlap every box of `avoid` by less than MAX_OVERLAP."""
    ratios = (
        np.where(crowd, compute_fraction_inside(boxes, avoid), compute_iou(boxes, avoid))
        if np.any(crowd)
        else compute_iou(boxes, avoid)
    )
    return np.asarray((ratios < MAX_OVERLAP).all(axis=1))


def _extract_windows(pixels: Pixels, x: NDArray[np.int32], y: NDArray[np.int32], window: tuple[int, int]) -> Pixels:
    """Copy the windows with top-left corners (x, y). NumPy's sliding_window_view has too much set-up overhead."""
    shape = pixels.shape[0] - window[1] + 1, pixels.shape[1] - window[0] + 1, window[1], window[0]
    all_windows: Pixels = np.ndarray(shape, np.uint8, pixels, strides=pixels.strides * 2)
    return all_windows[y, x]
