"""The host's taps: the tables' results, the clock, the players and the steps."""

from collections.abc import Callable, Iterable
from typing import Annotated

from setref import limits
from setref.errors import ImpossibleError
from setref.records.stamps import now
from setref.referee.results import Report
from setref.tournaments import reseating
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.host_notes import MOST_MINUTES, Piles, RoundClock, scores_at
from setref.tournaments.organiser import Organiser, check_round_is_over
from setref.ui.page.render import plain_texts
from setref.ui.text import Block, Line
from setref.ui.views import tournament as tournament_views
from setref.web.taps import (
    Flag,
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
from setref.web.tournament.served import ServedTournament
from setref.web.wording import refusal_text

_DIALOGS = "tournament/host_dialogs.html"
_ASKED_BACK = ("tables-open", "round-played", "seats-played", "tie-unsettled")
"""The refusals that the host can overrule or settle."""


def step_id(served: ServedTournament) -> str:
    return served.crosstable.tournament.steps[-1].id


def clock_id(served: ServedTournament) -> str:
    return " ".join(map(str, [served.crosstable.state.rounds[-1].tables[0], *served.clock]))


def _table(served: ServedTournament, text: str) -> TournamentTable:
    table = served.crosstable.table_of(text.partition(" ")[0])
    return still_there(table if table and scores.table_id(table) == text else None)


LastStep = Annotated[
    str, from_text(lambda it, text: still_there((text == step_id(it) and text) or None))
]
ThisClock = Annotated[
    RoundClock, from_text(lambda it, text: still_there(it.clock if text == clock_id(it) else None))
]
ThisTable = Annotated[TournamentTable, from_text(_table)]


@dialog(_DIALOGS, Link.HOST)
def menu(served: ServedTournament) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, Link.HOST)
def players(served: ServedTournament) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, Link.HOST)
def earlier(served: ServedTournament) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, Link.HOST)
def finalists(served: ServedTournament, step: LastStep) -> dict[str, object]:
    return {}


@dialog(scores.DIALOGS, Link.HOST)
def result(served: ServedTournament, table: ThisTable, score: Texts) -> dict[str, object]:
    standing = scores_at(table) if table.game and table.game.over else []
    return scores.form_fields(table, score) | {"scores": score or standing}


@tap(Link.HOST)
def enter(
    served: ServedTournament, table: ThisTable, score: Texts, unit: Text, anyway: Flag
) -> Then | None:
    points = scores.scores_in(table, score, unit)
    if scores.excess(table, points) and not anyway:
        return then("result", table=scores.table_id(table), score=points)
    _record(served, table, Piles.of(table, points))
    return None


@tap(Link.HOST)
def confirm(served: ServedTournament, table: ThisTable, score: Texts) -> None:
    _record(served, table, _sent(served, table, score))


@tap(Link.HOST)
def discard(served: ServedTournament, table: ThisTable, score: Texts) -> None:
    piles = _sent(served, table, score)
    served.note(lambda notes: notes.without(lambda it: it == piles))


def _sent(served: ServedTournament, table: TournamentTable, score: Texts) -> Piles:
    waiting = served.notes.waiting(table)
    return still_there(next((it for it in waiting if list(map(str, it.scores)) == score), None))


def _record(served: ServedTournament, table: TournamentTable, piles: Piles) -> None:
    if not (table.game and table.game.over and scores_at(table) == piles.scores):
        report = Report([], piles.scores, False, now(), table=table.label, replace=True)
        served.site.referee.result(report._replace(tournament=served.id))
    served.note(lambda notes: notes.without(lambda it: it.game == piles.game))


@tap(Link.HOST)
def start_clock(served: ServedTournament, clock: ThisClock) -> None:
    _set(served, clock.started(served.site.clock()))


@tap(Link.HOST)
def pause_clock(served: ServedTournament, clock: ThisClock) -> None:
    _set(served, clock.paused(served.site.clock()))


@tap(Link.HOST)
def extend_clock(served: ServedTournament, clock: ThisClock) -> None:
    _set(served, clock.extended(served.site.clock()))


@tap(Link.HOST)
def set_clock(
    served: ServedTournament, clock: ThisClock, minutes: Annotated[int, number(0, MOST_MINUTES)]
) -> None:
    _set(served, RoundClock.of(minutes))


def _set(served: ServedTournament, clock: RoundClock) -> None:
    served.note(lambda notes: notes.with_clock(served.crosstable, clock))


@tap(Link.HOST)
def join(served: ServedTournament, name: Text) -> None:
    change = _organiser(served).reseat(lambda it: reseating.joining(it, name))
    _say(served, tournament_views.reseated(change))


@tap(Link.HOST)
def leave(served: ServedTournament, player: Text) -> None:
    change = _organiser(served).reseat(lambda it: reseating.leaving(it, player))
    _say(served, tournament_views.reseated(change))


@tap(Link.HOST)
def next_round(served: ServedTournament, step: LastStep, force: Flag, choose: Texts) -> Then | None:
    return _asking(served, "next_round", force, lambda it: it.next_round(force, choose))


@tap(Link.HOST)
def final(
    served: ServedTournament,
    step: LastStep,
    count: Annotated[int, number(2, limits.TOURNAMENT_PLAYERS)],
    force: Flag,
    choose: Texts,
) -> Then | None:
    return _asking(served, "final", force, lambda it: it.final(count, force, choose), count)


@tap(Link.HOST)
def undo(served: ServedTournament, step: LastStep, force: Flag) -> Then | None:
    return _asking(
        served, "undo", force, lambda it: _say(served, tournament_views.undone(it.undo(force)))
    )


@tap(Link.HOST)
def end(served: ServedTournament, step: LastStep, force: Flag, choose: Texts) -> Then | None:
    def act(organiser: Organiser) -> None:
        check_round_is_over(served.crosstable, force)
        organiser.end(choose)

    return _asking(served, "end", force, act)


@dialog(_DIALOGS, Link.HOST)
def question(
    served: ServedTournament,
    step: LastStep,
    again: Text,
    code: Text,
    items: Texts,
    places: Text,
    count: Text,
    force: Flag,
) -> dict[str, object]:
    fields = {"step": step, "count": count, "force": force or code != "tie-unsettled"}
    return {"again": again, "code": code, "items": items, "places": places, "fields": fields}


def _asking(
    served: ServedTournament,
    name: str,
    force: bool,
    act: Callable[[Organiser], object],
    count: int | None = None,
) -> Then | None:
    served.said = []
    try:
        act(_organiser(served))
    except ImpossibleError as error:
        if error.code not in _ASKED_BACK:
            raise
        items = error.fields.get("players") or error.fields["tables"]
        asked = {"code": error.code, "items": items, "places": error.fields.get("count")}
        return then("question", step=step_id(served), again=name, force=force, count=count, **asked)
    served.said += map(refusal_text, served.site.referee.notices())
    return None


def _organiser(served: ServedTournament) -> Organiser:
    return Organiser(served.site.referee.store, served.id)


def _say(served: ServedTournament, blocks: Iterable[Block]) -> None:
    served.said = plain_texts([next(each for each in blocks if isinstance(each, Line))])
