"""The host's taps that move a tournament on: its rounds, its players, and taking a step back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

from setref import limits
from setref.errors import ImpossibleError, UnreadableError
from setref.tournaments import finals, reseating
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
    one_of,
    still_there,
    tap,
    then,
)
from setref.web.tournament.scores import result_id, table_id
from setref.web.tournament.served import ServedTournament

_DIALOGS = "tournament/steps.html"
_ENDING = "ending"


def _last_step(served: ServedTournament, text: str) -> str:
    return still_there(text if text == served.step_id else None)


LastStep = Annotated[str, from_text(_last_step)]
"""The id of the tournament's last step, if no other has been taken since."""
Onward = Annotated[str, one_of({name: name for name in ("next_round", "final", "end", "leave")})]
"""The name of the tap that a question is asked for."""


@dialog(_DIALOGS, Link.HOST)
def menu(served: ServedTournament) -> dict[str, object]:
    return {"undoes": tournament_views.last_step(served.crosstable)}


@dialog(_DIALOGS, Link.HOST)
def players(served: ServedTournament) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, Link.HOST)
def ranking(served: ServedTournament) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, Link.HOST)
def earlier(served: ServedTournament) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, Link.HOST)
def finalists(served: ServedTournament, step: LastStep) -> dict[str, object]:
    return {}


@tap(Link.HOST)
def join(served: ServedTournament, name: Text) -> None:
    change = served.organiser.reseat(lambda it: reseating.joining(it, name))
    served.say(partial(tournament_views.reseated, change))


@tap(Link.HOST)
def leave(served: ServedTournament, player: Text, choose: Texts) -> Then | None:
    def take() -> None:
        change = served.organiser.reseat(lambda it: reseating.leaving(it, player, choose))
        served.say(partial(tournament_views.reseated, change))

    return _unless_tied(take, choose, step=served.step_id, onward="leave", player=player)


@tap(Link.HOST)
def next_round(served: ServedTournament, step: LastStep, seen: Texts, choose: Texts) -> Then | None:
    force, let_stand = bool(served.crosstable.still_out), bool(served.crosstable.dispute)
    take = partial(served.organiser.next_round, force, choose, let_stand)
    return _go_on(served, "next_round", seen, choose, take)


@tap(Link.HOST)
def final(
    served: ServedTournament,
    step: LastStep,
    count: Annotated[int, number(2, limits.TOURNAMENT_PLAYERS)],
    seen: Texts,
    choose: Texts,
) -> Then | None:
    take = partial(served.organiser.final, count, bool(served.crosstable.still_out), choose)
    return _go_on(served, "final", seen, choose, take, count)


@tap(Link.HOST)
def end(served: ServedTournament, step: LastStep, seen: Texts, choose: Texts) -> Then | None:
    if _ENDING in seen and _level(served, "end") and not choose:
        raise UnreadableError("champion-not-chosen")
    take = partial(served.organiser.end, choose, bool(served.crosstable.dispute))
    return _go_on(served, "end", seen, choose, take)


@dialog(_DIALOGS, Link.HOST)
def going_on(
    served: ServedTournament, step: LastStep, onward: Onward, count: Text
) -> dict[str, object]:
    """List all that the host should know before a step. Its button names each of those things."""
    fields = {"step": step, "count": count, "seen": _concerns(served, onward)}
    return {"onward": onward, "fields": fields, "level": _level(served, onward)}


@dialog(_DIALOGS, Link.HOST)
def tie(
    served: ServedTournament,
    step: LastStep,
    onward: Onward,
    count: Text,
    player: Text,
    seen: Texts,
    chosen: Texts,
    level: Texts,
    places: Annotated[int, number(1, limits.TOURNAMENT_PLAYERS)],
) -> dict[str, object]:
    fields = {"step": step, "count": count, "player": player, "seen": seen}
    return {"onward": onward, "fields": fields, "chosen": chosen, "level": level, "places": places}


@tap(Link.HOST)
def undo(served: ServedTournament, step: LastStep, force: Flag) -> Then | None:
    try:
        served.say(partial(tournament_views.undone, served.organiser.undo(force)))
    except ImpossibleError as error:
        if error.code not in ("round-played", "seats-played"):
            raise
        whole = error.code == "round-played"
        return then("undoing", step=step, tables=error.fields["tables"], whole=whole)
    return None


@dialog(_DIALOGS, Link.HOST)
def undoing(
    served: ServedTournament, step: LastStep, tables: Texts, whole: Flag
) -> dict[str, object]:
    return {"tables": tables, "whole": whole}


def _level(served: ServedTournament, onward: str) -> list[str]:
    """Return the players between whom the host must choose the champion, if this is the end."""
    ending = onward == "end" and not served.crosstable.state.over
    return finals.level_in_last_game(served.crosstable) if ending else []


def _concerns(served: ServedTournament, onward: str) -> list[str]:
    """Return an id for each thing that the host must have seen before this step is taken."""
    crosstable = served.crosstable
    concerns = [*map(table_id, crosstable.still_out), *map(result_id, served.changed)]
    concerns += [str(crosstable.dispute)] if crosstable.dispute else []
    return concerns + ([_ENDING] if onward == "end" else [])


def _go_on(
    served: ServedTournament,
    onward: str,
    seen: Sequence[str],
    chosen: Sequence[str],
    step: Callable[[], object],
    count: int | None = None,
) -> Then | None:
    """Take a step, but first ask about whatever the host has not `seen`."""
    asked = {"step": served.step_id, "onward": onward, "count": count}
    if not set(_concerns(served, onward)) <= set(seen):
        return then("going_on", **asked)

    def take() -> None:
        step()
        served.say()

    return _unless_tied(take, chosen, seen=seen, **asked)


def _unless_tied(take: Callable[[], None], chosen: Sequence[str], **asked: object) -> Then | None:
    """Take a step, or ask about the tie that stops it. Choices in other ties are kept."""
    try:
        take()
    except ImpossibleError as error:
        if error.code != "tie-unsettled":
            raise
        level, places = error.fields["players"], error.fields["count"]
        return then("tie", chosen=chosen, level=level, places=places, **asked)
    return None
