"""Reading the frames of a file, a pipe or a live source. PyAV is imported when the first frame is read."""

import io
import os
import sys
from collections.abc import Generator, Iterator
from importlib.util import find_spec
from typing import IO

from PIL import Image

from cascade.base import checks
from cascade.images import jpeg
from cascade.images.discovery import has_image_suffix, has_video_suffix
from cascade.images.signatures import HEAD_BYTES, identify_image_format
from cascade.video.frames import Frame
from cascade.video.pipes import Pipe
from cascade.video.sources import is_live_source

__all__ = ["Frame", "Pipe", "is_video", "read_frames"]

_MAX_JPEG_FRAME_BYTES = 2**24
_ANIMATION_FORMATS = ("GIF", "PNG", "WEBP")


def read_frames(
    source: str | os.PathLike[str] | Pipe, every: int = 1, *, duration: float | None = None
) -> Generator[Frame]:
    """Iterate over the frames of a video.

    Args:
        source: The path of a video or an animation, or a live source: `"camera:N"`, an `rtsp://` URL, or the
            `http://` URL of a Motion JPEG stream. A live source drops the frames that arrive while the caller is busy.
        every: Yield one frame in this many, starting with the first.
        duration: Stop after this many seconds of video. By default, read to the end.

    Returns:
        A generator of frames, each with `pixels` (RGB uint8, (H, W, 3)), `index` and `time` (seconds).

    Raises:
        ValueError: `every` or `duration` is not positive.
        OSError: During iteration, if the source cannot be opened or PyAV is not installed. For a corrupt or
            truncated video, it is raised after all decodable frames.
    """
    if not isinstance(source, str | os.PathLike | Pipe):
        raise TypeError(f"source must be a path, a URL or 'camera:N', got {type(source).__name__}")
    every = checks.check_integer("every", every, 1)
    max_seconds = float("inf") if duration is None else checks.check_number("duration", duration, above=0)
    return _read_source(source, every, max_seconds)


def is_video(source: str | Pipe) -> bool:
    """Return whether `source` is a video or an animation. A pipe is not consumed, and is a video unless an image."""
    try:
        if isinstance(source, Pipe):
            format = identify_image_format(head := source.peek(HEAD_BYTES))
            if format in _ANIMATION_FORMATS:
                return _is_animation(io.BytesIO(source.peek(sys.maxsize)))
            return _is_motion_jpeg(source) if format == "JPEG" else format is None and bool(head)
        if not os.path.isfile(source):  # Probing a named pipe would consume its first bytes.
            return False
        with open(source, "rb") as file:
            format = identify_image_format(head := file.read(HEAD_BYTES))
            file.seek(0)
            if format in _ANIMATION_FORMATS:
                return _is_animation(file)
            if format == "JPEG":
                return not has_image_suffix(source) and _is_motion_jpeg(Pipe(file))
            return format is None and bool(head) and (has_video_suffix(source) or _is_readable_container(file))
    except OSError:
        return False  # The image reader reports the same error.


def _read_source(source: str | os.PathLike[str] | Pipe, every: int, max_seconds: float) -> Generator[Frame]:
    if not find_spec("av"):
        raise OSError("reading video needs PyAV: pip install 'cascade-detect[video]'")
    if isinstance(source, str) and is_live_source(source):
        from cascade.video.live import read_live_frames

        yield from read_live_frames(source, every, max_seconds)
    elif not isinstance(source, Pipe):
        with open(source, "rb") as file:
            yield from _read_stream(file if file.seekable() else Pipe(file), every, max_seconds)
    elif identify_image_format(source.peek(HEAD_BYTES)) in _ANIMATION_FORMATS:
        yield from _read_stream(io.BytesIO(source.read()), every, max_seconds)  # Their demuxers seek.
    else:
        yield from _read_stream(source, every, max_seconds)


def _read_stream(source: IO[bytes] | Pipe, every: int, max_seconds: float) -> Iterator[Frame]:
    from cascade.video.containers import open_container
    from cascade.video.decoder import Decoder

    file = None if isinstance(source, Pipe) else source
    file_size = None if file is None else file.seek(0, os.SEEK_END)
    with open_container(source) as container:
        if isinstance(source, Pipe) and not container.streams.audio:
            source.recording = None  # The recording is needed only for its audio.
        decoder, elapsed = Decoder(container, file_size), 0.0
        for frame in decoder.decode_frames(every):
            if (elapsed if frame.time is None else frame.time) >= max_seconds:
                return
            elapsed += frame.duration
            yield frame
        decoder.check_integrity(file)


def _is_animation(file: IO[bytes]) -> bool:
    try:
        with Image.open(file, formats=_ANIMATION_FORMATS) as image:
            return bool(getattr(image, "is_animated", False) and find_spec("av"))
    except Exception:  # Pillow raises many exception types for a corrupt file, which the image reader reports.
        return False


def _is_readable_container(file: IO[bytes]) -> bool:
    if not find_spec("av"):
        return False
    from cascade.video.containers import open_container

    open_container(file).close()
    return True


def _is_motion_jpeg(pipe: Pipe) -> bool:
    head = b""
    while len(head) < _MAX_JPEG_FRAME_BYTES and len(longer_head := pipe.peek(len(head) * 5 // 4 + 1)) > len(head):
        head = longer_head
        if (is_stream := jpeg.is_motion_jpeg(head)) is not None:
            return is_stream
    return False
