"""Presets and thresholds."""

import dataclasses
import math

import numpy as np
import pytest
from PIL import Image

import cascade
from cascade import Detector
from cascade.detection.confidence import Calibration, get_calibration
from cascade.detection.grouping import group_with_weak

CASCADE = "haarcascade_frontalface_alt2"
both_families = pytest.mark.parametrize("model", ["face_multiview", CASCADE])


@both_families
def test_accurate_preset_starts_at_smaller_boxes_and_evaluates_more_windows(model):
    balanced, accurate = (Detector(model, preset=preset).levels(320, 240) for preset in ("balanced", "accurate"))
    assert balanced == Detector(model).levels(320, 240)
    assert accurate[0].box < balanced[0].box
    assert sum(level.probes for level in accurate) > 1.5 * sum(level.probes for level in balanced)


@both_families
def test_explicit_settings_override_preset_after_replace(model):
    explicit = {"min_size": 40, "step": 3, "scale_factor": 1.4}
    expected = Detector(model, **explicit).levels(320, 240)
    assert Detector(model, **explicit).replace(preset="accurate").levels(320, 240) == expected
    assert Detector(model, preset="accurate").replace(**explicit).levels(320, 240) == expected
    assert Detector(model, preset="accurate").replace(preset="balanced") == Detector(model)


def test_accurate_preset_finds_face_of_12_pixels(colour):
    small = Image.fromarray(colour).resize((36, 27), Image.Resampling.LANCZOS)
    face = cascade.detect(small, preset="accurate", min_score=0)[0]
    assert math.dist((face.x + face.width / 2, face.y + face.height / 2), (25, 13)) < 3 and face.height < 16


def test_confidence_of_multiview_model_is_sigmoid_of_calibrated_logit():
    model = dataclasses.replace(Detector().models[0], calibration=(0.8, -0.3), operating_logit=384)
    for logit in -4, 1.5, 6:
        score = math.log2(1 + 7 * math.exp(logit - 1.5))
        assert get_calibration(model).to_confidence(score) == pytest.approx(1 / (1 + math.exp(0.3 - 0.8 * logit)))


def test_confidence_rises_with_score_from_0_to_1():
    confidences = [Calibration().to_confidence(score) for score in (0, 1e-300, 1, 3, 9, 1e6)]
    assert confidences == pytest.approx([0, 0, 1 / 8, 1 / 2, 511 / 518, 1])


@both_families
def test_min_confidence_equals_filtering_by_confidence(grey, model):
    image = np.hstack([grey, grey // 8, np.random.default_rng(0).normal(grey, 25).clip(0, 255).astype(np.uint8)])
    faces, hits = cascade.detect(image, model, min_confidence=0), Detector(model).scan(image)
    assert len(faces) >= 2 and (np.diff(faces.confidence) <= 0).all()
    for threshold in (*faces.confidence, 0.5, 1):
        expected = faces[faces.confidence >= threshold]
        assert cascade.detect(image, model, min_confidence=threshold) == expected
        assert cascade.group(hits, min_confidence=threshold) == expected


def make_refined_hits(grey, score, **settings):
    hits = Detector(**settings).scan(grey)
    return dataclasses.replace(hits, scores=np.full(len(hits), score), weights=np.full(len(hits), 9.0))


def test_min_neighbors_keeps_operating_point_of_multiview_model(grey):
    assert cascade.group(make_refined_hits(grey, 3.5, min_neighbors=4))
    assert not cascade.group(make_refined_hits(grey, 2.5, min_neighbors=4))


@pytest.mark.parametrize("threshold", [{"min_score": 4}, {"min_confidence": 0.999}])
def test_explicit_threshold_excludes_weak_detections(grey, threshold):
    assert group_with_weak(make_refined_hits(grey, 2.5))[0]
    assert not group_with_weak(make_refined_hits(grey, 2.5, **threshold))[0]
