"""The form for a table's scores, which its players send and the host enters."""

from collections.abc import Sequence

from setref import limits
from setref.errors import UnreadableError
from setref.notation.scores import from_piles
from setref.notation.values import read_number
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.host_notes import Piles
from setref.web.taps import still_there

DIALOGS = "tournament/scores.html"


def table_id(table: TournamentTable) -> str:
    """A table with other players is another table to whoever has a form open for it."""
    game, entrants, _scores = Piles.of(table, [])
    return " ".join([game, *entrants])


def scores_in(table: TournamentTable, typed: Sequence[str], unit: str) -> list[int]:
    """Return the points that were typed for a table's players, as SETs or as cards."""
    if len(typed) != len(table.players) or not all(typed):
        raise UnreadableError("score-missing")
    scores = [read_number(each, -limits.POINTS, limits.POINTS) for each in typed]
    if unit != "cards":
        return scores
    piles = list(zip(table.players, scores, strict=True))
    return [points for _player, points in from_piles(piles, still_there(table.game).state.rules)]


def excess(table: TournamentTable, scores: Sequence[int]) -> tuple[int, int] | None:
    """Return the total and the most that the deck can give, if the total is more."""
    total = sum(max(each, 0) for each in scores)
    most = still_there(table.game).state.rules.most_sets
    return (total, most) if total > most else None


def form_fields(table: TournamentTable, typed: Sequence[str]) -> dict[str, object]:
    doubt = excess(table, scores_in(table, typed, "sets")) if typed else None
    return {"table": table, "table_id": table_id(table), "scores": typed, "excess": doubt}
