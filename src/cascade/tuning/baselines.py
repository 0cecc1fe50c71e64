"""Baseline detectors from other libraries, where those are installed."""

import importlib
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

from cascade.detection.detector import Detector
from cascade.evaluation import ScoredBoxes
from cascade.limits import MAX_PIXELS
from cascade.model import Model, load_model
from cascade.opencv.scales import plan_opencv_levels
from cascade.tuning.configurations import DetectorConfiguration, Outcome
from cascade.tuning.images import BenchmarkImage
from cascade.tuning.yunet import OnnxYuNet, OpenCVYuNet

_BEST_STOCK_FACE_MODEL = "haarcascade_frontalface_alt2"
# detectMultiScale's defaults.
_SCALE_FACTOR, _MIN_NEIGHBORS, _GROUP_EPS = 1.1, 3, 0.2


@dataclass(frozen=True)
class OpenCV:
    """cv2.CascadeClassifier at its defaults, within the size limits of the detector `reference`."""

    model: Model
    reference: Detector

    @property
    def name(self) -> str:
        import cv2

        return f"OpenCV {cv2.__version__}, {self.model.name}"

    @cached_property
    def _classifier(self) -> Any:
        import cv2

        cv2.setNumThreads(1)
        with tempfile.TemporaryDirectory() as directory:
            self.model.save(path := Path(directory, "model.xml"))
            return cv2.CascadeClassifier(str(path))

    def measure_image(self, image: BenchmarkImage) -> Outcome:
        import cv2

        classifier, (height, width) = self._classifier, image.grey.shape
        widths = [level.box[0] for level in self.reference.levels(width, height)] or [MAX_PIXELS]
        min_size = (min(widths) if self.reference.min_size else 0), 0
        max_size = (max(widths) if self.reference.max_size else MAX_PIXELS), MAX_PIXELS
        start = process_time()
        boxes = classifier.detectMultiScale(image.grey, _SCALE_FACTOR, 0, minSize=min_size, maxSize=max_size)
        hits = np.reshape(boxes, (-1, 4)).tolist()
        detections = ScoredBoxes(*cv2.groupRectangles(hits, _MIN_NEIGHBORS, _GROUP_EPS))
        seconds = process_time() - start
        ranked = ScoredBoxes(*cv2.groupRectangles(hits, 1, _GROUP_EPS))
        grid = plan_opencv_levels(self.model.window, (width, height), _SCALE_FACTOR, min_size, max_size)
        return Outcome(seconds, detections, ranked, sum(level.probes for level in grid), len(hits))


def find_installed_baselines(detector: Detector, yunet: Path | None = None) -> list[DetectorConfiguration]:
    """Return the installed baselines for `detector`.

    OpenCV runs the detector's first model, or a stock cascade in place of a multi-view face model. YuNet is included
    if `yunet` is the path of its ONNX file; ValueError is raised if it has no runtime.
    """
    baselines: list[DetectorConfiguration] = []
    model = detector.models[0]
    if not isinstance(model, Model) and model.object_name == "face":
        model = load_model(_BEST_STOCK_FACE_MODEL)
    if isinstance(model, Model) and _has_attribute("cv2", "CascadeClassifier"):  # OpenCV 5's main wheels lack it.
        baselines.append(OpenCV(model, detector))
    if yunet is None:
        return baselines
    yunet.stat()  # OpenCV's message for a missing file does not say that it is missing.
    runtimes: list[DetectorConfiguration] = [OpenCVYuNet(yunet)] if _has_attribute("cv2", "FaceDetectorYN") else []
    if _has_attribute("onnxruntime", "InferenceSession") and _has_attribute("onnx", "load_from_string"):
        runtimes.append(OnnxYuNet(yunet))
    if not runtimes:
        raise ValueError("YuNet needs a runtime: pip install onnxruntime onnx, or opencv-python-headless")
    return baselines + runtimes


def _has_attribute(module: str, name: str) -> bool:
    try:
        return hasattr(importlib.import_module(module), name)
    except ImportError:
        return False
