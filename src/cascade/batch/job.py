"""The work done for each image or frame. A job is picklable, and runs the same on a thread and on a cluster."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from PIL import Image

from cascade.base.text import decode_text
from cascade.batch.inputs import WorkItem, describe_error
from cascade.batch.sinks import INPUT_ERRORS, DetectedImage, Sink, describe_write_error
from cascade.detection.detections import Detections
from cascade.detection.detector import Detector
from cascade.formats.results.record import Record, make_detection_records
from cascade.video.sources import is_live_source

if TYPE_CHECKING:
    from cascade.tracking import Observation

_NO_FACES = Detections(np.empty((0, 4), np.int32), np.empty(0), np.empty(0, np.int64), (), np.empty(0), (0, 0))


@dataclass(frozen=True)
class Result:
    """The detections in one image or video frame, or the `error` that prevented processing it.

    `width` and `height` are those of the upright image. Only frames have a `frame` index and a `time` in seconds.
    """

    file: str
    width: int = 0
    height: int = 0
    faces: Detections = field(default_factory=lambda: _NO_FACES)
    error: str | None = None
    frame: int | None = None
    time: float | None = None

    def to_record(self) -> Record:
        record: dict[str, object] = {"file": decode_text(self.file)}
        if self.frame is not None:
            record |= {"frame": self.frame, "time": self.time}
        if self.error is not None:
            record["error"] = self.error
        else:
            record |= {"width": self.width, "height": self.height, "faces": make_detection_records(self.faces)}
        return cast("Record", record)


type Outcome = Result | Observation


@dataclass(frozen=True, eq=False)
class Job:
    detector: Detector
    region: tuple[int, int, int, int] | None
    mask: Any
    largest: bool
    sinks: Sequence[Sink]
    # Process-wide settings of the caller, which differ on a cluster's workers.
    working_directory: str = field(default_factory=os.getcwd)
    max_image_pixels: int | None = field(default_factory=lambda: Image.MAX_IMAGE_PIXELS)

    def process_items(self, items: list[WorkItem]) -> list[Outcome]:
        """A frame gives an Observation rather than a Result, since tracking needs the frames in order."""
        return [self._observe_frame(item) if item.frame else self._process_image(item) for item in items]

    def process_items_on_worker(self, items: list[WorkItem]) -> list[Outcome]:
        Image.MAX_IMAGE_PIXELS = self.max_image_pixels
        return self.process_items(items)

    def resolve_path(self, file: str) -> str:
        """Return the absolute path of an input. A live source gets a valid file name, to name its outputs by."""
        return os.path.join(self.working_directory, re.sub(r"[^\w.-]+", "_", file) if is_live_source(file) else file)

    def select_detections(self, faces: Detections) -> Detections:
        return faces[[int((faces.boxes[:, 2] * faces.boxes[:, 3]).argmax())]] if self.largest and faces else faces

    def _observe_frame(self, item: WorkItem) -> Outcome:
        from cascade.tracking import observe_frame

        assert item.frame
        try:
            return observe_frame(self.detector, item.frame, region=self.region, mask=self.mask)
        except INPUT_ERRORS as error:
            return Result(item.file, error=describe_error(error), frame=item.frame.index, time=item.frame.time)

    def _process_image(self, item: WorkItem) -> Result:
        if item.error is not None or item.ends_video:
            return Result(item.file, error=item.error)
        path = self.resolve_path(item.file)
        source = path if item.content is None else item.content
        try:
            faces = self.select_detections(self.detector.detect(source, region=self.region, mask=self.mask))
        except INPUT_ERRORS as error:
            return Result(item.file, error=describe_error(error))
        detected = DetectedImage(path, source, faces)
        try:
            for sink in self.sinks:
                if sink.accepts_item(item):
                    sink.write_image(detected)
        except INPUT_ERRORS as error:
            return Result(item.file, error=describe_write_error(error))
        return Result(item.file, *faces.image_size, faces)
