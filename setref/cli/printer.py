"""The terminal of a server. It is written by a thread, so that a full pipe holds up no page."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from queue import Full, Queue
from typing import NamedTuple

import segno

from setref.cli import output, terminals
from setref.cli.output import error_document
from setref.errors import SetrefError
from setref.records.game_json import json_text
from setref.referee.referee import Recorded
from setref.referee.watch import Turnover
from setref.rules.game import Game
from setref.tournaments.crosstable import Crosstable
from setref.ui import language
from setref.ui.refusals import refusal
from setref.ui.text import Block, Line, Span, line
from setref.ui.views import game as game_views
from setref.ui.views import rulings
from setref.ui.views import tournament as tournament_views
from setref.ui.views.club import watched_document
from setref.ui.views.tournament import tournament_document

_MOST_WAITING = 1_000
_PARTING_SECONDS = 2
_BLACK_ON_WHITE, _PLAIN = "\x1b[38;5;16;48;5;231m", "\x1b[0m"
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


class Links(NamedTuple):
    """A server's links, as JSON and as lines, and the one that is shown as a code to scan."""

    document: object
    lines: list[Block]
    url: str
    caption: str


_Item = list[Block] | Links | str | None


class Printer:
    def __init__(self, as_json: bool) -> None:
        self._as_json, self._language = as_json, language.spoken()
        self._waiting: Queue[_Item] = Queue(_MOST_WAITING)
        self._thread = threading.Thread(target=self._write, daemon=True)

    def open(self, links: Callable[[], Links]) -> None:
        """The links come first in JSON, and last on a screen, so that the code stays in view."""
        while not (self._as_json or self._waiting.empty()):
            self._put_out(self._waiting.get())
        self._put_out(links())
        self._thread.start()

    def reopen(self, links: Callable[[], Links]) -> None:
        with language.speaking(self._language):
            self._put(links())

    def tell(self, news: Recorded | Game | Crosstable | SetrefError) -> None:
        is_old = isinstance(news, Game) and news.over and not self._thread.is_alive()
        if is_old and not self._as_json:  # Last time's game would only crowd the code to scan.
            return
        with language.speaking(self._language):
            self._put(json_text(_document(news)) if self._as_json else list(_view(news)))

    def tell_at_once(self, notice: SetrefError) -> None:
        """Print the only news of a command that ends without serving."""
        self._put_out(json_text(_document(notice)) if self._as_json else [*refusal(notice)])

    def show(self, lines: Iterable[Block]) -> None:
        if not self._as_json:
            self._put(list(lines))

    def close(self) -> None:
        if self._thread.is_alive():
            self._put(None)
            self._thread.join(_PARTING_SECONDS)

    def _put(self, item: _Item) -> None:
        with suppress(Full):  # Nobody has read for hours. Every entry is in the store.
            self._waiting.put_nowait(item)

    def _write(self) -> None:
        with suppress(SetrefError):
            while (item := self._waiting.get()) is not None:
                self._put_out(item)

    def _put_out(self, item: _Item) -> None:
        if isinstance(item, str):
            output.stream_json([item, "\n"])
        elif not isinstance(item, Links):
            output.show(item or [])
        elif self._as_json:
            self._put_out(json_text(item.document))
        else:
            output.show(item.lines)
            if terminals.takes_escapes(sys.stdout) and output.can_carry(sys.stdout, "▀▄█"):
                output.stream_text(_qr_rows(item.url))
            output.show([line(Span(item.caption, "strong"))])
            output.stream_text([item.url, "\n"])


def _document(news: Recorded | Game | Crosstable | SetrefError) -> object:
    if isinstance(news, SetrefError):
        return {"notices": [error_document(news)]}
    if isinstance(news, Crosstable):
        return {"tournament": tournament_document(news)}
    return watched_document(Turnover(news) if isinstance(news, Game) else news)


def _view(news: Recorded | Game | Crosstable | SetrefError) -> Iterator[Block]:
    yield Line()
    if isinstance(news, SetrefError):
        yield from refusal(news)
    elif isinstance(news, Crosstable):
        yield from tournament_views.shown(news)
    elif isinstance(news, Game):
        yield from game_views.status(news)
    else:
        if news.game.header.setup.tournament:
            yield line(Span(game_views.title(news.game), "quiet"))
        yield from rulings.ruling(news, advice=False)


def _qr_rows(url: str) -> Iterator[str]:
    """In colours of its own, so that it is dark on light on any terminal. A row has two modules."""
    rows = [list(map(bool, row)) for row in segno.make(url, micro=False).matrix_iter(border=3)]
    rows.append([False] * len(rows))
    for upper, lower in zip(rows[::2], rows[1::2], strict=False):
        yield _BLACK_ON_WHITE + "".join(map(_HALVES.__getitem__, zip(upper, lower, strict=True)))
        yield _PLAIN + "\n"
