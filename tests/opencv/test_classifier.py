"""CascadeClassifier's interface: arguments, results, loading, errors, and use from threads and processes."""

import gzip
import multiprocessing
import os
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from oracle import STOCK_DIRECTORY, ClassifierPair, assert_identical, load_portrait_bgr, use_threads
from PIL import Image
from synthetic import Cascade, Haar, Stage, Tree, make_accept_all_cascade, write_stage_subset

from cascade import opencv
from cascade.opencv import CascadeClassifier

LBP = STOCK_DIRECTORY / "lbpcascade_frontalface.xml"
HAAR = STOCK_DIRECTORY / "haarcascade_russian_plate_number.xml"
OLD_LAYOUT = STOCK_DIRECTORY / "haarcascade_licence_plate_rus_16stages.xml"
IMAGE = load_portrait_bgr(200)


@pytest.fixture(scope="module")
def pair():
    return ClassifierPair(LBP)


@pytest.mark.parametrize("method", ["detectMultiScale", "detectMultiScale2"])
@pytest.mark.parametrize(
    ("positional", "keywords"),
    [
        ((), {}),
        ((1.2, 1, 6, (30, 30), [60, 60]), {}),
        ((None, None, None, None, None), {}),
        ((np.float32(1.25), np.int64(0)), {"minSize": np.array([30, 30])}),
        ((2, -1), {}),
        ((), {"minNeighbors": 1000}),
        ((), {"flags": 15, "maxSize": (45, 45), "scaleFactor": 1.05, "minNeighbors": 2}),
    ],
)
def test_arguments_and_results_match_opencv(pair, method, positional, keywords):
    actual_method, expected_method = getattr(pair.actual, method), getattr(pair.reference, method)
    assert_identical(actual_method(IMAGE, *positional, **keywords), expected_method(IMAGE, *positional, **keywords))


@pytest.mark.parametrize(
    "image",
    [
        IMAGE[:, :, 1],
        IMAGE[:, :, :1],
        IMAGE[:, ::-1],
        np.dstack([IMAGE, IMAGE[:, :, 0]]),
        np.frombuffer(IMAGE.tobytes(), np.uint8).reshape(IMAGE.shape),
        cv2.UMat(IMAGE),
    ],
    ids=["channel", "one channel", "flipped", "alpha", "read-only", "UMat"],
)
def test_supported_image_types_match_opencv(pair, image):
    assert_identical(pair.actual.detectMultiScale(image=image), pair.reference.detectMultiScale(image=image))
    assert len(pair.actual.detectMultiScale(image))


@pytest.mark.parametrize("image", [None, IMAGE[:0], IMAGE[:23], IMAGE[:, :23], IMAGE.ravel(), IMAGE * 0])
def test_no_detections_gives_empty_tuples(pair, image):
    assert pair.actual.detectMultiScale(image) == pair.reference.detectMultiScale(image) == ()
    assert pair.actual.detectMultiScale2(image) == ((), ())
    assert pair.actual.detectMultiScale3(image, outputRejectLevels=True) == ((), (), ())


@pytest.mark.parametrize(
    ("keywords", "quoted"),
    [
        ({"image": IMAGE / 255}, "float64"),
        ({"image": IMAGE[:, :, :2]}, r"\(200, 200, 2\)"),
        ({"image": IMAGE.tolist()}, "list"),
        ({"image": Image.fromarray(IMAGE)}, "Image"),
        ({"scaleFactor": 1}, "scaleFactor.*got 1"),
        ({"scaleFactor": float("nan")}, "nan"),
        ({"scaleFactor": True}, "True"),
        ({"minNeighbors": 3.0}, r"minNeighbors.*3\.0"),
        ({"minNeighbors": 2**40}, "32 bits"),
        ({"flags": "0"}, "flags"),
        ({"minSize": (30.0, 30.0)}, r"minSize.*\(30.0, 30.0\)"),
        ({"maxSize": 30}, "maxSize.*30"),
    ],
)
def test_invalid_argument_raises_cv2_error_with_value(pair, keywords, quoted):
    with pytest.raises(cv2.error):
        pair.reference.detectMultiScale(**{"image": IMAGE, **keywords})
    with pytest.raises(cv2.error, match=quoted):
        pair.actual.detectMultiScale(**{"image": IMAGE, **keywords})


@pytest.mark.parametrize("factor", [1e9, 1e300, float("inf"), 1.0001, 1.000001, 1 + 1e-15])
def test_extreme_scale_factor_is_rejected(pair, factor):
    with pytest.raises(opencv.error, match=r"scaleFactor|levels"):
        pair.actual.detectMultiScale(IMAGE, factor)


def test_error_remains_cv2_error_after_pickling():
    with pytest.raises(cv2.error) as caught:
        CascadeClassifier().getFeatureType()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(copy, cv2.error)
    assert copy.msg == str(copy) == str(caught.value)


def test_weights_are_returned_without_output_reject_levels(pair):
    expected = pair.reference.detectMultiScale3(IMAGE, outputRejectLevels=True)
    assert_identical(pair.actual.detectMultiScale3(IMAGE), expected)
    assert_identical(pair.actual.detectMultiScale3(IMAGE, 1.1, 3, 0, (0, 0), (0, 0), True), expected)


def test_single_haar_stage_reports_no_constant_windows(tmp_path):
    stage = Stage(0, (Tree((Haar(((0, 0, 4, 4, -1), (2, 0, 2, 4, 2)), 0),), (1, 1)),))
    pair, flat = ClassifierPair(Cascade((8, 8), [stage]).save(tmp_path / "one.xml")), np.zeros((20, 20), np.uint8)
    assert len(pair.reference.detectMultiScale3(flat, minNeighbors=0, outputRejectLevels=True)[0])
    assert pair.actual.detectMultiScale3(flat, minNeighbors=0, outputRejectLevels=True) == ((), (), ())


@pytest.mark.parametrize("path", [LBP, HAAR, OLD_LAYOUT])
@pytest.mark.parametrize("method", ["empty", "getOriginalWindowSize", "getFeatureType", "isOldFormatCascade"])
def test_getters_match_opencv(path, method):
    pair = ClassifierPair(path)
    assert repr(getattr(pair.actual, method)()) == repr(getattr(pair.reference, method)())


@pytest.mark.parametrize("convert_path", [str, os.fsencode, lambda path: path])
def test_load_accepts_str_bytes_and_path(convert_path, tmp_path):
    path = tmp_path / "лицо é.xml.gz"
    path.write_bytes(gzip.compress(HAAR.read_bytes()))
    classifier = CascadeClassifier()
    assert classifier.load(filename=convert_path(path)) is True
    assert classifier.getOriginalWindowSize() == (60, 20)


@pytest.mark.parametrize("spelling", ["licence", "license"])
def test_data_directory_has_both_spellings_of_plate_file(spelling):
    path = f"{opencv.data.haarcascades}haarcascade_{spelling}_plate_rus_16stages.xml"
    assert os.path.isfile(path)
    assert CascadeClassifier(path).getOriginalWindowSize() == (64, 16)


@pytest.mark.parametrize("name", ["no/such/file.xml", "haarcascade_eye", "haarcascade_eye.xml"])
def test_missing_file_empties_classifier_and_errors_name_it(name):
    classifier = CascadeClassifier(LBP)
    assert classifier.load(name) is False
    assert classifier.empty()
    for method in "getOriginalWindowSize", "getFeatureType", "isOldFormatCascade":
        with pytest.raises(cv2.error, match=f"{name}.*No such file"):
            getattr(classifier, method)()
    with pytest.raises(cv2.error, match=name):
        CascadeClassifier(name).detectMultiScale(IMAGE)


@pytest.mark.parametrize(
    ("old", "new"), [("BOOST", "FOREST"), (">LBP<", ">lbp2<"), ("featureParams", "other"), ("features>", "other>")]
)
def test_load_returns_false_for_non_cascade_document(old, new, tmp_path):
    path = tmp_path / "other.xml"
    path.write_text(make_accept_all_cascade().to_xml().replace(old, new))
    assert cv2.CascadeClassifier().load(path) is False
    assert CascadeClassifier(LBP).load(path) is False


@pytest.mark.parametrize("text", ["", "<!DOCTYPE html><html>", make_accept_all_cascade().to_xml()[:300]])
def test_corrupt_file_raises_and_empties_classifier(text, tmp_path):
    (tmp_path / "broken.xml").write_text(text)
    classifier = CascadeClassifier(LBP)
    with pytest.raises(cv2.error, match=r"broken\.xml"):
        classifier.load(tmp_path / "broken.xml")
    assert classifier.empty()


@pytest.mark.parametrize("path", ["", STOCK_DIRECTORY, 5])
def test_invalid_path_raises_cv2_error(path):
    with pytest.raises(cv2.error):
        CascadeClassifier(path)


def test_modified_file_is_reloaded(tmp_path):
    for side in 10, 11:
        classifier = CascadeClassifier(make_accept_all_cascade((side, side)).save(tmp_path / "same.xml"))
        assert classifier.detectMultiScale(IMAGE[:20, :20], minNeighbors=0)[0].tolist() == [0, 0, side, side]


def test_read_accepts_only_new_layout_file_node(pair):
    classifier = CascadeClassifier()
    storage = cv2.FileStorage(LBP.read_text(), cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
    assert classifier.read(storage.getFirstTopLevelNode()) is True
    assert_identical(
        classifier.detectMultiScale3(IMAGE), pair.reference.detectMultiScale3(IMAGE, outputRejectLevels=True)
    )
    old = cv2.FileStorage(str(OLD_LAYOUT), cv2.FILE_STORAGE_READ)
    assert classifier.read(old.getFirstTopLevelNode()) is False
    assert classifier.read(old.getNode("absent")) is False
    assert classifier.empty()


@pytest.mark.parametrize("suffix", ["xml", "yml", "json"])
def test_convert_writes_new_layout_that_opencv_reads(suffix, tmp_path):
    old, new = write_stage_subset(OLD_LAYOUT, range(3), tmp_path / "old.xml"), tmp_path / f"new.{suffix}"
    assert CascadeClassifier.convert(oldcascade=old, newcascade=new) is True
    storage, converted = cv2.FileStorage(str(new), cv2.FILE_STORAGE_READ), cv2.CascadeClassifier()
    assert converted.read(storage.getFirstTopLevelNode())
    expected = ClassifierPair(old).reference.detectMultiScale3(IMAGE, 1.3, 0, outputRejectLevels=True)
    assert len(expected[0])
    assert_identical(converted.detectMultiScale3(IMAGE, 1.3, 0, outputRejectLevels=True), expected)


@pytest.mark.parametrize("old", [HAAR, "missing.xml"])
def test_failed_convert_keeps_target(old, tmp_path):
    target = shutil.copy(LBP, tmp_path)
    assert CascadeClassifier.convert(old, target) is False
    assert (tmp_path / LBP.name).read_bytes() == LBP.read_bytes()


@pytest.mark.parametrize(
    "boxes", [None, [], np.ones((0, 4)), [(1, 2, 30, 40)], [[1, 2, 30, 40], [2, 3, 31, 40]] * 2, np.ones((3, 4), "u1")]
)
@pytest.mark.parametrize("keywords", [{"groupThreshold": 0}, {"groupThreshold": 1}, {"groupThreshold": 1, "eps": 0}])
def test_group_rectangles_matches_opencv(boxes, keywords):
    assert_identical(opencv.groupRectangles(boxes, **keywords), cv2.groupRectangles(boxes, **keywords))


@pytest.mark.parametrize("boxes", [[1, 2, 3, 4], [(1, 2, 3)], [(1.5, 2, 3, 4)], [(1, 2, 3, 4), (1, 2)]])
def test_group_rectangles_rejects_same_inputs_as_opencv(boxes):
    for group in cv2.groupRectangles, opencv.groupRectangles:
        with pytest.raises(TypeError, match="rectList"):
            group(boxes, 1)


def test_set_num_threads_follows_opencv_conventions():
    default = opencv.getNumThreads()
    for count, used in (0, 1), (1, 1), (3, 3), (-1, default):
        with use_threads(count):
            assert opencv.getNumThreads() == used


def test_shared_classifier_is_thread_safe(pair):
    images = [load_portrait_bgr(side) for side in range(150, 250, 2)]  # More sizes than plans are kept.
    expected = tuple(pair.reference.detectMultiScale2(image, 1.2, 0) for image in images)
    with use_threads(2), ThreadPoolExecutor(4) as pool:
        assert_identical(tuple(pool.map(lambda i: pair.actual.detectMultiScale2(i, 1.2, 0), images * 3)), expected * 3)


def test_pickled_classifier_works_without_file(pair, tmp_path):
    path = shutil.copy(LBP, tmp_path)
    pickled = pickle.dumps(CascadeClassifier(path))
    os.remove(path)
    assert_identical(pickle.loads(pickled).detectMultiScale(IMAGE), pair.reference.detectMultiScale(IMAGE))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_multithreaded_classifier_works_after_fork(pair):
    image, context = load_portrait_bgr(), multiprocessing.get_context("fork")
    receiver, sender = context.Pipe()
    with use_threads(2):
        pair.actual.detectMultiScale(image)
        child = context.Process(target=lambda: sender.send(pair.actual.detectMultiScale(image)), daemon=True)
        child.start()
    assert receiver.poll(60)
    assert_identical(receiver.recv(), pair.reference.detectMultiScale(image))
    child.join()
