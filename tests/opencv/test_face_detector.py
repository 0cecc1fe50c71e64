"""cascade.opencv.FaceDetectorYN, compared with cv2.FaceDetectorYN where YuNet's model file is available."""

import cv2
import numpy as np
import pytest
from oracle import PORTRAIT_PATH

from cascade.boxes.overlap import compute_iou
from cascade.opencv import FaceDetectorYN, yunet_scores

IMAGE = cv2.imread(str(PORTRAIT_PATH))[:256, 100:324].copy()
SIZE = 224, 256
GETTERS = "getInputSize", "getScoreThreshold", "getNMSThreshold", "getTopK"


@pytest.fixture
def yunet_path(shared_data):
    return shared_data / "peers" / "face_detection_yunet_2023mar.onnx"


@pytest.fixture
def detectors(yunet_path):
    return [module.create(yunet_path, "", SIZE, 0.6) for module in (FaceDetectorYN, cv2.FaceDetectorYN)]


def get_settings(detector):
    return [getattr(detector, getter)() for getter in GETTERS]


def test_both_create_overloads_and_setters_match_opencv(yunet_path):
    buffers = np.fromfile(yunet_path, np.uint8), np.empty(0, np.uint8)
    for args, kwargs in [
        ((yunet_path, "", [0, 0]), {}),
        ((yunet_path, "", SIZE, 0.7, None, 10, 0, 0), {}),
        ((), {"model": str(yunet_path), "config": "", "input_size": SIZE, "nms_threshold": 0.1, "target_id": 0}),
        (("onnx", *buffers, SIZE, 0.7), {"top_k": 3}),
        ((), {"framework": "onnx", "bufferModel": buffers[0], "bufferConfig": buffers[1], "input_size": SIZE}),
    ]:
        actual, expected = FaceDetectorYN.create(*args, **kwargs), cv2.FaceDetectorYN.create(*args, **kwargs)
        assert get_settings(actual) == get_settings(expected)
    for detector in actual, expected:
        detector.setInputSize(np.array([30, 40]))
        detector.setScoreThreshold(score_threshold=0.55)
        detector.setNMSThreshold(1)
        detector.setTopK(7)
    assert get_settings(actual) == get_settings(expected)


@pytest.mark.parametrize("convert", [np.asarray, np.float32, cv2.UMat])
def test_detect_returns_box_and_landmarks_in_opencv_order(detectors, convert):
    (status, actual), (expected_status, expected) = (detector.detect(convert(IMAGE)) for detector in detectors)
    assert (status, type(actual)) == (expected_status, type(expected))
    actual, expected = (cv2.UMat(rows).get() for rows in (actual, expected))
    assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype)
    assert compute_iou(actual[:, :4], expected[:, :4]).item() > 0.7
    np.testing.assert_allclose(actual[:, 4:14], expected[:, 4:14], atol=0.1 * expected[0, 2])
    assert actual[0, 14] == pytest.approx(expected[0, 14], abs=0.15)


@pytest.mark.parametrize("image", [None, IMAGE[:0], IMAGE * 0], ids=["None", "empty", "black"])
def test_detect_without_faces_matches_opencv(detectors, image):
    assert detectors[0].detect(image) == detectors[1].detect(image)


@pytest.mark.parametrize("image", [IMAGE[:100], IMAGE[..., 0], "image.jpg"], ids=["size", "grey", "str"])
def test_detect_rejects_same_images_as_opencv(detectors, image):
    for detector in detectors:
        with pytest.raises(cv2.error):
            detector.detect(image)


def test_thresholds_and_top_k_filter_rows_without_model_file():
    image = np.hstack([IMAGE, cv2.GaussianBlur(IMAGE, (0, 0), 3)])
    detector = FaceDetectorYN.create("missing.onnx", "", image.shape[1::-1], 0.6)
    rows = detector.detect(image)[1]
    assert len(rows) == 2 and 1 >= rows[0, 14] > rows[1, 14] >= 0.6
    detector.setScoreThreshold(rows[:, 14].mean())
    np.testing.assert_array_equal(detector.detect(image)[1], rows[:1])
    np.testing.assert_array_equal(FaceDetectorYN("", "", image.shape[1::-1], 0.6, top_k=1).detect(image)[1], rows[:1])
    detector.setScoreThreshold(1.1)
    assert detector.detect(image) == (1, None)


def test_score_mapping_is_invertible():
    scores = np.linspace(0, 1, 41)
    confidences = [yunet_scores.convert_to_confidence(score) for score in scores]
    np.testing.assert_allclose(yunet_scores.convert_to_yunet_score(confidences), scores, atol=1e-6)
