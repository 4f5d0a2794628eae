"""The facts of a game without a player's name. Every score stays as it is."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count

from setref import limits
from setref.notation.mentions import without_mentions
from setref.rules import events
from setref.rules.events import Entry, Event, Header
from setref.rules.game import Game, replay
from setref.rules.players import name_key

Aliases = Mapping[str, str]
"""By the key of a name, the neutral one that takes its place."""


def names_in(header: Header, happened: Iterable[Event]) -> list[str]:
    """Every name, as often and in the order that it was written."""
    names: list[str] = []

    def note(name: str) -> str:
        names.append(name)
        return name

    header.setup.renamed(note)
    for event in happened:
        events.renamed(event, note)
    return names


def aliases_in(game: Game, key: str, neutral: str) -> Aliases:
    """For the name and the other spellings that this game has had, each an alias of its own."""
    keys = [key]
    renames = [(each.void, each.event) for each in reversed(game.rulings)]
    for undone, rename in renames * 2:
        if isinstance(rename, events.Rename):
            old, new = name_key(rename.old), name_key(rename.new)
            keys += [old] if new in keys else [new] if old in keys and undone else []
    others = [
        each for each in dict.fromkeys(keys[1:]) if each != key and each not in game.state.seats
    ]
    return {key: neutral} | {each: f"{neutral}-{n}" for n, each in enumerate(others, start=2)}


def without(game: Game, aliases: Aliases, others: Collection[str] = ()) -> Game:
    """`others` are the keys of other people's names, which are never taken for these."""
    header, entries, aliases = game.header, game.entries, _apart(game, aliases)
    seated = set(map(name_key, names_in(header, (entry.event for entry in entries))))

    def neutral(name: str) -> str:
        return aliases.get(name_key(name), name)

    def scrubbed(text: str) -> str:
        return without_mentions(text, aliases, others, seated)[: limits.NOTE_CHARACTERS].strip()

    def cleaned(event: Event) -> Event:
        if isinstance(event, events.Adjust) and event.why:
            event = replace(event, why=scrubbed(event.why))
        return events.renamed(event, neutral)

    setup = header.setup.renamed(neutral)
    setup = setup._replace(name=setup.name and scrubbed(setup.name))
    after = [Entry(at, cleaned(event)) for at, event in entries]
    if (setup, after) == (header.setup, list(entries)):
        return game
    forgotten = tuple(sorted({*header.forgotten, *aliases.values()}))
    return replay(header._replace(setup=setup, forgotten=forgotten), after, game.number)


def _apart(game: Game, aliases: Aliases) -> Aliases:
    """Two seats never get one name, even if they were merged later. The first alias has its way."""
    seats, apart = _seats_by_name(game), dict(aliases)
    holders = {key: seat for key, seat in seats.items() if key not in aliases}
    for key in filter(seats.__contains__, aliases):
        choices = (f"{aliases[key]}-{n}" if n > 1 else aliases[key] for n in count(1))
        apart[key] = next(
            it for it in choices if holders.setdefault(name_key(it), seats[key]) == seats[key]
        )
    return apart


def _seats_by_name(game: Game) -> dict[str, str]:
    """Each name is a seat of its own, unless a rename has put it in another's place for good."""
    keys = list(map(name_key, names_in(game.header, (entry.event for entry in game.entries))))
    seats = {key: key for key in keys}
    for event in (ruling.event for ruling in game.rulings if not ruling.void):
        if isinstance(event, events.Rename):
            old, new = name_key(event.old), name_key(event.new)
            if not event.merge and old not in keys[keys.index(new) :]:
                seats[new] = seats[old]
    return seats
