"""Answers to questions about cards: check, solve, hint and audit. None of them changes a game."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from setref.errors import ImpossibleError, UnreadableError
from setref.rules.audit import Gap, gap_between
from setref.rules.cards import FULL, VALUES, Attribute, Card, Deck, Trait, columns, third
from setref.rules.modes import CLASSIC
from setref.rules.modes.base import LastSet, Mode, Verdict
from setref.rules.state import State

HINT_LEVELS = 4


class Setting(NamedTuple):
    """What an answer depends on, besides the cards asked about."""

    deck: Deck = FULL
    mode: Mode = CLASSIC
    last: LastSet | None = None
    state: State | None = None

    @classmethod
    def of(cls, state: State) -> Self:
        """Return the setting of a game in this state."""
        return cls(state.rules.deck, state.rules.mode, state.last, state)

    def table(self, cards: Sequence[Card]) -> Sequence[Card]:
        """Return the given cards, or if there are none, the table as the referee knows it."""
        if cards:
            self.deck.check(cards)
            return cards
        known = self.state and self.state.known_table
        if known is None:
            raise ImpossibleError("table-unknown")
        return known


class Check(NamedTuple):
    cards: Sequence[Card]
    verdict: Verdict


def check(setting: Setting, cards: Sequence[Card]) -> Check:
    """Judge the cards without recording a claim."""
    return Check(cards, setting.mode.judge(cards, setting.deck, setting.last))


class Solution(NamedTuple):
    """All the SETs on a table."""

    mode: Mode
    cards: Sequence[Card]
    """The table, followed by any cards of the previous SET that the mode lets a SET use."""
    sets: Sequence[tuple[int, ...]]
    """Each SET as positions in `cards`, from 1."""
    links: Sequence[Card] = ()
    third: Card | None = None
    """The card that completes a SET, if just two cards were given."""


def solve(setting: Setting, cards: Sequence[Card]) -> Solution:
    """Find every SET among the cards, or on the known table if no cards are given."""
    mode, last = setting.mode, setting.last
    table = setting.table(cards)
    if len(cards) == 1:
        raise UnreadableError("one-card")
    if last and not last.latest and mode.leaving(last) < mode.size:
        raise ImpossibleError("link-unknown")
    links = mode.links(last)
    table = [card for card in table if card not in links]
    position = {card: index for index, card in enumerate([*table, *links], start=1)}
    sets = sorted(tuple(sorted(position[card] for card in each)) for each in mode.find(table, last))
    return Solution(mode, list(position), sets, links, third(*cards) if len(cards) == 2 else None)


class Hint(NamedTuple):
    """A hint, which holds no more than its level gives away."""

    mode: Mode
    level: int
    has_set: bool
    total: int | None = None
    cards: Sequence[Card] | None = None


def hint(setting: Setting, cards: Sequence[Card], level: int) -> Hint:
    """Return a hint about the table.

    Level 1 tells whether there is a SET, and level 2 how many. Level 3 adds one card of a SET, and
    level 4 the whole SET.
    """
    solution = solve(setting, cards)
    first = [solution.cards[index - 1] for index in solution.sets[0]] if solution.sets else []
    total = len(solution.sets) if level >= 2 else None
    shown = {3: first[:1], 4: first}.get(level)
    return Hint(setting.mode, level, bool(first), total, shown)


class Audit(NamedTuple):
    """What the cards left on the table tell about the cards that were taken."""

    cards: Sequence[Card]
    failing: dict[Attribute, dict[Trait, int]]
    """For each attribute that does not add up, how many of the cards show each value."""
    gap: Gap
    state: State | None


def audit(setting: Setting, cards: Sequence[Card]) -> Audit:
    """Check whether all that was taken can have been SETs, given the cards that are left.

    Call an attribute's values 0, 1 and 2. They add up to a multiple of three in every SET and in
    the whole deck, and so they must in what is left.
    """
    if not setting.mode.takes_triples:
        raise ImpossibleError("audit-needs-triples", mode=setting.mode.name)
    left = setting.table(cards)
    if len(left) % 3:
        raise ImpossibleError("audit-count", found=len(left))
    failing = {
        name: {Trait(value): shown.count(value) for value in VALUES[name]}
        for name, shown in columns(left).items()
        if sum(map(VALUES[name].index, shown)) % 3
    }
    state = setting.state
    same_game = state and (state.rules.deck, state.rules.mode) == (setting.deck, setting.mode)
    return Audit(left, failing, gap_between(state, left) if state and same_game else Gap(), state)


Finding = Check | Solution | Hint | Audit
