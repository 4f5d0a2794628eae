"""Sets up the HTML templates, and renders the pages of games and of standings."""

import zlib
from collections.abc import Iterable, Iterator

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined, Template

from setref.rules.events import Claim
from setref.rules.game import Game, Ruling
from setref.rules.state import Ending
from setref.ui.card_faces import card_name
from setref.ui.language import _, spoken
from setref.ui.layout import Screen
from setref.ui.page import look
from setref.ui.page.chart import chart_of
from setref.ui.phrases import clock_time, say, signed
from setref.ui.text import Line
from setref.ui.views import entries
from setref.ui.views import game as game_views
from setref.ui.views.boards import Board


def environment(*more: BaseLoader) -> Environment:
    """Return a Jinja environment for this folder's templates and those of `more` loaders.

    Every template may call `_`, `spoken` and `card_name`, and read the module `look`.
    """
    loader = ChoiceLoader([*more, PackageLoader("setref.ui.page", ".")])
    made = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False)
    made.trim_blocks = made.lstrip_blocks = made.keep_trailing_newline = True
    made.globals.update(_=_, spoken=spoken, card_name=card_name, look=look)
    return made


def template(name: str) -> Template:
    return environment().get_template(name)


def write(played: Iterable[Game]) -> Iterator[str]:
    """Yield the HTML export of the games, piece by piece.

    The index stands first but needs every game, so each game's HTML waits until it is done. There
    may be thousands, so they wait compressed.
    """
    article, index, packed = template("game.html"), [], []
    for game in played:
        scores = ", ".join(f"{row.player}\N{NO-BREAK SPACE}{row.score}" for row in game.standings)
        index.append((game.header.id, game_views.title(game), game_views.when(game), scores))
        packed.append(zlib.compress(article.render(game=game_fields(game)).encode(), 1))
    articles = (zlib.decompress(each).decode() for each in packed)
    yield from template("page.html").generate(index=index, articles=articles)


def game_fields(game: Game) -> dict[str, object]:
    """Return the fields that `game.html` shows."""
    ending = game.state.ending
    about = [game_views.when(game)]
    if ending is not Ending.RESULT:
        about.append(clock_time(game.duration))
    return {
        "id": game.header.id,
        "title": game_views.title(game),
        "about": " · ".join([*about, _(game_views.STATUSES[game.status])]),
        "remarks": [
            *plain_texts(game_views.rules_lines(game.state.rules)),
            *([_(game_views.ENDINGS[ending])] if ending else []),
        ],
        "outcome": plain_texts(game_views.outcome(game)),
        "standings": _standings(game),
        "chart": None if ending is Ending.RESULT else chart_of(_scores(game)),
        "entries": map(entry_fields, game.rulings),
    }


def _standings(game: Game) -> Board:
    """Return a game's standings. A game that was entered as a result has no columns for calls."""
    adjusted = {it.name: signed(it.adjusted) for it in game.state.seats.values() if it.adjusted}
    called = game.state.ending is not Ending.RESULT
    headings = ["#", _("player"), _("score")]
    if adjusted:
        headings.append(_("adjustment"))
    if called:
        headings += [_("SETs"), _("wrong calls")]
    rows = []
    for rank, player, score, sets, penalties in game.standings:
        row = [str(rank) if game.contenders else "", player, str(score)]
        if adjusted:
            row.append(adjusted.get(player, ""))
        if called:
            row += [str(sets), str(penalties)]
        rows.append(row)
    seats = [game.state.names.index(row.player) for row in game.standings]
    return Board("", headings, rows, "", seats=seats)


def _scores(game: Game) -> dict[str, list[int]]:
    """Return each player's score at the start and after every entry."""
    states = [game.opening, *(ruling.state for ruling in game.rulings)]
    return {
        seat.name: [state.seats[key].score if key in state.seats else 0 for state in states]
        for key, seat in game.state.seats.items()
    }


def entry_fields(ruling: Ruling, codes: bool = True) -> dict[str, object]:
    """Return the fields with which a template shows one entry of the log."""
    word, *about = entries.headline(ruling).spans
    remarks = ruling.verdict.remarks if ruling.verdict else ()
    return {
        "n": ruling.n,
        "void": ruling.void,
        "word": word,
        "about": "".join(span.text for span in about),
        "cards": ruling.event.cards if isinstance(ruling.event, Claim) else (),
        "notes": entries.notes(ruling, codes),
        "remarks": plain_texts(say(_(template), **fields) for template, fields in remarks),
    }


def plain_texts(lines: Iterable[Line]) -> list[str]:
    """Return each line as a string, with no styles and no wrapping."""
    return [Screen().text([each]) for each in lines]


def board_page(board: Board) -> Iterator[str]:
    """Yield the page of standings that is pinned up or projected."""
    yield from template("board.html").generate(board=board, winners=plain_texts(board.winners))
