"""Comparison with OpenCV 4.14, the reference for cascade.opencv."""

import os
import platform
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import pytest
from synthetic import write_stage_subset

from cascade import opencv
from cascade.kernel import backends
from cascade.model import load_model

STOCK_DIRECTORY = Path(opencv.data.haarcascades)
PORTRAIT_PATH = Path(__file__).parents[2] / "examples" / "astronaut.jpg"
# Under `make test-arm`, the host's OpenCV answers.
OPENCV_IS_X86 = platform.machine().lower() in ("x86_64", "amd64") or "CASCADE_HOST_PYTHON" in os.environ


def load_portrait_bgr(side=512):
    """Return the example image in BGR order, resized to `side` × `side` pixels."""
    return cv2.resize(cv2.imread(str(PORTRAIT_PATH)), (side, side), interpolation=cv2.INTER_AREA)


@contextmanager
def use_threads(count):
    opencv.setNumThreads(count)
    try:
        yield
    finally:
        opencv.setNumThreads(-1)


def assert_identical(actual, expected, context=""):
    """Equal types, shapes, order and bits, for a result of any detect method."""
    assert type(actual) is type(expected), f"{context}: got {actual}, expected {expected}"
    if isinstance(expected, tuple):
        for actual_part, expected_part in zip(actual, expected, strict=True):
            assert_identical(actual_part, expected_part, context)
    elif actual.dtype != expected.dtype or actual.shape != expected.shape or actual.tobytes() != expected.tobytes():
        np.testing.assert_array_equal(actual, expected, context, strict=True)


def has_inexact_products(path):
    """Whether a Haar weight times a sum of pixels can be too long for single precision."""
    model = load_model(path)
    max_products = np.abs(model.weights) * model.rects[..., 2:].prod(-1) * (1 + model.tilted[:, None]) * 255
    return (model.weights % 1).any() or (max_products > 2**24).any()


class ClassifierPair:
    """One cascade file, loaded by OpenCV and by this package."""

    def __init__(self, path):
        assert cv2.CascadeClassifier is not opencv.CascadeClassifier
        cv2.setNumThreads(1)  # With more, OpenCV's order varies.
        self.path = path
        self.reference, self.actual = cv2.CascadeClassifier(str(path)), opencv.CascadeClassifier(path)

    def assert_same_results(self, image, threads=(1,), **settings):
        """Assert OpenCV's boxes and weights on every back end, and its counts too if grouping. Return the boxes."""
        try:
            return self._compare_results(image, threads, settings)
        except AssertionError:
            if not OPENCV_IS_X86 and has_inexact_products(self.path):
                pytest.skip("OpenCV fuses multiplications and additions on this CPU; we round as it does on x86")
            raise

    def _compare_results(self, image, threads, settings):
        expected = self._detect_reference_with_weights(image, settings)
        expected_counts = (
            self.reference.detectMultiScale2(image, **settings) if settings.get("minNeighbors") != 0 else None
        )
        for backend in backends.list_available_backends():
            for count in threads:
                context = f"{self.path}, {backend}, {count} threads, image {image.shape}, {settings}"
                with backends.use_backend(backend), use_threads(count):
                    assert_identical(self.actual.detectMultiScale3(image, **settings), expected, context)
                    # With no weights to give, the last stage is decided another way.
                    assert_identical(self.actual.detectMultiScale(image, **settings), expected[0], context)
        if expected_counts:
            assert_identical(self.actual.detectMultiScale2(image, **settings), expected_counts, context)
        return expected[0]

    def _detect_reference_with_weights(self, image, settings):
        boxes, levels, weights = self.reference.detectMultiScale3(image, outputRejectLevels=True, **settings)
        if len(levels) and levels[0] == 1 and self.reference.getFeatureType() == 0:
            # With one Haar stage OpenCV adds low-contrast windows. The same stage twice gives the true hits.
            with TemporaryDirectory() as directory:
                doubled = cv2.CascadeClassifier(write_stage_subset(self.path, [0, 0], f"{directory}/doubled.xml"))
            boxes, levels, weights = doubled.detectMultiScale3(image, outputRejectLevels=True, **settings)
            levels = levels // 2 if len(levels) else ()
        return boxes, levels, weights
