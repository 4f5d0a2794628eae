"""The facts of a tournament to and from plain data, for its file and for exports."""

from setref import limits
from setref.errors import UnreadableError
from setref.notation.names import read_name, read_text
from setref.notation.setups import read_players
from setref.records.codec import rules_data, rules_in
from setref.records.fields import Data, field, id_in, number_in, texts_in, time_data, time_in
from setref.tournaments.facts import SEATINGS, Tournament


def tournament_data(tournament: Tournament) -> Data:
    times = {key: time_data(getattr(tournament, key)) for key in ("started_at", "changed_at")}
    lists = {key: list(getattr(tournament, key)) for key in ("players", "absent", "forgotten")}
    rest = {"rules": rules_data(tournament.rules), "rounds": list(map(list, tournament.rounds))}
    return tournament._asdict() | times | lists | rest


def read_tournament(data: object) -> Tournament:
    rounds = [texts_in({"rounds": each}, "rounds") for each in field(data, "rounds", list)]
    if not (0 < len(rounds) <= limits.TOURNAMENT_ROUNDS and all(rounds)):
        raise UnreadableError("bad-field", key="rounds")
    if (seating := field(data, "seating", str)) not in SEATINGS:
        raise UnreadableError("unknown-rule", key="seating")
    return Tournament(
        id=id_in(data, "id"),
        name=read_text(field(data, "name", str), limits.TOURNAMENT_NAME_CHARACTERS),
        started_at=time_in(data, "started_at"),
        changed_at=time_in(data, "changed_at"),
        table_size=number_in(data, "table_size", 2, limits.PLAYERS),
        seating=seating,
        seed=number_in(data, "seed", 0, 10**9),
        rules=rules_in(field(data, "rules", dict)),
        players=read_players(texts_in(data, "players"), limits.TOURNAMENT_PLAYERS),
        absent=tuple(map(read_name, texts_in(data, "absent"))),
        rounds=tuple(tuple(id_in({"rounds": it}, "rounds") for it in each) for each in rounds),
        over=field(data, "over", bool),
        forgotten=tuple(map(read_name, texts_in(data, "forgotten"))),
    )
