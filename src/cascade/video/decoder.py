"""Decoding of a container's video stream."""

from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

import av
from av.container import InputContainer

from cascade import limits
from cascade.video.containers import RAW_STREAMS, is_format, select_video_stream
from cascade.video.corruption import CorruptionCheck
from cascade.video.display import DisplayState
from cascade.video.filters import deinterlace_frames
from cascade.video.frames import Frame
from cascade.video.timestamps import TimestampGenerator


class Decoder:
    """Decodes the video stream of `container`. `file_size` is None for a pipe or a live source."""

    def __init__(self, container: InputContainer, file_size: int | None) -> None:
        self._container, self._file_size = container, file_size
        self._stream = stream = select_video_stream(container)
        if stream.codec_context is None:
            raise OSError("there is no decoder for this video's codec")
        self._display = DisplayState(stream)
        stream.codec_context.options = {"max_pixels": str(limits.MAX_PIXELS)}
        # Frame threading delays the output by one frame per thread, which is too slow for a live source.
        stream.codec_context.thread_type = "SLICE" if file_size is None else "AUTO"
        self._timestamps = TimestampGenerator(container, stream)
        self._corruption = CorruptionCheck(container, stream, self._timestamps.interval)
        self._position = self._decoded_count = self._corrupt_count = 0
        self.demuxing_error: av.FFmpegError | None = None

    def decode_frames(self, every: int = 1) -> Iterator[Frame]:
        """Yield the frames whose index is a multiple of `every`. Undecodable frames are counted and skipped."""
        reported_position = 0
        for decoded, frame in deinterlace_frames(self._describe_frames()):
            if frame.index % every == 0:
                file_fraction = (self._position - reported_position) / self._file_size if self._file_size else 0
                reported_position = self._position
                duration = frame.duration + (every - 1) * self._timestamps.interval
                yield replace(frame, duration=duration, file_fraction=file_fraction, _decoded=decoded)

    def check_integrity(self, file: IO[bytes] | None) -> None:
        """After the last frame, raise OSError if the video was truncated or corrupt. `file` is None for a pipe."""
        count = self._decoded_count
        if self._corruption.is_truncated(file):
            raise OSError(f"the video is truncated or damaged: it ends early, after {count} frames")
        if not count:
            is_piped_mp4 = file is None and is_format(self._container, "mov")
            hint = "; an MP4 or MOV with its index at the end cannot be piped" if is_piped_mp4 else ""
            raise OSError(f"no frame of this video can be decoded{hint}")
        if self.demuxing_error or self._corruption.has_missing_data(self._file_size):
            raise OSError(f"the video is damaged: part of it is lost, and {count} frames were read")
        if self._corrupt_count:
            raise OSError(f"the video is damaged: {self._corrupt_count} of its frames cannot be decoded in full")

    def _describe_frames(self) -> Iterator[tuple[av.VideoFrame, Frame]]:
        # A broadcast is recorded from any point, so its first frames may refer to frames that are missing.
        may_start_anywhere = is_format(self._container, "mpegts", "mpeg", *RAW_STREAMS)
        index = 0
        for decoded in self._decode_packets():
            if decoded is not None:
                self._decoded_count += 1
                self._corrupt_count += decoded.is_corrupt
                time, duration = self._timestamps.compute_timing(decoded)
                yield decoded, Frame(index, time, duration, 0, decoded, self._display.compute_transform(decoded))
                index += 1
            elif self._decoded_count or not may_start_anywhere:
                self._timestamps.skip_frame()
                self._corrupt_count += 1
                index += 1

    def _decode_packets(self) -> Iterator[av.VideoFrame | None]:
        """Yield the decoded frames, and None for each packet that cannot be decoded."""
        try:
            for packet in self._container.demux():
                if not packet.size:
                    continue  # An empty packet would flush the decoder.
                self._corruption.record_packet(packet)
                self._position = max(self._position, packet.pos or 0)
                if packet.stream_index == self._stream.index:
                    self._timestamps.record_packet(packet)
                    yield from self._decode_packet(packet)
        except av.FFmpegError as error:
            self.demuxing_error = error
        yield from self._decode_packet(None)

    def _decode_packet(self, packet: av.Packet[Any] | None) -> list[av.VideoFrame] | list[None]:
        try:
            return self._stream.decode(packet)
        except av.FFmpegError:
            return [None]
