"""Reads tournaments of format 4, which kept no steps but only how things last stood."""

from setref import limits
from setref.errors import UnreadableError
from setref.notation.setups import read_players
from setref.records.fields import field, id_in, texts_in, time_data, time_in
from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.facts import TICK, Anonymised, Ended, Roll, Seated, Step, Tournament

VERSION = 4
_MARK = "4:"
"""The prefix of a migrated step's id. Every folder derives the same ids, so copies merge."""


def migrated(tournament: Tournament, data: object) -> Tournament:
    """Return the tournament with steps that lead to the state in `data`.

    Each entrant's id is their place in the list of players.
    """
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
    """Return the tournament with the latest round's seats filled in from its games.

    A round of format 4 lists only its tables, and reseating has to know who sits at each.
    """
    tournament, round_ = crosstable.tournament, crosstable.state.rounds[-1]
    if any(sent[0] for sent in round_.seats.values()):
        return tournament
    seats = (table.seats.values() for table in crosstable.round(crosstable.last))
    ids = (tuple(entrant.id for entrant in each if entrant.id) for each in seats)
    action = Seated(crosstable.last, dict(zip(round_.tables, ids, strict=True)))
    key = _MARK + round_.tables[0]
    steps = (it._replace(action=action) if it.id == key else it for it in tournament.steps)
    return tournament._replace(steps=tuple(steps))
