"""Presentation times of decoded frames."""

from collections import deque
from typing import Any

import av
from av.container import InputContainer

from cascade.video.containers import RAW_STREAMS, is_format

_DEFAULT_FRAME_RATE = 25


class TimestampGenerator:
    """Generates strictly increasing times, in seconds from the start of the video stream."""

    def __init__(self, container: InputContainer, stream: av.VideoStream) -> None:
        self._decoder = stream.codec_context
        self._time_base = float(stream.time_base)
        self._is_raw = is_format(container, *RAW_STREAMS)
        # For a raw stream that states no rate, FFmpeg reports a default.
        rate = self._decoder.framerate if self._is_raw else stream.guessed_rate or stream.average_rate
        self._has_timing = bool(rate) or not self._is_raw
        self.interval = 1 / float(rate or _DEFAULT_FRAME_RATE)
        """The nominal frame interval, in seconds."""
        # AVI has no presentation times. The nth displayed frame takes the DTS of the nth packet.
        self._pending_dts: deque[int] | None = deque() if is_format(container, "avi") else None
        self._origin = None if stream.start_time is None else stream.start_time * self._time_base
        self._last_time: float | None = None
        self._next_time = 0.0

    def record_packet(self, packet: av.Packet[Any]) -> None:
        if self._pending_dts is not None and packet.dts is not None:
            self._pending_dts.append(packet.dts)

    def skip_frame(self) -> None:
        """Advance the expected time by one frame that could not be decoded."""
        self._next_time += self.interval

    def compute_timing(self, frame: av.VideoFrame) -> tuple[float | None, float]:
        timestamp = self._get_timestamp(frame)
        time = self._next_time
        if timestamp is not None:
            if self._origin is None:
                self._origin = timestamp * self._time_base - time
            time = timestamp * self._time_base - self._origin
            if time <= (-1e-6 if self._last_time is None else self._last_time):
                if self._last_time is None or self._last_time - time > 4 * self.interval:
                    # Concatenated recordings restart their timestamps.
                    self._origin, time = timestamp * self._time_base - self._next_time, self._next_time
                else:
                    time = self._last_time + 0.001
        duration = frame.duration * self._time_base if frame.duration > 0 and not self._is_raw else self.interval
        self._last_time, self._next_time = time, time + duration
        return round(time, 6) + 0.0 if self._has_timing else None, duration

    def _get_timestamp(self, frame: av.VideoFrame) -> int | None:
        if self._pending_dts is None:
            return None if self._is_raw else frame.pts
        # Drop the DTS of packets that produced no frame: `frame` was delayed by at most `depth` packets.
        depth = self._decoder.reorder_depth
        while frame.dts is not None and len(self._pending_dts) > depth + 1 and self._pending_dts[depth] < frame.dts:
            self._pending_dts.popleft()
        return self._pending_dts.popleft() if self._pending_dts else None
