"""Expanding paths and pipes to work items: one per image or video frame."""

import codecs
import contextlib
import functools
import io
import itertools
import os
import re
import stat
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from cascade.images import ImageError
from cascade.images.discovery import walk_directory
from cascade.video import reader
from cascade.video.pipes import Pipe
from cascade.video.sources import is_live_source, redact_url

type Source = str | os.PathLike[str] | BinaryIO
"""A file, a directory, or a stream that contains a list of paths, an image or a video."""

# Formats whose first bytes need not contain a NUL: JPEG, PNG, Matroska, Y4M and PNM.
_MEDIA = re.compile(rb"\xff\xd8|\x89PNG|\x1aE|YUV4MPEG2 |P[1-6]\s+[#\d]|(?!\xff\xfe|\xfe\xff)[^\0]*\0")


class FileSignature(NamedTuple):
    size: int
    mtime_ns: int


def read_signature(name: str) -> FileSignature | None:
    """Return None unless `name` is an accessible regular file."""
    try:
        status = os.stat(name)
    except OSError, ValueError:
        return None
    return FileSignature(status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


class InputFile(NamedTuple):
    name: str
    is_explicit: bool = True
    pipe: Pipe | None = None
    live_source: str | None = None
    """The camera or URL. It may contain a password, which `name` does not."""

    def open_pipe(self) -> InputFile:
        """Return this file with `pipe` set, if it is a named pipe. This blocks until the pipe has a writer."""
        if self.pipe is None and self.is_explicit and is_pipe(self.name):
            return self._replace(pipe=Pipe(open(self.name, "rb")))
        return self

    def is_video(self) -> bool:
        return self.live_source is not None or (self.is_explicit and reader.is_video(self.pipe or self.name))


@dataclass(frozen=True, eq=False)
class WorkItem:
    """An image, a frame, or the end of a video."""

    file: str
    content: bytes | None = None
    """The encoded image, if it came through a pipe."""
    frame: reader.Frame | None = None
    ends_video: bool = False
    error: str | None = None
    signature: FileSignature | None = None
    """Of the file before it was read."""

    @property
    def is_video(self) -> bool:
        return self.frame is not None or self.ends_video


def is_pipe(source: Source) -> bool:
    if not isinstance(source, str | os.PathLike):
        return True
    return not os.path.isfile(source) and not os.path.isdir(source) and os.path.exists(source)


def read_list(lines: Iterable[bytes]) -> Iterator[str]:
    """Yield the path on each non-empty line."""
    for number, line in enumerate(itertools.chain.from_iterable(map(bytes.splitlines, lines)), 1):
        if b"\0" in line:
            raise ValueError(
                f"line {number} of the list contains a NUL byte; give UTF-8 text with one name on each line"
            )
        name = os.fsdecode(line.removeprefix(codecs.BOM_UTF8))
        # Padding and quotes come from editors and spreadsheets, unless a file really has them in its name.
        stripped = name.strip().strip('"')
        if stripped != name and os.path.lexists(name):
            yield name
        elif stripped:
            yield stripped


def list_files(
    sources: Iterable[Source], on_video: Callable[[str], None] | None = None, allows_live: bool = True
) -> Iterator[InputFile]:
    """Expand directories and lists. `on_video` is called with each video in a directory, which is skipped.

    A camera or URL is opened only if it is one of `sources`. In a list, it is the name of a missing file.
    """
    for source in sources:
        if isinstance(source, io.BufferedReader):
            head = source.peek()
            if _MEDIA.match(head) and not os.path.lexists(head.partition(b"\0")[0]):
                yield InputFile("-", pipe=Pipe(source))
            else:
                yield from list_files(read_list(source), on_video, allows_live=False)
        elif not isinstance(source, str | os.PathLike):
            raise TypeError(f"expected the path of a file or directory, got {type(source).__name__}")
        elif is_live_source(source):
            yield InputFile(redact_url(str(source)), live_source=str(source) if allows_live else None)
        elif os.path.isdir(source):
            yield from (
                InputFile(path, is_explicit=False) for path in walk_directory(os.fspath(source), on_video=on_video)
            )
        else:
            yield InputFile(os.fspath(source))


def list_items(
    files: Iterable[InputFile], every: int, duration: float | None, stop_event: threading.Event
) -> Iterator[WorkItem]:
    """Yield the work items of each file. Once `stop_event` is set, the current video ends as if it were complete."""
    for file in files:
        if stop_event.is_set():
            return
        is_video = False
        make_item = functools.partial(WorkItem, file.name, signature=None if file.pipe else read_signature(file.name))
        try:
            file = file.open_pipe()
            if is_video := file.is_video():
                source = file.pipe or file.live_source or file.name
                with contextlib.closing(reader.read_frames(source, every, duration=duration)) as frames:
                    for frame in itertools.takewhile(lambda _: not stop_event.is_set(), frames):
                        yield make_item(frame=frame)
            yield make_item(file.pipe.read() if file.pipe and not is_video else None, ends_video=is_video)
        except (OSError, ValueError, MemoryError) as error:
            yield make_item(ends_video=is_video, error=describe_error(error))


def describe_error(error: Exception) -> str:
    """Return the cause without the path, for a record that already names the file."""
    if isinstance(error, ImageError):
        return error.reason
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error) or type(error).__name__
