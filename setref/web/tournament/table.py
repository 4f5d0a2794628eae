"""The taps by which a tournament's table sends its piles, or corrects them."""

from typing import Annotated

from setref.errors import ImpossibleError
from setref.rules.events import Result
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.reports import piles_in, result_for
from setref.web.taps import Link, Text, Texts, Then, dialog, tap, then
from setref.web.tournament import scores
from setref.web.tournament.scores import Seated
from setref.web.tournament.served import NumberedTable

_MOST_REPORTS = 5


def _own(served: NumberedTable, _text: str) -> TournamentTable | None:
    return served.seating


OwnTable = Annotated[Seated, scores.table_field(_own, scores.table_id)]
OwnResult = Annotated[Seated, scores.table_field(_own, scores.result_id)]


@dialog(scores.DIALOGS, Link.TOURNAMENT_TABLE)
def piles(served: NumberedTable, table: OwnTable, queried: Texts) -> dict[str, object]:
    return scores.form_fields(table, queried)


@tap(Link.TOURNAMENT_TABLE)
def send(
    served: NumberedTable, table: OwnResult, score: Texts, unit: Text, insist: Text
) -> Then | None:
    """Make the piles the table's result at once, in place of whatever it had."""
    game = table.game
    sent = scores.piles_of(game, score, unit)
    if scores.needs_query(game, sent, insist):
        return then("piles", table=scores.table_id(table.table), queried=sent)
    if not (game.over and sent == piles_in(game)):
        if sum(isinstance(each.event, Result) for each in game.rulings) >= _MOST_REPORTS:
            raise ImpossibleError("too-many-reports")
        served.playing.record(result_for(game, sent, reported=True))
    return None
