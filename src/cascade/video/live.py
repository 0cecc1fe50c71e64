"""Reading cameras and network streams in real time."""

import logging
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import replace

import av
from av.container import InputContainer

from cascade import limits
from cascade.video.decoder import Decoder
from cascade.video.frames import Frame
from cascade.video.sources import redact_url

TIMEOUT_SECONDS = 10.0
"""A connection that delivers no frame for this long has failed."""
RECONNECT_DELAYS = (0.25, 0.5, 1, 2, 4, 8)
"""Seconds before each consecutive reconnection attempt. A decoded frame resets the sequence."""


def read_live_frames(source: str, every: int, max_seconds: float) -> Iterator[Frame]:
    """Yield the newest frame of `source` on each iteration, at least `every` frames after the previous one.

    Times are arrival times, from the first frame. Iteration ends `max_seconds` after the first frame.

    Raises:
        OSError: The first connection, or every attempt to reconnect, delivered no frame.
    """
    receiver = _Receiver(source)
    thread = threading.Thread(target=receiver.receive_frames, name="cascade-live", daemon=True)
    thread.start()
    try:
        min_index = 0
        while frame := receiver.wait_for_frame(min_index, max_seconds):
            min_index = frame.index + every
            yield frame
    finally:
        receiver.stop_event.set()
        thread.join(1)  # Release the camera. A stalled connection closes later, at its timeout.


class _Receiver:
    """Decodes on its own thread and retains only the newest frame, so that a slow consumer causes no latency."""

    def __init__(self, source: str) -> None:
        self.stop_event = threading.Event()
        self._source = source
        self._condition = threading.Condition()
        self._frame: Frame | None = None
        self._error: Exception | None = None
        self._start_time = self._activity_time = time.monotonic()

    def wait_for_frame(self, min_index: int, max_seconds: float) -> Frame | None:
        """Return the newest frame once its index is at least `min_index`, or None after `max_seconds`."""
        # FFmpeg's timeout does not cover a device that blocks, or a stream that sends data but no frames.
        max_idle_seconds = 3 * TIMEOUT_SECONDS + RECONNECT_DELAYS[-1]
        with self._condition:
            while True:
                now = time.monotonic()
                if self._frame and min_index and now - self._start_time >= max_seconds:
                    return None
                if self._frame and self._frame.index >= min_index:
                    return self._frame
                if self._error:
                    raise self._error
                if now - self._activity_time > max_idle_seconds:
                    raise TimeoutError(f"{redact_url(self._source)} timed out after {max_idle_seconds:g} s")
                self._condition.wait(0.1)

    def receive_frames(self) -> None:
        """Connect and reconnect until `stop_event` is set. The error that ends this is passed to the consumer."""
        try:
            failure_count = 0
            while True:
                previous_frame = self._frame
                cause = self._read_connection()
                failure_count = failure_count + 1 if self._frame is previous_frame else 0
                if self.stop_event.is_set():
                    return
                if self._frame is None:
                    raise OSError(f"cannot read {redact_url(self._source)}: {cause}")
                if failure_count == len(RECONNECT_DELAYS):
                    raise OSError(f"lost {redact_url(self._source)} after {failure_count} reconnections: {cause}")
                logging.getLogger(__name__).warning("Reconnecting to %s: %s", redact_url(self._source), cause)
                if self.stop_event.wait(RECONNECT_DELAYS[failure_count]):
                    return
        except Exception as error:
            self._error = error

    def _read_connection(self) -> str:
        """Publish the frames of one connection, and return why it ended."""
        self._activity_time = time.monotonic()
        try:
            with _open_source(self._source) as container:
                decoder = Decoder(container, None)
                for frame in decoder.decode_frames():
                    if self.stop_event.is_set():
                        break
                    self._publish_frame(frame)
                error = decoder.demuxing_error
        except av.FFmpegError as open_error:
            error = open_error
        if time.monotonic() - self._activity_time >= TIMEOUT_SECONDS:
            return f"timed out after {TIMEOUT_SECONDS:g} s without a frame"
        # str(error) would contain the URL with its password.
        return str(error.strerror) if error else "the stream ended"

    def _publish_frame(self, frame: Frame) -> None:
        with self._condition:
            self._activity_time = now = time.monotonic()
            if self._frame is None:
                self._start_time = now
            index = self._frame.index + 1 if self._frame else 0
            self._frame = replace(frame, index=index, time=round(now - self._start_time, 6))
            self._condition.notify()


def _open_source(source: str) -> InputContainer:
    """Open `source` with a fixed demuxer and protocols, so that a playlist cannot lead to other files or hosts."""
    options = {"max_pixels": str(limits.MAX_PIXELS), "analyzeduration": "500000", "fpsprobesize": "0"}
    scheme, _, address = source.partition(":")
    match scheme.lower():
        case "camera" if sys.platform == "linux":
            url, format = f"/dev/video{int(address)}", "v4l2"
        case "camera" if sys.platform == "darwin":
            url, format = f"{int(address)}:none", "avfoundation"
            options["framerate"] = "30"  # Cameras reject FFmpeg's default of 29.97.
        case "rtsp":
            url, format = f"rtsp:{address}", "rtsp"
            options |= {"protocol_whitelist": "tcp", "rtsp_transport": "tcp", "allowed_media_types": "video"}
        case "http":
            url, format = f"http:{address}", "mpjpeg"
            options |= {"protocol_whitelist": "http,tcp", "probesize": "32"}
        case _:
            raise OSError(f"cannot read {redact_url(source)}: expected rtsp://, http://, or camera:N on Linux or macOS")
    return av.open(url, "r", format, options, timeout=TIMEOUT_SECONDS)
