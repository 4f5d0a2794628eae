"""Turns the facts of a tournament into plain data and back, for its file and for exports."""

from collections.abc import Callable
from typing import Any

from setref import limits
from setref.errors import UnreadableError
from setref.notation.names import read_name, read_text
from setref.records.codec import VERSION, rules_data, rules_in
from setref.records.fields import (
    Data,
    field,
    id_in,
    name_in,
    number_in,
    optional,
    texts_in,
    time_data,
    time_in,
)
from setref.tournaments import facts, format4
from setref.tournaments.facts import SEATINGS, TIE_BREAKS, Step, Tournament
from setref.tournaments.state import TournamentState

FORMAT = "setref-tournament"
"""The `format` of a tournament's own document, in an export that has none of its tables."""

_KINDS: dict[str, Callable[..., facts.Action]] = {
    "roll": facts.Roll,
    "round": facts.Seated,
    "tables": facts.Added,
    "let-stand": facts.Upheld,
    "join": facts.Joined,
    "leave": facts.Left,
    "move": facts.Moved,
    "end": facts.Ended,
    "rename": facts.Renamed,
    "merge": facts.Unified,
    "forget": facts.Anonymised,
    "undo": facts.Undone,
}
_NOT_IN_FORMAT_5: dict[str, Data] = {"round": {"chosen": None}, "leave": {"chosen": ()}}
"""The fields that a step of each kind may lack, with the values that they then have."""


def kind_of(action: facts.Action) -> str:
    """Return the name under which an action is stored, such as "join"."""
    return next(kind for kind, made in _KINDS.items() if type(action) is made)


def tournament_data(tournament: Tournament) -> Data:
    """Return a summary of how the tournament stands, and the facts, which alone are read back."""
    state = TournamentState(tournament)
    data = {
        "id": tournament.id,
        "name": tournament.name,
        "started_at": time_data(tournament.started_at),
        "changed_at": time_data(tournament.changed_at),
        "table_size": tournament.table_size,
        "seating": tournament.seating,
        "seed": tournament.seed,
        "rules": rules_data(tournament.rules.renamed(lambda each: state.by_id[each].name)),
        "players": [each.name for each in state.entrants],
        "absent": [each.name for each in state.entrants if not each.present],
        "rounds": [list(round_.tables) for round_ in state.rounds],
        "over": state.over,
        "forgotten": list(tournament.forgotten),
    }
    steps = [
        {"id": key, "at": time_data(at), "kind": kind_of(action), **action._asdict()}
        | ({"part_of": part_of} if part_of else {})
        for key, at, action, part_of in tournament.steps
    ]
    more = {"tie_break": tournament.tie_break, "rules_by_id": rules_data(tournament.rules)}
    if tournament.listed_at:
        more["listed_at"] = time_data(tournament.listed_at)
    return data | {"version": VERSION, **more, "steps": steps}


def read_tournament(data: object) -> Tournament:
    """Read a tournament of any format version. Refuse data that does not replay."""
    given: Data = {"version": format4.VERSION, "tie_break": TIE_BREAKS[0]} | field(
        {"tournament": data}, "tournament", dict
    )
    if (version := number_in(given, "version", 1, 10**9)) > VERSION:
        raise UnreadableError("newer-format", version=version, known=VERSION)
    has_steps = version > format4.VERSION
    for key, choices in (("seating", SEATINGS), ("tie_break", TIE_BREAKS)):
        if field(given, key, str) not in choices:
            raise UnreadableError("unknown-rule", key=key)
    tournament = Tournament(
        id=id_in(given, "id"),
        name=read_text(field(given, "name", str), limits.TOURNAMENT_NAME_CHARACTERS),
        started_at=time_in(given, "started_at"),
        table_size=number_in(given, "table_size", 2, limits.PLAYERS),
        seating=given["seating"],
        tie_break=given["tie_break"],
        seed=number_in(given, "seed", 0, 10**9),
        rules=rules_in(field(given, "rules_by_id" if has_steps else "rules", dict)),
        forgotten=tuple(map(read_name, texts_in(given, "forgotten"))),
        listed_at=optional(given, "listed_at", lambda: time_in(given, "listed_at")),
    )
    if has_steps:
        tournament = tournament._replace(steps=tuple(map(_step, field(given, "steps", list))))
    else:
        tournament = format4.migrated(tournament, given)
    try:  # A step may name an entrant who never came.
        state = TournamentState(tournament)
        tournament.rules.renamed(lambda each: state.by_id[each].name)
    except LookupError:
        raise UnreadableError("bad-field", key="steps") from None
    if not 0 < len(state.rounds) <= limits.TOURNAMENT_ROUNDS:
        raise UnreadableError("bad-field", key="rounds")
    return tournament


def _step(data: object) -> Step:
    """Read one step, whose keys are the fields of its action."""
    if (kind := field(data, "kind", str)) not in _KINDS:
        raise UnreadableError("unknown-kind", kind=kind)
    made: Any = _KINDS[kind]
    assert isinstance(data, dict)
    given = {key: it for key, it in _NOT_IN_FORMAT_5.get(kind, {}).items() if data.get(key) is None}
    action = made(*(given[key] if key in given else _value(data, key) for key in made._fields))
    part_of = optional(data, "part_of", lambda: field(data, "part_of", str))
    return Step(field(data, "id", str), time_in(data, "at"), action, part_of)


def _value(data: Any, key: str) -> object:
    """Read and check one field of an action. The field's name tells its type."""
    if key in ("names", "moves", "tables"):
        items = field(data, key, dict)
        if key == "tables":
            if not items:
                raise UnreadableError("bad-field", key=key)
            return {id_in({key: it}, key): tuple(texts_in(items, it)) for it in items}
        return {it: name_in(items, it) if key == "names" else id_in(items, it) for it in items}
    if key in ("absent", "seeds", "chosen", "entrants"):
        return tuple(texts_in(data, key))
    if key == "number":
        return number_in(data, key, 1, limits.TOURNAMENT_ROUNDS)
    return name_in(data, key) if key in ("name", "old") else field(data, key, str)
