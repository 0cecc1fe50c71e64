"""Detection of corrupt and truncated containers, whose missing data FFmpeg skips without an error."""

import os
from typing import IO, Any

import av
from av.container import InputContainer

from cascade.video.containers import is_format

_MAX_FRAMING_BYTES = 128
"""Maximum size of the headers between the payloads of consecutive packets."""
_PARSER_DELAY_PACKETS = 2
"""A parser may set the corruption flag this many packets before the discontinuity."""
_JITTER_SECONDS = 0.015
"""Tolerance for rounded timestamps."""
_MAX_INTERLEAVING_SECONDS = 0.7
"""Maximum time difference between adjacent video and audio packets."""
_EMPTY_AVI_CHUNK_BYTES = 8
_MAX_OGG_PAGE_BYTES = 65_307
_UNKNOWN_FRAME_COUNT = 2**30
"""A muxer with unseekable output writes at least this frame count in the header."""


class CorruptionCheck:
    """Inspects the packets of all streams. A timestamp gap alone is valid: screen recordings contain long gaps."""

    def __init__(self, container: InputContainer, stream: av.VideoStream, interval: float) -> None:
        self._container, self._stream, self._interval = container, stream, interval
        self._resynchronises = is_format(container, "matroska", "flv", "nut")
        # These formats interleave packet fragments, so data loss shows only as a gap in both video and audio.
        self._is_packetised = is_format(container, "mpegts", "mpeg", "ogg", "asf")
        self._audio_indices = {audio.index for audio in container.streams.audio}
        self._last_gaps: dict[bool, tuple[float, float]] = {}
        self._indexed_count = len(stream.index_entries) if is_format(container, "mov", "avi") else 0
        if is_format(container, "mxf") and stream.duration:
            self._indexed_count = round(stream.duration * float(stream.time_base) / interval)
        self._packet_count = self._last_dts = 0
        self._position: int | None = None
        self._end_position = 0
        self._end_times: dict[int, float] = {}
        self._end_tolerance = 0.75 * interval
        self._after_skipped_bytes: set[int] = set()
        self._last_was_corrupt = False
        self._corrupt_packet_indices: list[int] = []
        self._has_missing_data = False

    def record_packet(self, packet: av.Packet[Any]) -> None:
        index = packet.stream_index
        if index == self._stream.index:
            if (packet.dts or 0) < self._last_dts:
                # Concatenated recordings restart their timestamps and MPEG-TS continuity counters.
                self._corrupt_packet_indices = [
                    corrupt_index
                    for corrupt_index in self._corrupt_packet_indices
                    if corrupt_index < self._packet_count - _PARSER_DELAY_PACKETS
                ]
            elif self._last_was_corrupt:
                self._corrupt_packet_indices.append(self._packet_count)
            self._last_was_corrupt = packet.is_corrupt
            self._packet_count += 1
            self._last_dts = packet.dts or 0
        if packet.pos is not None:
            if packet.pos != self._position:  # Laced packets share one position.
                if self._resynchronises and packet.pos - self._end_position > _MAX_FRAMING_BYTES:
                    self._after_skipped_bytes = set(self._end_times)
                self._position = self._end_position = packet.pos
            self._end_position += packet.size + sum(side.data_size for side in packet.iter_sidedata())
        if packet.pts is not None:
            tick = float(packet.time_base)
            time, duration = packet.pts * tick, (packet.duration or 0) * tick
            if self._is_packetised and packet.dts is not None:
                time = packet.dts * tick  # Unlike the PTS, the DTS is monotonic.
            self._record_time(index, time, duration)

    def _record_time(self, index: int, time: float, duration: float) -> None:
        end, is_video = self._end_times.get(index, time), index == self._stream.index
        skipped_bytes = index in self._after_skipped_bytes
        self._after_skipped_bytes.discard(index)
        if time > end + max(self._interval / 2, _JITTER_SECONDS) and (is_video or index in self._audio_indices):
            self._last_gaps[is_video] = end, time
            starts, ends = zip(*self._last_gaps.values(), strict=True)
            in_both = len(starts) == 2 and max(starts) < min(ends) + _MAX_INTERLEAVING_SECONDS
            self._has_missing_data |= skipped_bytes or (self._is_packetised and in_both)
        if not duration:
            self._end_tolerance = max(
                self._end_tolerance, time - end + self._interval
            )  # The last frame may last as long as any.
        elif not is_video and duration < 0.2:
            self._end_tolerance = max(
                self._end_tolerance, 2.5 * duration
            )  # The declared duration includes the audio encoder's delay.
        self._end_times[index] = max(end, time + (duration or self._interval))

    def has_missing_data(self, file_size: int | None) -> bool:
        return (
            self._has_missing_data
            or bool(self._corrupt_packet_indices)
            or (file_size is not None and self._packet_count < self._indexed_count)
        )

    def is_truncated(self, file: IO[bytes] | None) -> bool:
        """`file` is None for a pipe, whose header was written before the length was known."""
        container, stream = self._container, self._stream
        if self._last_was_corrupt or file is None:
            return self._last_was_corrupt
        file_size = file.seek(0, os.SEEK_END)
        if is_format(container, "mpegts", "ogg"):
            file.seek(max(0, file_size - _MAX_OGG_PAGE_BYTES))
            return not (_has_final_ogg_page if is_format(container, "ogg") else _has_final_ts_packet)(file.read())
        if stream.frames >= _UNKNOWN_FRAME_COUNT:
            return False
        if is_format(container, "mov"):
            return any(entry.pos + entry.size > file_size for entry in stream.index_entries[-1:])
        if is_format(container, "yuv4mpegpipe"):
            return self._end_position + _MAX_FRAMING_BYTES < file_size
        if is_format(container, "avi"):
            missing = stream.frames - self._last_dts - 1
            # A repeated last frame is stored as empty chunks, which produce no packets.
            has_empty_chunks = file_size - self._end_position >= missing * _EMPTY_AVI_CHUNK_BYTES
            return missing > 0 and not (has_empty_chunks and self._indexed_count >= self._packet_count)
        if is_format(container, "matroska", "flv", "mxf", "ivf") and container.duration_estimation_method != "bitrate":
            return (
                max(self._end_times.values(), default=0) + self._end_tolerance
                < (container.duration or 0) / av.time_base
            )
        return False


def _has_final_ts_packet(tail: bytes) -> bool:
    """Return whether `tail` ends with complete packets: plain, with a timestamp prefix, or with a parity suffix."""
    tail_without_padding = tail.rstrip(b"\0")
    return len(tail) - len(tail_without_padding) > 204 or any(
        tail[-length::-stride][:3] == b"GGG" for length, stride in ((188, 188), (188, 192), (204, 204))
    )


def _has_final_ogg_page(tail: bytes) -> bool:
    """Return whether the last page in `tail` is complete and has the end-of-stream flag."""
    page = tail[tail.rfind(b"OggS\0") :]
    if len(page) < 27:
        return False
    header_size = 27 + page[26]
    return bool(page[5] & 4) and len(page) >= header_size + sum(page[27:header_size])
