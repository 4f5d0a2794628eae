"""Replaces a player's name in the facts of a game by a neutral one. Every score stays as it is."""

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
"""Maps the key of a name to the neutral name that takes its place."""


def names_in(header: Header, happened: Iterable[Event]) -> list[str]:
    """Return every name in the setup and the events, in order and with repeats."""
    names: list[str] = []

    def note(name: str) -> str:
        names.append(name)
        return name

    header.setup.renamed(note)
    for event in happened:
        events.renamed(event, note)
    return names


def aliases_in(game: Game, key: str, neutral: str) -> Aliases:
    """Return aliases for the name with this key, and for the player's other names in the game.

    The name itself becomes `neutral`, such as "Player 1234". Names that renames link to it become
    "Player 1234-2" and so on, unless someone sits under them now.
    """
    keys = [key]
    renames = [(each.void, each.event) for each in reversed(game.rulings)]
    for undone, rename in renames * 2:  # The second pass follows the names that the first found.
        if isinstance(rename, events.Rename):
            old, new = name_key(rename.old), name_key(rename.new)
            if new in keys:
                keys.append(old)
            elif old in keys and undone:
                keys.append(new)
    others = [
        each for each in dict.fromkeys(keys[1:]) if each != key and each not in game.state.seats
    ]
    return {key: neutral} | {each: f"{neutral}-{n}" for n, each in enumerate(others, start=2)}


def without(game: Game, aliases: Aliases, others: Collection[str] = ()) -> Game:
    """Return the game with names replaced by their aliases, in its title and notes too.

    `others` holds the keys of other people's names, which are left alone in free text. If nothing
    changes, the same object is returned.
    """
    header, entries, aliases = game.header, game.entries, _distinct_aliases(game, aliases)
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


def _distinct_aliases(game: Game, aliases: Aliases) -> Aliases:
    """Return the aliases, numbered where needed so that no two seats get one name.

    That holds even for seats that were merged later. The first to want an alias keeps it.
    """
    seats, apart = _seats_by_name(game), dict(aliases)
    holders = {key: seat for key, seat in seats.items() if key not in aliases}
    for key in filter(seats.__contains__, aliases):
        choices = (f"{aliases[key]}-{n}" if n > 1 else aliases[key] for n in count(1))
        apart[key] = next(
            it for it in choices if holders.setdefault(name_key(it), seats[key]) == seats[key]
        )
    return apart


def _seats_by_name(game: Game) -> dict[str, str]:
    """Map the key of each name in the game to a key that identifies its seat.

    Each name is a seat of its own, unless a rename made it the lasting name of another seat.
    """
    keys = list(map(name_key, names_in(game.header, (entry.event for entry in game.entries))))
    seats = {key: key for key in keys}
    for event in (ruling.event for ruling in game.rulings if not ruling.void):
        if isinstance(event, events.Rename):
            old, new = name_key(event.old), name_key(event.new)
            if not event.merge and old not in keys[keys.index(new) :]:
                seats[new] = seats[old]
    return seats
