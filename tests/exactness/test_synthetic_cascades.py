"""Cascades built to expose one rule each."""

import numpy as np
import pytest
from oracle import ClassifierPair
from synthetic import (
    Cascade,
    Haar,
    Lbp,
    Stage,
    Style,
    Tree,
    Window,
    add_ulp,
    compute_stage_threshold,
    make_accept_all_cascade,
    make_random_cascade,
    make_random_grey,
)

HALVES = (0, 0, 4, 4, -1), (2, 0, 2, 4, 2)
PASSES_ANY_CONTRAST = Stage(0, (Tree((Haar(HALVES, 0),), (1, 1)),))

STYLES = {
    "lbp stumps": Style(lbp=True, window=(24, 24), stages=8, trees=8),
    "lbp trees": Style(lbp=True, nodes=7),
    "lbp cells past 16 bits": Style(lbp=True, window=(120, 99)),
    "lbp soft": Style(lbp=True, soft=True, stages=12, trees=2),
    "lbp nan": Style(lbp=True, leaves="nan"),
    "lbp ties": Style(lbp=True, leaves="eighths"),
    "lbp long stages": Style(lbp=True, trees=400, stages=2),
    "lbp wide leaves": Style(lbp=True, leaves="wide", trees=12),
    "haar stumps": Style(window=(24, 24), stages=8, trees=8),
    "haar tilted": Style(tilted=True, window=(22, 18)),
    "haar trees": Style(nodes=5, tilted=True),
    "haar deep trees": Style(nodes=40, trees=2),
    "haar integer weights": Style(weights="integer", window=(60, 40), tilted=True),
    "haar fractional weights": Style(weights="fractional", tilted=True, nodes=2),
    "haar sums past 24 bits": Style(window=(250, 250), tilted=True),
    "haar squares past 32 bits": Style(window=(300, 290), tilted=True),
    "haar soft": Style(soft=True, stages=12, trees=2),
    "haar nan": Style(leaves="nan", nodes=2),
    "haar ties": Style(leaves="eighths"),
    "haar long stages": Style(trees=400, stages=2),
    "haar wide leaves": Style(leaves="wide", trees=12),
    "haar item stage": Style(stages=1),
    "haar smallest window": Style(window=(3, 4)),
}


@pytest.mark.parametrize("name", STYLES)
def test_each_cascade_style_matches_opencv(name, tmp_path):
    rng, style, hits = np.random.default_rng(1), STYLES[name], 0
    for kind in "smooth", "noise", "bright", "patches":
        grey = make_random_grey(rng, style.window[0] + 75, style.window[1] + 70, kind)
        classifiers = ClassifierPair(make_random_cascade(rng, grey, style).save(tmp_path / f"{kind}.xml"))
        hits += len(classifiers.assert_same_results(grey, threads=(1, 3), minNeighbors=0, scaleFactor=1.45))
    assert hits > 10


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"scaleFactor": 2},
        {"scaleFactor": 1e7},
        {"minSize": (31, 20)},
        {"maxSize": (30, 0)},
        {"maxSize": (-1, -1)},
        {"minSize": (40, 40), "maxSize": (30, 30)},
        {"minSize": (500, 500)},
        {"minSize": (40_000, 40_000)},
    ],
    ids=str,
)
def test_visited_windows_match_opencv(settings, tmp_path):
    classifiers = ClassifierPair(make_accept_all_cascade((24, 20)).save(tmp_path / "all.xml"))
    for width, height in [(24, 20), (25, 22), (56, 28), (57, 28), (100, 44), (131, 97), (24, 90)]:
        assert len(classifiers.assert_same_results(np.zeros((height, width), np.uint8), minNeighbors=0, **settings))


@pytest.mark.parametrize(("source", "target"), [(391, 256), (257, 256), (773, 768), (512, 256)])
def test_resampling_ties_round_as_in_opencv(source, target, tmp_path):
    rng = np.random.default_rng(source)
    grey = make_random_grey(rng, source, 6, "noise") >> 5  # Few values, so that an error of one changes many codes.
    classifiers = ClassifierPair(
        make_random_cascade(rng, grey, Style(lbp=True, window=(3, 3), stages=1)).save(tmp_path / "fine.xml")
    )
    for image in grey, grey.T:
        box = (round(3 * source / target),) * 2
        assert len(classifiers.assert_same_results(image, minNeighbors=0, scaleFactor=source / target, maxSize=box))


@pytest.mark.parametrize("style", [Style(lbp=True), Style(tilted=True)], ids=["lbp", "haar"])
def test_image_widths_around_lane_counts_match_opencv(style, tmp_path):
    rng = np.random.default_rng(2)
    grey = make_random_grey(rng, 160, 17, "smooth")
    classifiers = ClassifierPair(make_random_cascade(rng, grey, style).save(tmp_path / "random.xml"))
    assert sum(len(classifiers.assert_same_results(grey[:, :width], minNeighbors=0)) for width in range(12, 160)) > 1000


def test_window_after_first_stage_rejection_is_skipped(tmp_path):
    centre_is_dark = Tree((Lbp((0, 0, 1, 1), (0,) * 7 + (-(2**31),)),), (1, -1))
    classifiers = ClassifierPair(Cascade((3, 3), [Stage(0, (centre_is_dark,))]).save(tmp_path / "dark.xml"))
    passes = [0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1]
    grey = np.full((3, 2 * len(passes) + 1), 100, np.uint8)
    grey[1, 1::2] = np.where(passes, 0, 200)
    assert (classifiers.assert_same_results(grey, minNeighbors=0, scaleFactor=2)[:, 0] // 2).tolist() == [2, 5, 10]


@pytest.mark.parametrize("tilted", [False, True])
@pytest.mark.parametrize("weights", [(-1, 2, 2), (-1.1, 0.37, 2.93)])
def test_haar_value_equal_to_threshold_takes_right_branch(weights, tilted, tmp_path):
    rng = np.random.default_rng(3)
    rects = tuple((*rect, w) for rect, w in zip([(8, 1, 8, 8), (8, 1, 4, 4), (9, 6, 4, 5)], weights, strict=True))
    for case in range(10):
        grey = make_random_grey(rng, 20, 20, "noise")
        value = Window(grey).compute_haar_value(rects, tilted)
        for threshold, hits in (value, 1), (add_ulp(value), 0):
            right_passes = Stage(0, (Tree((Haar(rects, threshold, tilted),), (-1, 1)),))
            for stage_index, stages in enumerate(
                [[right_passes, PASSES_ANY_CONTRAST], [PASSES_ANY_CONTRAST, right_passes]]
            ):
                classifiers = ClassifierPair(
                    Cascade((20, 20), stages).save(tmp_path / f"{case}-{hits}-{stage_index}.xml")
                )
                assert len(classifiers.assert_same_results(grey, minNeighbors=0)) == hits


@pytest.mark.parametrize(("last_leaf", "hits"), [(0, 1), (2.0**-40, 1), (-(2.0**-40), 0)])
@pytest.mark.parametrize("node", [Lbp((0, 0, 1, 1), (0,) * 8), Haar(HALVES, 0)], ids=["lbp", "haar"])
def test_stage_sum_is_compared_in_double_precision_and_tie_passes(node, last_leaf, hits, tmp_path):
    trees = tuple(Tree((node,), (leaf, leaf)) for leaf in (1, 0.5, last_leaf))
    classifiers = ClassifierPair(
        Cascade((8, 8), [Stage(compute_stage_threshold(1.5), trees)] * 2).save(tmp_path / "tie.xml")
    )
    assert (
        len(classifiers.assert_same_results(make_random_grey(np.random.default_rng(4), 8, 8, "noise"), minNeighbors=0))
        == hits
    )


@pytest.mark.parametrize("side", [12, 20, 24])
def test_contrast_threshold_matches_opencv_exactly(side, tmp_path):
    classifiers = ClassifierPair(Cascade((side, side), [PASSES_ANY_CONTRAST] * 2).save(tmp_path / "contrast.xml"))
    checkers = (np.indices((side, side)).sum(axis=0) % 2 * 20 + 100).astype(np.uint8)  # A deviation of exactly 10.
    classifiers.assert_same_results(checkers, minNeighbors=0)
    for corner, hits in (99, 1), (101, 0):
        checkers[1, 1] = corner
        assert len(classifiers.assert_same_results(checkers, minNeighbors=0)) == hits


def test_wrapping_integral_of_squares_matches_opencv(tmp_path):
    rng = np.random.default_rng(5)
    grey = np.full((100, 6000), 255, np.uint8)
    grey[:, -200:] = make_random_grey(rng, 200, 100, "smooth")
    classifiers = ClassifierPair(
        make_random_cascade(rng, grey[:, -200:], Style(tilted=True)).save(tmp_path / "random.xml")
    )
    assert len(classifiers.assert_same_results(grey, threads=(1, 2), minNeighbors=0, scaleFactor=3))


def test_nan_weights_group_as_in_opencv(tmp_path):
    rng = np.random.default_rng(6)
    sometimes_nan = Tree((Lbp((0, 0, 2, 2), (0x55555555,) * 8),), (np.nan, 1))
    rare_pass = Tree((Lbp((3, 3, 3, 3), (0x01010100,) * 8),), (1, -1))
    cascade = Cascade((12, 12), [Stage(0, (rare_pass,)), Stage(0, (sometimes_nan,))])
    grey = make_random_grey(rng, 120, 120, "noise")
    classifiers = ClassifierPair(cascade.save(tmp_path / "nan.xml"))
    classifiers.assert_same_results(grey, minNeighbors=1)
    assert set(np.isnan(classifiers.actual.detectMultiScale3(grey, minNeighbors=1)[2])) == {False, True}
