from pathlib import Path

import cv2
import numpy as np
import pytest

import cascade
from cascade.evaluation import compute_iou, read_labels, score_detections
from cascade.model import SHIPPED_DIRECTORY
from cascade.opencv import CascadeClassifier

PORTRAIT = Path(__file__).parents[2] / "examples" / "astronaut.jpg"


def test_face_model_finds_the_portraits_one_face():
    (face,) = cascade.detect(PORTRAIT, "face")
    assert face.model == "face"
    assert compute_iou([face.x, face.y, face.width, face.height], [177, 66, 95, 95]) > 0.7


def test_opencv_gets_the_same_hits_from_the_face_model():
    grey = cv2.imread(str(PORTRAIT), cv2.IMREAD_GRAYSCALE)
    theirs, ours = (
        kind(str(Path(SHIPPED_DIRECTORY, "face.xml"))).detectMultiScale3(grey, 1.1, 0, outputRejectLevels=True)
        for kind in (cv2.CascadeClassifier, CascadeClassifier)
    )
    assert len(theirs[0]) > 10
    assert sorted(np.column_stack(ours).tolist()) == sorted(np.column_stack(theirs).tolist())


def test_face_model_finds_92_per_cent_of_cmu_mit_at_ten_false_positives(shared_data):
    images = read_labels(shared_data / "labelled" / "cmu_mit" / "labels.csv", unlisted_as_negatives=True)
    detector = cascade.Detector("face", min_score=0)
    assert score_detections(images, (detector.detect(image.path) for image in images)).recall_at(10) >= 0.92


@pytest.mark.parametrize(("name", "least"), [("wider", 0.91), ("cmu_mit", 0.935), ("cmu_rotated", 0.93)])
def test_default_model_reaches_its_recall_at_ten_false_positives(shared_data, name, least):
    images = read_labels(shared_data / "labelled" / name / "labels.csv", unlisted_as_negatives=True)
    detector = cascade.Detector(min_score=0)
    assert score_detections(images, (detector.detect(image.path) for image in images)).recall_at(10) >= least
