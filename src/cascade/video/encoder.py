"""Encoding in codecs that browsers play: H.264 with AAC, or VP9 with Opus in WebM.

The frames are encoded into an intermediate file. A second pass copies them, adds the audio, and puts the index first.
"""

import contextlib
import heapq
import itertools
from array import array
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import IO, Any, Self

import av
import numpy as np
from av.container import InputContainer
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter
from numpy.typing import NDArray
from PIL import Image, ImageOps

from cascade.video.audio import add_audio_tracks
from cascade.video.containers import open_container, select_video_stream
from cascade.video.frames import Frame

_TICKS_PER_SECOND = 90_000
_TIME_BASE = Fraction(1, _TICKS_PER_SECOND)
_MAX_MP4_DURATION_TICKS = 2**31 - 1
_H264 = "libx264", {"preset": "veryfast", "crf": "21"}
_VP9 = "libvpx-vp9", {"deadline": "realtime", "cpu-used": "8", "row-mt": "1", "crf": "30", "b": "0"}


def read_comment(path: Path) -> str:
    """Return the container's comment tag, or "" if `path` has none or is not a video."""
    with contextlib.suppress(OSError), path.open("rb") as file, open_container(file) as container:
        return {key.lower(): value for key, value in container.metadata.items()}.get("comment", "")
    return ""


class Encoder:
    """Encodes frames of `size` (width, height), nominally `interval` seconds apart, into the temporary `file`."""

    def __init__(self, file: IO[bytes], format: str, size: tuple[int, int], interval: float) -> None:
        self._file, self._format, self._size = file, format, size
        self._container = av.open(file, "w", "mp4", container_options={"video_track_timescale": str(_TICKS_PER_SECOND)})
        codec, options = _VP9 if format == "webm" else _H264
        stream = self._container.add_stream(codec, Fraction(1 / interval).limit_denominator(1001) or 1, options)
        assert isinstance(stream, av.VideoStream)
        self._stream, encoder = stream, stream.codec_context
        encoder.width, encoder.height = (side + side % 2 for side in size)  # 4:2:0 chroma needs even sides.
        encoder.pix_fmt, encoder.time_base, encoder.thread_type = "yuv420p", _TIME_BASE, "AUTO"
        encoder.max_b_frames = 0  # With variable frame times, reordered frames give an MP4 a wrong duration.
        encoder.colorspace, encoder.color_range = Colorspace.ITU709, ColorRange.MPEG
        encoder.color_primaries, encoder.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        self._reformatter = VideoReformatter()
        # The intermediate file has gaps of at most a second. The second pass restores these timestamps.
        self._timestamps = array("q")
        self._intermediate_pts = self._end = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError, av.FFmpegError):  # The container is still open only after an error.
            self._container.close()

    def write_frame(self, frame: Frame, image: Image.Image | NDArray[np.uint8]) -> None:
        """Encode the RGB `image` with the time and duration of `frame`."""
        rgb = np.ascontiguousarray(image)
        if rgb.shape[1::-1] != self._size:  # The source may change its size, but the output cannot.
            rgb = np.asarray(ImageOps.pad(Image.fromarray(rgb), self._size))
        width, height = self._size
        if width % 2 or height % 2:
            rgb = np.pad(rgb, [(0, height % 2), (0, width % 2), (0, 0)], "edge")
        timestamp = self._end if frame.time is None else round(frame.time * _TICKS_PER_SECOND)
        if self._timestamps:
            timestamp = max(timestamp, self._timestamps[-1] + 1)
            self._intermediate_pts += min(timestamp - self._timestamps[-1], _TICKS_PER_SECOND)
        self._timestamps.append(timestamp)
        self._end = timestamp + round(frame.duration * _TICKS_PER_SECOND)
        with self._translate_errors():
            converted = self._reformatter.reformat(
                av.VideoFrame.from_numpy_buffer(rgb, "rgb24"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
            )
            converted.pts, converted.time_base = self._intermediate_pts, _TIME_BASE
            self._container.mux(self._stream.encode(converted))

    def write_output(self, path: Path, source: IO[bytes] | None, comment: str, is_complete: bool) -> None:
        """Write the video to `path` with the audio of `source`, which ends with the video unless `is_complete`."""
        with self._translate_errors(), contextlib.ExitStack() as stack:
            self._container.mux(self._stream.encode(None))
            self._container.close()
            intermediate = stack.enter_context(open_container(self._file))
            output = stack.enter_context(av.open(str(path), "w", self._format, container_options=self._get_options()))
            output.metadata["comment"] = comment
            video = output.add_stream_from_template(intermediate.streams.video[0], opaque=True)
            audio_packets: Iterator[av.Packet[Any]] = iter(())
            delay = 0
            if source is not None:
                original = stack.enter_context(open_container(source))
                start, stream = (original.start_time or 0) / av.time_base, select_video_stream(original)
                delay = max(0, round(((stream.start_time or 0) * float(stream.time_base) - start) * _TICKS_PER_SECOND))
                declared_end = (original.duration or 0) * _TICKS_PER_SECOND // av.time_base - delay
                if declared_end > self._timestamps[-1]:
                    self._end = min(self._end, declared_end)
                audio_packets = add_audio_tracks(original, output, start)
            packets = heapq.merge(self._read_packets(intermediate, video, delay), audio_packets, key=_get_packet_time)
            last_dts: dict[int, int] = {}
            for packet in packets:
                if not is_complete and _get_packet_time(packet) >= (self._end + delay) * _TIME_BASE:
                    break
                dts, index = packet.dts or 0, packet.stream_index
                is_mp4_audio = index != video.index and self._format in ("mp4", "mov")
                if is_mp4_audio and dts - last_dts.get(index, dts) > _MAX_MP4_DURATION_TICKS:
                    raise OSError("the audio has a gap of more than 12 hours, which MP4 cannot store; write .mkv")
                last_dts[index] = dts
                output.mux(packet)

    def _get_options(self) -> dict[str, str]:
        if self._format not in ("mp4", "mov"):
            return {}
        max_duration = np.diff([0, *self._timestamps, self._end]).max()
        timescale = _TICKS_PER_SECOND if max_duration < _MAX_MP4_DURATION_TICKS else 1000
        return {"movflags": "+faststart", "video_track_timescale": str(timescale)}

    def _read_packets(self, source: InputContainer, stream: av.VideoStream, delay: int) -> Iterator[av.Packet[Any]]:
        spans = itertools.pairwise(itertools.chain(self._timestamps, [self._end]))
        for (start, end), packet in zip(spans, source.demux(video=0), strict=False):
            packet.pts = packet.dts = start + delay
            packet.duration, packet.stream = end - start, stream
            yield packet

    @contextlib.contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except av.FFmpegError as error:
            if isinstance(error, OSError):
                raise
            width, height = self._size
            codec = self._stream.codec_context.name
            raise OSError(f"cannot write a {width}×{height} video with {codec}: {error.strerror}") from None


def _get_packet_time(packet: av.Packet[Any]) -> Fraction:
    return (packet.dts or 0) * packet.time_base
