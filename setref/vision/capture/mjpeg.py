"""Fetching the JPEGs that a phone's camera app streams over HTTP.

They are not decoded here, since most are dropped.

OpenCV can read such a stream, but it cannot say why one fails, goes through the system's proxy,
squeezes a turned phone's frames into the old shape, and decodes a frame of any size.
"""

import base64
import hashlib
import re
import ssl
import urllib.request
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError, URLError
from urllib.parse import quote, unquote, urlsplit

from setref.errors import UnreadableError
from setref.limits import MEGABYTE

TIMEOUT = 5
MOST_BYTES = 20 * MEGABYTE
_BUSY = re.compile(rb"droidcam[ _](is )?busy", re.IGNORECASE)
_PAGE_BYTES = 20_000
_START = b"\xff\xd8\xff"
_LENGTH = re.compile(rb"content-length: *(\d{1,9})", re.IGNORECASE)
_STAMP = re.compile(rb"x-timestamp: *(\d+\.?\d*)", re.IGNORECASE)


def jpegs(address: str) -> Iterator[tuple[bytes, float | None]]:
    """Yield each JPEG of a stream with the camera's timestamp, if it has one."""
    try:
        with _opened(address) as response:
            if response.headers.get_content_maintype() != "multipart":
                busy = _BUSY.search(_page(response))
                raise UnreadableError("camera-busy" if busy else "camera-not-a-stream")
            yield from _parts(response)
    except HTTPError as error:
        error.close()
        if error.code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise UnreadableError("camera-password") from None
        raise UnreadableError("camera-not-a-stream") from None
    except OSError as error:
        cause = error.reason if isinstance(error, URLError) else error
        untrusted = isinstance(cause, ssl.SSLCertVerificationError)
        raise UnreadableError("camera-certificate" if untrusted else "camera-no-answer") from None
    except HTTPException:
        raise UnreadableError("camera-not-a-stream") from None


def _opened(address: str) -> HTTPResponse:
    """Open the address, logging in with the user and password that it holds, if any.

    The system's proxy is not used: a camera is on the local network, where no proxy can reach it.
    """
    parts = urlsplit(address)
    bare = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    request = urllib.request.Request(quote(bare, safe="%/:?=&;#[]@+,!$'()*"))
    handlers: list[urllib.request.BaseHandler] = [urllib.request.ProxyHandler({})]
    if parts.username is not None:
        user, password = unquote(parts.username), unquote(parts.password or "")
        token = base64.b64encode(f"{user}:{password}".encode()).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
        passwords = urllib.request.HTTPPasswordMgrWithDefaultRealm()
        passwords.add_password(None, request.full_url, user, password)
        handlers.append(_Digest(passwords))
    opener = urllib.request.build_opener(*handlers)
    try:
        response: HTTPResponse = opener.open(request, timeout=TIMEOUT)
    except ValueError:
        raise UnreadableError("camera-login") from None
    return response


class _Digest(urllib.request.HTTPDigestAuthHandler):
    """Digest authentication with SHA-256, which the standard handler lacks before Python 3.14."""

    def get_algorithm_impls(
        self, algorithm: str
    ) -> tuple[Callable[[str], str], Callable[[str, str], str]]:
        if algorithm.upper() != "SHA-256":
            return super().get_algorithm_impls(algorithm)

        def digest(*parts: str) -> str:
            return hashlib.sha256(":".join(parts).encode()).hexdigest()

        return digest, digest


def _page(response: HTTPResponse) -> bytes:
    """Return the start of the response if it is a web page, and otherwise no bytes."""
    is_page = response.headers.get_content_type() == "text/html"
    return response.read(_PAGE_BYTES) if is_page else b""


def _parts(response: HTTPResponse) -> Iterator[tuple[bytes, float | None]]:
    """Split a multipart response into JPEGs with their timestamps.

    A part ends after its stated length, or else at the next boundary.
    """
    boundary = (response.headers.get_boundary() or "").strip("-").encode()
    buffer = bytearray()
    while len(buffer) < MOST_BYTES and (chunk := response.read1(1 << 16)):
        buffer += chunk
        while (start := buffer.find(_START)) >= 0:
            head = bytes(buffer[:start])
            length, stamp = _LENGTH.search(head), _STAMP.search(head)
            end = start + int(length[1]) if length else buffer.find(b"--" + boundary, start)
            if not 0 < end <= len(buffer):
                break
            yield bytes(buffer[start:end]), float(stamp[1]) if stamp else None
            del buffer[:end]
