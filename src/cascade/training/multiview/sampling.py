"""Augmented samples for one stage. Both classes get the same augmentation, so that it is no cue."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.inference.multiview.plan import MIRRORED_LANDMARKS
from cascade.pixels._warp import warp_crops
from cascade.pixels.grey import Grey
from cascade.training.augmentation._transforms import blur_windows
from cascade.training.augmentation.tone_curves import ToneCurves
from cascade.training.multiview.recipe import MultiviewRecipe, make_tone_recipe
from cascade.training.multiview.stages import ANY_ANGLE, Stage
from cascade.training.multiview.tiles import Tiles

# The fraction of samples that get each treatment.
_CROPPED, _CUT_OFF, _OCCLUDED, _BLURRED, _SHADED, _HIGH_CONTRAST, _TONED = 0.14, 0.08, 0.08, 0.15, 0.2, 0.08, 0.5
_PASTED, _CROWDED = 0.15, 0.05
_CONTEXT_SAMPLE_COUNT = 48
_STRETCH = 0.06
_MAX_BLUR = 85


class RegressionTargets(NamedTuple):
    """The true boxes and landmarks of N samples, in sides of each sample's box and relative to its centre."""

    offsets: NDArray[np.float32]
    """(N, 2)."""
    sizes: NDArray[np.float32]
    """(N, 2)."""
    landmarks: NDArray[np.float32]
    """(N, 5, 2)."""

    def select(self, indices: slice) -> RegressionTargets:
        return RegressionTargets(*(field[indices] for field in self))


class Samples(NamedTuple):
    pixels: Grey
    """(N, height, width)."""
    targets: RegressionTargets


class BackgroundSamples(NamedTuple):
    """Unaugmented samples that others are pasted into or beside."""

    objects: Grey
    backgrounds: Grey


class Sampler:
    def __init__(self, stage: Stage, recipe: MultiviewRecipe, crop_fraction: float) -> None:
        self.stage, self._recipe, self._crop_fraction = stage, recipe, crop_fraction
        self._pixels_per_side = np.divide(stage.size, stage.span)
        self._tones = ToneCurves(make_tone_recipe(recipe, averaged=(24 / self._pixels_per_side.mean()) ** 2))

    def draw_context(self, positives: Tiles, negatives: Tiles, rng: np.random.Generator) -> BackgroundSamples:
        return BackgroundSamples(
            *(
                self._warp_tiles(tiles, rng.integers(len(tiles.boxes), size=_CONTEXT_SAMPLE_COUNT), rng, 1)[0]
                for tiles in (positives, negatives)
            )
        )

    def draw_samples(
        self,
        tiles: Tiles,
        chosen: NDArray[np.intp],
        rng: np.random.Generator,
        strength: float = 1,
        context: BackgroundSamples | None = None,
    ) -> Samples:
        """Draw one sample from each tile in `chosen`. `strength` scales how far they are moved and rotated."""
        boxes, (pixels, targets) = tiles.boxes[chosen], self._warp_tiles(tiles, chosen, rng, strength)
        if context:
            self._paste_context(pixels, targets, context, rng)
        # Where objects come without surroundings, backgrounds must lose theirs as often.
        lacks_context = np.where(
            boxes["confidence"] > 0, boxes["lacks_context"], rng.random(len(boxes)) < self._crop_fraction
        )
        # Upside down, another sample is only a texture.
        self._crop_and_occlude(
            pixels,
            targets,
            lacks_context,
            context.backgrounds if context else pixels[:_CONTEXT_SAMPLE_COUNT, ::-1].copy(),
            rng,
        )
        self._vary_lighting(pixels, rng)
        return Samples(pixels, targets)

    def _warp_tiles(self, tiles: Tiles, chosen: NDArray[np.intp], rng: np.random.Generator, strength: float) -> Samples:
        (matrices, targets), (_, height, width) = (
            self._draw_transforms(tiles.boxes[chosen], rng, strength),
            tiles.pixels.shape,
        )
        pixels = np.empty((len(chosen), *self.stage.size[::-1]), np.uint8)
        crops = chosen[:, None] * [width * height, 0, 0] + [0, width, height]
        warp_crops(tiles.pixels.ravel(), crops, matrices, pixels)
        return Samples(pixels, targets)

    def _paste_context(
        self, pixels: Grey, targets: RegressionTargets, context: BackgroundSamples, rng: np.random.Generator
    ) -> None:
        """Paste some samples into other backgrounds, and paste a neighbouring object into some."""
        kind = rng.uniform(size=(len(pixels),))
        pasted, crowded = np.flatnonzero(kind < _PASTED), np.flatnonzero(kind > 1 - _CROWDED)
        backgrounds = context.backgrounds[rng.integers(_CONTEXT_SAMPLE_COUNT, size=len(pasted))]
        radii = targets.sizes[pasted] * rng.uniform(0.55, 0.8, (len(pasted), 2))
        pixels[pasted] = self._blend_ellipses(pixels[pasted], backgrounds, targets.offsets[pasted], radii)
        positions = np.column_stack(
            [rng.choice([-1, 1], len(crowded)) * rng.uniform(0.9, 1.3, len(crowded)), rng.normal(0, 0.2, len(crowded))]
        )
        positions = targets.offsets[crowded] + positions * targets.sizes[crowded]
        neighbours = context.objects[rng.integers(_CONTEXT_SAMPLE_COUNT, size=len(crowded))]
        for neighbour, (x_extent, y_extent) in zip(
            neighbours, (positions * self._pixels_per_side).astype(int), strict=True
        ):
            neighbour[:] = np.roll(neighbour, (y_extent, x_extent), axis=(0, 1))
        pixels[crowded] = self._blend_ellipses(neighbours, pixels[crowded], positions, 0.6 * targets.sizes[crowded])

    def _blend_ellipses(
        self, inside: Grey, outside: Grey, centres: NDArray[np.floating], radii: NDArray[np.floating]
    ) -> Grey:
        """Blend `inside` over `outside` within soft ellipses, whose `centres` and `radii` are in sides."""
        x, y = (
            ((np.linspace(-span / 2, span / 2, size) - centres[:, [axis]]) / radii[:, [axis]]).astype(np.float32)
            for axis, (span, size) in enumerate(zip(self.stage.span, self.stage.size, strict=True))
        )
        opacity = (4.5 - 4 * (x[:, None] ** 2 + y[..., None] ** 2)).clip(0, 1)
        blended: Grey = (inside * opacity + outside * (1 - opacity) + 0.5).astype(np.uint8)
        return blended

    def _draw_transforms(
        self, boxes: NDArray[np.void], rng: np.random.Generator, strength: float
    ) -> tuple[NDArray[np.float64], RegressionTargets]:
        """Draw the affine matrices from sample pixels to tile pixels, and compute the matching targets."""
        count, stage, recipe = len(boxes), self.stage, self._recipe
        roll, zoom, stretch, *shift = rng.standard_normal((5, count)).clip(-2.5, 2.5) * strength
        roll *= math.radians(recipe.roll) * rng.choice([1, 1, 2.5], count)
        if recipe.roll >= ANY_ANGLE:
            roll = rng.uniform(-math.pi, math.pi, count) * strength
        mirrored = rng.random(count) < 0.5 * recipe.mirror
        axes = np.exp(_STRETCH * stage.regularisation / 2 * stretch[:, None] * [1, -1])
        axes[mirrored, 0] *= -1
        cos, sin = np.cos(roll), np.sin(roll)
        to_tile = np.array([[cos, -sin], [sin, cos]]).transpose(2, 0, 1) * axes[:, None]
        from_tile = np.array([[cos, sin], [-sin, cos]]).transpose(2, 0, 1) / axes[..., None]
        # A rotated object's box is taken to be that of the ellipse which its own box holds.
        sizes = np.sqrt(((from_tile * boxes["size"][:, None]) ** 2).sum(axis=2))
        sides = (np.sqrt(sizes.prod(axis=1)) * 2 ** (stage.zoom * zoom))[:, None]
        offsets = stage.shift * np.transpose(shift) * np.divide(stage.span, math.sqrt(math.prod(stage.span)))
        landmarks = boxes["landmarks"] @ from_tile.transpose(0, 2, 1) / sides[..., None] + offsets[:, None]
        landmarks[mirrored] = landmarks[mirrored][:, MIRRORED_LANDMARKS]
        linear = to_tile * (sides / self._pixels_per_side)[:, None]
        centres = (np.subtract(stage.size, 1) / 2 + offsets * self._pixels_per_side)[..., None]
        matrices = np.concatenate([linear, (boxes["centre"] - 0.5)[..., None] - linear @ centres], axis=2)
        targets = RegressionTargets(*(field.astype(np.float32) for field in (offsets, sizes / sides, landmarks)))
        return np.ascontiguousarray(matrices), targets

    def _crop_and_occlude(
        self,
        pixels: Grey,
        targets: RegressionTargets,
        lacks_context: NDArray[np.bool_],
        backgrounds: Grey,
        rng: np.random.Generator,
    ) -> None:
        """Crop some samples tightly, cut some at one side and partly occlude some, keeping the object recognisable."""
        count, size = len(pixels), np.array(self.stage.size)
        kind = rng.random(count)
        cropped = lacks_context | (kind < _CROPPED)
        cut_off, occluded = (
            ~cropped & (kind < _CROPPED + _CUT_OFF),
            ~cropped & (kind > 1 - _OCCLUDED * self.stage.regularisation),
        )
        # From the box's centre to the left and top, and to the right and bottom, in its own width and height.
        extent = rng.uniform(0.42, np.where(lacks_context, 0.52, 0.72)[:, None, None], (count, 2, 2))
        extent[cut_off] = 9
        extent.reshape(count, 4)[cut_off, rng.integers(4, size=cut_off.sum())] = rng.uniform(0.2, 0.55, cut_off.sum())
        corners = extent * [[-1], [1]]
        occluder_centres = rng.uniform(-0.6, 0.6, (occluded.sum(), 1, 2))
        corners[occluded] = occluder_centres + rng.uniform(0.1, 0.28, (occluded.sum(), 1, 2)) * [[-1], [1]]
        edges = (targets.offsets[:, None] + corners * targets.sizes[:, None]) * self._pixels_per_side + (size - 1) / 2
        edges = np.rint(edges).clip(0, size - 1).astype(int)
        fills = np.where(cut_off, 0, rng.integers(occluded, 3))
        tones, others = rng.integers(-30, 286, count).clip(0, 255), rng.integers(len(backgrounds), size=count)
        for index in np.flatnonzero(cropped | cut_off | occluded).tolist():
            (left, top), (right, bottom) = edges[index].tolist()
            sample, inside = pixels[index], np.s_[top : bottom + 1, left : right + 1]
            if fills[index] == 0:  # As the detector sees what lies beyond an image's edge.
                sample[:top], sample[bottom:] = sample[top], sample[bottom]
                sample[:, :left], sample[:, right:] = sample[:, left, None], sample[:, right, None]
                continue
            fill = np.full_like(sample, tones[index]) if fills[index] == 1 else backgrounds[others[index]].copy()
            if occluded[index]:
                sample[inside] = fill[inside]
            else:
                fill[inside] = sample[inside]
                sample[:] = fill

    def _vary_lighting(self, pixels: Grey, rng: np.random.Generator) -> None:
        count, height, width = pixels.shape
        blurred, kind = rng.random(count) < _BLURRED, rng.uniform(size=(count,))
        soft = pixels[blurred]
        blur_windows(soft, rng.integers(_MAX_BLUR * width // 40 + 1, size=len(soft), dtype=np.uint8))
        pixels[blurred] = soft
        shaded, high_contrast = (
            kind < _SHADED * self.stage.regularisation**0.5,
            kind > 1 - _HIGH_CONTRAST * self.stage.regularisation,
        )
        x_extent, y_extent = rng.normal(0, 0.22, (2, shaded.sum(), 1, 1)).astype(np.float32)
        slopes = (
            x_extent * np.linspace(-1, 1, width, dtype="f4")
            + y_extent * np.linspace(-1, 1, height, dtype="f4")[:, None]
        )
        pixels[shaded] = (pixels[shaded] * (1 + slopes)).clip(0, 255)
        values = pixels[high_contrast].astype(np.float32)
        gains, levels = rng.uniform([1.2, 70], [2.6, 200], (len(values), 2)).astype(np.float32).T[..., None, None]
        pixels[high_contrast] = ((values - values.mean(axis=(1, 2), keepdims=True)) * gains + levels).clip(0, 255)
        toned = rng.random(count) < _TONED
        chosen = pixels[toned]
        if len(chosen):
            self._tones.apply(chosen, rng)
        pixels[toned] = chosen
