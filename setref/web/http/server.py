"""The pages over HTTP, on tornado. Every path begins with a secret, and all else is not found."""

import asyncio
import logging
import ssl
from collections.abc import Callable
from http import HTTPStatus
from types import TracebackType
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, HTTPError, RequestHandler, stream_request_body

from setref.web.http import guards, static
from setref.web.http.hub import Hub
from setref.web.http.network import Listener
from setref.web.taps import form_of

_IDLE_SECONDS, _UPLOAD_SECONDS = 20, 60
_MOST_UNSENT = 100
"""Close a stream with this many unsent events: its phone has gone without closing it."""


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
        site = self._hub.site
        own = ["localhost", connection.stream.socket.getsockname()[0], *site.address.hosts]
        origin = f"{request.protocol}://{request.host}"
        foreign = request.host_name.strip("[]") not in map(str.lower, own)
        if foreign or request.headers.get("Origin", origin) != origin:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        self._secret, _slash, self._rest = request.path[1:].partition("/")
        if self._secret not in site.pages:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        self._page, most = site.pages[self._secret], guards.MOST_FORM_BYTES
        if self._rest.startswith("upload/"):
            tap = self._page.taps.get(self._rest.removeprefix("upload/"))
            if not (tap and tap.most_bytes):
                raise HTTPError(HTTPStatus.NOT_FOUND)
            if len(self._allowance.uploads) >= guards.MOST_UPLOADS:
                raise HTTPError(HTTPStatus.SERVICE_UNAVAILABLE)
            self._allowance.uploads.add(self)
            most = tap.most_bytes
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
            self.write(await self._hub.html(self._page, f"/{self._secret}"))
        elif self._rest == "events":
            self.set_header("Content-Type", "text/event-stream")
            self._connection.stream.set_nodelay(True)
            try:
                await self._hub.join(self._page, self._send)
                await self._closed.wait()
            finally:
                self._hub.part(self._page, self._send)
        elif self._rest in static.contents():
            wanted = self.request.headers.get("Range", "")
            status, headers, content = static.response(self._rest, wanted)
            self.set_status(status)
            for name, value in headers.items():
                self.set_header(name, value)
            self.write(content)
        else:
            raise HTTPError(HTTPStatus.NOT_FOUND)

    async def post(self) -> None:
        kind, _slash, name = self._rest.partition("/")
        if kind == "upload":
            form = form_of(self.request.query)
            self.write(await self._hub.upload(self._page, name, form, bytes(self._body)))
        elif kind == "tap":
            form = form_of(self._body.decode(errors="replace"))
            self.write(await self._hub.tap(self._page, name, form, self.request.query))
        else:
            raise HTTPError(HTTPStatus.NOT_FOUND)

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


async def serve(
    hub: Hub, listener: Listener, tls: ssl.SSLContext | None, on_bug: Callable[[str], None]
) -> None:
    """Serve the pages until the task is cancelled.

    The libraries log nothing, since what others send must never be printed.
    """
    for name in ("tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    guards.make_room_for_connections()
    settings = {"hub": hub, "allowance": guards.Allowance(), "on_bug": on_bug}
    application = Application([(r".*", _Handler, settings)])
    for socket, context in ((listener.plain, None), (listener.secure, tls)):
        if socket:
            _Server(
                application,
                ssl_options=context,
                idle_connection_timeout=_IDLE_SECONDS,
                body_timeout=_UPLOAD_SECONDS,
            ).add_socket(socket)
    await hub.run()
