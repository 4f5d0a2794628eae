"""From the typed parts of a command to its event, for the command line and for lines alike."""

from setref import limits
from setref.errors import UnreadableError
from setref.notation.cards import read_cards
from setref.notation.names import find_name, find_player, read_name, read_text
from setref.notation.options import read_number
from setref.rules.cards import FULL
from setref.rules.events import Adjust, Claim, Fix, Join, Leave, Miss, Point, Recount, Rename, Void
from setref.rules.state import State


def claim(state: State, player: str, cards: str) -> Claim:
    return Claim(find_player(player, state), read_cards(cards, state.rules.deck))


def point(state: State, player: str) -> Point:
    return Point(find_player(player, state))


def miss(state: State, player: str) -> Miss:
    return Miss(find_player(player, state))


def fix(state: State, entry: str, player: str | None, cards: str) -> Fix:
    target, shown = _entry(entry), read_cards(cards, state.rules.deck)
    if player is None and not shown:
        raise UnreadableError("nothing-to-fix", entry=target)
    return Fix(target, None if player is None else find_player(player, state), shown)


def void(entry: str) -> Void:
    return Void(_entry(entry))


def adjust(state: State, player: str, points: str, why: str | None) -> Adjust:
    name, amount = find_player(player, state), read_number(points, -limits.POINTS, limits.POINTS)
    if not amount:
        raise UnreadableError("no-points")
    return Adjust(name, amount, read_text(why or "") or None)


def recount(table: str, deck: str | None) -> Recount:
    most = len(FULL.cards)
    return Recount(
        read_number(table, 0, most), None if deck is None else read_number(deck, 0, most)
    )


def join(player: str) -> Join:
    return Join(read_name(player))


def leave(state: State, player: str) -> Leave:
    return Leave(find_name(player, state.names, "not-among-players"))


def rename(state: State, old: str, new: str) -> Rename:
    return Rename(find_name(old, state.names, "not-among-players"), read_name(new))


def _entry(text: str) -> int:
    return read_number(text.removeprefix("#"), 1, limits.ENTRIES)
