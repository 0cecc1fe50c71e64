"""Stock and third-party cascades, complete and truncated, compared with OpenCV on a photograph."""

import csv

import cv2
import numpy as np
import pytest
from oracle import STOCK_DIRECTORY, ClassifierPair, load_portrait_bgr
from synthetic import write_stage_subset

from cascade.model import load_model, shipped_models

STOCK = [name for name in shipped_models() if name.startswith(("haarcascade_", "lbpcascade_"))]
THIRD_PARTY_COUNT = 17


@pytest.fixture(scope="module")
def images():
    portrait = load_portrait_bgr()
    grey = cv2.cvtColor(portrait, cv2.COLOR_BGR2GRAY)
    return [load_portrait_bgr(256)[:140, 40:190], grey[40:260:2, 140:380:2], portrait[200::3, :450:3, ::-1]]


def check_full_and_truncated(path, images, directory):
    """Complete cascades pass too few windows to show much, so their first stages are compared as well."""
    full = ClassifierPair(path)
    full.assert_same_results(images[0], minNeighbors=1, scaleFactor=1.3)
    for image in images:
        full.assert_same_results(image, minNeighbors=0, scaleFactor=1.2)
    stages = min(4, -(-len(load_model(path).stage_thresholds) // 4))
    cut = ClassifierPair(write_stage_subset(path, range(stages), directory / "cut.xml"))
    assert len(cut.assert_same_results(images[0], threads=(1, 2, 5), minNeighbors=0, scaleFactor=1.3))
    cut.assert_same_results(images[1][:90, :70], minNeighbors=2, scaleFactor=1.3)


def test_all_stock_cascades_are_compared():
    assert len(STOCK) == 22


@pytest.mark.parametrize("name", STOCK)
def test_stock_cascade_matches_opencv(name, images, tmp_path):
    check_full_and_truncated(STOCK_DIRECTORY / f"{name}.xml", images, tmp_path)


@pytest.mark.parametrize("index", range(THIRD_PARTY_COUNT))
def test_third_party_cascade_matches_opencv(index, shared_data, images, tmp_path):
    with open(shared_data / "cascades" / "cascades.csv") as table:
        files = [row["file"] for row in csv.DictReader(table) if row["cv2_4.14_loads"] == "yes"]
    assert len(files) == THIRD_PARTY_COUNT
    check_full_and_truncated(shared_data / "cascades" / files[index], images, tmp_path)


@pytest.mark.parametrize(
    ("name", "hits", "box", "count", "weight"),
    [
        ("haarcascade_frontalface_default", 51, [178, 67, 92, 92], 45, 5.827028010215145),
        ("haarcascade_frontalface_alt2", 40, [176, 65, 98, 98], 33, 56.514284163713455),
        ("lbpcascade_frontalface", 37, [174, 68, 95, 95], 20, 3.4146831929683685),
    ],
)
def test_default_arguments_give_the_values_recorded_from_opencv(name, hits, box, count, weight, backend):
    classifier, image = ClassifierPair(STOCK_DIRECTORY / f"{name}.xml").actual, load_portrait_bgr()
    assert len(classifier.detectMultiScale(image, minNeighbors=0)) == hits
    boxes, counts = classifier.detectMultiScale2(image)
    face = boxes.tolist().index(box)
    assert counts[face] == count
    assert classifier.detectMultiScale3(image)[2][face] == weight


@pytest.mark.parametrize("name", ["haarcascade_frontalface_alt2", "lbpcascade_frontalface"])
def test_hit_order_matches_opencv_for_any_thread_count(name):
    crowd = np.tile(cv2.cvtColor(load_portrait_bgr(256)[10:110, 60:170], cv2.COLOR_BGR2GRAY), (3, 4))
    classifiers = ClassifierPair(STOCK_DIRECTORY / f"{name}.xml")
    assert len(classifiers.assert_same_results(crowd, threads=(1, 3, 16), minNeighbors=0)) > 100
    assert len(classifiers.assert_same_results(crowd, threads=(2,))) == 12
