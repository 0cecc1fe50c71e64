"""Opening a video so that FFmpeg reads that file and nothing else."""

import os
from typing import IO

import av
from av.container import InputContainer
from av.stream import Disposition

from cascade import limits
from cascade.images.signatures import HEAD_BYTES, identify_image_format
from cascade.video.pipes import Pipe

RAW_STREAMS = (
    *("h264", "hevc", "vvc", "av1", "obu", "m4v", "mpegvideo"),
    *("h261", "h263", "vc1", "dirac", "dnxhd", "mjpeg"),
)
# Not playlists, manifests and scripts, which lead to other files and hosts, nor text, which FFmpeg would render.
_SELF_CONTAINED_FORMATS = (
    *("mov", "matroska", "avi", "mpegts", "mpeg", "flv", "live_flv", "asf", "ogg", "dv", "mxf", "gxf", "ivf", "nut"),
    *("yuv4mpegpipe", "rm", "wtv", "swf", "nsv", "nuv", "mpjpeg", "dhav", "ifv", "cine", "ser", "bink", "smk", "flic"),
    *("gif", "apng", "webp_anim"),
    *RAW_STREAMS,
)


class _UnnamedFile:
    """A file object without a `name`, so that FFmpeg probes the content and ignores the suffix."""

    def __init__(self, file: IO[bytes]) -> None:
        self.read, self.tell, self._file = file.read, file.tell, file

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        try:
            return self._file.seek(offset, whence)
        except OSError, OverflowError:
            return -1  # An invalid offset in a corrupt index must not abort demuxing.


def open_container(source: IO[bytes] | Pipe) -> InputContainer:
    """Open `source` from its start. Raise OSError unless it is a self-contained file with a video stream."""
    options = {
        "format_whitelist": ",".join(_SELF_CONTAINED_FORMATS),
        "protocol_whitelist": "none",
        "max_pixels": str(limits.MAX_PIXELS),
    }
    if isinstance(source, Pipe):
        head = source.peek(HEAD_BYTES)
        # By default FFmpeg analyses five seconds before it returns the first frame.
        options |= {"analyzeduration": "500000", "fpsprobesize": "3"}
    else:
        source.seek(0)
        head = source.read(HEAD_BYTES)
        source.seek(0)
    format = "mjpeg" if identify_image_format(head) == "JPEG" else None
    if format:
        options["probesize"] = "32"  # Each JPEG frame has its own header.
    try:
        container = av.open(source if isinstance(source, Pipe) else _UnnamedFile(source), "r", format, options)
    except av.FFmpegError:
        raise OSError("not a self-contained video, or one that is truncated or damaged at its start") from None
    try:
        select_video_stream(container)
    except OSError:
        container.close()
        raise
    return container


def select_video_stream(container: InputContainer) -> av.VideoStream:
    """Return the video stream that is flagged as the default, or else the first. Cover art is not a video stream."""
    thumbnail_flags = Disposition.attached_pic | Disposition.timed_thumbnails
    streams = [stream for stream in container.streams.video if not stream.disposition & thumbnail_flags]
    if not streams:
        raise OSError("the file holds no video")
    return max(streams, key=lambda stream: bool(stream.disposition & Disposition.default))


def is_format(container: InputContainer, *names: str) -> bool:
    return container.format.name.partition(",")[0] in names
