"""The pages over HTTP, on tornado. Every path begins with a secret, and all else is not found."""

import asyncio
import logging
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from types import TracebackType
from typing import Any
from urllib.parse import parse_qs

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, HTTPError, RequestHandler, stream_request_body

from setref.errors import ImpossibleError, RefusalError, SetrefError
from setref.web import guards
from setref.web.game_page import refusal_text
from setref.web.hub import Hub
from setref.web.pages import Form

_LATE_SECONDS = 3
"""A tap that took longer to come was made while the connection was down."""
_IDLE_SECONDS, _UPLOAD_SECONDS = 20, 60
_MOST_UNSENT = 100
"""Of events. A page that takes no more has gone without a word."""
_TYPES = {"js": "text/javascript", "css": "text/css"}


@stream_request_body
class _Handler(RequestHandler):
    """Who is asking, and how much, is checked before a byte of the body is taken."""

    def initialize(
        self, hub: Hub, allowance: guards.Allowance, on_bug: Callable[[str], None]
    ) -> None:
        self._hub, self._allowance, self._on_bug = hub, allowance, on_bug
        self._body, self._closed, self._unsent = bytearray(), asyncio.Event(), 0

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", guards.POLICY)
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        request, connection = self.request, self._connection
        if not self._allowance.spend(str(request.remote_ip)):
            raise HTTPError(HTTPStatus.TOO_MANY_REQUESTS)
        own = [
            "localhost",
            connection.stream.socket.getsockname()[0],
            *self._hub.room.listener.hosts,
        ]
        origin = f"{request.protocol}://{request.host}"
        foreign = request.host_name.strip("[]") not in map(str.lower, own)
        if foreign or request.headers.get("Origin", origin) != origin:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        self._secret, _slash, self._rest = request.path[1:].partition("/")
        if self._secret not in self._hub.room.pages:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        self._page, most = self._hub.room.pages[self._secret], guards.MOST_FORM_BYTES
        if self._rest.startswith("upload/"):
            if len(self._allowance.uploads) >= guards.MOST_UPLOADS:
                raise HTTPError(HTTPStatus.SERVICE_UNAVAILABLE)
            self._allowance.uploads.add(self)
            most = self._page.most_upload_bytes
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length[:20]) > most:
            raise HTTPError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        connection.set_max_body_size(most)

    def data_received(self, chunk: bytes) -> None:
        if not self._finished:
            self._body += chunk

    async def get(self) -> None:
        if not self._rest:
            self._hub.visitors.add(str(self.request.remote_ip))
            self._hub.refresh()
            self.write(self._page.html(f"/{self._secret}"))
        elif self._rest == "events":
            self.set_header("Content-Type", "text/event-stream")
            self._connection.stream.set_nodelay(True)
            self._hub.join(self._page, self._send)
            await self._closed.wait()
            self._hub.part(self._page, self._send)
        elif self._rest in _static_files():
            self.set_header("Content-Type", f"{_TYPES[self._rest.split('.')[-1]]}; charset=utf-8")
            self.write(_static_files()[self._rest])
        else:
            raise HTTPError(HTTPStatus.NOT_FOUND)

    async def post(self) -> None:
        kind, _slash, name = self._rest.partition("/")
        try:
            if kind == "upload":
                dialog = await self._page.upload(name, _form(self.request.query), bytes(self._body))
            elif kind == "tap":
                form = _form(self._body.decode(errors="replace"))
                _check_in_time(form.text("sent"))
                dialog = self._page.tap(name, form)
            else:
                raise HTTPError(HTTPStatus.NOT_FOUND)
            self.write({"dialog": dialog and dialog.html()})
        except SetrefError as error:
            refused = isinstance(error, RefusalError)
            self.set_status(HTTPStatus.CONFLICT if refused else HTTPStatus.SERVICE_UNAVAILABLE)
            self.write({"code": error.code, "error": refusal_text(error)})
        self._hub.refresh()

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self._closed.set()
        self._allowance.uploads.discard(self)

    def on_finish(self) -> None:
        self._allowance.uploads.discard(self)

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.set_header("Content-Type", "text/plain")
        self.write(f"{status_code} {HTTPStatus(status_code).phrase}\n")

    def log_exception(
        self, typ: type[BaseException] | None, value: BaseException | None, tb: TracebackType | None
    ) -> None:
        if not isinstance(value, HTTPError | OSError):
            self._on_bug(repr(value))

    @property
    def _connection(self) -> Any:
        return self.request.connection

    def _send(self, message: str) -> None:
        if self._unsent > _MOST_UNSENT:
            self._connection.close()
            self._closed.set()
            return
        self._unsent += 1
        self.write(f"data: {message}\n\n")
        self.flush().add_done_callback(self._sent)

    def _sent(self, flushed: "asyncio.Future[None]") -> None:
        self._unsent = 0
        if flushed.cancelled() or flushed.exception():
            self._closed.set()


class _Server(HTTPServer):
    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if len(self._connections) >= guards.MOST_CONNECTIONS:
            stream.close()
        else:
            super().handle_stream(stream, address)


def _check_in_time(sent: str) -> None:
    """A page gives the time of a tap by this clock, which it learns from the events."""
    with suppress(ValueError):
        if abs(time.time() - float(sent)) < _LATE_SECONDS:
            return
    raise ImpossibleError("tap-too-late")


def _form(text: str) -> Form:
    return Form(parse_qs(text, keep_blank_values=True))


@cache
def _static_files() -> dict[str, bytes]:
    return {each.name: each.read_bytes() for each in (files("setref.web") / "static").iterdir()}


async def serve(hub: Hub, tls: ssl.SSLContext | None, on_bug: Callable[[str], None]) -> None:
    """Until it is cancelled. What others send is never printed, so the libraries log nothing."""
    for name in ("tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    guards.make_room_for_connections()
    settings = {"hub": hub, "allowance": guards.Allowance(), "on_bug": on_bug}
    application, listener = Application([(r".*", _Handler, settings)]), hub.room.listener
    for socket, context in ((listener.plain, None), (listener.secure, tls)):
        if socket:
            _Server(
                application,
                ssl_options=context,
                idle_connection_timeout=_IDLE_SECONDS,
                body_timeout=_UPLOAD_SECONDS,
            ).add_socket(socket)
    await hub.run()
