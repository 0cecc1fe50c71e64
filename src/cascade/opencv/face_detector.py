"""cv2.FaceDetectorYN's interface, implemented with this package's face model."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cascade.boxes.overlap import suppress_non_maxima
from cascade.opencv import arguments
from cascade.opencv.errors import make_opencv_error
from cascade.opencv.scales import Size
from cascade.opencv.threads import getNumThreads
from cascade.opencv.yunet_scores import convert_to_confidence, convert_to_yunet_score


class FaceDetectorYN:
    """OpenCV's class of the same name, on the default face model with the accurate preset.

    The arguments and the result format are OpenCV's, but the detections are not YuNet's.

    Args:
        model: Ignored, as are `config`, `backend_id` and `target_id`.
        input_size: The (width, height) of the images, in pixels.
        score_threshold: The minimum score, on YuNet's scale from 0 to 1.
        nms_threshold: A face is dropped if its intersection over union with a higher-scoring face exceeds this.
        top_k: The maximum number of faces before that suppression; 0 or less means no limit.
    """

    def __init__(
        self,
        model: object,
        config: object,
        input_size: Any,
        score_threshold: float | None = 0.9,
        nms_threshold: float | None = 0.3,
        top_k: int | None = 5000,
        backend_id: int | None = 0,
        target_id: int | None = 0,
    ) -> None:
        try:
            self.setInputSize(input_size)
            self.setScoreThreshold(0.9 if score_threshold is None else score_threshold)
            self.setNMSThreshold(0.3 if nms_threshold is None else nms_threshold)
            self.setTopK(5000 if top_k is None else top_k)
        except (TypeError, ValueError) as error:
            raise make_opencv_error(str(error)) from None

    @classmethod
    def create(cls, *args: Any, **kwargs: Any) -> Self:
        """Create a detector from the constructor's arguments, or from OpenCV's overload for a model in memory.

        That overload has `framework`, `bufferModel` and `bufferConfig`, all ignored, in place of `model` and `config`.
        """
        if "bufferModel" in kwargs or (len(args) > 1 and isinstance(args[1], np.ndarray | bytes | bytearray)):
            settings = {key: kwargs[key] for key in kwargs.keys() - {"framework", "bufferModel", "bufferConfig"}}
            return cls("", "", *args[3:], **settings)
        return cls(*args, **kwargs)

    def setInputSize(self, input_size: Any) -> None:
        self._input_size = arguments.parse_size("input_size", input_size)

    def getInputSize(self) -> Size:
        return self._input_size

    def setScoreThreshold(self, score_threshold: float) -> None:
        self._score_threshold = float(np.float32(arguments.parse_real("score_threshold", score_threshold, 0)))

    def getScoreThreshold(self) -> float:
        return self._score_threshold

    def setNMSThreshold(self, nms_threshold: float) -> None:
        self._nms_threshold = float(np.float32(arguments.parse_real("nms_threshold", nms_threshold, 0)))

    def getNMSThreshold(self) -> float:
        return self._nms_threshold

    def setTopK(self, top_k: int) -> None:
        self._top_k = arguments.parse_integer("top_k", top_k, 0)

    def getTopK(self) -> int:
        return self._top_k

    def detect(self, image: Any, faces: object = None) -> tuple[int, Any]:
        """Detect the faces in `image`.

        Args:
            image: A BGR array or cv2.UMat of the input size, with values from 0 to 255.
            faces: Ignored; the result is always a new array.

        Returns:
            `(1, rows)`, or `(0, None)` for an empty image. `rows` is None if there is no face, or else (N, 15) float32
            in descending order of score: x, y, width, height; x and y of the right eye, left eye, nose tip, right and
            left mouth corner; score. It is a cv2.UMat if `image` is one.

        Raises:
            error: `image` does not have three channels and the input size.
        """
        is_umat = type(image).__name__ == "UMat"
        pixels = image.get() if is_umat else image
        if pixels is None or (isinstance(pixels, np.ndarray) and not pixels.size):
            return 0, None
        try:
            rows = self._detect_rows(self._convert_image(pixels))
        except (TypeError, ValueError) as error:
            raise make_opencv_error(str(error)) from None
        if not len(rows):
            return 1, type(image)() if is_umat else None
        return 1, type(image)(rows) if is_umat else rows

    def _convert_image(self, image: object) -> NDArray[np.uint8]:
        if not isinstance(image, np.ndarray):
            raise TypeError(f"expected the image as a NumPy array, got {type(image).__name__}")
        expected_shape = *self._input_size[::-1], 3
        if image.shape != expected_shape:
            raise ValueError(
                f"image has shape {image.shape}; expected BGR of shape {expected_shape} for "
                f"input_size={self._input_size}, which setInputSize changes"
            )
        return image if image.dtype == np.uint8 else np.rint(np.nan_to_num(image)).clip(0, 255).astype(np.uint8)

    def _detect_rows(self, bgr: NDArray[np.uint8]) -> NDArray[np.float32]:
        from cascade.detection.detector import detect  # Deferred, since CascadeClassifier does not need it.

        min_confidence = convert_to_confidence(self._score_threshold)
        faces = detect(bgr, channels="bgr", preset="accurate", min_confidence=min_confidence, threads=getNumThreads())
        columns = faces.boxes, np.asarray(faces.landmarks).reshape(-1, 10), convert_to_yunet_score(faces.confidence)
        rows = np.column_stack(columns).astype(np.float32)[np.argsort(-faces.confidence, kind="stable")]
        rows = rows[rows[:, -1] >= self._score_threshold][: self._top_k if self._top_k > 0 else None]
        return rows[suppress_non_maxima(rows[:, :4], self._nms_threshold)]
