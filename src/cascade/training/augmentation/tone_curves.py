"""Tone curves and sensor noise as lookup tables."""

import numpy as np

from cascade.light import relight
from cascade.training.augmentation._transforms import apply_lookup_tables
from cascade.training.boosted.recipe import Recipe
from cascade.training.data import Pixels

CURVE_COUNT = 32
MAX_NOISE = 7.0


class ToneCurves:
    """Each curve has 256 equiprobable outputs per grey level. Positives and negatives use the same curves."""

    def __init__(self, recipe: Recipe) -> None:
        rng = np.random.default_rng(recipe.seed)
        levels = np.linspace(0, 1, 256)[:, None]
        gamma, contrast, noise = rng.random((3, CURVE_COUNT, 1, 1))
        curves = 255 * (1 - 0.7 * contrast**3) * levels ** (1.5 ** (2 * gamma - 1))
        noisy = curves + MAX_NOISE * noise**2 * rng.standard_normal((CURVE_COUNT, 256, 256))
        self._tables = np.rint(noisy).clip(0, 255).astype(np.uint8)
        self._probabilities = np.full(CURVE_COUNT, 1 / CURVE_COUNT)
        if recipe.brightness is not None:
            greys = np.broadcast_to(np.arange(256, dtype=np.uint8)[:, None], self._tables.shape)
            relit = relight(greys, np.geomspace(*recipe.brightness, CURVE_COUNT), seed=rng)
            self._tables = np.concatenate([self._tables, relit])
            self._probabilities = np.outer([1 - recipe.relit_share, recipe.relit_share], self._probabilities).ravel()

    def apply(self, images: Pixels, rng: np.random.Generator) -> None:
        """Apply a random curve to each image of a contiguous (N, H, W) array, in place."""
        choices = rng.choice(len(self._tables), len(images), p=self._probabilities)
        apply_lookup_tables(images.reshape(len(images), -1), self._tables, choices, int(rng.integers(2**63)))
