"""Each strategy against its definition, on every back end."""

import dataclasses
from functools import cache

import numpy as np
import plain_scan
import pytest

from cascade import Detector, load_model
from cascade.detection.scoring import summarize_last_stage

UPRIGHT = ["lbpcascade_frontalface", "haarcascade_frontalface_default", "haarcascade_frontalface_alt2"]
MODELS = [*UPRIGHT, "lbpcascade_profileface", "haarcascade_eye_tree_eyeglasses", "haarcascade_smile"]
STEPS = [{}, {"step": 0.4, "min_size": 70}, {"step": 1.5}, {"step": 3, "min_size": 15}, {"pixel_step": 5}]


@cache
def load_two_stages(name):
    return plain_scan.truncate_stages(load_model(name), 2)


def recover_stage_sums(model, hits):
    threshold, deviation = summarize_last_stage(model)
    return hits.scores * deviation + threshold


@pytest.fixture(scope="module")
def image(grey):
    """Odd sides, so that octaves drop rows and columns."""
    return grey[30:197, 130:313]


@pytest.fixture(scope="module")
def scan_reference(image):
    return cache(
        lambda name, scaling, **steps: plain_scan.scan_image(load_two_stages(name), image, scaling, 1.35, **steps)
    )


@pytest.mark.parametrize("steps", STEPS, ids=str)
@pytest.mark.parametrize("scaling", ["image", "mipmap", "feature"])
@pytest.mark.parametrize("name", MODELS)
def test_strategy_equals_its_definition(backend, image, scan_reference, name, scaling, steps):
    boxes, expected_sums, probes = scan_reference(name, scaling, **steps)
    hits = Detector(load_two_stages(name), scaling=scaling, scale_factor=1.35, **steps).scan(image)
    assert len(boxes) > 20
    assert hits.probes == probes
    np.testing.assert_allclose(hits.boxes, boxes, atol=0.501, rtol=0)
    np.testing.assert_allclose(recover_stage_sums(load_two_stages(name), hits), expected_sums, atol=1e-9)


@pytest.mark.parametrize("k", [2, 3, 7, 13])
@pytest.mark.parametrize("name", UPRIGHT)
def test_scaled_features_on_replicated_image_equal_unscaled_features(backend, image, name, k):
    small = image[40:130, 40:150]
    model = plain_scan.truncate_stages(load_model(name), 4)
    side = model.window[0]
    plain = Detector(model, scaling="image", step=1, max_size=side).scan(small)
    detector = Detector(model, scaling="feature", step=1, min_size=side * k, max_size=side * k)
    scaled = detector.scan(small.repeat(k, axis=0).repeat(k, axis=1))
    assert len(plain) > 20
    np.testing.assert_array_equal(scaled.boxes, plain.boxes * k)
    np.testing.assert_array_equal(scaled.scores, plain.scores)


def make_accept_all_model(name):
    """One stage that passes everything, so that its sum shows every tree's decision."""
    model = plain_scan.truncate_stages(load_model(name), 4)
    return dataclasses.replace(model, stage_thresholds=np.float32([-99]), stage_starts=model.stage_starts[[0, -1]])


@pytest.mark.parametrize("name", MODELS)
def test_feature_scan_is_exact_when_squared_sums_overflow_32_bits(backend, name):
    rng = np.random.default_rng(1)
    blocks = rng.integers(170, 250, (31, 31), np.uint8).repeat(20, axis=0).repeat(20, axis=1)
    image = blocks + rng.integers(0, 6, blocks.shape, np.uint8)
    model = make_accept_all_model(name)
    boxes, expected_sums, _ = plain_scan.scan_image(model, image, "feature", 1.3, pixel_step=9, min_size=330)
    hits = Detector(model, scaling="feature", scale_factor=1.3, pixel_step=9, min_size=330).scan(image)
    assert len(boxes) > 20
    np.testing.assert_array_equal(hits.boxes, boxes)
    np.testing.assert_allclose(recover_stage_sums(model, hits), expected_sums, atol=1e-9)


@pytest.mark.parametrize("name", UPRIGHT[:2])
def test_feature_scan_is_exact_when_sum_overflows_32_bits(backend, name):
    k = 210
    small = np.random.default_rng(2).integers(200, 256, (24, 24), np.uint8)
    assert int(small[1:-1, 1:-1].sum()) * k**2 > 2**32
    model = make_accept_all_model(name)
    hits = Detector(model, scaling="feature", min_size=24 * k).scan(small.repeat(k, axis=1).repeat(k, axis=0))
    assert hits.boxes.tolist() == [[0, 0, 24 * k, 24 * k]]
    np.testing.assert_allclose(
        recover_stage_sums(model, hits), plain_scan.scan_image(model, small, "feature", 2)[1], atol=1e-9
    )
