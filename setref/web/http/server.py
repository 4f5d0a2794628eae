"""The pages over HTTP and HTTPS, on tornado."""

import logging
import ssl
from collections.abc import Callable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application

from setref.web.http import guards
from setref.web.http.hub import Hub
from setref.web.http.network import Listener, plainly
from setref.web.http.requests import Handler
from setref.web.http.shares import Shares

_IDLE_SECONDS, _UPLOAD_SECONDS = 7 * 24 * 3600, 60
"""A browser may open a connection long before it needs one, so only a lack of room closes it."""


class _Server(HTTPServer):
    listener: Listener
    shares: Shares

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        peer = plainly(address[0])
        if self.listener.admits(peer, plainly(stream.socket.getsockname()[0])):
            super().handle_stream(stream, (peer, *address[1:]))
            self.shares.take(stream, peer, stream.close)
        else:
            stream.close()

    def on_close(self, server_conn: Any) -> None:
        super().on_close(server_conn)
        self.shares.release(server_conn.stream)


async def serve(
    hub: Hub, listener: Listener, tls: ssl.SSLContext | None, on_bug: Callable[[str], None]
) -> None:
    """Serve the pages until the task is cancelled.

    The libraries log nothing, since what others send must never be printed.
    """
    for name in ("tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    guards.make_room_for_connections()
    limits = guards.Guards()
    application = Application([(r".*", Handler, {"hub": hub, "limits": limits, "on_bug": on_bug})])
    for socket, context in ((listener.plain, None), (listener.secure, tls)):
        if socket:
            server = _Server(
                application,
                ssl_options=context,
                # Safari does not send a POST again if it finds a kept connection closed. So only
                # the camera keeps one: its frames are many, and a lost one does no harm.
                no_keep_alive=not context,
                idle_connection_timeout=_IDLE_SECONDS,
                body_timeout=_UPLOAD_SECONDS,
                max_header_size=guards.MOST_HEADER_BYTES,
            )
            server.listener, server.shares = listener, limits.connections
            server.add_socket(socket)
    await hub.run()
