"""Games into the page's template."""

from collections.abc import Iterable, Iterator

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined, Template

from setref.rules.events import Claim
from setref.rules.game import Game, Ruling
from setref.rules.state import Ending
from setref.ui.card_faces import card_name
from setref.ui.language import _, spoken
from setref.ui.layout import Screen
from setref.ui.page.chart import chart_of
from setref.ui.phrases import clock_time, say, signed
from setref.ui.text import Line
from setref.ui.views import entries, game_views
from setref.ui.views.boards import Board


def environment(*more: BaseLoader) -> Environment:
    """For these templates and others. Any may call `_`, `spoken` and `card_name`."""
    loader = ChoiceLoader([*more, PackageLoader("setref.ui.page", ".")])
    made = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False)
    made.trim_blocks = made.lstrip_blocks = made.keep_trailing_newline = True
    made.globals.update(_=_, spoken=spoken, card_name=card_name)
    return made


def template(name: str) -> Template:
    return environment().get_template(name)


def write(played: Iterable[Game]) -> Iterator[str]:
    return template("page.html").generate(games=map(_game, played))


def _game(game: Game) -> dict[str, object]:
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
        "standings": game.standings,
        "adjusted": {
            seat.name: signed(seat.adjusted) for seat in game.state.seats.values() if seat.adjusted
        },
        "played": bool(game.contenders),
        "called": ending is not Ending.RESULT,
        "chart": chart_of(game),
        "entries": map(entry_fields, game.rulings),
    }


def entry_fields(ruling: Ruling) -> dict[str, object]:
    word, *about = entries.headline(ruling).spans
    remarks = ruling.verdict.remarks if ruling.verdict else ()
    return {
        "n": ruling.n,
        "void": ruling.void,
        "word": word,
        "about": "".join(span.text for span in about),
        "cards": ruling.event.cards if isinstance(ruling.event, Claim) else (),
        "notes": entries.notes(ruling),
        "remarks": plain_texts(say(_(template), **fields) for template, fields in remarks),
    }


def plain_texts(lines: Iterable[Line]) -> list[str]:
    return [Screen().text([each]) for each in lines]


def board_page(board: Board) -> Iterator[str]:
    return template("board.html").generate(board=board)
