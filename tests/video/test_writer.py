import io
import os
from pathlib import Path

import av
import numpy as np
import pytest
from portrait_pixels import RGB, compute_mean_difference
from video_files import write_video

from cascade.video.reader import Pipe, read_frames
from cascade.video.writer import VideoWriter


def copy_video(source, target, every=1):
    with VideoWriter(target, source) as writer:
        for frame in read_frames(source, every):
            writer.write_frame(frame, frame.to_image())
    return str(target)


def read_frame_times(path):
    with av.open(path) as container:
        return [frame.time for frame in container.decode(video=0)]


def find_tone_start(path, track=0):
    with av.open(path) as container:
        for audio_frame in container.decode(audio=track):
            if (loud := np.flatnonzero(np.abs(audio_frame.to_ndarray()[0]) > 0.3)).size:
                return audio_frame.time + loud[0] / audio_frame.rate


@pytest.mark.parametrize(
    ("source", "codec", "audio", "target", "codecs"),
    [
        ("a.mp4", "libx264", "aac", "b.mp4", ["h264", "aac"]),
        ("a.ts", "libx264", "ac3", "b.mp4", ["h264", "aac"]),
        ("a.avi", "mjpeg", "pcm_s16le", "b.MOV", ["h264", "aac"]),
        ("a.webm", "libvpx", "libopus", "b.mkv", ["h264", "aac"]),
        ("a.mkv", "libx264", "aac", "b.webm", ["vp9", "opus"]),
    ],
)
def test_writer_keeps_variable_frame_times_and_audio_sync(tmp_path, source, codec, audio, target, codecs):
    frame_indices = [0, 1, 2, 3, 4, 5, 10, 11, 23, 24]
    path = copy_video(write_video(tmp_path / source, codec, frame_indices, audio=audio), tmp_path / target)
    times = read_frame_times(path)
    assert np.subtract(times, times[0]) == pytest.approx(np.divide(frame_indices, 25), abs=0.002)
    assert find_tone_start(path) == pytest.approx(times[6], abs=0.03)
    with av.open(path) as container:
        assert [stream.codec_context.name for stream in container.streams] == codecs
        assert container.streams.video[0].codec_context.pix_fmt == "yuv420p"
        assert container.duration / 1e6 == pytest.approx(1, abs=0.07)


def test_writer_keeps_duration_with_every_and_writes_moov_first(tmp_path):
    path = copy_video(write_video(tmp_path / "a.mp4", frame_indices=range(25)), tmp_path / "b.mp4", every=10)
    assert read_frame_times(path) == pytest.approx([0, 0.4, 0.8])
    with av.open(path) as container:
        assert container.duration == 10**6
    content = Path(path).read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")


def test_writer_output_is_upright_and_padded_to_even_size(tmp_path):
    stored = np.rot90(RGB[:159, :199])
    options = {"draw": lambda _: stored, "prepare": lambda stream: stream.set_display_rotation(-90), "pix_fmt": "rgb24"}
    with av.open(copy_video(write_video(tmp_path / "a.mov", "png", **options), tmp_path / "b.mp4")) as container:
        frame = next(container.decode(video=0))
    assert frame.rotation == 0
    assert compute_mean_difference(frame.to_ndarray(format="rgb24"), RGB) < 4


def test_writer_keeps_audio_of_piped_source(tmp_path):
    content = Path(write_video(tmp_path / "a.mkv", frame_indices=range(20), audio="aac")).read_bytes()
    path = copy_video(Pipe(io.BytesIO(content)), tmp_path / "b.mp4")
    assert find_tone_start(path) == pytest.approx(read_frame_times(path)[10], abs=0.03)


def test_writer_uses_25_fps_for_source_without_timestamps(tmp_path):
    content = Path(write_video(tmp_path / "a.mjpeg", "mjpeg", range(3))).read_bytes()
    assert read_frame_times(copy_video(Pipe(io.BytesIO(content)), tmp_path / "b.mp4")) == pytest.approx([0, 0.04, 0.08])


def test_writer_replaces_only_generated_video_and_only_on_success(tmp_path):
    source, user_video = write_video(tmp_path / "a.mp4"), write_video(tmp_path / "theirs.mp4")
    generated_video = copy_video(source, tmp_path / "ours.mp4")
    before = {name: (tmp_path / name).read_bytes() for name in os.listdir(tmp_path)}
    for read, written in ((source, user_video), (generated_video, generated_video)):
        with pytest.raises(FileExistsError):
            copy_video(read, written)
    with pytest.raises(KeyboardInterrupt), VideoWriter(generated_video, source) as writer:
        writer.write_frame(frame := next(read_frames(source)), frame.to_image())
        raise KeyboardInterrupt
    assert {name: (tmp_path / name).read_bytes() for name in os.listdir(tmp_path)} == before
    assert len(read_frame_times(copy_video(source, generated_video, every=2))) == 3


def write_audio_tracks(path, codec, tone_times, seconds, clock_rate=1.0, metadata=None):
    """Write a video with one track for each of `tone_times`. Each second has `clock_rate` seconds of samples."""
    with av.open(path, "w") as container:
        container.metadata.update(metadata or {})
        video = container.add_stream("libx264", 1, width=32, height=32)
        tracks = [container.add_stream(codec, 8000, layout="mono") for _ in tone_times]
        for stream, language in zip(container.streams, ["und", "eng", "deu", "fra"], strict=False):
            stream.metadata.update((metadata or {}) | {"language": language})
        for second in range(seconds):
            frame = av.VideoFrame.from_ndarray(RGB[:32, :32].copy(), "rgb24")
            frame.pts = second
            container.mux(video.encode(frame))
            for stream, tone_time in zip(tracks, tone_times, strict=True):
                samples = np.sin(np.arange(round(800 * clock_rate))) * 20000 * (second >= tone_time)
                for tenth in range(10):
                    audio_frame = av.AudioFrame.from_ndarray(samples.astype(np.int16)[None], "s16", "mono")
                    audio_frame.sample_rate, audio_frame.pts = 8000, 8000 * second + 800 * tenth
                    container.mux(stream.encode(audio_frame))
        for stream in container.streams:
            container.mux(stream.encode(None))
    return str(path)


@pytest.mark.parametrize(("codec", "suffix"), [("aac", "mp4"), ("flac", "mkv"), ("aac", "webm")])
def test_writer_keeps_every_audio_track_and_language_but_no_other_tags(tmp_path, codec, suffix):
    tags = {"title": "PRIVATE", "location": "+48.8584+002.2945/", "handler_name": "PRIVATE"}
    source = write_audio_tracks(tmp_path / "a.mkv", codec, [1, 3, 2], 4, metadata=tags)
    path = copy_video(source, tmp_path / f"b.{suffix}")
    for track in range(3):
        assert find_tone_start(path, track) - read_frame_times(path)[0] == pytest.approx([1, 3, 2][track], abs=0.03)
    with av.open(path) as container:
        assert [stream.language for stream in container.streams.audio] == ["eng", "deu", "fra"]
    assert not any(text in Path(path).read_bytes() for text in (b"PRIVATE", b"48.8584", b"loci"))


@pytest.mark.parametrize(("clock_rate", "suffix"), [(1.005, "mp4"), (0.995, "webm"), (1.03, "mkv")])
def test_writer_resamples_audio_to_its_timestamps(tmp_path, clock_rate, suffix):
    source = write_audio_tracks(tmp_path / "a.mkv", "pcm_s16le", [19], 20, clock_rate)
    assert find_tone_start(copy_video(source, tmp_path / f"b.{suffix}")) == pytest.approx(19, abs=0.04)


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "webm"])
@pytest.mark.parametrize("gap_seconds", [30, 8 * 3600, 30 * 3600])
def test_writer_keeps_times_and_audio_sync_after_long_gap(tmp_path, suffix, gap_seconds):
    original = write_video(tmp_path / "a.mkv", frame_indices=range(15), audio="pcm_s16le", bf="0")
    with av.open(original) as container, av.open(source := str(tmp_path / "gap.mkv"), "w") as output:
        streams = [output.add_stream_from_template(stream) for stream in container.streams]
        for packet in container.demux():
            if packet.size:
                packet.pts = packet.dts = packet.pts + 1000 * gap_seconds * (packet.pts >= 200)
                packet.stream = streams[packet.stream_index]
                output.mux(packet)
    if suffix == "mp4" and gap_seconds > 12.5 * 3600:
        with pytest.raises(OSError, match="MP4 cannot store"):
            copy_video(source, tmp_path / "b.mp4")
        return
    path = copy_video(source, tmp_path / f"b.{suffix}")
    times = read_frame_times(path)
    assert np.subtract(times, times[0]) == pytest.approx([i / 25 + gap_seconds * (i >= 5) for i in range(15)], abs=2e-3)
    assert find_tone_start(path) == pytest.approx(times[10], abs=0.03)


@pytest.mark.parametrize("suffix", ["mp4", "mkv"])
def test_writer_drops_audio_hidden_by_edit_list(tmp_path, suffix):
    options = {"muxer_options": {"output_ts_offset": "-0.32"}, "audio": "aac"}
    path = copy_video(write_video(tmp_path / "a.mp4", frame_indices=range(33), **options), tmp_path / f"b.{suffix}")
    assert len(list(read_frames(path))) == 25
    assert find_tone_start(path) == pytest.approx(read_frame_times(path)[2], abs=0.01)
    with av.open(path) as container:
        assert container.duration / 1e6 == pytest.approx(1, abs=0.07)


def test_writer_keeps_audio_that_starts_late_in_transport_stream(tmp_path):
    original = write_video(tmp_path / "a.mkv", frame_indices=range(300), audio="mp2", bf="0", preset="ultrafast")
    with av.open(original) as container, av.open(source := str(tmp_path / "late.ts"), "w") as output:
        streams = [output.add_stream_from_template(stream) for stream in container.streams]
        for packet in container.demux():
            if packet.size and (packet.stream_index == 0 or packet.pts >= 11_000):
                packet.stream = streams[packet.stream_index]
                output.mux(packet)
    assert find_tone_start(copy_video(source, tmp_path / "b.mp4", every=50)) == pytest.approx(11, abs=0.05)


def test_writer_ends_audio_with_video_when_source_is_read_in_part(tmp_path):
    source = write_video(tmp_path / "a.mp4", frame_indices=range(50), audio="aac")
    with VideoWriter(tmp_path / "b.mp4", source, is_complete=False) as writer:
        for frame in read_frames(source, duration=0.6):
            writer.write_frame(frame, frame.pixels)
    with av.open(tmp_path / "b.mp4") as container:
        assert container.duration / 1e6 == pytest.approx(0.6, abs=0.03)


def test_writer_refuses_output_of_another_source(tmp_path):
    path = copy_video(write_video(tmp_path / "monday.mp4"), tmp_path / "out.mp4")
    tuesday = write_video(tmp_path / "tuesday.mp4", frame_indices=range(5))
    for source in tuesday, Pipe(io.BytesIO(Path(tuesday).read_bytes())):
        with pytest.raises(FileExistsError, match="not made from this source"):
            VideoWriter(path, source)
    with VideoWriter(path, tuesday, source_has_changed=True) as writer:
        writer.write_frame(frame := next(read_frames(tuesday)), frame.pixels)
    assert len(read_frame_times(path)) == 1


def test_writer_raises_os_error_for_size_that_encoder_rejects(tmp_path):
    source = write_video(tmp_path / "a.mkv", "ffv1", [0], draw=lambda _: np.zeros((16, 16_500, 3), np.uint8))
    with pytest.raises(OSError, match="cannot write a 16500×16 video"):
        copy_video(source, tmp_path / "b.mp4")
    assert os.listdir(tmp_path) == ["a.mkv"]
