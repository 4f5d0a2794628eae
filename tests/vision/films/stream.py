"""A phone's camera app on the loopback address, showing whatever picture a test gives it."""

import base64
import hashlib
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.request import parse_http_list, parse_keqv_list

from tests.vision.films.stage import jpeg_of

PAUSE = 0.025
"""Real seconds between frames, which are stamped a fifth of a second apart."""


class Stream:
    def __init__(self, picture, login=None, stamped=True, measured=True, pause=PAUSE):
        """`login` is "user:password". Parts may go without their time or their length."""
        self.login, self.stamped, self.measured, self.pause = login, stamped, measured, pause
        self.digest = None
        """The algorithm, if the login is to be by Digest."""
        self.page = b"<html>Remote control</html>"
        """What any other path than /video gives."""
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
        if stream.login and not self._logged_in(stream):
            self.send_response(401)
            if stream.digest:
                challenge = f'Digest realm="r", nonce="n", qop="auth", algorithm={stream.digest}'
                self.send_header("WWW-Authenticate", challenge)
            self.end_headers()
        elif not self.path.startswith("/video"):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(stream.page)
        else:
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            stream.watching.add(self)
            with suppress(OSError):
                self._send_frames(stream)
            stream.watching.remove(self)

    def _logged_in(self, stream):
        scheme, _, given = self.headers.get("Authorization", "").partition(" ")
        if not stream.digest or scheme != "Digest":
            return not stream.digest and given == base64.b64encode(stream.login.encode()).decode()

        def digest(text):
            return hashlib.new(stream.digest.replace("-", ""), text.encode()).hexdigest()

        said = parse_keqv_list(parse_http_list(given))
        secret, asked = digest(stream.login.replace(":", ":r:")), digest(f"GET:{self.path}")
        return said["response"] == digest(f"{secret}:n:{said['nc']}:{said['cnonce']}:auth:{asked}")

    def _send_frames(self, stream):
        for number in count():
            if not stream.plugged:
                return
            jpeg, head = stream.jpeg, "--frame\r\nContent-Type: image/jpeg\r\n"
            head += f"Content-Length: {len(jpeg)}\r\n" if stream.measured else ""
            head += f"X-Timestamp: {number / 5}\r\n" if stream.stamped else ""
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
