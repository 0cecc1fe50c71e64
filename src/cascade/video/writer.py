"""Writing a copy of a video from edited frames."""

import contextlib
import errno
import hashlib
import os
import tempfile
from importlib.util import find_spec
from pathlib import Path
from types import TracebackType
from typing import IO, TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascade.base.atomic import replace_file_atomically
from cascade.video.frames import Frame
from cascade.video.pipes import Pipe
from cascade.video.sources import is_live_source

if TYPE_CHECKING:
    from cascade.video.encoder import Encoder

_FORMATS = {".mp4": "mp4", ".m4v": "mp4", ".mov": "mov", ".mkv": "matroska", ".webm": "webm"}
_MARKER_PREFIX = "made by cascade detect"
_PIPE_DIGEST_BYTES = 2**16


def is_video_name(path: str | os.PathLike[str]) -> bool:
    """Return whether `path` has the suffix of a format that VideoWriter writes."""
    return Path(path).suffix.lower() in _FORMATS


class VideoWriter:
    """A context manager that writes a video atomically on exit, unless the block raises or writes no frame.

    The output has the audio tracks of `source`, but none of its tags, chapters, cover art or data streams.

    Args:
        path: The output file. An existing file is replaced only if it was written from the same content.
        source: The video that the frames come from. For a pipe, enter the block before reading any frame.
        is_complete: False if reading stops before the end of `source`; the audio then ends with the last frame.
        source_has_changed: True if `path` was written from an earlier version of `source`. Any generated video other
            than `source` is then replaced.

    Raises:
        ValueError: `path` has an unsupported suffix.
        FileExistsError: `path` exists and may not be replaced.
        OSError: PyAV is not installed, or the video cannot be encoded or written.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        source: str | Pipe,
        is_complete: bool = True,
        source_has_changed: bool = False,
    ) -> None:
        if not is_video_name(path):
            raise ValueError(f"{path}: the name of a video must end in one of {', '.join(_FORMATS)}")
        if not find_spec("av"):
            raise OSError("writing video needs PyAV: pip install 'cascade-detect[video]'")
        self._path, self._source, self._is_complete = Path(path), source, is_complete
        self._marker = f"{_MARKER_PREFIX}, format 2, source {_compute_source_digest(source)[:16]}"
        self._source_has_changed = source_has_changed
        self._encoder: Encoder | None = None
        self._audio_source: IO[bytes] | None = None
        self._check_target()

    def __enter__(self) -> Self:
        directory = self._path.parent
        directory.mkdir(parents=True, exist_ok=True)
        with contextlib.ExitStack() as stack:
            # Unnamed files leave nothing after a kill. They are on the target's file system, which has the capacity.
            self._intermediate: IO[bytes] = stack.enter_context(tempfile.TemporaryFile(dir=directory))
            if isinstance(self._source, Pipe):
                self._audio_source = self._source.recording = stack.enter_context(tempfile.TemporaryFile(dir=directory))
                stack.callback(setattr, self._source, "recording", None)
            elif not is_live_source(self._source):
                self._audio_source = stack.enter_context(open(self._source, "rb"))
            self._stack = stack.pop_all()
        return self

    def write_frame(self, frame: Frame, image: Image.Image | NDArray[np.uint8]) -> None:
        """Show the RGB `image` from `frame.time` until the next frame. Frames must be in order, and may be skipped."""
        if self._encoder is None:
            from cascade.video.encoder import Encoder

            size = image.size if isinstance(image, Image.Image) else (image.shape[1], image.shape[0])
            format = _FORMATS[self._path.suffix.lower()]
            self._encoder = self._stack.enter_context(Encoder(self._intermediate, format, size, frame.duration))
        self._encoder.write_frame(frame, image)

    def __exit__(self, error_type: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        with self._stack:
            if error_type is None and self._encoder is not None:
                if isinstance(self._source, Pipe):
                    self._audio_source = self._source.recording  # None if the reader found no audio.
                with replace_file_atomically(self._path) as temporary_path:
                    self._encoder.write_output(temporary_path, self._audio_source, self._marker, self._is_complete)
                    self._check_target()  # The file may have been created in the meantime.

    def _check_target(self) -> None:
        from cascade.video.encoder import read_comment

        if not os.path.lexists(self._path):
            return
        comment = read_comment(self._path) if self._path.is_file() else ""
        if comment == self._marker:
            return
        if not comment.startswith(_MARKER_PREFIX):
            reason = "exists, and is not a video that cascade made"
        elif isinstance(self._source, str) and os.path.exists(self._source) and self._path.samefile(self._source):
            reason = "is the video that is being read"
        elif self._source_has_changed:
            return
        else:
            reason = "exists, and was not made from this source"
        raise FileExistsError(errno.EEXIST, f"{reason}; choose another name", os.fspath(self._path))


def _compute_source_digest(source: str | Pipe) -> str:
    if isinstance(source, Pipe):
        return hashlib.sha256(source.peek(_PIPE_DIGEST_BYTES)[:_PIPE_DIGEST_BYTES]).hexdigest()
    if is_live_source(source):
        return os.urandom(8).hex()  # Each recording has different content.
    with open(source, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
