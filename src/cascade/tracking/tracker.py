"""Association of detections across the frames of a video."""

from dataclasses import replace
from typing import Any

from numpy.typing import NDArray

from cascade.base import checks
from cascade.detection.detections import Detections
from cascade.detection.detector import Detector
from cascade.detection.search_region import Channels, Region, Source
from cascade.tracking._tracks import Tracks
from cascade.tracking.observation import Observation, observe_frame
from cascade.tracking.shots import ShotBoundaryDetector
from cascade.video.frames import Frame


class Tracker:
    """Assigns track IDs, from 1, to the objects of one video, and smooths their boxes. It is not thread-safe.

    A track survives a second of absence. It ends at a cut, a dissolve, a gap in time or an abrupt change of
    appearance. A person who leaves and returns later gets a new track.

    Args:
        detector: By default, `Detector()`.
        fps: The frame rate that applies to frames without a time.
    """

    def __init__(self, detector: Detector | None = None, *, fps: float = 30) -> None:
        if not isinstance(detector, Detector | None):
            raise TypeError(f"expected a Detector, got {detector!r}; for a model, use Tracker(Detector(model))")
        self.detector = detector or Detector()
        self._interval = 1 / checks.check_number("fps", fps, above=0)
        self._tracks = Tracks()
        self._shots = ShotBoundaryDetector()
        self._image_size: tuple[int, int] | None = None
        self._time: float | None = None

    @property
    def count(self) -> int:
        """The number of tracks started so far."""
        return self._tracks.count

    @property
    def open_tracks(self) -> set[int]:
        """The IDs of the tracks that a later frame may continue."""
        return self._tracks.get_open_ids()

    def update(
        self,
        frame: Source | Frame,
        channels: Channels = "rgb",
        *,
        time: float | None = None,
        region: Region | None = None,
        mask: NDArray[Any] | None = None,
    ) -> Detections:
        """Detect the objects in the next frame, and assign them to tracks.

        Args:
            frame: A `Frame` of `read_frames`, or any image that `Detector.detect` accepts.
            channels: The channel order of an array.
            time: The frame's time in seconds. By default, that of a `Frame`, or else `1 / fps` after the previous one.
            region: As for `Detector.detect`.
            mask: As for `Detector.detect`.

        Returns:
            The detections, with smoothed `boxes` and with `tracks`, an (N,) array of track IDs.
        """
        if time is None and isinstance(frame, Frame):
            time = frame.time
        return self.link_observation(observe_frame(self.detector, frame, channels, region=region, mask=mask), time)

    def link_observation(self, observation: Observation, time: float | None = None) -> Detections:
        """Assign tracks as `update` does, to the result of `observe_frame`."""
        time = None if time is None else checks.check_number("time", time)
        elapsed = 0 if time is None or self._time is None else time - self._time
        if elapsed <= 0:  # Cameras and concatenated recordings repeat and restart their timestamps.
            elapsed = self._interval
        faces = observation.faces
        if self._shots.add_frame(observation.scene_thumbnail, elapsed) or faces.image_size != self._image_size:
            self._tracks.end_tracks()
        self._image_size, self._time = faces.image_size, time
        indices, boxes, tracks = self._tracks.link_detections(
            faces.boxes,
            faces.objects or faces.models,
            observation.face_thumbnails,
            observation.confident_count,
            faces.image_size,
            elapsed,
        )
        return replace(faces if len(indices) == len(faces) else faces[indices], boxes=boxes, tracks=tracks)
