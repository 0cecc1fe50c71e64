import pickle
from dataclasses import replace

import cv2
import numpy as np
import pytest
import signs

import cascade
from cascade.evaluation import compute_iou
from cascade.light import relight
from cascade.opencv import CascadeClassifier
from cascade.training import Background, Dataset, Example, Recipe, train
from cascade.training.boosted.report import find_best_threshold

QUICK = Recipe(stumps=12, samples=1000)


@pytest.fixture(scope="module")
def data():
    rng = np.random.default_rng(0)
    return Dataset(
        [Example(signs.crop(rng)) for _ in range(50)], [Background(signs.background(rng)) for _ in range(30)]
    )


@pytest.fixture(scope="module")
def scenes():
    rng = np.random.default_rng(1)
    return [signs.scene(rng) for _ in range(40)]


@pytest.fixture(scope="module")
def trained(data):
    return train(*data, Recipe(stumps=60, samples=4000), threads=1)


def count_true_and_false(model, scenes):
    results = [compute_iou(cascade.detect(grey, model).boxes, box) > 0.5 for grey, box in scenes]
    return sum(result.any() for result in results), sum((~result).sum() for result in results)


def is_same_model(first, second):
    return pickle.dumps(first.model) == pickle.dumps(second.model)


def test_train_on_50_crops_detects_object_in_new_scenes(trained, scenes):
    found, false = count_true_and_false(trained.model, scenes)
    assert found >= 38
    assert false <= 2


def test_train_derives_window_from_example_aspect_ratio(trained):
    width, height = trained.model.window
    assert width / height == pytest.approx(signs.ASPECT, rel=0.05)


def test_train_reports_on_validation_set(trained):
    report = trained.report
    assert (report.examples, report.backgrounds) == (8, 5)
    assert report.found >= 7
    assert report.false_detections <= 1


def test_find_best_threshold_returns_midpoint_with_best_f1():
    assert find_best_threshold(np.array([-np.inf, 1, 4, 5, 6]), np.array([0.5, 1.5, 2, 3])) == 3.5
    assert find_best_threshold(np.array([4.0, 5]), np.array([])) == 2
    assert find_best_threshold(np.array([-np.inf]), np.array([1.0])) == 0


def test_saved_model_gives_same_hits_in_opencv(trained, scenes, tmp_path):
    trained.model.save(path := tmp_path / "sign.xml")
    for grey, _ in scenes[:5]:
        expected, actual = (
            kind(str(path)).detectMultiScale3(grey, 1.1, 0, outputRejectLevels=True)
            for kind in (cv2.CascadeClassifier, CascadeClassifier)
        )
        assert len(expected[0]) > 0
        assert sorted(np.column_stack(actual).tolist()) == sorted(np.column_stack(expected).tolist())


def test_train_depends_on_seed_but_not_thread_count(data):
    recipe = replace(QUICK, samples=5000)
    one = train(*data, recipe, threads=1)
    assert is_same_model(one, train(*data, recipe, threads=3))
    assert not is_same_model(one, train(*data, replace(recipe, seed=1), threads=1))


def test_train_resumes_to_identical_model_after_interrupt(data, tmp_path):
    def interrupt(progress):
        if progress.stumps >= 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(*data, QUICK, checkpoint=tmp_path / "run", progress=interrupt)
    rounds = []
    assert is_same_model(train(*data, QUICK, checkpoint=tmp_path / "run", progress=rounds.append), train(*data, QUICK))
    assert rounds[0].stumps > 5
    assert rounds[-1].seconds_left >= 0


def test_train_rejects_and_keeps_foreign_or_corrupt_checkpoint(data, tmp_path):
    recipe, path = replace(QUICK, stumps=3), tmp_path / "run"
    train(*data, recipe, checkpoint=path)
    saved = path.read_bytes()
    with pytest.raises(ValueError, match="other images or settings"):
        train(*data, replace(recipe, mirror=True), checkpoint=path)
    with pytest.raises(ValueError, match="other images or settings"):
        train(data.examples[::-1], data.backgrounds, recipe, checkpoint=path)
    assert path.read_bytes() == saved
    for corrupt_data in (saved[: len(saved) // 2], b"", b"notes"):
        path.write_bytes(corrupt_data)
        with pytest.raises(ValueError, match="corrupt"):
            train(*data, recipe, checkpoint=path)


def test_train_with_brightness_improves_low_light_recall(data, scenes):
    dim = [(relight(grey, 0.01, seed=i), box) for i, (grey, box) in enumerate(scenes)]
    recipe = Recipe(stumps=40, samples=3000)
    plain, _ = count_true_and_false(train(*data, recipe).model, dim)
    adapted, false = count_true_and_false(train(*data, replace(recipe, brightness=(0.005, 0.02))).model, dim)
    assert adapted >= plain + 5
    assert false <= 4


def test_train_reports_exhausted_negatives(data):
    report = train(data.examples, [Background(np.full((80, 80), 90, np.uint8))], Recipe(samples=1000)).report
    assert report.stumps < Recipe().stumps
    assert "negatives ran out" in str(report)


@pytest.mark.parametrize(
    ("backgrounds", "message"),
    [
        ([], "no negatives"),
        ([Background(np.zeros((10, 400), np.uint8))], "no negatives"),
        ([Background(np.zeros((30, 40), np.uint8), [(0, 0, 40, 30)])], "too few negatives"),
    ],
)
def test_train_rejects_unusable_backgrounds(data, backgrounds, message):
    with pytest.raises(ValueError, match=message):
        train(data.examples, backgrounds, QUICK)


def test_train_rejects_too_few_positives(data):
    with pytest.raises(ValueError, match="too few positives: got 3"):
        train(data.examples[:3], data.backgrounds)


@pytest.mark.parametrize(
    "invalid_field",
    [
        {"stumps": 0},
        {"samples": 1.5e4},
        {"seed": -1},
        {"roll": float("nan")},
        {"window": (2, 24)},
        {"window": 24},
        {"brightness": (1, 0.1)},
        {"brightness": (0, 1)},
        {"brightness": 0.5},
    ],
)
def test_recipe_names_invalid_field(invalid_field):
    with pytest.raises((TypeError, ValueError), match=next(iter(invalid_field))):
        Recipe(**invalid_field)


@pytest.mark.parametrize("box", [(0, 0, 0, 5), (50, 0, 5, 5), (0, 0, float("nan"), 5), (0, 0, 1e9, 1e9)])
def test_example_rejects_invalid_box(box):
    with pytest.raises(ValueError, match="empty or outside"):
        Example(np.zeros((40, 40), np.uint8), box)
