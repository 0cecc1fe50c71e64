"""Motion JPEG and RTSP servers on loopback, which imitate network cameras."""

import base64
import contextlib
import io
import itertools
import re
import socketserver
import struct
import threading

import av
import numpy as np
from PIL import Image
from portrait_pixels import RGB

CREDENTIALS = "admin:hunter2"
UNAUTHORISED = '401 Unauthorized\r\nWWW-Authenticate: Basic realm="camera"'


class CameraHandler(socketserver.StreamRequestHandler):
    """Sends `server.frame_counts[n]` frames on the nth authorised connection. Later connections are closed at once."""

    def handle(self):
        with contextlib.suppress(OSError):  # The client disconnects at any time.
            self.serve_client()

    def read_request(self):
        """Return the request's text, and whether it has the valid credentials."""
        request = b"".join(itertools.takewhile(bytes.strip, self.rfile)).decode()
        return request, base64.b64encode(CREDENTIALS.encode()).decode() in request

    def send_frames(self, send_frame):
        server = self.server
        for index in range(next(server.frame_counts, 0)):
            if server.stop_event.wait(0.01):
                return
            send_frame(index)
            with server.condition:
                server.sent_count += 1
                server.condition.notify_all()
        if server.stalls:
            server.stop_event.wait()


class MotionJpegHandler(CameraHandler):
    scheme = "http"

    def serve_client(self):
        if not self.read_request()[1]:
            self.wfile.write(f"HTTP/1.0 {UNAUTHORISED}\r\n\r\n".encode())
            return
        self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n")
        Image.fromarray(RGB).save(jpeg := io.BytesIO(), "JPEG", quality=90)
        length_header = b"Content-Length: %d\r\n" % jpeg.tell() if self.server.sends_length else b""
        part = b"--frame\r\nContent-Type: image/jpeg\r\n%s\r\n%s\r\n" % (length_header, jpeg.getvalue())
        self.send_frames(lambda _: self.wfile.write(part))


class RtspHandler(CameraHandler):
    """H.264 over RTP, interleaved in the TCP connection, with one NAL unit in each packet (RFC 2326, RFC 6184)."""

    scheme = "rtsp"
    SDP = "v=0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:video\r\n"

    def serve_client(self):
        request = ""
        while not request.startswith("PLAY"):
            request, is_authorised = self.read_request()
            if not request:
                return
            body = self.SDP if is_authorised and request.startswith("DESCRIBE") else ""
            lines = [
                "RTSP/1.0 200 OK" if is_authorised else f"RTSP/1.0 {UNAUTHORISED}",
                re.search(r"CSeq: \d+", request)[0],
                "Session: 1",
                "Transport: RTP/AVP/TCP;unicast;interleaved=0-1",
                f"Content-Length: {len(body)}",
            ]
            self.wfile.write("\r\n".join([*lines, "", body]).encode())
        encoder, sequence_numbers = av.CodecContext.create("libx264", "w"), itertools.count()
        encoder.width, encoder.height, encoder.pix_fmt, encoder.thread_count = 200, 160, "yuv420p", 1
        encoder.options = {"preset": "ultrafast", "tune": "zerolatency", "crf": "15"}

        def send_frame(index):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(RGB), "rgb24")
            frame.pts = index
            units = re.split(b"\0?\0\0\1", b"".join(map(bytes, encoder.encode(frame))))[1:]
            for unit in units:
                header = 0x80, 96 | 0x80 * (unit is units[-1]), next(sequence_numbers) % 2**16, 3600 * index, 1
                self.wfile.write(struct.pack(">cBHBBHII", b"$", 0, 12 + len(unit), *header) + unit)

        self.send_frames(send_frame)


@contextlib.contextmanager
def serve_camera(handler, frame_counts=(10**6,), stalls=False, sends_length=True):
    """Yield a running server, with its `url`. With `stalls`, a connection stays open and silent after its frames."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler) as server:
        server.frame_counts, server.stalls, server.sends_length = iter(frame_counts), stalls, sends_length
        server.stop_event, server.condition, server.sent_count = threading.Event(), threading.Condition(), 0
        server.url = f"{handler.scheme}://{CREDENTIALS}@127.0.0.1:{server.server_address[1]}/stream"
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield server
        finally:
            server.stop_event.set()
            server.shutdown()
