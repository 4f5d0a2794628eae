"""A phone's camera app on the loopback address, showing whatever picture a test gives it."""

import base64
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

from tests.vision.films.stage import jpeg_of

PAUSE = 0.025
"""Real seconds between frames, which are stamped a fifth of a second apart."""


class Stream:
    def __init__(self, picture, login=None, stamped=True, measured=True, pause=PAUSE):
        """`login` is "user:password". Parts may go without their time or their length."""
        self.login, self.stamped, self.measured, self.pause = login, stamped, measured, pause
        self.plugged = True
        """While it is false, connections are dropped."""
        self.watching = set()
        """The connections that are being sent frames."""
        self.show(picture)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stream = self
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.address = f"http://{login + '@' if login else ''}{self.host}/video"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.plugged = False
        self._server.shutdown()
        self._server.server_close()

    def show(self, picture):
        """An array, or the bytes to send in place of a JPEG."""
        self.jpeg = picture if isinstance(picture, bytes) else jpeg_of(picture)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        stream = self.server.stream
        if not stream.plugged:
            return
        token = base64.b64encode((stream.login or "").encode()).decode()
        if stream.login and self.headers["Authorization"] != f"Basic {token}":
            self.send_error(401)
        elif not self.path.startswith("/video"):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
        else:
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            stream.watching.add(self)
            with suppress(OSError):
                self._send_frames(stream)
            stream.watching.remove(self)

    def _send_frames(self, stream):
        for number in count():
            if not stream.plugged:
                return
            jpeg, head = stream.jpeg, "--frame\r\nContent-Type: image/jpeg\r\n"
            head += f"Content-Length: {len(jpeg)}\r\n" * stream.measured
            head += f"X-Timestamp: {number / 5}\r\n" * stream.stamped
            self.wfile.write(f"{head}\r\n".encode() + jpeg + b"\r\n")
            time.sleep(stream.pause)

    def log_message(self, *_):
        pass


def until(happened, patience=60):
    """The first true result. The patience only keeps a failing test from hanging."""
    deadline = time.monotonic() + patience
    while not (result := happened()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
