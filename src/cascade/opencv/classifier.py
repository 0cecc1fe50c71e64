"""cv2.CascadeClassifier, implemented with this package's boosted kernel."""

import os
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.inference.boosted.plan import AcceptedWindows, BoostedPlan, clip_boxes
from cascade.model import Model, NotACascadeError, has_old_layout, load_file, load_model_from_mapping
from cascade.opencv import arguments
from cascade.opencv.errors import make_opencv_error
from cascade.opencv.grouping import Groups, group_boxes
from cascade.opencv.rectangles import Integers
from cascade.opencv.scales import Size, plan_opencv_levels
from cascade.opencv.threads import getNumThreads

FileName = str | bytes | os.PathLike[str]
SizeLike = Sequence[int] | NDArray[np.integer] | None


class CascadeClassifier:
    """OpenCV 4's class of the same name, with the same results. Threads may share one, and it can be pickled."""

    # The model or the load error's message. A single attribute makes a load atomic for other threads.
    _state: Model | str = "no cascade has been loaded"

    def __init__(self, filename: FileName | None = None) -> None:
        if filename is not None:
            self.load(filename)

    def load(self, filename: FileName) -> bool:
        """Replace the cascade. Return False for a missing or non-cascade file; raise `error` for a corrupt one."""
        try:
            self._state = _load_cascade(_decode_path(filename))
        except (FileNotFoundError, NotADirectoryError, PermissionError, NotACascadeError) as error:
            self._state = f"{os.fsdecode(filename)} failed to load: {getattr(error, 'strerror', error)}"
        except (OSError, ValueError, TypeError) as error:
            self._state = str(error)
            raise make_opencv_error(str(error)) from None
        return not self.empty()

    def read(self, node: Any) -> bool:
        """Replace the cascade with the one in a cv2.FileNode. False if it holds none."""
        try:
            self._state = load_model_from_mapping(arguments.parse_file_node(node))
        except NotACascadeError as error:
            self._state = str(error)
        except (ValueError, TypeError) as error:
            self._state = str(error)
            raise make_opencv_error(str(error)) from None
        return not self.empty()

    @staticmethod
    def convert(oldcascade: FileName, newcascade: FileName) -> bool:
        """Write an old-layout cascade in the new layout. False, with no file touched, if it is not one."""
        try:
            if not has_old_layout(_decode_path(oldcascade)):
                return False
            load_file(oldcascade).save(_decode_path(newcascade))
        except OSError, NotACascadeError:
            return False
        except (ValueError, TypeError) as error:
            raise make_opencv_error(str(error)) from None
        return True

    def empty(self) -> bool:
        """Whether no cascade is loaded."""
        return isinstance(self._state, str)

    def getOriginalWindowSize(self) -> Size:
        """The window's width and height."""
        return self._get_model().window

    def getFeatureType(self) -> int:
        """0 for Haar, 1 for LBP."""
        return int(self._get_model().feature_type == "lbp")

    def isOldFormatCascade(self) -> bool:
        """Always False: old layouts are converted as they load."""
        self._get_model()
        return False

    def detectMultiScale(
        self,
        image: Any,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: SizeLike = None,
        maxSize: SizeLike = None,
    ) -> Integers:
        """Detect objects, with the same results as OpenCV.

        Args:
            image: A uint8 grey, BGR or BGRA array.
            scaleFactor: The size ratio of consecutive scales; above 1.
            minNeighbors: A group needs more than this many accepted windows; 0 disables grouping.
            flags: Ignored, as in OpenCV.
            minSize: The minimum (width, height) in pixels.
            maxSize: The maximum (width, height) in pixels.

        Returns:
            (N, 4) int32 rows of x, y, width and height, or () if N is 0.

        Raises:
            error: An argument is invalid, or no cascade is loaded.
        """
        result = _scan_image(self._get_model(), image, scaleFactor, minNeighbors, flags, minSize, maxSize)
        if not result:
            return ()
        # Skip grouping when it is disabled: with millions of hits it would take longer than the scan.
        boxes = result.clip_to_image(result.group_hits().boxes if result.min_neighbors > 0 else result.hits.boxes)
        return boxes if len(boxes) else ()

    def detectMultiScale2(
        self,
        image: Any,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: SizeLike = None,
        maxSize: SizeLike = None,
    ) -> tuple[Integers, Integers]:
        """The boxes of detectMultiScale, and the number of hits in each."""
        result = _scan_image(self._get_model(), image, scaleFactor, minNeighbors, flags, minSize, maxSize)
        if not result or not len((groups := result.group_hits()).boxes):
            return (), ()
        return result.clip_to_image(groups.boxes), groups.counts

    def detectMultiScale3(
        self,
        image: Any,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: SizeLike = None,
        maxSize: SizeLike = None,
        outputRejectLevels: bool | None = False,
    ) -> tuple[Integers, Integers, NDArray[np.float64] | tuple[()]]:
        """The boxes of detectMultiScale, the number of stages that each passed, and its hits' best last-stage sum.

        `outputRejectLevels` has no effect: all three are always returned.
        """
        model = self._get_model()
        result = _scan_image(model, image, scaleFactor, minNeighbors, flags, minSize, maxSize, with_weights=True)
        if not result or not len((groups := result.group_hits()).boxes):
            return (), (), ()
        stages = np.full_like(groups.counts, len(model.stage_thresholds))
        return result.clip_to_image(groups.boxes), stages, _compute_best_weights(groups, result.hits.weights)

    def _get_model(self) -> Model:
        state = self._state
        if isinstance(state, str):
            raise make_opencv_error(f"the classifier is empty: {state}")
        return state


def _decode_path(filename: FileName) -> str:
    if not os.fspath(filename):
        raise ValueError("the file name is empty")
    return os.fsdecode(filename)


class _ScanResult(NamedTuple):
    hits: AcceptedWindows
    min_neighbors: int
    image_size: Size

    def group_hits(self) -> Groups:
        return group_boxes(self.hits.boxes, self.min_neighbors)

    def clip_to_image(self, boxes: NDArray[np.int32]) -> NDArray[np.int32]:
        clip_boxes(boxes, *self.image_size)
        return boxes


def _scan_image(
    model: Model,
    image: Any,
    scale_factor: Any,
    min_neighbors: Any,
    flags: Any,
    min_size: Any,
    max_size: Any,
    with_weights: bool = False,
) -> _ScanResult | None:
    """Validate the arguments and scan `image`. Return None if there are too few hits to form a group."""
    try:
        scale_factor = arguments.parse_scale_factor(scale_factor, model.window)
        min_neighbors = arguments.parse_integer("minNeighbors", min_neighbors, 3)
        arguments.parse_integer("flags", flags, 0)
        min_size, max_size = arguments.parse_size("minSize", min_size), arguments.parse_size("maxSize", max_size)
        grey = arguments.parse_image(image, model.window)
        if grey is None:
            return None
        size = grey.shape[1], grey.shape[0]
        hits = _get_plan(model, size, scale_factor, min_size, max_size).scan(
            grey, getNumThreads(), with_weights=with_weights
        )
    except (ValueError, TypeError) as error:
        raise make_opencv_error(str(error)) from None
    return _ScanResult(hits, min_neighbors, size) if len(hits.boxes) > max(min_neighbors, 0) else None


def _compute_best_weights(groups: Groups, weights: NDArray[np.float64]) -> NDArray[np.float64]:
    best = groups.compute_maxima(weights)
    if np.isnan(weights).any():
        # OpenCV starts from a group's first hit, and nothing compares greater than NaN.
        group, first = np.unique(groups.members, return_index=True)
        best[group[(group >= 0) & np.isnan(weights[first])]] = np.nan
    return best


@lru_cache(maxsize=32)
def _get_plan(model: Model, image: Size, scale_factor: float, min_size: Size, max_size: Size) -> BoostedPlan:
    # Shared by all classifiers, because many programs make a new one for every image.
    return BoostedPlan(
        [model], plan_opencv_levels(model.window, image, scale_factor, min_size, max_size), image, opencv=True
    )


def _load_cascade(path: FileName) -> Model:
    model = load_file(path)
    if not isinstance(model, Model):
        raise ValueError(f"{os.fsdecode(path)} is a multi-view model, not an OpenCV cascade; use cascade.Detector")
    return model
