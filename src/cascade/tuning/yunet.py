"""YuNet (Wu, Peng and Yu), a neural face detector to compare with, in two runtimes. Each uses one thread.

The model file is the user's: face_detection_yunet_2023mar.onnx, from the OpenCV Zoo.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascade.boxes.overlap import suppress_non_maxima
from cascade.evaluation import ScoredBoxes
from cascade.tuning.configurations import Outcome
from cascade.tuning.images import BenchmarkImage, Pixels

DEFAULT_SCORE = 0.8
"""OpenCV's own 0.9 drops a third of the faces, which would make the comparison unfair."""
_STRIDES = (8, 16, 32)


class Faces(NamedTuple):
    boxes: NDArray[np.floating]
    """(N, 4): x, y, width, height, most confident first."""
    scores: NDArray[np.floating]
    landmarks: NDArray[np.floating]
    """(N, 5, 2)"""
    seconds: float
    """CPU time."""


@dataclass(frozen=True)
class YuNet(ABC):
    path: Path
    reduction: int = 1
    """The image is downscaled by this factor first. Downscaling is not timed."""
    min_score: float = 0.3
    max_iou: float = 0.3
    """The threshold of non-maximum suppression."""

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def _detect_bgr(self, bgr: Pixels) -> Faces: ...

    def detect(self, rgb: Pixels) -> Faces:
        """Return the faces in the (H, W, 3) image `rgb` that score at least `min_score`."""
        if self.reduction > 1:
            rgb = np.asarray(Image.fromarray(rgb).reduce(self.reduction))
        boxes, scores, landmarks, seconds = self._detect_bgr(np.ascontiguousarray(rgb[..., ::-1]))
        return Faces(boxes * self.reduction, scores, landmarks * self.reduction, seconds)

    def measure_image(self, image: BenchmarkImage) -> Outcome:
        boxes, scores, _, seconds = self.detect(image.rgb)
        confident = scores >= DEFAULT_SCORE
        return Outcome(seconds, ScoredBoxes(boxes[confident], scores[confident]), ScoredBoxes(boxes, scores))


class OpenCVYuNet(YuNet):
    """Times the whole call."""

    name = "YuNet in OpenCV"

    @cached_property
    def _detector(self) -> Any:
        import cv2

        cv2.setNumThreads(1)
        try:
            return cv2.FaceDetectorYN.create(str(self.path), "", (320, 320), self.min_score, self.max_iou)
        except cv2.error as error:
            raise ValueError(f"{self.path}: OpenCV cannot load this as YuNet: {error.err}") from None

    def _detect_bgr(self, bgr: Pixels) -> Faces:
        detector = self._detector
        start = process_time()
        detector.setInputSize(bgr.shape[1::-1])
        found = detector.detect(bgr)[1]
        seconds = process_time() - start
        rows = np.empty((0, 15)) if found is None else found[np.isfinite(found).all(axis=1)]
        return Faces(rows[:, :4], rows[:, 14], rows[:, 4:14].reshape(-1, 5, 2), seconds)


class OnnxYuNet(YuNet):
    """Times the bare network, without preparing its input or decoding its output."""

    name = "YuNet's network in ONNX Runtime"

    @cached_property
    def _session(self) -> Any:
        import onnx
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        content = self.path.read_bytes()
        try:
            model = onnx.load_from_string(content)
            # The file fixes the input size at 640×640, though the network takes any multiple of its largest stride.
            height, width = model.graph.input[0].type.tensor_type.shape.dim[2:]
            height.dim_param, width.dim_param = "height", "width"
            for output in model.graph.output:
                output.type.tensor_type.shape.dim[1].dim_param = f"cells_{output.name}"
            del model.graph.value_info[:]
            session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
            self._run_network(session, np.zeros((1, 3, 32, 32), np.float32))
        except Exception as error:  # Neither library has a base class for its errors.
            raise ValueError(f"{self.path}: ONNX Runtime cannot load this as YuNet: {error}") from None
        return session

    @staticmethod
    def _run_network(session: Any, planes: NDArray[np.float32]) -> Any:
        names = [f"{kind}_{stride}" for kind in ("cls", "obj", "bbox", "kps") for stride in _STRIDES]
        return session.run(names, {"input": planes})

    def _detect_bgr(self, bgr: Pixels) -> Faces:
        session = self._session
        padding = [(0, 0), *((0, -side % _STRIDES[-1]) for side in bgr.shape[:2])]
        planes = np.pad(bgr.transpose(2, 0, 1), padding).astype(np.float32, order="C")[None]
        start = process_time()
        outputs = self._run_network(session, planes)
        seconds = process_time() - start

        classes, objects, shapes, points = (np.hstack(outputs[first : first + 3])[0] for first in (0, 3, 6, 9))
        scores = np.sqrt(classes.clip(0, 1) * objects.clip(0, 1)).ravel()
        best = np.flatnonzero(scores >= self.min_score)
        best = best[np.argsort(-scores[best], kind="stable")]
        cells, strides = np.hsplit(_list_output_cells(*planes.shape[2:])[best], [2])
        sides = np.exp(shapes[best, 2:]) * strides
        boxes = np.hstack([(cells + shapes[best, :2]) * strides - sides / 2, sides])
        landmarks = (points[best].reshape(-1, 5, 2) + cells[:, None]) * strides[:, None]
        kept = suppress_non_maxima(boxes, self.max_iou)
        return Faces(boxes[kept], scores[best][kept], landmarks[kept], seconds)


def _list_output_cells(height: int, width: int) -> NDArray[np.intp]:
    """Return the column, row and stride of each of the network's outputs."""
    grids = [(np.indices((height // stride, width // stride)).reshape(2, -1), stride) for stride in _STRIDES]
    return np.vstack(
        [np.column_stack([columns, rows, np.full_like(rows, stride)]) for (rows, columns), stride in grids]
    )
