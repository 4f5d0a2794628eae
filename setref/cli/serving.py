"""`serve` in the terminal: the code to scan, and then each ruling until Ctrl-C."""

import asyncio
import gc
import ssl
import sys
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib.util import find_spec
from threading import Thread

from setref.cli.parting import parting
from setref.cli.printer import Links, Printer
from setref.commands.groups.play import USUAL_PORT, Serving, Sitting
from setref.errors import ImpossibleError, Notice, SetrefError
from setref.referee.referee import Referee, Started
from setref.store.claims import claim
from setref.tournaments.crosstable import Crosstable
from setref.ui import language
from setref.ui.language import _
from setref.ui.phrases import option
from setref.ui.text import Line
from setref.ui.views import game as game_views
from setref.ui.views import serving as serving_views
from setref.web.cards import photos
from setref.web.home.page import add_home
from setref.web.http import server
from setref.web.http.awake import awake
from setref.web.http.hub import Hub
from setref.web.http.moving import follow_address
from setref.web.http.network import Listener, is_loopback, listen
from setref.web.page import compile_templates
from setref.web.secrets import secrets_of
from setref.web.site import CURRENT_TABLE, Site
from setref.web.table.camera import PhoneCamera
from setref.web.table.current import CurrentTable
from setref.web.table.pages import add_table
from setref.web.tournament.pages import add_tournament, table_urls

_PATIENCE_SECONDS = 60
"""After so long with no phone, the usual causes are named."""
_SWITCH_SECONDS = 0.0005
"""A thread that reads all the games gives way to a tap this soon. Python's usual is 5 ms."""


def run_server(referee: Referee, serving: Serving, as_json: bool) -> None:
    """Serve the pages until Ctrl-C. Links are revoked first, whatever keeps it from starting."""
    gc.freeze()  # Unlike the other commands this one runs for long, so it needs the collector.
    gc.enable()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with suppress(KeyboardInterrupt), closing(Printer(as_json)) as printer:
        if serving.new_links:
            secrets_of(referee.store, renew=True)
        try:
            _run(referee, serving, printer)
        except ImpossibleError as error:
            if not (serving.new_links and error.code == "already-served"):
                raise
            printer.tell_at_once(Notice("links-revoked", **error.fields))


def _run(referee: Referee, serving: Serving, printer: Printer) -> None:
    home, crosstable = referee.store.home, serving.tournament
    has_camera = not crosstable and all(map(find_spec, ("cv2", "cryptography")))
    # A second server is refused before it finds its port in use, and before it starts a game.
    name = crosstable.tournament.id if crosstable else None if referee.wanted else CURRENT_TABLE
    _held = name and claim(home, name, serving.port)
    with ExitStack() as stack:
        listener = stack.enter_context(closing(listen(serving.host, serving.port, has_camera)))
        secrets, address, tls = secrets_of(referee.store, renew=False), listener.address(), None
        if named := serving.address:
            address = address._replace(hosts=[named.host], forwarded_port=named.port)
        if has_camera:
            from setref.web.http.certificate import tls_context

            tls = tls_context(home, address.hosts[0])
        site = Site(referee, secrets, address, serving.clock_seconds, printer.tell)
        if crosstable:
            first = _open_tournament(site, crosstable, printer)
        else:
            first = _open_table(site, serving, printer, stack)
        photos.prepare()
        Thread(target=compile_templates, daemon=True).start()
        # A page falls back on the user's language even where the terminal has to be in English.
        with awake(), language.speaking(language.preferred()):
            asyncio.run(_serve(site, listener, tls, first, follows=not named))


def _open_table(site: Site, serving: Serving, printer: Printer, stack: ExitStack) -> list[str]:
    """Serve the current game and the home page, and print their links.

    Return the name of the page to scan, which is the table's if a game is in play.
    """

    def links() -> Links:
        home, table, board = site.url("home"), site.url("table"), site.url("board")
        phone = site.url("camera", secure=True) if site.address.secure else None
        urls = {"home": home, "table": table, "board": board, "camera": phone}
        if in_play:
            return Links(urls, [*serving_views.opening(home, board)], table, serving_views.scan())
        return Links(urls, [], home, serving_views.scan_for_home())

    sitting = serving.sit_down()
    camera = sitting.camera or PhoneCamera()
    stack.callback(camera.close)
    game = sitting.at.game if isinstance(sitting.at, Started) else sitting.at
    served = add_table(site, game, camera)
    in_play = served.game is not None and not served.game.over
    add_home(served)
    stack.callback(_leave, served, sitting, serving, printer)
    printer.open(links)
    site.show_links = partial(printer.reopen, links)
    served.tell_kept()
    site.indexer.keep_refreshing()
    return ["table" if in_play else "home"]


def _open_tournament(site: Site, crosstable: Crosstable, printer: Printer) -> list[str]:
    """Serve a tournament, and print its links. Return the name of the page to scan."""

    def links() -> Links:
        host, board = served.url("host"), served.url("board")
        opening = serving_views.tournament_opening(board, served.url("cards"))
        urls = {"host": host, "board": board, "tables": table_urls(served)}
        return Links(urls, list(opening), host, serving_views.scan_for_host())

    served = add_tournament(site, crosstable)
    printer.open(links)
    site.show_links = partial(printer.reopen, links)
    return [served.id, "host"]


async def _serve(
    site: Site, listener: Listener, tls: ssl.SSLContext | None, first: list[str], follows: bool
) -> None:
    hub = Hub(site)

    def advise() -> None:
        hosts = site.address.hosts
        if all(map(is_loopback, hub.visitors - {*hosts})):
            others = [site.url(*first, host=host) for host in hosts[1:]]
            site.tell(Notice("only-here" if is_loopback(hosts[0]) else "no-phone", links=others))

    asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, advise)
    _following = follows and asyncio.create_task(follow_address(hub, listener, tls))
    await server.serve(hub, listener, tls, lambda it: site.tell(SetrefError("bug", detail=it)))


def _leave(served: CurrentTable, sitting: Sitting, serving: Serving, printer: Printer) -> None:
    """Print the standings, and the command that carries on with the game."""
    if served.table:
        template = _("The game is saved. To carry on: `serve {options}`")
        printer.show([Line(), *game_views.standings(served.table.game)])
        where = [option(_("--host {value}"), serving.host)] if serving.host else []
        where += [option(_("--port {value}"), serving.port)] if serving.port != USUAL_PORT else []
        where += [option(_("--address {value}"), str(serving.address))] if serving.address else []
        printer.show(parting(served.table, sitting, template, *where))
