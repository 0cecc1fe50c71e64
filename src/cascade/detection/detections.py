"""The result types: one detection, and all detections of an image."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, Self, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.detection import conversion
from cascade.detection.confidence import Calibration

if TYPE_CHECKING:
    import supervision


class _Fields(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    score: float
    neighbors: int
    """The number of hits that were grouped into it."""
    model: str
    angle: float
    """The roll angle in degrees counter-clockwise; one of the detector's `angles`."""


class Detection(_Fields):
    """One face or object. It unpacks to its eight tuple fields; the others are attributes only."""

    landmarks: NDArray[np.float32] | None = None
    """(5, 2) pixels: the eye on the image's left, the other eye, the nose, the mouth's left and right corners."""
    track: int | None = None
    object: str = ""
    """The name of the object, such as "face"."""
    confidence: float
    """From 0 to 1, rising with `score`."""

    def __new__(
        cls,
        *fields: Any,
        landmarks: ArrayLike | None = None,
        track: int | None = None,
        object: str = "",
        confidence: float | None = None,
        **named_fields: Any,
    ) -> Self:
        self = super().__new__(cls, *fields, **named_fields)
        self.landmarks = None if landmarks is None else np.asarray(landmarks, np.float32)
        self.track, self.object = track, object
        self.confidence = Calibration().to_confidence(self.score) if confidence is None else confidence
        return self

    @property
    def xyxy(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, where right = x + width."""
        return self.x, self.y, self.x + self.width, self.y + self.height

    def _asdict(self) -> dict[str, Any]:
        """Return all fields and attributes as JSON-serialisable values."""
        landmarks = None if self.landmarks is None else self.landmarks.tolist()
        attributes = {"landmarks": landmarks, "track": self.track, "object": self.object, "confidence": self.confidence}
        return super()._asdict() | attributes

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**self._asdict() | changes)

    __replace__ = _replace

    @classmethod
    def _make(cls, iterable: Any) -> Self:  # type: ignore[override]
        return cls(*iterable)

    def __eq__(self, other: Any) -> bool:
        if not isinstance(other, Detection):
            return super().__eq__(other)
        if (self[:], self.track, self.object) != (other[:], other.track, other.object):
            return False
        if self.landmarks is None or other.landmarks is None:
            return self.landmarks is other.landmarks
        return np.array_equal(self.landmarks, other.landmarks, equal_nan=True)

    def __ne__(self, other: Any) -> bool:
        return not self == other

    __hash__ = _Fields.__hash__


@dataclass(frozen=True, eq=False)
class Detections(Sequence[Detection]):
    """The detections of one image by descending score, as a sequence and as one read-only array per field."""

    boxes: NDArray[np.int32]
    """(N, 4): x, y, width, height."""
    scores: NDArray[np.float64]
    neighbors: NDArray[np.int64]
    models: tuple[str, ...]
    angles: NDArray[np.float64]
    image_size: tuple[int, int]
    """Width and height of the upright image."""
    _: KW_ONLY
    objects: tuple[str, ...] = ()
    landmarks: NDArray[np.float32] | None = None
    """(N, 5, 2), or None if no model has landmarks. NaN for the detections of a model without them."""
    tracks: NDArray[np.int64] | None = None
    confidence: NDArray[np.float64] = field(default_factory=lambda: np.empty(0))
    """(N,): from 0 to 1. If omitted, it is computed from `scores` as for XML cascades."""
    class_names: tuple[str, ...] = ()
    """The detector's `object_names`, whose indices are the class IDs."""

    def __post_init__(self) -> None:
        values = vars(self)
        if len(values.get("confidence", ())) != len(self.scores):
            values["confidence"] = np.array([Calibration().to_confidence(score) for score in self.scores])
        for name in "boxes", "scores", "neighbors", "angles", "landmarks", "tracks", "confidence":
            if values[name] is not None:
                values[name] = view = np.asarray(values[name]).view()  # The caller's array stays writable.
                view.setflags(write=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({"confidence": np.empty(0)} | state)
        self.__post_init__()

    @property
    def xyxy(self) -> NDArray[np.int32]:
        """(N, 4): left, top, right and bottom, where right = x + width."""
        corners = np.hstack([self.boxes[:, :2], self.boxes[:, :2] + self.boxes[:, 2:]])
        corners.setflags(write=False)
        return corners

    def to_records(self) -> list[dict[str, Any]]:
        """Return one flat, JSON-serialisable dict per detection, as `pandas.DataFrame` accepts."""
        return conversion.convert_to_records(self)

    def to_supervision(self) -> supervision.Detections:
        """Return a `supervision.Detections` with confidences, class IDs, class names and tracker IDs.

        Raises:
            ModuleNotFoundError: The package `supervision` is not installed.
        """
        return conversion.convert_to_supervision(self)

    def __len__(self) -> int:
        return len(self.boxes)

    def __iter__(self) -> Iterator[Detection]:
        return map(self._get_detection, range(len(self.boxes)))

    @overload
    def __getitem__(self, index: int) -> Detection: ...
    @overload
    def __getitem__(self, index: slice | list[int] | NDArray[Any]) -> Detections: ...
    def __getitem__(self, index: int | slice | list[int] | NDArray[Any]) -> Detection | Detections:
        if not isinstance(index, slice | list | np.ndarray):
            return self._get_detection(index)
        indices = np.arange(len(self))[index].tolist()
        return Detections(
            self.boxes[index],
            self.scores[index],
            self.neighbors[index],
            tuple(self.models[i] for i in indices),
            self.angles[index],
            self.image_size,
            objects=self.objects and tuple(self.objects[i] for i in indices),
            landmarks=None if self.landmarks is None else self.landmarks[index],
            tracks=None if self.tracks is None else self.tracks[index],
            confidence=self.confidence[index],
            class_names=self.class_names,
        )

    def _get_detection(self, index: int) -> Detection:
        model, landmarks = self.models[index], self.landmarks
        return Detection(
            *self.boxes[index].tolist(),
            *(self.scores.item(index), self.neighbors.item(index), model, float(self.angles.item(index))),
            landmarks=None if landmarks is None or np.isnan(landmarks[index, 0, 0]) else landmarks[index],
            track=None if self.tracks is None else self.tracks.item(index),
            object=self.objects[index] if self.objects else "",
            confidence=self.confidence.item(index),
        )

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Detections) else NotImplemented

    def __repr__(self) -> str:
        return f"Detections({list(self)})"

    def _repr_html_(self) -> str:
        return conversion.render_html_table(self)
