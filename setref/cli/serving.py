"""`serve` in the terminal: the code to scan, and then each ruling until Ctrl-C."""

import asyncio
import gc
import ssl
from contextlib import ExitStack, closing, suppress
from importlib.util import find_spec

from setref.cli.parting import parting
from setref.cli.printer import Printer
from setref.commands.groups.play import USUAL_PORT, Serving, Sitting
from setref.errors import Notice, SetrefError
from setref.referee.referee import Referee, Started
from setref.ui import language
from setref.ui.language import _
from setref.ui.phrases import option
from setref.ui.text import Line
from setref.ui.views import game as game_views
from setref.ui.views import serving as serving_views
from setref.web import server
from setref.web.hub import Hub
from setref.web.links import links_of
from setref.web.live_table import LiveTable
from setref.web.live_tournament import LiveTournament
from setref.web.network import is_loopback, listen
from setref.web.rooms import ManyTables, OneTable, Room

_PATIENCE_SECONDS = 60
"""After so long with no phone, the usual causes are named."""


def run_server(referee: Referee, serving: Serving, as_json: bool) -> None:
    """The pages are in the user's language even where the terminal has to be in English."""
    gc.freeze()  # Unlike the other commands this one runs for long, so it needs the collector.
    gc.enable()
    has_camera = not serving.tournament and all(map(find_spec, ("cv2", "cryptography")))
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(closing(listen(serving.host, serving.port, has_camera)))
        links, tls = links_of(referee.store, serving.new_links), None
        if has_camera:
            from setref.web.certificate import tls_context

            tls = tls_context(referee.store.home, listener.hosts[0])
        printer = stack.enter_context(closing(Printer(as_json)))
        room: Room
        if serving.tournament:
            tournament = LiveTournament(referee, serving.tournament)
            room = ManyTables(links, listener, tournament, serving.clock_seconds, printer.tell)
            _open_tournament(room, printer)
        else:
            at, clock_seconds, camera = sitting = serving.sit_down()
            live = LiveTable(referee, clock_seconds, printer.tell)
            stack.callback(_leave, live, sitting, serving, printer)
            if camera:
                live.attach(camera)
            game = at.game if isinstance(at, Started) else at
            room = OneTable(links, listener, referee, live, game)
            _open_table(room, printer)
        room.photos.prepare()
        with language.speaking(language.preferred()):
            asyncio.run(_serve(Hub(room), tls, printer, "host" if serving.tournament else "table"))


def _open_table(room: OneTable, printer: Printer) -> None:
    table, board, secure = room.url("table"), room.url("board"), room.listener.secure
    camera = room.url("camera", secure=True) if secure else None
    opening = serving_views.opening(board, camera, room.url("camera", host="localhost"))
    urls = {"table": table, "board": board, "camera": camera}
    printer.open(urls, opening, table, serving_views.scan())


def _open_tournament(room: ManyTables, printer: Printer) -> None:
    host, board = room.url("host"), room.url("board")
    opening = serving_views.room_opening(board, room.url("cards"))
    urls = {"host": host, "board": board, "tables": room.table_urls}
    printer.open(urls, opening, host, serving_views.scan_for_host())


async def _serve(hub: Hub, tls: ssl.SSLContext | None, printer: Printer, first: str) -> None:
    def advise() -> None:
        if all(map(is_loopback, hub.visitors - {*hub.room.listener.hosts})):
            hosts = hub.room.listener.hosts
            others = [hub.room.url(first, host=host) for host in hosts[1:]]
            printer.tell(Notice("only-here" if is_loopback(hosts[0]) else "no-phone", links=others))

    asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, advise)
    await server.serve(hub, tls, lambda detail: printer.tell(SetrefError("bug", detail=detail)))


def _leave(live: LiveTable, sitting: Sitting, serving: Serving, printer: Printer) -> None:
    if live.camera:
        live.camera.close()
    if live.table:
        template = _("The game is saved. To carry on: `serve {options}`")
        printer.show([Line(), *game_views.standings(live.table.game)])
        where = [option(_("--host {value}"), serving.host)] if serving.host else []
        where += [option(_("--port {value}"), serving.port)] if serving.port != USUAL_PORT else []
        printer.show(parting(live.table, sitting, template, *where))
