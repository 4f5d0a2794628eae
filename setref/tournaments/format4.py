"""Tournaments of format 4, which kept no steps: only how things stood at the last change."""

from setref import limits
from setref.errors import UnreadableError
from setref.notation.setups import read_players
from setref.records.fields import field, id_in, texts_in, time_data, time_in
from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.facts import TICK, Anonymised, Ended, Roll, Seated, Step, Tournament

VERSION = 4
_MARK = "4:"
"""What the id of a migrated step begins with. Every folder gives such a step the same id."""


def migrated(tournament: Tournament, data: object) -> Tournament:
    """With the steps that lead to that state. An entrant's id is their place in the list."""
    players = read_players(texts_in(data, "players"), limits.TOURNAMENT_PLAYERS)
    ids = {name_key(name): str(place) for place, name in enumerate(players, start=1)}
    absent = tuple(ids[key] for key in map(name_key, texts_in(data, "absent")) if key in ids)
    at = time_in(data, "changed_at")
    roll = Roll(dict(zip(ids.values(), players, strict=True)), absent)
    steps = [Step(f"{_MARK}{time_data(at)}{''.join(tournament.forgotten)}", at, roll)]
    rounds = field(data, "rounds", list)
    for number, listed in enumerate(rounds, start=1):
        tables = [id_in({"rounds": it}, "rounds") for it in texts_in({"rounds": listed}, "rounds")]
        if not tables:
            raise UnreadableError("bad-field", key="rounds")
        seated_at = tournament.started_at - (limits.TOURNAMENT_ROUNDS - number) * TICK
        steps.append(Step(_MARK + tables[0], seated_at, Seated(number, dict.fromkeys(tables, ()))))
    for entrant, name in roll.names.items():
        if name in tournament.forgotten:
            steps.append(Step(_MARK + name, tournament.started_at, Anonymised(entrant, name)))
    if field(data, "over", bool):
        steps.append(Step(f"{_MARK}end", at, Ended()))
    rules = tournament.rules.among(players).renamed(lambda name: ids[name_key(name)])
    return tournament._replace(rules=rules, steps=tuple(steps))


def with_seats(crosstable: Crosstable) -> Tournament:
    """Before the round in play is reseated, its step learns from the games who sits where."""
    tournament, round_ = crosstable.tournament, crosstable.state.rounds[-1]
    if any(sent[0] for sent in round_.seats.values()):
        return tournament
    seats = (table.seats.values() for table in crosstable.round(crosstable.last))
    ids = (tuple(entrant.id for entrant in each if entrant.id) for each in seats)
    action = Seated(crosstable.last, dict(zip(round_.tables, ids, strict=True)))
    key = _MARK + round_.tables[0]
    steps = (it._replace(action=action) if it.id == key else it for it in tournament.steps)
    return tournament._replace(steps=tuple(steps))
