"""Copying or transcoding a video's audio tracks into an output container."""

import contextlib
import logging
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import av
from av.container import InputContainer, OutputContainer
from av.filter import Graph
from av.stream import Disposition

from cascade.video.containers import is_format

type Packets = Iterator[av.Packet[Any]]

_SAMPLE_RATE = 48_000
_PRIMING_SECONDS = 0.03
"""Audio before time 0 that a decoder needs. The rest, which an edit list hides, is dropped."""
_DISCONTINUITY_SECONDS = 1
_MAX_SILENCE_SECONDS = 3600
"""A longer gap is stored as a jump of the timestamps, not as silence."""
# Follow the timestamps: stretch by up to 1% from an error of 5 ms, and pad or trim from 30 ms.
_RESAMPLER_OPTIONS = f"{_SAMPLE_RATE}:async=480:min_comp=0.005:min_hard_comp=0.03:first_pts=0"


def add_audio_tracks(source: InputContainer, output: OutputContainer, start: float) -> Packets:
    """Add a stream to `output` for each audio track of `source`, and return their packets with `start` as time 0.

    A track is copied if browsers play its codec, and otherwise transcoded. Of its tags, only the language is kept.
    """
    is_webm = output.format.name == "webm"
    playable_codecs = ("opus", "vorbis") if is_webm else ("aac",)
    # Transport streams may restart their timestamps, and they and AVI frame their audio differently from MP4.
    can_copy = is_format(source, "mov", "matroska", "flv")
    tracks: dict[int, _CopiedTrack | _TranscodedTrack] = {}
    for stream in source.streams.audio:
        decoder = stream.codec_context
        if decoder is None:
            logging.getLogger(__name__).warning("Audio stream %d has no decoder and is omitted.", stream.index)
            continue
        if can_copy and decoder.sample_rate and decoder.codec.canonical_name in playable_codecs:
            target = output.add_stream_from_template(stream)
            # The padding includes the hidden audio, which Matroska would add to the duration.
            target.codec_context.initial_padding = min(decoder.initial_padding, decoder.sample_rate // 20)
            tracks[stream.index] = _CopiedTrack(target, start)
        else:
            layout = "mono" if decoder.channels == 1 else "stereo"
            target = output.add_stream("libopus" if is_webm else "aac", _SAMPLE_RATE, layout=layout)
            tracks[stream.index] = _TranscodedTrack(target, start)
        target.metadata.clear()
        target.metadata.update({"language": stream.language} if stream.language else {})
        target.disposition = stream.disposition & Disposition.default
    return _convert_packets(source, tracks)


def _convert_packets(source: InputContainer, tracks: dict[int, _CopiedTrack | _TranscodedTrack]) -> Packets:
    for packet in _demux_packets(source, tuple(tracks)) if tracks else ():
        yield from tracks[packet.stream_index].convert_packet(packet)
    for track in tracks.values():
        if isinstance(track, _TranscodedTrack):
            yield from track.flush_encoder()


def _demux_packets(source: InputContainer, stream_indices: tuple[int, ...]) -> Packets:
    with contextlib.suppress(av.FFmpegError):  # The frame reader has already reported the corruption.
        yield from (packet for packet in source.demux(stream_indices) if packet.size)


class _CopiedTrack:
    def __init__(self, stream: av.AudioStream, start: float) -> None:
        self._stream, self._start = stream, start
        self._last_dts: int | None = None

    def convert_packet(self, packet: av.Packet[Any]) -> Packets:
        if packet.dts is None or (self._last_dts is not None and packet.dts <= self._last_dts):
            return
        self._last_dts, time_base = packet.dts, float(packet.time_base)
        packet.pts = packet.dts = timestamp = packet.dts - round(self._start / time_base)
        if (timestamp + (packet.duration or 0)) * time_base > -_PRIMING_SECONDS:
            packet.stream = self._stream
            yield packet


class _TranscodedTrack:
    """Resamples one segment at a time. A segment ends at a timestamp discontinuity or a change of sample format."""

    def __init__(self, stream: av.AudioStream, start: float) -> None:
        self._stream, self._origin = stream, start
        self._graph: Graph | None = None
        self._input_format: tuple[str, str, int] | None = None
        self._segment_start = self._next_time = 0.0
        self._next_pts = 0

    def convert_packet(self, packet: av.Packet[Any]) -> Packets:
        try:
            frames = packet.decode()
        except av.FFmpegError:
            return  # The resampler fills the gap with silence.
        for frame in frames:
            time = self._next_time if frame.time is None else frame.time - self._origin
            if self._graph and time < self._next_time - _DISCONTINUITY_SECONDS / 4:
                # Concatenated recordings restart their timestamps.
                self._origin, time = self._origin + time - self._next_time, self._next_time
            input_format = frame.format.name, frame.layout.name, frame.rate
            if input_format != self._input_format or time > self._next_time + _DISCONTINUITY_SECONDS:
                self._input_format = input_format
                yield from self._start_segment(frame, time)
            self._next_time = time + frame.samples / frame.rate
            frame.pts, frame.time_base = round((time - self._segment_start) * frame.rate), Fraction(1, frame.rate)
            yield from self._resample_frame(frame)

    def flush_encoder(self) -> Packets:
        yield from self._resample_frame(None)
        yield from self._stream.encode(None)

    def _start_segment(self, frame: av.AudioFrame, time: float) -> Packets:
        yield from self._resample_frame(None)
        start_pts, layout = round(time * _SAMPLE_RATE), self._stream.codec_context.layout.name
        if start_pts - self._next_pts > _MAX_SILENCE_SECONDS * _SAMPLE_RATE:
            self._next_pts = start_pts - _SAMPLE_RATE  # The silence completes the encoder's partial frame.
        while self._next_pts < start_pts:
            silence = av.AudioFrame("fltp", layout, min(start_pts - self._next_pts, _SAMPLE_RATE))
            silence.sample_rate = _SAMPLE_RATE
            for plane in silence.planes:
                plane.update(bytes(plane.buffer_size))
            yield from self._encode_frame(silence)
        self._segment_start = self._next_pts / _SAMPLE_RATE
        self._graph = graph = Graph()
        graph.link_nodes(
            graph.add_abuffer(
                sample_rate=frame.rate, format=frame.format, layout=frame.layout, time_base=Fraction(1, frame.rate)
            ),
            graph.add("aresample", _RESAMPLER_OPTIONS),
            graph.add("aformat", f"sample_fmts=fltp:channel_layouts={layout}"),
            graph.add("abuffersink"),
        ).configure()

    def _resample_frame(self, frame: av.AudioFrame | None) -> Packets:
        """Resample and encode `frame`. None flushes the segment."""
        if self._graph is None:
            return
        self._graph.push(frame)
        with contextlib.suppress(av.BlockingIOError, av.EOFError):
            while isinstance(resampled := self._graph.pull(), av.AudioFrame):
                yield from self._encode_frame(resampled)

    def _encode_frame(self, frame: av.AudioFrame) -> list[av.Packet[Any]]:
        frame.pts, frame.time_base = self._next_pts, Fraction(1, _SAMPLE_RATE)
        self._next_pts += frame.samples
        return self._stream.encode(frame)
