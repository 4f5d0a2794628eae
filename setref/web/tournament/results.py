"""The host's taps on the tables' results, and on the round's clock."""

from typing import Annotated

from setref.rules.events import End
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.host_notes import MOST_MINUTES, RoundClock
from setref.tournaments.reports import result_for
from setref.web.taps import (
    Link,
    Text,
    Texts,
    Then,
    dialog,
    from_text,
    number,
    still_there,
    tap,
    then,
)
from setref.web.tournament import scores
from setref.web.tournament.scores import Seated
from setref.web.tournament.served import ServedTournament


def clock_id(served: ServedTournament) -> str:
    return " ".join(map(str, [served.crosstable.state.rounds[-1].tables[0], *served.clock]))


def _clock(served: ServedTournament, text: str) -> RoundClock:
    return still_there(served.clock if text == clock_id(served) else None)


def _table(served: ServedTournament, text: str) -> TournamentTable | None:
    return served.crosstable.table_of(text.partition(" ")[0])


ThisClock = Annotated[RoundClock, from_text(_clock)]
ThisTable = Annotated[Seated, scores.table_field(_table, scores.table_id)]
ThisResult = Annotated[Seated, scores.table_field(_table, scores.result_id)]


@dialog(scores.DIALOGS, Link.HOST)
def result(served: ServedTournament, table: ThisTable, queried: Texts) -> dict[str, object]:
    return scores.form_fields(table, queried)


@tap(Link.HOST)
def enter(
    served: ServedTournament, table: ThisResult, score: Texts, unit: Text, insist: Text
) -> Then | None:
    """Give a table its result, which also closes it to the players."""
    piles = scores.piles_of(table.game, score, unit)
    if scores.needs_query(table.game, piles, insist):
        return then("result", table=scores.table_id(table.table), queried=piles)
    served.record(table.game, result_for(table.game, piles, reported=False))
    return None


@tap(Link.HOST)
def settle(served: ServedTournament, table: ThisResult) -> None:
    served.note(lambda notes: notes.with_settled(table.game))


@tap(Link.HOST)
def end_game(served: ServedTournament, table: ThisResult) -> None:
    """End a table's game at the score that stands."""
    served.record(table.game, End())


@tap(Link.HOST)
def start_clock(served: ServedTournament, clock: ThisClock) -> None:
    served.set_clock(clock.started(served.site.clock()))


@tap(Link.HOST)
def pause_clock(served: ServedTournament, clock: ThisClock) -> None:
    served.set_clock(clock.paused(served.site.clock()))


@tap(Link.HOST)
def extend_clock(served: ServedTournament, clock: ThisClock) -> None:
    served.set_clock(clock.extended(served.site.clock()))


@tap(Link.HOST)
def set_clock(
    served: ServedTournament, clock: ThisClock, minutes: Annotated[int, number(0, MOST_MINUTES)]
) -> None:
    served.set_clock(RoundClock.of(minutes))
