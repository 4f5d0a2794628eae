"""Draws the result of a game as one SVG picture, to send to those who were not there."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.club.honours import Honours
from setref.rules.game import Game
from setref.rules.players import Standing, name_key
from setref.rules.state import Ending
from setref.ui.language import _
from setref.ui.page.lettering import Lettering, fitted
from setref.ui.page.render import plain_texts, template
from setref.ui.phrases import count_points, long_day
from setref.ui.text import glued
from setref.ui.views import game as game_views
from setref.ui.views.honours import feats, podium_size, series_text

_SIDE = 1080
_STEP_WIDTH, _STEP_GAP = 290, 14
_STEP_HEIGHTS = {1: 1.0, 2: 0.8, 3: 0.62}
_COLUMNS, _MOST_LISTED, _ROW = 3, 6, 46
_FOOT = 985
"""All but the date stands above this."""


class _Step(NamedTuple):
    """One player's block of the podium. `x` is its middle."""

    standing: Standing
    seat: int
    name: Lettering
    points: Lettering
    x: int
    height: int


class _Listed(NamedTuple):
    """A player below the podium, or with no seat the number of those who are left out."""

    text: Lettering
    seat: int | None
    score: str
    x: int
    y: int


def picture_of(game: Game, honours: Honours) -> str:
    """Return a square SVG that needs no style sheet and loads nothing.

    It is laid out from the foot up, and the podium takes the height that is left.
    """
    seats = {key: index for index, key in enumerate(game.state.seats)}
    played = {seat.name for seat in game.contenders}
    standings = [it for it in game.standings if it.player in played or not played]
    on_podium = podium_size([it.rank for it in standings])
    notes = [(fitted(it, 940, 56, 40, 24), True) for it in feats(honours)]
    if series := series_text(honours):
        notes.append((fitted(series, 940, 56, 36, 24), False))
    notes_top = _FOOT - sum(text.height + 8 for text, _is_feat in notes)
    rest = standings[on_podium:]
    rest_top = notes_top - 22 - _ROW * len(range(0, min(len(rest), _MOST_LISTED), _COLUMNS))
    floor = rest_top - 26
    caption, headline = _headline(game)
    return template("picture.html").render(
        side=_SIDE,
        caption=caption,
        headline=fitted(headline, 920, 180, 150, 34),
        summary=f"{caption}: {headline}",
        steps=_podium(standings[:on_podium], seats, min(floor - 440, 400)),
        step_width=_STEP_WIDTH,
        ranked=game.over and bool(played) and not game.solitaire,
        floor=floor,
        listed=_listed(rest, seats, rest_top),
        notes=notes,
        notes_top=notes_top,
        foot=fitted(_foot(game), 940, 36, 28, 20),
    )


def _headline(game: Game) -> tuple[str, str]:
    """Return the small words at the top, and the large ones under them."""
    if not game.over:
        return _("The score so far"), _("Still playing")
    if not game.contenders:
        return _("Game over"), _("Nothing was played")
    if game.solitaire:
        return _("Solitaire"), game.winners[0]
    return _("A shared win") if game.winners[1:] else _("Winner"), ", ".join(game.winners)


def _foot(game: Game) -> str:
    parts = ["SET", long_day(game.dated), game.header.setup.name or ""]
    if game.solitaire and game.contenders and game.state.ending is not Ending.RESULT:
        parts[2:2] = plain_texts(game_views.outcome(game))
    return " · ".join(filter(None, parts))


def _podium(standings: Sequence[Standing], seats: dict[str, int], tallest: int) -> list[_Step]:
    """Return the steps, with the first in the middle if there are three."""
    order = [standings[1], standings[0], standings[2]] if standings[2:] else standings
    return [
        _Step(
            it,
            seats[name_key(it.player)],
            fitted(it.player, _STEP_WIDTH - 10, 84, 46, 22),
            fitted(glued(count_points(it.score)), _STEP_WIDTH, 60, 50, 28),
            round(_SIDE / 2 + (place - (len(order) - 1) / 2) * (_STEP_WIDTH + _STEP_GAP)),
            round(tallest * _STEP_HEIGHTS[it.rank]),
        )
        for place, it in enumerate(order)
    ]


def _listed(standings: Sequence[Standing], seats: dict[str, int], top: int) -> list[_Listed]:
    """Return the rows under the podium. Of a crowd they name only the next few."""
    shown = standings[: _MOST_LISTED - 1] if standings[_MOST_LISTED:] else standings
    cells: list[tuple[str, int | None, str]] = [
        (it.player, seats[name_key(it.player)], str(it.score)) for it in shown
    ]
    if more := len(standings) - len(shown):
        cells.append((_("and {count} more").format(count=more), None, ""))
    middle = (min(len(cells), _COLUMNS) - 1) / 2
    return [
        _Listed(
            fitted(text, 180, _ROW - 4, 28, 18),
            seat,
            score,
            round(_SIDE / 2 + (place % _COLUMNS - middle) * (_STEP_WIDTH + _STEP_GAP)),
            top + _ROW * (place // _COLUMNS),
        )
        for place, (text, seat, score) in enumerate(cells)
    ]
