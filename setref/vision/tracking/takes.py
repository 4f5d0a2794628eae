"""Which of the cards that have left the table were taken together."""

from collections.abc import Container, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from setref.rules.cards import ATTRIBUTES, Attribute, Card, third
from setref.rules.modes.classic import Classic
from setref.rules.modes.ultra import Ultra

CLEARLY_EARLIER = 0.2
"""Seconds."""
_MODES = {mode.size: mode for mode in (Classic(), Ultra())}


class Departure(NamedTuple):
    card: Card
    last_seen: float
    found_gone: float
    successor: Card | None = None
    """The card that lies in its place now."""
    emptied: bool = False
    """Whether its place has been seen bare."""

    @property
    def misread(self) -> Attribute | None:
        """The one attribute that would have to be misread for the card to be there still."""
        differing = differences(self.card, self.successor) if self.successor else []
        return differing[0] if len(differing) == 1 and not self.emptied else None


def differences(first: Card, second: Card) -> list[Attribute]:
    return [name for name, a, b in zip(ATTRIBUTES, first, second, strict=True) if a != b]


def resembles(first: Card, second: Card) -> bool:
    return len(differences(first, second)) <= 1


def is_set(cards: Sequence[Card], previous: Sequence[Card] = ()) -> bool:
    """Two cards are a chain's SET if the previous take has, or was completed by, their third."""
    if len(cards) == 2:
        return third(*cards) in (*previous, *([third(*previous)] if len(previous) == 2 else []))
    return len(cards) in _MODES and _MODES[len(cards)].verdict(cards, None).valid


def next_take(
    gone: Sequence[Departure], strays: Sequence[Departure], size: int, previous: Sequence[Card]
) -> list[Card]:
    """The earliest take among them, or nothing if it cannot be told.

    Strays have moved to new places beside the table, where each may be the top of a pile.
    """
    if len(gone) == size - 1 and len(strays) == 1:
        return _cards([*gone, *strays])
    misread = {departure.misread for departure in gone}
    if len(misread) == 1 and None not in misread:
        return []  # A lamp that turns every purple to red has taken nothing.
    for left in (gone, [*gone, *strays][: len(gone) + 2]):
        if first := _first_of_two(left, size, previous):
            return first
    if len(gone) == size:
        return _cards(gone)
    certain = [departure.card for departure in gone if not departure.misread]
    if len(certain) == size and is_set(certain, previous):
        return certain
    return _earliest_set(gone, size, previous)


def buried(gone: Sequence[Departure], known: Container[Card]) -> Departure | None:
    """The top of a pile that passed for a card of the table, until a SET was laid on it."""
    if is_set(_cards(gone)):
        return None
    for top in gone:
        rest = [departure.card for departure in gone if departure is not top]
        if top.successor and top.successor in known and is_set([*rest, top.successor]):
            return top
    return None


def _cards(departures: Sequence[Departure]) -> list[Card]:
    return [departure.card for departure in departures]


def _first_of_two(gone: Sequence[Departure], size: int, previous: Sequence[Card]) -> list[Card]:
    """Two takes are told apart by both being SETs, or else by one having left before the other."""
    chain_begins = len(gone) == 5 and size == 3 and not previous
    if len(gone) != 2 * size and not chain_begins:
        return []
    both_sets, in_turn = [], []
    for first in combinations(gone, size):
        second = [departure for departure in gone if departure not in first]
        if is_set(_cards(first), previous) and is_set(_cards(second), _cards(first)):
            both_sets.append(first)
        if _left_before(first, second):
            in_turn.append(first)
    if both_sets:
        best = min(both_sets, key=_when)
        rivals = (first for first in both_sets if first != best and set(first) & set(best))
        if all(_when(rival) - _when(best) > CLEARLY_EARLIER for rival in rivals):
            return _cards(best)
    return _cards(in_turn[0]) if in_turn and not chain_begins else []


def _earliest_set(gone: Sequence[Departure], size: int, previous: Sequence[Card]) -> list[Card]:
    """A SET that had left before the rest is a take, whatever became of them."""
    in_order = sorted(gone, key=lambda departure: departure.found_gone)
    first, rest = in_order[:size], in_order[size:]
    found = rest and _left_before(first, rest) and is_set(_cards(first), previous)
    return _cards(first) if found else []


def _left_before(first: Sequence[Departure], second: Sequence[Departure]) -> bool:
    return max(each.found_gone for each in first) <= min(each.last_seen for each in second)


def _when(departures: Sequence[Departure]) -> float:
    return fmean((each.last_seen + each.found_gone) / 2 for each in departures)
