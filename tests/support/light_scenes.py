"""A noise-free camera model for the tests of the exposure model."""

import numpy as np

from cascade.light import LuminanceStatistics, Pair


def compute_grey_level(light, shutter, iso, gamma=2.2):
    return min(255.0, 255 * (light * shutter * iso / 100) ** (1 / gamma))


def make_base_statistics(light, shadows=0.5, highlights=1.5, contrast=0.4):
    median = compute_grey_level(light, 1, 200)
    return LuminanceStatistics(median, (contrast * median) ** 2, median * shadows, min(255, median * highlights))


def make_random_pairs(count, seed=0, noise=0.0, sensitivity=1.0):
    rng = np.random.default_rng(seed)
    pairs = []
    for _ in range(count):
        light, shutter, iso = np.exp(rng.uniform(np.log([0.002, 0.05, 100]), np.log([0.03, 2.5, 800]))).tolist()
        base = make_base_statistics(light, rng.uniform(0.1, 0.9), rng.uniform(1.1, 3), rng.uniform(0.2, 0.8))
        pairs.append(
            Pair(base, compute_grey_level(light * sensitivity * rng.lognormal(0, noise), shutter, iso), shutter, iso)
        )
    return pairs
