"""Turns a game's facts into plain data and back, for both game files and JSON exports."""

from collections.abc import Callable, Mapping
from typing import assert_never, get_args

from setref import limits
from setref.errors import UnreadableError
from setref.notation.cards.codes import CARD_OF_CODE, code_of
from setref.notation.names import read_game_name, read_name, read_text
from setref.notation.setups import PENALTIES, read_players
from setref.records.fields import (
    Data,
    field,
    id_in,
    name_in,
    number_in,
    optional,
    points_in,
    texts_in,
    time_data,
    time_in,
)
from setref.rules import events
from setref.rules.cards import ATTRIBUTES, DECKS, FULL, Card
from setref.rules.events import Entry, Event, Header, Setup
from setref.rules.house import Rules
from setref.rules.modes import MODES

FORMAT = "setref-game"
VERSION = 6
"""The format version of everything that is written. All earlier versions can still be read."""
KINDS: dict[str, type[Event]] = {kind.kind: kind for kind in get_args(Event)}

_FLAGS = ("point", "miss", "merge", "replaces", "reported")
"""These fields of an event are written only when they are true."""
_RECOUNT_KEYS = {"table": "counted_table", "deck": "counted_deck"}
"""A recount's fields get other keys, since an exported entry has `table` and `deck` too."""


def rules_data(rules: Rules) -> Data:
    """Return the rules that differ from those in the box, as plain data."""

    def as_data(rules: Rules) -> Data:
        names = {"deck": rules.deck.name, "mode": rules.mode.name, "penalty": rules.penalty.value}
        return (
            rules._asdict()
            | names
            | {"no_penalty": list(rules.no_penalty), "head_start": dict(rules.head_start)}
        )

    box = as_data(Rules())
    return {key: value for key, value in as_data(rules).items() if value != box[key]}


def header_data(header: Header) -> Data:
    setup = header.setup
    return {
        "format": FORMAT,
        "version": VERSION,
        "id": header.id,
        "name": setup.name,
        "started_at": time_data(header.started_at),
        "match": setup.match,
        "round": setup.round,
        "start": {"players": list(setup.players), "rules": rules_data(setup.rules)},
        **({"forgotten": list(header.forgotten)} if header.forgotten else {}),
        **({"table_of": setup.tournament} if setup.tournament else {}),
        **({"entrants": list(setup.entrants)} if setup.entrants else {}),
    }


def event_data(event: Event, card: Callable[[Card], object] = Card._asdict) -> Data:
    """Return the event as plain data, with each card written by the function `card`."""
    data: Data = {"kind": event.kind}
    data.update((_RECOUNT_KEYS.get(key, key), value) for key, value in vars(event).items())
    data = {key: value for key, value in data.items() if value or key not in _FLAGS}
    if "scores" in data:
        data["scores"] = [{"player": player, "score": score} for player, score in data["scores"]]
    if "cards" in data:
        data["cards"] = [card(each) for each in data["cards"]]
    return data


def entry_data(entry: Entry) -> Data:
    """Return the entry in the short form of a game file, with codes for cards."""
    return {"at": time_data(entry.at), **event_data(entry.event, card=code_of)}


def read_header(data: object) -> Header:
    """Read a header of any format version up to the current one, and refuse a newer one."""
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise UnreadableError("not-a-game")
    version = number_in(data, "version", 1, 10**9)
    if version > VERSION:
        raise UnreadableError("newer-format", version=version, known=VERSION)
    start = field(data, "start", dict)
    setup = Setup(
        players=read_players(texts_in(start, "players")),
        rules=rules_in(field(start, "rules", dict)),
        name=optional(data, "name", lambda: read_game_name(field(data, "name", str))),
        match=optional(data, "match", lambda: id_in(data, "match")),
        round=number_in(data, "round", 1, 10**9),
        tournament=optional(data, "table_of", lambda: id_in(data, "table_of")),
        entrants=tuple(optional(data, "entrants", lambda: texts_in(data, "entrants")) or ()),
    )
    if len(setup.entrants) not in (0, len(setup.players)):
        raise UnreadableError("bad-field", key="entrants")
    forgotten = tuple(map(read_name, texts_in(data, "forgotten"))) if "forgotten" in data else ()
    return Header(id_in(data, "id"), time_in(data, "started_at"), setup, forgotten)


def read_entry(data: Data) -> Entry:
    kind = field(data, "kind", str)
    if kind not in KINDS:
        raise UnreadableError("unknown-kind", kind=kind)
    return Entry(time_in(data, "at"), _read_event(KINDS[kind], data))


def _cards_in(data: Data) -> tuple[Card, ...]:
    """Read an entry's cards, which are codes in a game file and objects in an export."""
    try:
        cards = [
            CARD_OF_CODE[card] if type(card) is str else Card(*(card[name] for name in ATTRIBUTES))
            for card in field(data, "cards", list)
        ]
    except (KeyError, TypeError, ValueError):
        raise UnreadableError("bad-field", key="cards") from None
    return tuple(cards)


def rules_in(data: Data) -> Rules:
    """Read the rules that `rules_data` wrote. Refuse a rule or a value that is unknown."""

    def choice(key: str, choices: Mapping[str, object]) -> object:
        return choices.get(field(data, key, str))

    readers: dict[str, Callable[[], object]] = {
        "deck": lambda: choice("deck", DECKS),
        "mode": lambda: choice("mode", MODES),
        "penalty": lambda: choice("penalty", PENALTIES),
        "floor": lambda: field(data, "floor", bool),
        "no_penalty": lambda: tuple(map(read_name, texts_in(data, "no_penalty"))),
        "head_start": lambda: _head_starts_in(field(data, "head_start", dict)),
        "first_to": lambda: number_in(data, "first_to", 1, limits.POINTS),
    }
    rules: Data = {key: readers[key]() if key in readers else None for key in data}
    for key, value in rules.items():
        if value is None:  # Judging by other rules than the game's would give wrong scores.
            raise UnreadableError("unknown-rule", key=key)
    return Rules(**rules)


def _head_starts_in(data: Data) -> tuple[tuple[str, int], ...]:
    return tuple((read_name(name), points_in(data, name)) for name in data)


def _target_in(data: Data) -> int:
    return number_in(data, "target", 1, limits.ENTRIES)


def _count_in(data: Data, key: str) -> int:
    return number_in(data, key, 0, len(FULL.cards))


def _read_event(kind: type[Event], data: Data) -> Event:
    if issubclass(kind, events.Claim):
        return events.Claim(name_in(data), _cards_in(data))
    if issubclass(kind, events.Point | events.Miss | events.Join | events.Leave):
        return kind(name_in(data))
    if issubclass(kind, events.NoSet | events.End | events.Undo | events.Redo):
        return kind()
    if issubclass(kind, events.Rename):
        return events.Rename(name_in(data, "old"), name_in(data, "new"), data.get("merge") is True)
    if issubclass(kind, events.Void):
        return events.Void(_target_in(data))
    if issubclass(kind, events.Fix):
        player = optional(data, "player", lambda: name_in(data))
        point, miss = data.get("point") is True, data.get("miss") is True
        return events.Fix(_target_in(data), player, _cards_in(data), point, miss)
    if issubclass(kind, events.Adjust):
        why = optional(data, "why", lambda: read_text(field(data, "why", str)))
        return events.Adjust(name_in(data), points_in(data, "points"), why=why)
    if issubclass(kind, events.Recount):
        deck = optional(data, "counted_deck", lambda: _count_in(data, "counted_deck"))
        return events.Recount(_count_in(data, "counted_table"), deck)
    if issubclass(kind, events.Result):
        rows = field(data, "scores", list)
        scores = tuple((name_in(row), points_in(row, "score")) for row in rows)
        return events.Result(scores, data.get("replaces") is True, data.get("reported") is True)
    assert_never(kind)
