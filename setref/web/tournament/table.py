"""The taps by which a tournament's table sends its piles."""

from typing import Annotated

from setref.errors import ImpossibleError
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.host_notes import HostNotes, Piles
from setref.web.taps import Flag, Link, Text, Texts, Then, dialog, from_text, still_there, tap, then
from setref.web.tournament.scores import DIALOGS, excess, form_fields, scores_in, table_id
from setref.web.tournament.served import NumberedTable

_MOST_REPORTS = 4


def _own_table(served: NumberedTable, text: str) -> TournamentTable:
    table = served.seating
    return still_there(table if table and table.game and table_id(table) == text else None)


OwnTable = Annotated[TournamentTable, from_text(_own_table)]


@dialog(DIALOGS, Link.TOURNAMENT_TABLE)
def piles(served: NumberedTable, table: OwnTable, score: Texts) -> dict[str, object]:
    return form_fields(table, score)


@tap(Link.TOURNAMENT_TABLE)
def send(
    served: NumberedTable, table: OwnTable, score: Texts, unit: Text, anyway: Flag
) -> Then | None:
    scores = scores_in(table, score, unit)
    if excess(table, scores) and not anyway:
        return then("piles", table=table_id(table), score=scores)
    sent = Piles.of(table, scores)

    def add(notes: HostNotes) -> HostNotes:
        if sent not in notes.piles and len(notes.waiting(table)) >= _MOST_REPORTS:
            raise ImpossibleError("too-many-reports")
        return notes if sent in notes.piles else notes._replace(piles=[*notes.piles, sent])

    served.tournament.note(add)
    return None
