"""The sinks of --annotate, --crop, --thumbnail and --xmp. Drawing and XMP modules are imported on first use."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from cascade.batch.inputs import WorkItem
from cascade.batch.output_directory import OutputDirectory, format_frame_tag, write_image_file
from cascade.batch.sinks import DetectedImage, Sink, VideoSink
from cascade.detection.detections import Detections
from cascade.formats.results.record import Record, get_detection_records
from cascade.video.frames import Frame


def draw_annotated_image(detected: DetectedImage) -> Image.Image:
    from cascade.editing import draw_detections

    return draw_detections(detected.image, detected.faces)


@dataclass(frozen=True)
class DirectorySink(Sink):
    """A sink that writes images into a directory that mirrors the inputs' tree."""

    output_directory: OutputDirectory

    @property
    def directories(self) -> Sequence[Path]:
        return [self.output_directory.directory]

    def get_tags(self, record: Record) -> list[str]:
        """Return the file name tag of each image that is written for `record`."""
        return [format_frame_tag(record.get("frame"))]

    def has_outputs(self, path: str, record: Record) -> bool:
        return all(self.output_directory.has_image(path, tag) for tag in self.get_tags(record))


class AnnotatedDirectorySink(DirectorySink):
    def write_image(self, detected: DetectedImage) -> None:
        tag = format_frame_tag(detected.frame_index)
        self.output_directory.write_image(draw_annotated_image(detected), detected.path, tag)


@dataclass(frozen=True)
class AnnotatedFileSink(Sink):
    """Writes the annotated copy of a run's only image to `output_path`."""

    output_path: Path

    def write_image(self, detected: DetectedImage) -> None:
        write_image_file(draw_annotated_image(detected), self.output_path, detected.path)

    def has_outputs(self, path: str, record: Record) -> bool:
        return self.output_path.exists()


@dataclass(frozen=True)
class CropSink(DirectorySink):
    crop_keywords: dict[str, Any]
    best_per_track: bool

    def get_tags(self, record: Record) -> list[str]:
        faces = get_detection_records(record)
        if self.best_per_track and "frame" in record:
            return [_format_track_tag(face.get("track")) for face in faces]
        return _format_face_tags(len(faces), record.get("frame"))

    def write_image(self, detected: DetectedImage) -> None:
        self.write_crops(detected, _format_face_tags(len(detected.faces), detected.frame_index))

    def write_crops(self, detected: DetectedImage, tags: Iterable[str]) -> None:
        """Write one crop at a time, so that memory does not grow with the number of faces."""
        from cascade.editing import iterate_crops

        if detected.faces:
            images = iterate_crops(detected.image, detected.faces, **self.crop_keywords)
            for tag in tags:
                self.output_directory.write_image(next(images), detected.path, tag)

    def open_video(self, path: str, thread_count: int) -> VideoSink:
        return _BestCropSink(self, path) if self.best_per_track else super().open_video(path, thread_count)


class _BestCropSink(VideoSink):
    """Holds the frame with each open track's highest score, and writes its crop when the track ends."""

    def __init__(self, sink: CropSink, path: str) -> None:
        self._sink, self._path = sink, path
        self._best_by_track: dict[int, tuple[str | bytes | Frame, Detections]] = {}

    def write_frame(self, detected: DetectedImage) -> None:
        for index, face in enumerate(detected.faces):
            assert face.track
            if face.track not in self._best_by_track or face.score > self._best_by_track[face.track][1].scores[0]:
                self._best_by_track[face.track] = detected.source, detected.faces[[index]]
        self._write_tracks(self._best_by_track.keys() - detected.open_tracks)

    def finish(self) -> None:
        self._write_tracks(list(self._best_by_track))

    def _write_tracks(self, tracks: Iterable[int]) -> None:
        for track in tracks:
            detected = DetectedImage(self._path, *self._best_by_track.pop(track))
            self._sink.write_crops(detected, [_format_track_tag(track)])


@dataclass(frozen=True)
class ThumbnailSink(DirectorySink):
    size: tuple[int, int]
    description = "--thumbnail (it applies to images only)"

    def accepts_item(self, item: WorkItem) -> bool:
        return not item.is_video

    def get_tags(self, record: Record) -> list[str]:
        return [] if "frame" in record else [""]

    def write_image(self, detected: DetectedImage) -> None:
        from cascade.editing import crop_thumbnail

        self.output_directory.write_image(crop_thumbnail(detected.image, detected.faces, size=self.size), detected.path)


class SidecarSink(Sink):
    description = "--xmp (it applies to image files only)"

    def accepts_item(self, item: WorkItem) -> bool:
        return not item.is_video and item.content is None

    def write_image(self, detected: DetectedImage) -> None:
        from cascade.formats.xmp.sidecar import add_faces

        add_faces(detected.path, detected.faces)


def _format_face_tags(face_count: int, frame_index: int | None) -> list[str]:
    return [f"{format_frame_tag(frame_index)}-face{number}" for number in range(1, face_count + 1)]


def _format_track_tag(track: int | None) -> str:
    return f"-track{track}"
