"""The per-frame part of tracking, which can run on any thread or machine and in any order."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from cascade.detection.detections import Detections
from cascade.detection.detector import Detector
from cascade.detection.grouping import group_with_weak
from cascade.detection.search_region import Channels, Region, Source, read_search_region
from cascade.tracking._thumbnails import make_face_thumbnails, make_scene_thumbnail
from cascade.video.frames import Frame


class Observation(NamedTuple):
    faces: Detections
    """The detections that may start a track, followed by the weak ones, which may only continue one."""
    confident_count: int
    face_thumbnails: bytes
    """8 × 8 grey levels for each detection."""
    scene_thumbnail: bytes
    """32 × 24 grey levels of the frame, with the confident detections masked."""


def observe_frame(
    detector: Detector,
    frame: Source | Frame,
    channels: Channels = "rgb",
    *,
    region: Region | None = None,
    mask: NDArray[Any] | None = None,
) -> Observation:
    """Detect the objects in `frame`, weak detections included, and make the thumbnails. See `Tracker.update`."""
    if isinstance(frame, Frame):
        frame, channels = frame.to_rgb() if detector.needs_colour else frame.to_grey(), "rgb"
    pixels = read_search_region(frame, channels, None, None, 1, detector.needs_colour)
    faces, confident_count = group_with_weak(detector.scan(pixels, region=region, mask=mask))
    scene_thumbnail = make_scene_thumbnail(pixels.grey, faces.boxes, confident_count)
    return Observation(faces, confident_count, make_face_thumbnails(pixels.grey, faces.boxes), scene_thumbnail)
