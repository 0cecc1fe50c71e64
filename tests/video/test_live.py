import itertools
import traceback

import av
import pytest
from portrait_pixels import RGB, compute_mean_difference
from stream_servers import MotionJpegHandler, RtspHandler, serve_camera

from cascade import read_frames
from cascade.video import live
from cascade.video.sources import is_live_source, redact_url
from cascade.video.writer import VideoWriter


@pytest.fixture(params=[MotionJpegHandler, RtspHandler])
def handler(request, monkeypatch):
    monkeypatch.setattr(live, "RECONNECT_DELAYS", (0.01, 0.02, 0.04))
    return request.param


def read_error(url):
    """Return the traceback of the error that ends reading, after checking that it has no password."""
    with pytest.raises(OSError) as caught:
        for _ in read_frames(url):
            pass
    text = "".join(traceback.format_exception(caught.value))
    assert "hunter" not in text
    return text


def test_read_frames_yields_live_frames_until_duration(handler):
    with serve_camera(handler) as server:
        frames = list(read_frames(server.url, every=2, duration=1))
    assert all(a.index + 2 <= b.index and a.time < b.time for a, b in itertools.pairwise(frames))
    assert len(frames) > 1
    assert frames[-1].time < 1
    assert compute_mean_difference(frames[-1].pixels, RGB) < 5


def test_read_frames_accepts_motion_jpeg_without_content_length():
    with serve_camera(MotionJpegHandler, sends_length=False) as server:
        assert compute_mean_difference(next(read_frames(server.url)).pixels, RGB) < 5


def test_read_frames_drops_frames_while_consumer_is_busy(handler):
    with serve_camera(handler) as server:
        frames = read_frames(server.url)
        first, sent_count = next(frames), server.sent_count
        with server.condition:
            assert server.condition.wait_for(lambda: server.sent_count > sent_count + 60, 60)
        assert next(frames).index > first.index + 30
        frames.close()


def test_read_frames_reconnects_and_continues_indices(handler, caplog):
    with serve_camera(handler, [30, 0, 0, 10**6]) as server:
        assert any(frame.index > 40 for frame in read_frames(server.url))
    assert caplog.text.count("Reconnecting to") == 3
    assert "hunter" not in caplog.text


def test_read_frames_raises_when_reconnections_fail(handler):
    with serve_camera(handler, [30]) as server:
        assert "after 3 reconnections" in read_error(server.url)


@pytest.mark.parametrize("frame_counts", [[], [30]])
def test_read_frames_times_out_on_silent_source(handler, monkeypatch, frame_counts):
    monkeypatch.setattr(live, "TIMEOUT_SECONDS", 1)
    monkeypatch.setattr(live, "RECONNECT_DELAYS", (0.01,))
    with serve_camera(handler, frame_counts, stalls=True) as server:
        assert "timed out" in read_error(server.url)


def test_read_frames_reports_wrong_password_without_showing_it(handler):
    with serve_camera(handler) as server:
        assert "401 Unauthorized" in read_error(server.url.replace("hunter2", "hunter3"))


def test_read_frames_rejects_unsupported_scheme():
    with serve_camera(MotionJpegHandler) as server:
        assert "expected rtsp://" in read_error(server.url.replace("http", "ftp"))


def test_read_frames_names_missing_camera():
    assert "cannot read camera:9999" in read_error("camera:9999")


def test_writer_records_live_source_without_url(tmp_path):
    with serve_camera(MotionJpegHandler) as server, VideoWriter(path := tmp_path / "a.mp4", server.url) as writer:
        for frame in itertools.islice(read_frames(server.url), 3):
            writer.write_frame(frame, frame.pixels)
    with av.open(path) as container:
        assert len(list(container.decode(video=0))) == 3
    assert b"hunter" not in path.read_bytes()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("rtsp://admin:p@ss/w#rd@camera:554/a?channel=1", "rtsp://camera:554/a?channel=1"),
        ("http://camera/a?user=me&pwd=a@b&channel=1", "http://camera/a?user=me&pwd=***&channel=1"),
        ("RTSP://camera/user=me_password=a_channel=1", "RTSP://camera/user=me_password=***"),
        ("rtsp://me:a_key=1@camera/a", "rtsp://camera/a"),
        ("camera:0", "camera:0"),
        ("photos/me@home.jpg", "photos/me@home.jpg"),
    ],
)
def test_redact_url_removes_credentials(source, expected):
    assert redact_url(source) == expected


def test_is_live_source_is_false_for_existing_file_and_path_object(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "camera:1").touch()
    sources = "camera:0", "camera:1", tmp_path / "camera:0", "C://a.mp4"
    assert list(map(is_live_source, sources)) == [True, False, False, False]
