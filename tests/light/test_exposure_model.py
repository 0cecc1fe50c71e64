import ast
import json
import pickle
from dataclasses import astuple, replace
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from light_scenes import compute_grey_level, make_base_statistics, make_random_pairs

from cascade.light import (
    Advisor,
    LuminanceStatistics,
    NotEnoughPairs,
    Pair,
    cross_validate,
    export_source,
    meter,
    refine,
    select_degree,
)

TARGETS = ("brightness", "shutter", "iso")
WIDE_LIMITS = {"shutter_limits": (1e-4, 100), "iso_limits": (1, 1e5)}


def fit_advisor(pairs, degree=1, **settings):
    advisor = Advisor(degree, **settings)
    advisor.learn(pairs)
    return advisor


def get_other_values(pair, target):
    return {name: getattr(pair, name) for name in TARGETS if name != target}


def build_polynomial_features(pairs, target, degree):
    x = np.log([[*astuple(pair.base), *get_other_values(pair, target).values()] for pair in pairs])
    powers = [entry for entry in product(range(degree + 1), repeat=6) if sum(entry) <= degree]
    return ((x - x.mean(axis=0))[:, None] ** np.array(powers)).prod(axis=2)


@pytest.mark.parametrize("forgetting", [1, 0.98])
@pytest.mark.parametrize("degree", [1, 2, 3])
def test_streaming_fit_equals_numpy_batch_least_squares(degree, forgetting):
    pairs = make_random_pairs(300, noise=0.1)
    advisor = Advisor(degree, forgetting=forgetting, **WIDE_LIMITS)
    for pair in pairs:
        advisor.learn(pair)
    root_weights = np.sqrt(forgetting ** np.arange(299.0, -1, -1))
    for target in TARGETS:
        x, y = build_polynomial_features(pairs, target, degree), np.log([getattr(pair, target) for pair in pairs])
        expected = np.exp(x @ np.linalg.lstsq(x * root_weights[:, None], y * root_weights)[0])
        assert [advisor.predict(pair.base, **get_other_values(pair, target)) for pair in pairs] == pytest.approx(
            expected, rel=1e-5
        )


def test_learn_batch_equals_incremental_and_uses_constant_memory():
    pairs = make_random_pairs(1100, noise=0.1)
    single = fit_advisor(pairs[:20], forgetting=0.999)
    size = len(pickle.dumps(single))
    for pair in pairs[20:]:
        single.learn(pair)
    assert len(pickle.dumps(single)) < size + 10
    expected = single.predict_pairs("iso", pairs)
    assert fit_advisor(pairs, forgetting=0.999).predict_pairs("iso", pairs) == pytest.approx(expected, rel=1e-9)


def test_predict_with_forgetting_tracks_changed_sensitivity():
    pairs = make_random_pairs(300) + make_random_pairs(300, seed=1, sensitivity=0.5)
    brightness = fit_advisor(pairs, forgetting=0.97).predict(make_base_statistics(0.01), shutter=1, iso=400)
    assert brightness == pytest.approx(compute_grey_level(0.005, 1, 400), rel=1e-3)


def test_predict_cubic_extrapolates_with_power_law():
    advisor = fit_advisor(make_random_pairs(400, noise=0.02), 3, **WIDE_LIMITS)
    shutter = advisor.predict(make_base_statistics(0.3), brightness=compute_grey_level(0.3, 0.01, 100), iso=100)
    assert shutter == pytest.approx(0.01, rel=0.15)


def test_predict_clips_to_explicit_limits_or_training_range():
    pairs, dark, bright = make_random_pairs(50), LuminanceStatistics(0, 0, 0, 0), LuminanceStatistics(255, 0, 255, 255)
    advisor = fit_advisor(pairs, shutter_limits=(0.001, 2), iso_limits=(100, 640))
    assert advisor.predict(dark, brightness=200, iso=100) == 2
    assert advisor.predict(bright, brightness=0, iso=800) == 0.001
    assert advisor.predict(dark, brightness=200, shutter=0.1) == 640
    assert advisor.predict(bright, shutter=1e12, iso=1e12) == 255
    assert fit_advisor(pairs).predict(dark, brightness=200, iso=100) == pytest.approx(
        max(pair.shutter for pair in pairs)
    )


def test_learn_skips_clipped_pairs():
    base = make_base_statistics(0.01)
    advisor = fit_advisor([*make_random_pairs(30), Pair(base, 255, 2.5, 800), Pair(base, 0, 1, 100)])
    assert advisor.pairs == 30
    assert advisor.predict(base, shutter=1, iso=400) == pytest.approx(compute_grey_level(0.01, 1, 400))


def test_predict_is_accurate_when_p95_is_always_saturated():
    pairs = [replace(pair, base=replace(pair.base, p95=255)) for pair in make_random_pairs(100)]
    assert fit_advisor(pairs, 2).predict(make_base_statistics(0.01), shutter=1, iso=400) == pytest.approx(
        compute_grey_level(0.01, 1, 400)
    )


@pytest.mark.parametrize(
    ("pairs", "degree", "expected_message"),
    [
        ([], 1, "too few pairs: degree 1 needs 14"),
        (make_random_pairs(40), 2, "degree 2 needs 56 .* got 40"),
        (make_random_pairs(1) * 100, 1, "median is nearly constant"),
        ([replace(pair, iso=400) for pair in make_random_pairs(100)], 1, "iso is nearly constant"),
        ([replace(pair, iso=300 * pair.shutter) for pair in make_random_pairs(100)], 1, "are collinear"),
        (
            [replace(pair, iso=100 if pair.iso < 300 else 800) for pair in make_random_pairs(100)],
            2,
            "more than 2 values",
        ),
    ],
)
def test_predict_raises_for_too_few_or_degenerate_pairs(pairs, degree, expected_message):
    with pytest.raises(NotEnoughPairs, match=expected_message):
        fit_advisor(pairs, degree).predict(make_base_statistics(0.01), shutter=1, iso=400)


@pytest.mark.parametrize(
    "known_values", [{"iso": 100}, {"iso": 100, "shutter": 1, "brightness": 9}, {"iso": 0, "shutter": 1}]
)
def test_predict_raises_unless_two_valid_values_are_given(known_values):
    with pytest.raises(ValueError, match=r"exactly two|iso must be"):
        fit_advisor(make_random_pairs(20)).predict(make_base_statistics(0.01), **known_values)


def test_leave_one_out_error_equals_the_closed_form():
    pairs = make_random_pairs(40, noise=0.1)
    x, y = build_polynomial_features(pairs, "brightness", 1), np.log([pair.brightness for pair in pairs])
    hat = x @ np.linalg.pinv(x)
    expected = abs(np.exp(y - (y - hat @ y) / (1 - hat.diagonal())) - np.exp(y)).mean()
    errors = cross_validate(pairs, folds=40)
    assert list(errors) == [1]
    assert errors[1]["brightness"] == pytest.approx(expected, rel=0.05)


def test_select_degree_exceeds_1_only_for_nonlinear_response():
    straight = make_random_pairs(300, noise=0.03)
    curved = [replace(pair, brightness=250 * np.tanh(pair.brightness / 120)) for pair in straight]
    assert select_degree(cross_validate(straight)) == 1
    assert select_degree(cross_validate(curved)) > 1


@pytest.mark.parametrize("degree", [1, 2, 3])
def test_exported_function_equals_the_model_and_imports_only_math(degree):
    advisor = fit_advisor(make_random_pairs(200, noise=0.1), degree, shutter_limits=(0.01, 3))
    source, namespace = export_source(advisor), {}
    imports = [
        ast.unparse(node) for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert imports == ["import math"]
    exec(source, namespace)
    extremes = [
        Pair(LuminanceStatistics(0, 0, 0, 0), 0, 1e-6, 1),
        Pair(LuminanceStatistics(255, 9000, 0, 255), 255, 1e3, 1e5),
    ]
    for pair, target in product(make_random_pairs(50, seed=1) + extremes, TARGETS):
        expected = advisor.predict(pair.base, **get_other_values(pair, target))
        assert namespace["suggest"](*astuple(pair.base), **get_other_values(pair, target)) == pytest.approx(
            expected, rel=1e-9
        )


def test_loaded_advisor_learns_identically_to_original(tmp_path):
    pairs = make_random_pairs(200, noise=0.1)
    original = fit_advisor(pairs[:100], 2, forgetting=0.99, iso_limits=(200, 400))
    original.save(tmp_path / "camera.json")
    loaded = Advisor.load(tmp_path / "camera.json")
    for advisor in (original, loaded):
        advisor.learn(pairs[100:])
    assert export_source(loaded) == export_source(original)


@pytest.mark.parametrize(
    ("change", "expected_message"),
    [
        ({"version": 2}, "format version 2"),
        ({"format": None}, "not an exposure advisor"),
        ({"degree": 2}, "corrupt"),
        ({"xty": {}}, "corrupt"),
        ({"origin": [float("nan")] * 7}, "corrupt"),
        ({"lowest": [-1e9] * 7}, "corrupt"),
    ],
)
def test_load_raises_for_foreign_or_corrupt_file(tmp_path, change, expected_message):
    path = tmp_path / "camera.json"
    fit_advisor(make_random_pairs(20)).save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ValueError, match=expected_message):
        Advisor.load(path)


@pytest.mark.parametrize("known_values", [{"iso": 200}, {"shutter": 1}])
@pytest.mark.parametrize(("change", "gamma"), [(1, 2.2), (0.3, 2.2), (40, 2.2), (1, 1), (1, 3)])
def test_refine_converges_after_light_or_gamma_changes(known_values, change, gamma):
    def capture(shutter, iso):
        return LuminanceStatistics(round(compute_grey_level(0.02 * change, shutter, iso, gamma)), 0, 0, 255)

    frames = refine(
        fit_advisor(make_random_pairs(50), **WIDE_LIMITS),
        make_base_statistics(0.02),
        capture,
        brightness=118,
        **known_values,
    )
    assert abs(capture(frames[-1].shutter, frames[-1].iso).median - 118) <= 3
    assert (len(frames) == 1) == ((change, gamma) == (1, 2.2))
    assert all(getattr(frame, name) == value for frame in frames for name, value in known_values.items())


def test_refine_stops_at_shutter_limit():
    advisor = fit_advisor(make_random_pairs(50), shutter_limits=(0.01, 2.5))
    frames = refine(
        advisor, make_base_statistics(0.03), lambda *_: LuminanceStatistics(0, 0, 0, 0), brightness=118, iso=400
    )
    assert [frame.shutter for frame in frames] == pytest.approx([(118 / 255) ** 2.2 / 0.12, 2.5])


@pytest.mark.parametrize("boxes", [[], [(-5, -5, 12, 10), (3, 2, 9, 9), (25, 15, 50, 50)]])
def test_meter_equals_numpy_on_boxes_or_entire_frame(boxes):
    frame = np.random.default_rng(0).integers(0, 256, (20, 30), np.uint8)
    rows, columns = np.indices(frame.shape)
    inside = [(x <= columns) & (columns < x + w) & (y <= rows) & (rows < y + h) for x, y, w, h in boxes]
    pixels = frame[np.any(inside, axis=0)] if boxes else frame
    expected = np.median(pixels), pixels.var(), *np.percentile(pixels, [5, 95])
    assert astuple(meter(frame, boxes)) == pytest.approx(expected)


def test_load_reads_every_field_of_a_stored_version_1_file(tmp_path):
    stored_path = Path(__file__).parent / "files" / "advisor_v1.json"
    advisor = Advisor.load(stored_path)
    brightness = advisor.predict(make_base_statistics(0.01), shutter=1, iso=400)
    assert brightness == pytest.approx(compute_grey_level(0.01, 1, 400))
    advisor.save(tmp_path / "copy.json")
    assert json.loads((tmp_path / "copy.json").read_text()) == json.loads(stored_path.read_text())
