"""Copies, equality and conversions of results."""

import copy
import dataclasses
import json
import pickle

import numpy as np
import pandas as pd
import pytest
from lxml import html

from cascade import Detection, Detections


@pytest.fixture
def faces():
    landmarks = np.stack([np.arange(10).reshape(5, 2), np.full((5, 2), np.nan)]).astype(np.float32)
    return Detections(
        np.int32([[1, 2, 30, 40], [50, 60, 7, 8]]),
        *(np.array([6.0, 3.0]), np.array([9, 4]), ("a", "b"), np.zeros(2), (100, 100)),
        objects=("face", "<i>eye"),
        landmarks=landmarks,
        tracks=np.array([7, 2]),
        confidence=np.array([0.8, 0.25]),
        class_names=("face", "<i>eye"),
    )


def copy_by_pickling(value):
    return pickle.loads(pickle.dumps(value))


def test_xyxy_adds_size_to_corner(faces):
    assert faces.xyxy.tolist() == [list(face.xyxy) for face in faces] == [[1, 2, 31, 42], [50, 60, 57, 68]]
    assert faces[:0].xyxy.shape == (0, 4)


@pytest.mark.parametrize("make_copy", [copy.copy, copy.deepcopy, copy_by_pickling, lambda faces: faces[[0, 1]]])
def test_copied_detections_are_equal_and_read_only(faces, make_copy):
    copied = make_copy(faces)
    assert copied == faces and copied.confidence.tolist() == [0.8, 0.25]
    for name in "boxes", "xyxy", "scores", "confidence", "neighbors", "angles", "landmarks", "tracks":
        with pytest.raises(ValueError, match="read-only"):
            getattr(copied, name)[0] = 0


@pytest.mark.parametrize(
    "make_copy",
    [
        copy.copy,
        copy.deepcopy,
        copy.replace,
        copy_by_pickling,
        Detection._replace,
        lambda face: Detection(**face._asdict()),
    ],
)
def test_copied_detection_keeps_attributes(faces, make_copy):
    copied = make_copy(faces[0])
    assert (copied.track, copied.object, copied.confidence, len(copied)) == (7, "face", 0.8, 8)
    np.testing.assert_array_equal(copied.landmarks, faces.landmarks[0])
    assert copied == faces[0] and hash(copied) == hash(faces[0])


@pytest.mark.parametrize(
    "change", [{"x": 0}, {"track": 1}, {"object": "cat"}, {"landmarks": None}, {"landmarks": np.ones((5, 2))}]
)
def test_detections_that_differ_in_one_attribute_are_unequal(faces, change):
    assert faces[0]._replace(**change) != faces[0]
    assert dataclasses.replace(faces, tracks=None) != faces


def test_to_records_is_flat_json_for_pandas(faces):
    table = pd.DataFrame(json.loads(json.dumps(faces.to_records(), allow_nan=False)))
    assert table[["x", "y", "width", "height"]].to_numpy().tolist() == faces.boxes.tolist()
    assert table[["confidence", "track"]].to_numpy().tolist() == [[0.8, 7], [0.25, 2]]
    np.testing.assert_array_equal(table.filter(like="landmark").to_numpy().reshape(2, 5, 2), faces.landmarks)


def test_to_supervision_keeps_class_ids_of_a_subset(faces):
    converted = faces[1:].to_supervision()
    assert (converted.xyxy.tolist(), converted.confidence.tolist()) == ([[50, 60, 57, 68]], [0.25])
    assert (converted.class_id[0], converted["class_name"][0], converted.tracker_id[0]) == (1, "<i>eye", 2)
    assert len(faces[:0].to_supervision()) == 0


def test_notebook_table_shows_names_as_text(faces):
    rows = [[cell.text for cell in row] for row in html.fromstring(faces._repr_html_()).iter("tr")]
    assert dict(zip(rows[0], rows[2], strict=True)).items() >= {"object": "<i>eye", "confidence": "0.25"}.items()
