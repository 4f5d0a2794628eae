"""The form for a table's scores, which its players send and the host enters."""

from setref import limits
from setref.errors import ImpossibleError, UnreadableError
from setref.notation.scores import from_piles
from setref.notation.values import read_number
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.room_notes import Piles
from setref.web.pages import Dialog, Form


def score_form(table: TournamentTable, tap: str, scores: list[int], **query: int) -> Dialog:
    fields = {"table": table, "tap": tap, "scores": scores, "seats": _seats(table)}
    return Dialog("room_parts.html", "score_form", fields | query)


def scores_in(form: Form, table: TournamentTable, tap: str) -> list[int] | Dialog:
    """The scores, or the form again if they add up to more than the deck can give."""
    if not table.game or form.text("seats") != _seats(table):
        raise ImpossibleError("table-moved-on")
    if len(typed := form.all("score")) != len(table.players) or not all(typed):
        raise UnreadableError("score-missing")
    state = table.game.state
    scores = [read_number(each, -limits.POINTS, limits.POINTS) for each in typed]
    if form.text("unit") == "cards":
        piles = from_piles(list(zip(table.players, scores, strict=True)), state.rules)
        return [points for _player, points in piles]
    total, most = sum(max(each, 0) for each in scores), state.rules.most_points
    if total > most and form.text("value") != "anyway":
        return score_form(table, tap, scores, total=total, most=most)
    return scores


def _seats(table: TournamentTable) -> str:
    """A form is for those who sat there when it was opened."""
    game, entrants, _scores = Piles.of(table, [])
    return " ".join([game, *entrants])
