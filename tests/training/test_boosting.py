import itertools
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from cascade.light import relight
from cascade.pixels._warp import warp_crops
from cascade.training import Background, Example, Recipe
from cascade.training.augmentation._transforms import blur_windows, shade_windows
from cascade.training.augmentation.tone_curves import ToneCurves
from cascade.training.augmentation.windows import Augmenter, Crops, crop_example
from cascade.training.boosted import _boost
from cascade.training.boosted.boosting import find_best_splits
from cascade.training.boosted.mining import Miner
from cascade.training.boosted.stumps import Stumps, list_feature_cells

EXECUTOR = ThreadPoolExecutor(1)

RING = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)]


def compute_reference_codes(windows, cell):
    x, y, w, h = cell
    sums = windows[:, y : y + 3 * h, x : x + 3 * w].reshape(-1, 3, h, 3, w).sum(axis=(2, 4))
    return sum((sums[:, row, column] >= sums[:, 1, 1]) * (128 >> i) for i, (column, row) in enumerate(RING))


def create_random_stumps(rng, window, count):
    leaves = np.where(rng.random((count, 256)) < 0.5, rng.integers(1000, size=(count, 1)), -rng.integers(1000))
    return Stumps(rng.choice(list_feature_cells(window), count), leaves.astype(np.int32))


@pytest.mark.parametrize(("window", "count"), [((24, 24), 131), ((7, 30), 1), ((64, 48), 64)])
@pytest.mark.parametrize("greys", [range(256), (0, 255), (254, 255)])
def test_compute_lbp_codes_equals_numpy(window, count, greys):
    rng = np.random.default_rng(0)
    windows = rng.choice(greys, (count, *window[::-1])).astype(np.uint8)
    cells = list_feature_cells(window)
    cells = np.concatenate([rng.choice(cells, 40), cells[np.argsort(cells[:, 2] * cells[:, 3])[-20:]]])
    codes = np.empty((len(cells), count), np.uint8)
    _boost.compute_lbp_codes(windows, cells, codes)
    assert np.array_equal(codes, [compute_reference_codes(windows, cell) for cell in cells])


def test_list_feature_cells_gives_opencvs_8464_features_for_24_pixels():
    assert len(np.unique(list_feature_cells((24, 24)), axis=0)) == 8464


def test_accumulate_code_weights_equals_bincount():
    rng = np.random.default_rng(1)
    codes, weights = rng.integers(256, size=(5, 1003), dtype=np.uint8), rng.integers(9999, size=1003, dtype=np.uint32)
    histograms = np.zeros((2, 2, 256), np.uint32)
    _boost.accumulate_code_weights(codes, np.array([4, 1]), weights, 402, histograms)
    parts = slice(402), slice(402, None)
    assert np.array_equal(histograms, [[np.bincount(codes[row, p], weights[p], 256) for p in parts] for row in (4, 1)])


def test_find_best_splits_equals_exhaustive_search():
    rng = np.random.default_rng(2)
    used = [0, 3, 12, 48, 192, 15, 240, 255]
    histograms = np.zeros((1, 2, 256), np.uint32)
    histograms[0][:, used] = rng.integers(2**28, size=(2, 8))
    positive, negative = histograms[0][:, used] / 2**32

    def error(leaves):
        return (positive * (1 - leaves) ** 2 + negative * (1 + leaves) ** 2).sum()

    def fit(left):
        means = [(positive - negative)[side].sum() / (positive + negative)[side].sum() for side in (left, ~left)]
        return np.where(left, *means)

    least = min(error(fit(np.array(left))) for left in list(itertools.product([False, True], repeat=8))[1:-1])
    gains, leaves = find_best_splits(histograms)
    assert error(leaves[0, used]) == pytest.approx(least, rel=1e-5)
    assert gains[0] == pytest.approx(error(0) - least, rel=1e-4)


def test_warp_crops_equals_opencv_bilinear_warp():
    source = cv2.GaussianBlur(np.random.default_rng(3).integers(256, size=(50, 60), dtype=np.uint8), (0, 0), 1)
    affine = np.array([[1.75, -0.5, 4.25], [0.5, 1.75, -3.5]])
    windows = np.empty((1, 20, 30), np.uint8)
    warp_crops(np.append(np.zeros(7, np.uint8), source), np.array([[7, 60, 50]]), affine[None], windows)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    expected = cv2.warpAffine(source, affine, (30, 20), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    assert np.abs(windows[0] - expected.astype(int)).max() <= 1


def test_shade_windows_multiplies_by_a_plane():
    windows = np.random.default_rng(3).integers(256, size=(1, 9, 30), dtype=np.uint8)
    y, x = np.ogrid[-4:5, -14.5:15]
    expected = (windows * (1 + 0.8 * x / 30 - 0.5 * y / 9)).clip(0, 255)
    shade_windows(windows, np.array([[0.8, -0.5]], np.float32))
    assert np.abs(windows - expected).max() < 0.6


def test_blur_windows_equals_opencv_separable_filter():
    windows = np.random.default_rng(4).integers(256, size=(2, 9, 13), dtype=np.uint8)
    kernels = [np.array([a, 256 - 2 * a, a]) / 256 for a in (0, 50)]
    expected = [
        cv2.sepFilter2D(window, cv2.CV_32F, kernel, kernel, borderType=cv2.BORDER_REPLICATE)
        for window, kernel in zip(windows, kernels, strict=True)
    ]
    blur_windows(windows, np.array([0, 50], np.uint8))
    assert np.abs(windows - expected).max() <= 1


def test_tone_curves_add_the_noise_of_the_camera_model():
    flat = np.full((200, 24, 24), 150, np.uint8)
    expected = relight(flat, 0.05)
    ToneCurves(Recipe(brightness=(0.05, 0.05), relit_share=1)).apply(flat, np.random.default_rng(0))
    assert (flat.mean(), flat.std()) == pytest.approx((expected.mean(), expected.std()), rel=0.04)


@pytest.mark.parametrize("mirror", [False, True])
def test_augmenter_centres_windows_and_mirrors_only_if_configured(mirror):
    grey = np.zeros((900, 1200), np.uint8)
    grey[400:500, 650:750] = 200  # A quarter of the way across the box, and halfway down.
    recipe = Recipe(mirror=mirror)
    positives = Augmenter(
        Crops.from_examples([Example(grey, (600, 250, 400, 400))], (24, 24)),
        (24, 24),
        recipe,
        ToneCurves(recipe),
        EXECUTOR,
    )
    mean = (positives.draw_windows(2000, np.random.default_rng(0)) > 30).mean(axis=0)
    centre = [np.average(np.arange(24) + 0.5, weights=mean.sum(axis=axis)) for axis in (0, 1)]
    assert centre == pytest.approx([12 if mirror else 6, 12], abs=0.4)


def test_augmenter_does_not_replicate_crop_borders():
    grey = np.zeros((48, 48), np.uint8)
    grey[:, 0] = 255
    recipe = Recipe()
    augmenter = Augmenter(
        Crops.from_examples([Example(grey)], (48, 48)), (48, 48), recipe, ToneCurves(recipe), EXECUTOR
    )
    assert (augmenter.draw_windows(500, np.random.default_rng(0)) > 50).sum(axis=2).max() <= 3


def test_crop_example_limits_context_and_resolution():
    assert max(crop_example(Example(np.zeros((3000, 4000), np.uint8), (900, 900, 800, 800)), (24, 24)).grey.shape) < 150


def test_mine_negatives_returns_windows_that_the_stumps_accept():
    rng, window = np.random.default_rng(5), (20, 12)
    stumps, thresholds = create_random_stumps(rng, window, 9), {3: 0, 9: 500}
    miner = Miner(
        [Background(rng.integers(256, size=(90, 130), dtype=np.uint8))], window, True, ToneCurves(Recipe()), EXECUTOR
    )
    mined = miner.mine_negatives(stumps, thresholds, 2000, 0.3, 10**6, rng)
    assert len(mined.windows) > 500
    assert mined.rate < 0.7
    assert stumps.classify_windows(mined.windows, thresholds, EXECUTOR)[0].all()


def test_mine_negatives_excludes_avoid_boxes():
    grey = np.zeros((100, 200), np.uint8)
    grey[40:51, 60:71] = 255

    def measure_white_fraction(avoid):
        miner = Miner([Background(grey, avoid)], (24, 24), True, ToneCurves(Recipe()), EXECUTOR)
        mined = miner.mine_negatives(Stumps(), {}, 20_000, 1, 10**6, np.random.default_rng(0))
        return (mined.windows > 40).mean(axis=(1, 2)).max()

    assert measure_white_fraction([]) > 0.8
    assert measure_white_fraction([(60, 40, 11, 11)]) < 0.55


def test_mine_negatives_excludes_crowd_regions():
    grey = np.zeros((200, 400), np.uint8)
    grey[:, 200:] = 255
    miner = Miner([Background(grey, [(200, 0, 200, 200)], [True])], (24, 24), True, ToneCurves(Recipe()), EXECUTOR)
    windows = miner.mine_negatives(Stumps(), {}, 5000, 1, 10**6, np.random.default_rng(0)).windows
    assert (windows > 40).mean(axis=(1, 2)).max() < 0.3
