"""From the typed parts of a command to its event, for the command line and for lines alike."""

from collections.abc import Sequence

from setref import limits
from setref.errors import UnreadableError
from setref.notation.cards import join_arguments, read_cards
from setref.notation.names import find_name, find_player, matching, read_name, read_text
from setref.notation.options import read_number
from setref.notation.words import names_a_value
from setref.rules.cards import FULL
from setref.rules.events import Adjust, Claim, Fix, Join, Leave, Miss, Point, Recount, Rename, Void
from setref.rules.players import name_key
from setref.rules.state import State


def claim(state: State, player: str, cards: str) -> Claim:
    return Claim(find_player(player, state), read_cards(cards, state.rules.deck))


def claim_of_arguments(state: State, arguments: Sequence[str]) -> Claim:
    """A seated name of several words is taken whole, even if the shell has parted it."""
    ends = range(1, min(len(arguments), limits.NAME_CHARACTERS))
    end = next((end for end in ends if name_key(" ".join(arguments[:end])) in state.seats), 1)
    return claim(state, " ".join(arguments[:end]), join_arguments(arguments[end:]))


def point(state: State, player: str) -> Point:
    return Point(find_player(player, state))


def miss(state: State, player: str) -> Miss:
    return Miss(find_player(player, state))


def fix(state: State, entry: str, player: str | None, cards: str) -> Fix:
    target = _entry(entry)
    first = next(iter(cards.split()), "")
    if player is None and first and matching(first, state.names) and not names_a_value(first):
        raise UnreadableError("fix-player", entry=target, name=first)
    shown = read_cards(cards, state.rules.deck)
    if player is None and not shown:
        raise UnreadableError("nothing-to-fix", entry=target)
    return Fix(target, None if player is None else find_player(player, state), shown)


def void(entry: str) -> Void:
    return Void(_entry(entry))


def adjust(state: State, player: str, points: str, why: str | None) -> Adjust:
    amount = read_number(points, -limits.POINTS, limits.POINTS)
    if not amount:
        raise UnreadableError("no-points")
    return Adjust(find_player(player, state), amount, read_text(why or "") or None)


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
