"""Answers one request. Every path begins with a secret, and all else is not found."""

import asyncio
from collections.abc import Callable
from http import HTTPStatus
from io import BytesIO
from types import TracebackType
from typing import Any

from tornado.web import HTTPError, RequestHandler, stream_request_body

from setref.errors import SetrefError
from setref.ui.language import speaking, spoken
from setref.web.http import guards, static
from setref.web.http.hub import Hub
from setref.web.http.network import plainly
from setref.web.languages import language_of
from setref.web.page import Reply
from setref.web.taps import Form, form_of
from setref.web.wording import refusal_text

_LANGUAGE_COOKIE = "setref-language"


@stream_request_body
class Handler(RequestHandler):
    """Who is asking, and how much, is checked before a byte of the body is taken."""

    def initialize(self, hub: Hub, limits: guards.Guards, on_bug: Callable[[str], None]) -> None:
        self._hub, self._limits, self._on_bug = hub, limits, on_bug
        self._body, self._closed = BytesIO(), asyncio.Event()
        self._secret = self._rest = ""
        self._being_read = self._flushing = False
        self._unsent: str | None = None

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", guards.POLICY)
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        request, stream, site = self.request, self._connection.stream, self._hub.site
        self._secret, _slash, self._rest = request.path[1:].partition("/")
        page = site.pages.get(self._secret)
        if not self._limits.requests.spend((request.remote_ip, page)):
            raise HTTPError(HTTPStatus.TOO_MANY_REQUESTS)
        own = ["localhost", plainly(stream.socket.getsockname()[0]), *site.address.hosts]
        origin = f"{request.protocol}://{request.host}"
        foreign = request.host_name.strip("[]") not in map(str.lower, own)
        if foreign or request.headers.get("Origin", origin) != origin:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        if not page:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        self._page, most = page, page.most_form_bytes
        self._limits.connections.take(stream, page, stream.close)
        if is_upload := self._rest.startswith("upload/"):
            tap = page.taps.get(self._rest.removeprefix("upload/"))
            if not (tap and tap.most_bytes and request.method == "POST"):
                raise HTTPError(HTTPStatus.NOT_FOUND)
            most = tap.most_bytes
        length = request.headers.get("Content-Length", "")
        size = int(length[:20]) if length.isdecimal() else most
        if size > most:
            raise HTTPError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        self._connection.set_max_body_size(size)
        if is_upload:
            self._limits.uploads.take(self, page, self._hang_up, max(1, size))

    def data_received(self, chunk: bytes) -> None:
        if not self._body.closed:
            self._body.write(chunk)

    async def get(self) -> None:
        with speaking(self._language):
            await self._get()

    async def post(self) -> None:
        with speaking(self._language):
            await self._post()

    async def _get(self) -> None:
        if not self._rest:
            self._hub.visitors.add(str(self.request.remote_ip))
            if "lang" in self._query:  # The user has switched to it.
                self.set_cookie(_LANGUAGE_COOKIE, spoken(), expires_days=365, samesite="Lax")
            self._reply(await self._hub.html(self._page))
        elif self._rest.startswith("document/"):
            await self._document(self._rest.removeprefix("document/"))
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

    async def _post(self) -> None:
        kind, _slash, name = self._rest.partition("/")
        if kind == "upload":
            async with self._limits.turns[self._page]:
                await self._upload(name)
        elif kind == "tap" and not self._revoked:
            form = form_of(self._body.getvalue().decode(errors="replace"))
            tap_id = "".join(self._query.get("id", ()))
            self._reply(await self._hub.tap(self._page, name, form, tap_id))
        else:
            raise HTTPError(HTTPStatus.NOT_FOUND)

    async def _document(self, name: str) -> None:
        try:
            file, content = await self._hub.document(self._page, name, self._query)
        except SetrefError as error:
            self.set_status(HTTPStatus.CONFLICT)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self._reply(refusal_text(error))
            return
        self.set_header("Content-Security-Policy", guards.DOCUMENT_POLICY)
        if not file.endswith(".html"):
            self.set_header("Content-Type", "application/octet-stream")
            self.set_header("Content-Disposition", f'attachment; filename="{file}"')
        self._reply(content)

    async def _upload(self, name: str) -> None:
        """Have a file read, unless it was abandoned while it waited for its turn."""
        if self._closed.is_set() or self._revoked:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        self._being_read = True
        self._limits.uploads.pin(self)
        try:
            content = self._body.getvalue()
            self._reply(await self._hub.upload(self._page, name, self._query, content))
        finally:
            self._let_go()

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self._closed.set()
        if self._rest.startswith("upload/") and not self._being_read:
            self._let_go()

    def on_finish(self) -> None:
        self._let_go()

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

    @property
    def _query(self) -> Form:
        return form_of(self.request.query)

    @property
    def _language(self) -> str:
        """The language that the request names, or the one chosen before, or the browser's."""
        chosen = self.get_cookie(_LANGUAGE_COOKIE) or ""
        preferred = self.request.headers.get("Accept-Language", "")
        return language_of(*self._query.get("lang", ()), chosen, preferred)

    @property
    def _revoked(self) -> bool:
        return self._secret not in self._hub.site.pages

    def _reply(self, reply: str | bytes | Reply) -> None:
        """A link that was revoked meanwhile gets nothing, since a reply may hold the new ones."""
        if self._revoked:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        self.write(reply)

    def _let_go(self) -> None:
        self._body.close()
        self._limits.uploads.release(self)

    def _hang_up(self) -> None:
        self._closed.set()
        self._body.close()
        self._connection.close()

    def _send(self, message: str, is_beat: bool) -> None:
        """Send an event. For a phone that is behind, only the latest regions are kept."""
        if self._revoked:
            self._hang_up()
        elif self._flushing:
            self._unsent = self._unsent if is_beat else message
        elif not self._closed.is_set():
            self._flushing, self._unsent = True, None
            self.write(f"data: {message}\n\n")
            self.flush().add_done_callback(self._sent)

    def _sent(self, flushed: "asyncio.Future[None]") -> None:
        self._flushing = False
        if flushed.cancelled() or flushed.exception():
            self._closed.set()
        elif self._unsent:
            self._send(self._unsent, False)
