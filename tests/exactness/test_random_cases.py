"""Random cascades, images and settings against OpenCV, on every back end.

CASCADE_RANDOM_CASES raises the number of cases, in steps of 500, and CASCADE_FIRST_SEED chooses where they start.
"""

import os

import numpy as np
import pytest
from oracle import ClassifierPair
from synthetic import make_random_cascade, make_random_grey, make_random_style

CASES = int(os.environ.get("CASCADE_RANDOM_CASES", 500))
FIRST_SEED = int(os.environ.get("CASCADE_FIRST_SEED", 0))
CASES_PER_SEED = 4
SEEDS_PER_TEST = 125
SEEDS = range(FIRST_SEED, FIRST_SEED + CASES // CASES_PER_SEED)
MAX_HITS_TO_GROUP = 600  # OpenCV compares every pair.


def make_random_settings(rng, window):
    settings = {"scaleFactor": float(rng.choice([1.1, 1.25, 2**0.5, 2, 3, rng.uniform(1.05, 2.5)]))}
    for name, max_factor in ("minSize", 3), ("maxSize", 5):
        if rng.random() < 0.2:
            settings[name] = tuple(int(rng.integers(0, max_factor * side)) for side in window)
    return settings


def vary_representation(rng, grey):
    """Return `grey` unchanged, in colour, or with another memory layout."""
    match rng.integers(8):
        case 0:
            return np.asfortranarray(grey)
        case 1:
            return np.pad(grey[::-1], 3)[-4:2:-1, 3:-3]
        case 2:
            return grey[:, :, None] ^ rng.integers(0, 16, (*grey.shape, rng.choice([1, 3, 4])), np.uint8)
    return grey


def choose_image_size(rng, window):
    max_margin = [(8, 8), (50, 50), (50, 50), (300, 12), (12, 300), (140, 90)][rng.integers(6)]
    return (rng.integers(max_margin) + window).tolist()


def check_seed(seed, path):
    """Check one cascade on the image it was fitted to and on tilings of it. Return how many of them had hits."""
    rng, with_hits = np.random.default_rng(seed), 0
    style = make_random_style(rng)
    grey = fitted = make_random_grey(rng, *choose_image_size(rng, style.window))
    classifiers = ClassifierPair(make_random_cascade(rng, fitted, style).save(path))
    for _ in range(CASES_PER_SEED):
        image, settings = vary_representation(rng, grey), make_random_settings(rng, style.window)
        hits = classifiers.assert_same_results(image, [int(rng.choice([1, 1, 2, 3]))], minNeighbors=0, **settings)
        if 0 < len(hits) < MAX_HITS_TO_GROUP and rng.random() < 0.3:
            classifiers.assert_same_results(image, minNeighbors=int(rng.integers(1, 5)), **settings)
        with_hits += len(hits) > 0
        width, height = choose_image_size(rng, style.window)
        grey = np.pad(fitted, ((0, height), (0, width)), "symmetric")[:height, :width]
    return with_hits


@pytest.mark.parametrize("first_seed", SEEDS[::SEEDS_PER_TEST])
def test_random_cases_agree_with_opencv(first_seed, tmp_path):
    with_hits = 0
    for seed in range(first_seed, first_seed + SEEDS_PER_TEST):
        path = tmp_path / f"seed-{seed}.xml"
        with_hits += check_seed(seed, path)
        path.unlink()
    assert with_hits >= SEEDS_PER_TEST * CASES_PER_SEED // 3
