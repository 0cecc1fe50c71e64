import io
import os
import pickle
import threading
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from library import load_portrait_image
from PIL import Image
from portrait_pixels import GREY, RGB, compute_mean_difference, encode_image
from video_files import draw_moving_frame, write_video

from cascade.video.reader import Pipe, is_video, read_frames

ENCODINGS = {
    "uncompressed.avi": {"codec": "rawvideo", "pix_fmt": "bgr24"},
    "alpha.mov": {"codec": "png", "pix_fmt": "rgba"},
    "b-frames.avi": {},
    "mpeg4.avi": {"codec": "mpeg4", "bf": "2", "b": "2M"},
    "interlaced.mts": {"flags": "+ildct+ilme"},
    "interlaced.mpg": {"codec": "mpeg2video", "flags": "+ildct+ilme", "b": "2M"},
    "bare.h264": {},
    "clip.ivf": {"codec": "libvpx", "b": "2M"},
    "clip.mxf": {"codec": "mpeg2video", "b": "2M"},
    "clip.flv": {},
    "clip.y4m": {"codec": "rawvideo"},
    "deep.mkv": {"codec": "ffv1", "pix_fmt": "yuv422p10le"},
    "full-range.mov": {"codec": "mjpeg", "b": "4M"},
}


def read_until_error(path):
    frames = []
    with pytest.raises(OSError) as caught:
        frames += read_frames(path)
    return frames, str(caught.value)


@pytest.mark.parametrize("name", ENCODINGS)
def test_read_frames_returns_pixels_and_times_for_file_without_suffix(tmp_path, name):
    path = str(Path(write_video(tmp_path / name, **ENCODINGS[name])).rename(tmp_path / "nameless"))
    assert is_video(path)
    frames = list(read_frames(path))
    assert [(frame.index, frame.time) for frame in frames] == [(index, index / 25) for index in range(6)]
    for index, frame in enumerate(frames):
        assert compute_mean_difference(frame.to_grey(), np.roll(GREY, 2 * index, axis=1)) < 4
        assert compute_mean_difference(frame.to_image(), draw_moving_frame(index)) < 6
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(frame)).pixels, frame.pixels)


def test_read_frames_decodes_dv(tmp_path):
    image = np.asarray(load_portrait_image().resize((720, 576)))
    frames = list(read_frames(write_video(tmp_path / "tape.dv", "dvvideo", range(2), draw=lambda _: image)))
    assert [frame.time for frame in frames] == [0, 0.04]
    assert compute_mean_difference(frames[1].to_image().resize((200, 160)), RGB) < 4


def test_to_grey_restores_all_levels_from_limited_range(tmp_path):
    ramp = np.broadcast_to(np.arange(256, dtype=np.uint8)[:, None], (16, 256, 3))
    (frame,) = read_frames(write_video(tmp_path / "ramp.mkv", "ffv1", [0], draw=lambda _: ramp))
    assert np.abs(frame.to_grey() - np.arange(256)).max() <= 1


def test_is_video_accepts_raw_motion_jpeg_and_rejects_single_jpeg(tmp_path):
    jpeg = encode_image(load_portrait_image(), "JPEG")
    with_preview = encode_image(load_portrait_image(), "MPO", save_all=True, append_images=[load_portrait_image()])
    for content, expected in ((jpeg, False), (with_preview, False), (jpeg * 3, True)):
        (tmp_path / "camera").write_bytes(content)
        assert is_video(str(tmp_path / "camera")) == is_video(Pipe(io.BytesIO(content))) == expected
    assert [frame.time for frame in read_frames(str(tmp_path / "camera"))] == [None] * 3


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_read_frames_applies_display_matrix_and_sample_aspect_ratio(tmp_path, turns, mirror):
    def prepare(stream):
        stream.set_display_rotation(90 * turns, hflip=mirror)  # Anticlockwise, and then mirrored.
        stream.codec_context.sample_aspect_ratio = Fraction(2)

    stored = Image.fromarray(np.rot90(RGB[:, ::-1] if mirror else RGB, -turns))
    squeezed = np.asarray(stored.resize((stored.width // 2, stored.height)))
    (frame,) = read_frames(
        write_video(tmp_path / "a.mp4", frame_indices=[0], draw=lambda _: squeezed, prepare=prepare, crf="10")
    )
    for item in (frame, pickle.loads(pickle.dumps(frame))):
        assert compute_mean_difference(item.to_grey(), GREY) < 6
        assert compute_mean_difference(item.to_image(), RGB) < 6


def test_read_frames_times_increase_across_concatenated_recordings(tmp_path):
    path = Path(write_video(tmp_path / "a.ts", frame_indices=range(16), bf="0"))
    path.write_bytes(path.read_bytes() * 2)
    assert [frame.time for frame in read_frames(str(path))] == [index / 25 for index in range(32)]


def test_read_frames_keeps_frame_indices_with_every(tmp_path):
    frames = read_frames(write_video(tmp_path / "a.mp4", frame_indices=range(12)), every=3)
    assert [(frame.index, frame.time) for frame in frames] == [(0, 0), (3, 0.12), (6, 0.24), (9, 0.36)]


AUDIO_VIDEO_CODECS = {"mkv": ("libx264", "aac"), "webm": ("libvpx", "libopus"), "ts": ("libx264", "aac")}
AUDIO_VIDEO_CODECS |= {"avi": ("mjpeg", "pcm_s16le"), "mp4": ("libx264", "aac"), "flv": ("libx264", "aac")}


@pytest.mark.parametrize("suffix", AUDIO_VIDEO_CODECS)
def test_read_frames_accepts_video_gap_with_continuous_audio(tmp_path, suffix):
    codec, audio = AUDIO_VIDEO_CODECS[suffix]
    frame_indices = [0, 1, 2, 3, 4, 5, 400, 401, 402]
    options = {"bf": "0"} if suffix == "flv" else {}
    frames = read_frames(write_video(tmp_path / f"a.{suffix}", codec, frame_indices, audio=audio, **options))
    assert [frame.time for frame in frames] == pytest.approx(
        [frame_index / 25 for frame_index in frame_indices], abs=0.0015
    )


@pytest.mark.parametrize("suffix", AUDIO_VIDEO_CODECS)
def test_read_frames_raises_after_remaining_frames_when_middle_is_corrupt(tmp_path, suffix):
    codec, audio = AUDIO_VIDEO_CODECS[suffix]
    muxer_options = {"cluster_time_limit": "300"} if suffix in ("mkv", "webm") else None
    path = Path(
        write_video(tmp_path / f"a.{suffix}", codec, range(50), audio=audio, muxer_options=muxer_options, g="5")
    )
    content = bytearray(path.read_bytes())
    content[len(content) // 2 : len(content) * 6 // 10] = bytes(len(content) * 6 // 10 - len(content) // 2)
    path.write_bytes(content)
    frames, error = read_until_error(str(path))
    assert "damaged" in error
    assert 20 < len(frames) < 50


def test_read_frames_raises_for_packet_loss_with_valid_continuity_counters(tmp_path):
    path = Path(write_video(tmp_path / "a.ts", "mpeg2video", range(50), audio="mp2", g="1"))
    packets = np.fromfile(path, np.uint8).reshape(-1, 188)
    packets = np.delete(packets, np.s_[len(packets) // 3 : len(packets) * 2 // 3], axis=0)
    streams = packets[:, 1].astype(int) % 32 * 256 + packets[:, 2]
    for stream in set(streams):  # They have four bits, so one loss in sixteen leaves them in order.
        packets[streams == stream, 3] = packets[streams == stream, 3] & 0xF0 | np.arange(sum(streams == stream)) % 16
    packets.tofile(path)
    assert "part of it is lost" in read_until_error(str(path))[1]


@pytest.mark.parametrize("suffix", ["mkv", "webm", "avi", "mp4", "flv"])
def test_read_frames_raises_for_truncated_file(tmp_path, suffix):
    codec, audio = AUDIO_VIDEO_CODECS[suffix]
    muxer_options = {"movflags": "faststart"} if suffix == "mp4" else None
    path = write_video(tmp_path / f"a.{suffix}", codec, range(30), audio=audio, muxer_options=muxer_options, g="5")
    os.truncate(path, os.path.getsize(path) * 3 // 4)
    frames, error = read_until_error(path)
    assert "truncated" in error
    assert 10 < len(frames) < 30


@pytest.mark.parametrize("name", ["list.m3u8", "list.ffconcat", "list.mp4"])
@pytest.mark.parametrize(
    "text", ["ffconcat version 1.0\nfile real.ts\n", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nreal.ts\n"]
)
def test_read_frames_rejects_playlist(tmp_path, monkeypatch, name, text):
    monkeypatch.chdir(tmp_path)
    write_video("real.ts")
    Path(name).write_text(text + "#EXT-X-ENDLIST\n")
    for source in (name, Pipe(io.BytesIO(Path(name).read_bytes()))):
        with pytest.raises(OSError, match="not a self-contained video"):
            next(read_frames(source))


@pytest.mark.parametrize(("name", "codec"), [("a.ts", "libx264"), ("a.y4m", "rawvideo"), ("a.mjpeg", "mjpeg")])
def test_read_frames_yields_frames_before_pipe_is_closed(tmp_path, name, codec):
    content = Path(write_video(tmp_path / name, codec, range(30))).read_bytes()
    read_descriptor, write_descriptor = os.pipe()
    frames_received, in_time = threading.Event(), []

    def send_content():
        with open(write_descriptor, "wb") as file:
            file.write(content)
            file.flush()
            in_time.append(frames_received.wait(20))

    sender = threading.Thread(target=send_content)
    sender.start()
    with open(read_descriptor, "rb") as file:
        pipe = Pipe(file)
        assert is_video(pipe)
        for frame in read_frames(pipe):
            if frame.index == 24:
                frames_received.set()
    sender.join()
    assert (frame.index, in_time) == (29, [True])


@pytest.mark.parametrize(("name", "codec"), [("a.ts", "libx264"), ("a.m2ts", "libx264"), ("a.ogg", "libvpx")])
@pytest.mark.parametrize("fraction", [0.5, 0.77, 0.999])
def test_read_frames_raises_for_truncated_file_without_index(tmp_path, name, codec, fraction):
    path = write_video(
        tmp_path / name, codec, range(30), muxer_options={"page_duration": "100000"} if "ogg" in name else {}
    )
    assert len(list(read_frames(path))) == 30
    os.truncate(path, int(os.path.getsize(path) * fraction) | 1)
    assert "truncated" in read_until_error(path)[1]
