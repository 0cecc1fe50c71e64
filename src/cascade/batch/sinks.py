"""The interfaces through which a run writes anything other than records: crops, annotated copies, sidecars, labels."""

import collections
import errno
import functools
from collections.abc import Sequence, Set
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from cascade.batch.inputs import WorkItem, describe_error
from cascade.detection.detections import Detections
from cascade.formats.results.record import Record, ResultRecord
from cascade.images import read_colour
from cascade.video.frames import Frame

INPUT_ERRORS = (OSError, ValueError, MemoryError)
"""The exceptions that become one input's error record instead of ending the run."""


@dataclass(frozen=True, eq=False)
class DetectedImage:
    """An image or video frame with its detections."""

    path: str
    """The input's absolute path."""
    source: str | bytes | Frame
    faces: Detections
    open_tracks: Set[int] = frozenset()
    """For a frame, the tracks that later frames may continue."""

    @property
    def frame_index(self) -> int | None:
        return self.source.index if isinstance(self.source, Frame) else None

    @functools.cached_property
    def image(self) -> Image.Image:
        """The upright RGB pixels, decoded on first use. All sinks share them, so none may modify them."""
        return self.source.to_image() if isinstance(self.source, Frame) else read_colour(self.source)


class VideoSink:
    """Receives the frames of one video in order, on the run's own thread."""

    def write_frame(self, detected: DetectedImage) -> None:
        """Receive the next frame. A frame whose detection failed is omitted."""

    def finish(self) -> None:
        """Complete the output after the last frame."""

    def close(self) -> None:
        """Release resources. This is always called last, also when `finish` was not."""


class Sink:
    """One kind of output. It must be picklable, since a cluster's workers call `write_image`.

    One of `INPUT_ERRORS` from a write gives that input an error record; only a full disk ends the run.
    """

    description = ""
    """Completes the summary's "N inputs without ...", for inputs that `accepts_item` rejects."""

    @property
    def directories(self) -> Sequence[Path]:
        """The absolute directories that the run creates, and whose generated images are never inputs."""
        return ()

    def start(self) -> None:
        """Prepare, after `directories` are created and before any record is written. An exception ends the run."""

    def accepts_item(self, item: WorkItem) -> bool:
        """Return whether this sink applies to `item`. The summary counts the inputs to which it does not."""
        return True

    def write_image(self, detected: DetectedImage) -> None:
        """Write the output of one image or frame. Calls are concurrent, and in any order."""

    def open_video(self, path: str, thread_count: int) -> VideoSink:
        """Return the sink for the frames of the video at `path`. By default, each frame goes to `write_image`."""
        return _FrameSink(self, thread_count)

    def write_record(self, path: str, record: ResultRecord) -> None:
        """Receive each record that has no error, in input order, on the run's own thread."""

    def has_outputs(self, path: str, record: Record) -> bool:
        """Return whether the files of a stored record still exist. If not, resuming processes `path` again."""
        return True


class _FrameSink(VideoSink):
    """Calls a sink's `write_image` on a thread pool, with at most `thread_count` frames pending."""

    def __init__(self, sink: Sink, thread_count: int) -> None:
        self._sink, self._thread_count = sink, thread_count
        self._executor = ThreadPoolExecutor(thread_count, "cascade-frames")
        self._pending: collections.deque[Future[None]] = collections.deque()

    def write_frame(self, detected: DetectedImage) -> None:
        self._pending.append(self._executor.submit(self._sink.write_image, detected))
        if len(self._pending) > self._thread_count:
            self._pending.popleft().result()

    def finish(self) -> None:
        for future in self._pending:
            future.result()

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def describe_write_error(error: Exception) -> str:
    """Return the message for an error record, or re-raise `error` if the disk is full, which affects every input."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        raise error
    if isinstance(error, OSError) and error.filename:
        return f"cannot write {error.filename2 or error.filename}: {error.strerror}"
    return describe_error(error)
