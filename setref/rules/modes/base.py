"""The base class of the modes, which are the ways of playing, and the verdicts that they give."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from setref.errors import UnreadableError
from setref.rules.cards import FULL, Attribute, Card, Deck


class Remark(NamedTuple):
    """A reason for a verdict: a template marked for translation, and what goes into it."""

    template: str
    fields: Mapping[str, object]


class Verdict(NamedTuple):
    """Whether cards make a SET, which attributes fail if not, and why."""

    valid: bool
    failing: tuple[Attribute, ...] = ()
    remarks: tuple[Remark, ...] = ()


class LastSet(NamedTuple):
    """The last SET whose cards were named."""

    cards: tuple[Card, ...]
    latest: bool = True
    """This is False once a later SET has been taken by eye."""


class Mode(ABC):
    """A way of playing. Everywhere, `last` is None until the first SET is taken."""

    name: str
    summary: str
    """The mode's rule in one sentence, marked for translation."""
    size = 3
    """The number of cards that a claim shows."""
    takes_triples = False
    """Whether the cards taken always split into ordinary SETs, which an audit relies on."""

    @abstractmethod
    def verdict(self, cards: Sequence[Card], last: LastSet | None) -> Verdict:
        """Judge cards that are already known to be distinct and of the right number."""

    @abstractmethod
    def most_without_set(self, deck: Deck, last: LastSet | None) -> int:
        """Return the size of the largest table that can hold no SET."""

    def leaving(self, last: LastSet | None) -> int:
        """Return how many cards the next SET takes off the table."""
        return self.size

    def links(self, last: LastSet | None) -> tuple[Card, ...]:
        """Return the cards, already taken, that the next SET may use again."""
        return ()

    def find(self, table: Sequence[Card], last: LastSet | None) -> Iterator[tuple[Card, ...]]:
        """Yield every SET on the table once. A mode overrides this only to be quicker."""
        candidates = combinations([*table, *self.links(last)], self.size)
        return (cards for cards in candidates if self.verdict(cards, last).valid)

    def judge(
        self, cards: Sequence[Card], deck: Deck = FULL, last: LastSet | None = None
    ) -> Verdict:
        """Judge a claim, or refuse cards that nobody can have shown."""
        if len(cards) != self.size:
            raise UnreadableError("card-count", found=len(cards), needed=self.size)
        deck.check(cards)
        return self.verdict(cards, last)
