"""Live sources, against a Motion JPEG server on loopback."""

import contextlib
import http.server
import io
import json
import signal
import subprocess
import threading
import time

import pytest
from library import DETECT, load_portrait_image, parse_records, run_detect, wait_for_lines

import cascade

av = pytest.importorskip("av")


class MotionJpegHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.request_count += 1
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        load_portrait_image().save(buffer := io.BytesIO(), "JPEG")
        header = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(buffer.getvalue())
        with contextlib.suppress(ConnectionError):
            while True:
                self.wfile.write(header + buffer.getvalue() + b"\r\n")
                time.sleep(0.04)


@pytest.fixture
def server():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), MotionJpegHandler) as server:
        server.request_count = 0
        server.url = f"http://user:hunter2@127.0.0.1:{server.server_port}/stream"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def test_duration_ends_a_live_run_and_no_output_contains_the_password(tmp_path, server):
    process = run_detect(server.url, "--duration", 1, "-o", "out.jsonl", "--crop", "crops", "--best", cwd=tmp_path)
    records = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert process.returncode == 0
    assert {(record["file"], len(record["faces"])) for record in records} == {
        (server.url.replace("user:hunter2@", ""), 1)
    }
    assert [path.name for path in (tmp_path / "crops").iterdir()] == [
        f"http_127.0.0.1_{server.server_port}_stream-track1.jpg"
    ]
    contents = [bytes(path) + path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert b"hunter2" not in b"".join([process.stdout, process.stderr, *contents])


def test_url_in_a_list_is_not_opened_and_its_password_is_not_printed(tmp_path, server):
    process = run_detect("-", cwd=tmp_path, input=server.url.encode())
    assert [record["error"] for record in parse_records(process)] == ["No such file or directory"]
    assert server.request_count == 0
    assert b"hunter2" not in process.stdout + process.stderr


def test_sigint_ends_a_live_run_with_a_complete_annotated_video(tmp_path, server):
    with subprocess.Popen([*DETECT, server.url, "-o", "out", "--annotate", "marked.mp4"], cwd=tmp_path) as process:
        try:
            wait_for_lines(tmp_path / "out", 3)
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    with av.open(tmp_path / "marked.mp4") as container:
        assert len(list(container.decode(video=0))) == len((tmp_path / "out").read_text().splitlines())


@pytest.mark.parametrize(
    ("source_count", "resume", "expected_message"), [(1, True, "--resume"), (2, False, "--duration")]
)
def test_unsupported_live_options_are_rejected(tmp_path, server, source_count, resume, expected_message):
    with pytest.raises(ValueError, match=expected_message):
        cascade.detect_many([server.url] * source_count, output=tmp_path / "out", resume=resume)
