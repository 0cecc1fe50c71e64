"""Scores, grouping and the result's shape."""

import dataclasses
import json
import math

import numpy as np
import pytest

import cascade
from cascade import Detector, Hits, group
from cascade.detection.hits import View
from cascade.detection.operating_points import (
    _MEASURED_SCORES,
    OperatingPoint,
    compute_model_checksum,
    get_operating_point,
)

FACE = "haarcascade_frontalface_alt2"
VIEWS = tuple(View(name, False, angle, OperatingPoint(1.0)) for name, angle in [("face", 0), ("face", 30), ("eye", 0)])


def make_hits(*rows):
    """Hits from rows of x, y, side, weights and view."""
    x, y, side, weights, views = np.array(rows).T
    boxes = np.column_stack([x, y, side, side]).astype(np.int32)
    return Hits(boxes, np.full(len(x), 0.75), weights * 1.0, views.astype(np.intp), VIEWS, 0, {}, (0, 0), None, None)


def test_group_averages_boxes_by_weighted_margin():
    (face,) = group(make_hits((100, 100, 40, 3, 0), (104, 108, 44, 1, 0)))
    assert face == (101, 102, 41, 41, math.log2(1 + 4), 2, "face", 0.0)


def test_group_sorts_by_score_then_position():
    faces = group(make_hits((300, 0, 30, 2, 0), (0, 100, 30, 2, 0), (500, 500, 30, 9, 0), (100, 0, 30, 2, 0)))
    assert faces.boxes[:, :2].tolist() == [[500, 500], [100, 0], [300, 0], [0, 100]]


def test_limits_on_neighbors_and_score_are_inclusive_and_replace_the_operating_point():
    hits = make_hits(*[(0, 0, 30, 0.1, 0)] * 3, (100, 0, 30, 7, 0))
    assert group(hits).neighbors.tolist() == [1]
    assert group(hits, min_neighbors=3).neighbors.tolist() == [3]
    assert group(hits, min_score=3).scores.tolist() == [3]
    assert len(group(hits, min_neighbors=0, min_score=0)) == 2
    assert not group(hits, min_neighbors=2, min_score=3)


def test_group_keeps_highest_scoring_view():
    assert [face.angle for face in group(make_hits((0, 0, 50, 3, 0), (8, 8, 50, 5, 1)))] == [30]


def test_group_suppresses_contained_box_only_within_one_model():
    assert len(group(make_hits((0, 0, 100, 9, 0), (20, 20, 25, 5, 0)))) == 1
    assert group(make_hits((0, 0, 100, 9, 0), (20, 20, 25, 5, 2))).models == ("face", "eye")


def test_grid_suppression_equals_pairwise_suppression():
    rng = np.random.default_rng(3)
    rows = [(*rng.integers(0, 900, 2), rng.choice([20, 45, 100, 250]), 500 - rank, rank) for rank in range(400)]
    expected = []
    for x, y, side, _, _ in rows:
        for left, top, other, _ in expected:
            overlap_width = len(range(max(x, left), min(x + side, left + other)))
            intersection = overlap_width * len(range(max(y, top), min(y + side, top + other)))
            if intersection / (side**2 + other**2 - intersection) > 0.3 or intersection / min(side, other) ** 2 > 0.6:
                break
        else:
            expected.append([x, y, side, side])
    # A view for variant hit, so that none are clustered.
    assert group(dataclasses.replace(make_hits(*rows), views=VIEWS[:1] * 400)).boxes.tolist() == expected


@pytest.mark.parametrize("settings", [{}, {"min_score": 0}, {"min_neighbors": 2, "step": 1}, {"mirror": True}])
def test_group_of_scan_equals_detect(grey, settings):
    detector = Detector(FACE, **settings)
    assert list(group(detector.scan(grey))) == list(detector.detect(grey)) != []


@pytest.mark.parametrize("model", [FACE, "lbpcascade_frontalface"])
def test_the_score_changes_little_with_the_density_of_probes(grey, model):
    densities = [{"step": 1, "scale_factor": 1.03}, {"step": 1}, {"step": 2}, {"step": 1, "scale_factor": 1.25}]
    faces = [cascade.detect(grey, model, **density)[0] for density in densities]
    assert faces[0].neighbors > 6 * faces[2].neighbors
    assert np.ptp([face.score for face in faces]) < 1.3


def test_detect_returns_empty_typed_arrays_for_blank_image():
    faces = cascade.detect(np.zeros((60, 60), np.uint8))
    assert not faces and list(faces) == []
    assert (faces.boxes.shape, faces.boxes.dtype) == ((0, 4), np.int32)
    assert (faces.scores.dtype.kind, faces.neighbors.dtype.kind) == ("f", "i")


def test_detections_index_slice_and_serialise():
    faces = group(make_hits((0, 0, 30, 7, 0), (100, 0, 30, 3, 2)))
    assert [faces[0], faces[-1]] == list(faces)
    assert list(faces[1:]) == list(faces[faces.scores < 3]) == [faces[1]]
    assert json.loads(json.dumps(faces[1]._asdict()))["model"] == "eye"
    with pytest.raises(IndexError):
        faces[2]


def test_every_frontal_face_model_has_a_measured_operating_point():
    names = [name for name in cascade.shipped_models() if "frontalface" in name or name == "face"]
    assert {compute_model_checksum(cascade.load_model(name)) for name in names} == set(_MEASURED_SCORES)


def test_a_renamed_copy_keeps_its_operating_point():
    model = cascade.load_model("lbpcascade_frontalface")
    modified = dataclasses.replace(model, leaves=model.leaves * 2)
    points = [
        get_operating_point(variant, Detector())
        for variant in (model, dataclasses.replace(model, name="mine"), modified)
    ]
    assert points[0] == points[1] != points[2]


def test_an_unmeasured_model_needs_several_hits_but_no_margin(grey):
    model = cascade.load_model("lbpcascade_frontalface_improved")  # Its hits pass the last stage by almost nothing.
    unknown = dataclasses.replace(model, leaves=model.leaves * 2, stage_thresholds=model.stage_thresholds * 2)
    hits = Detector(unknown, step=1, scale_factor=1.05).scan(grey)
    assert len(group(hits)) == 1
    assert not group(dataclasses.replace(hits, weights=hits.weights * 7.9 / hits.weights.sum(), scores=hits.scores + 9))


def test_a_timed_scan_has_seconds_by_phase(grey):
    assert Detector(FACE).scan(grey).seconds == {}
    assert Detector(FACE, angles=[0, 20]).scan(grey, timed=True).seconds["resample"] > 0
