from dataclasses import dataclass
from itertools import repeat
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from plain_multiview import make_random_model

import cascade
from cascade.evaluation import LabelledImage, ScoredBoxes
from cascade.images import read_colour, read_grey
from cascade.model import SHIPPED_DIRECTORY
from cascade.tuning import comparison
from cascade.tuning.baselines import find_installed_baselines
from cascade.tuning.comparison import compare_configurations
from cascade.tuning.configurations import Outcome, list_strategies
from cascade.tuning.images import BenchmarkImage
from cascade.tuning.recommendation import recommend_configuration
from cascade.tuning.yunet import OnnxYuNet, OpenCVYuNet

PORTRAIT = Path(__file__).resolve().parents[2] / "examples" / "astronaut.jpg"
LBP = "lbpcascade_frontalface"


def make_labelled_image(shape, *boxes):
    return BenchmarkImage(
        np.zeros(shape, np.uint8), LabelledImage(Path(), np.array(boxes, float), np.zeros(len(boxes), bool))
    )


@dataclass
class FakeDetector:
    """Advances a simulated clock by one second per megapixel."""

    now: float = 0
    name = "slow"

    def measure_image(self, image):
        self.now += image.grey.size / 1e6
        return Outcome(image.grey.size / 1e6, ScoredBoxes([], []))


@pytest.mark.parametrize(("side", "cropped"), [(1000, False), (9000, True)])
def test_comparison_of_endless_input_meets_time_budget(monkeypatch, side, cropped):
    detector = FakeDetector()
    monkeypatch.setattr(comparison, "monotonic", lambda: detector.now)
    result = compare_configurations([detector], repeat(make_labelled_image((side, side), [0, 0, 9, 9])), seconds=30)
    assert 30 <= detector.now <= 30 + 30 / 6
    assert result.cropped_count == (result.image_count if cropped else 0)
    assert result.results[0].seconds == pytest.approx(result.megapixels)


def test_crop_keeps_first_label_and_ignores_truncated_labels():
    image = make_labelled_image((400, 600), [500, 20, 40, 40], [280, 20, 40, 40])
    image.grey[20:60, 500:540] = 255
    crop = image.crop_to_pixel_count(300 * 200)
    assert crop.grey.shape == (200, 300)
    assert (crop.labels.boxes[0].tolist(), crop.labels.ignore.tolist()) == ([200, 20, 40, 40], [False, True])
    assert crop.grey[20:60, 200:240].all()


def test_list_strategies_omits_duplicates_and_keeps_fixed_settings():
    assert {item.scale_factor for item in list_strategies({"model": LBP})} == {None, 1.2, 1.4}
    fixed = list_strategies({"model": LBP, "pixel_step": 3, "scaling": "mipmap"})
    assert {(item.detector.scaling, item.detector.pixel_step) for item in fixed} == {("mipmap", 3)}


def test_multiview_comparison_starts_with_model_defaults():
    model, grey = make_random_model(0), read_grey(PORTRAIT).grey[:90, :120]
    results = compare_configurations(list_strategies({"model": model}), [BenchmarkImage(grey)]).results
    assert results[0].probes == cascade.Detector(model).scan(grey).probes
    assert {result.configuration.scale_factor for result in results} == {None, 1.1, 1.2, 1.4}
    assert max(result.probes for result in results) > 4 * results[0].probes


def test_unlabelled_comparison_uses_densest_search_as_ground_truth():
    grey = read_grey(PORTRAIT).grey
    result = compare_configurations(
        list_strategies({"model": LBP, "min_size": 60, "scaling": "image"}), [BenchmarkImage(grey)]
    )
    assert result.object_widths == cascade.detect(grey, LBP, min_size=60, step=1).boxes[:, 2].tolist() != []


def get_recommended_seconds(points, objects):
    results = [SimpleNamespace(seconds=seconds, recall=recall) for seconds, recall in points]
    recommendations = recommend_configuration(
        SimpleNamespace(strategy_results=results, labelled=True, object_widths=[24] * objects)
    )
    return [result.seconds for result in recommendations.values()]


def test_recommendation_is_fastest_setting_above_each_recall_fraction():
    assert get_recommended_seconds([(5, 0.85), (1, 0.7), (2, 0.73), (3, 0.72), (4, 0.86), (8, 0.9), (9, 0.9)], 100) == [
        2,
        4,
        8,
    ]


def test_few_objects_do_not_override_default_settings():
    assert get_recommended_seconds([(5, 1), (1, 1), (9, 1)], 3) == [1, 5, 9]


def test_opencv_baseline_returns_opencv_default_boxes_within_size_limit():
    grey = read_grey(PORTRAIT).grey
    (baseline,) = find_installed_baselines(cascade.Detector(LBP, min_size=50))
    expected = cv2.CascadeClassifier(str(SHIPPED_DIRECTORY / f"{LBP}.xml")).detectMultiScale(grey, minSize=(50, 50))
    assert sorted(baseline.measure_image(BenchmarkImage(grey)).detections.boxes.tolist()) == sorted(expected.tolist())


@pytest.mark.parametrize("reduction", [1, 2])
def test_yunet_in_onnx_runtime_matches_opencv(shared_data, reduction):
    pytest.importorskip("onnxruntime")
    path, rgb = (
        shared_data / "peers" / "face_detection_yunet_2023mar.onnx",
        np.asarray(read_colour(PORTRAIT))[:300, :410],
    )
    actual, expected = (runtime(path, reduction).detect(rgb) for runtime in (OnnxYuNet, OpenCVYuNet))
    assert actual.boxes[0, :2] + actual.boxes[0, 2:] / 2 == pytest.approx([225, 118], abs=12)
    for field in "boxes", "scores", "landmarks":
        np.testing.assert_allclose(getattr(actual, field), getattr(expected, field), atol=0.01)


@pytest.mark.parametrize("runtime", [OnnxYuNet, OpenCVYuNet])
def test_non_yunet_file_is_rejected(runtime):
    if runtime is OnnxYuNet:
        pytest.importorskip("onnxruntime")
    with pytest.raises(ValueError, match=r"astronaut\.jpg: .* cannot load this as YuNet"):
        runtime(PORTRAIT).measure_image(BenchmarkImage(np.zeros((8, 8), np.uint8)))
