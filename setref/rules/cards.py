"""Cards, their attributes, and the decks they come in."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple, Self

from setref.errors import ImpossibleError, UnreadableError

Value = int | str


class Attribute(StrEnum):
    NUMBER = "number"
    COLOR = "color"
    SHAPE = "shape"
    SHADING = "shading"


ATTRIBUTES = tuple(Attribute)

VALUES: dict[Attribute, tuple[Value, ...]] = {
    Attribute.NUMBER: (1, 2, 3),
    Attribute.COLOR: ("red", "green", "purple"),
    Attribute.SHAPE: ("oval", "squiggle", "diamond"),
    Attribute.SHADING: ("solid", "striped", "open"),
}

ATTRIBUTE_OF = {value: attribute for attribute, values in VALUES.items() for value in values}


class Trait(NamedTuple):
    """One value of one attribute, apart from any card."""

    value: Value


class _Face(NamedTuple):
    number: int
    color: str
    shape: str
    shading: str


class Card(_Face):
    """One of the 81 cards. Any other combination of values is a ValueError."""

    __slots__ = ()

    def __new__(cls, number: int, color: str, shape: str, shading: str) -> Self:
        card = super().__new__(cls, number, color, shape, shading)
        for attribute, value in zip(ATTRIBUTES, card, strict=True):
            if value not in VALUES[attribute] or type(value) not in (int, str):
                raise ValueError(f"{value!r} is not a {attribute} of a card")
        return card

    def __str__(self) -> str:
        return f"{self.number} {self.color} {self.shading} {self.shape}"


CARDS: dict[tuple[Value, ...], Card] = {key: Card._make(key) for key in product(*VALUES.values())}
"""Maps the four values of each card, in the order of the attributes, to the card."""

# Call an attribute's values 0, 1 and 2. In a SET they add up to a multiple of three.
_THIRD_VALUE: dict[tuple[object, object], Value] = {
    (a, b): values[-(i + j) % 3]
    for values in VALUES.values()
    for (i, a), (j, b) in product(enumerate(values), repeat=2)
}


@cache
def third(first: Card, second: Card) -> Card:
    """Return the one card that makes a SET with these two."""
    return CARDS[tuple(map(_THIRD_VALUE.__getitem__, zip(first, second, strict=True)))]


def columns(cards: Sequence[Card]) -> dict[Attribute, tuple[Value, ...]]:
    """Return, for each attribute, the values that the cards show."""
    return dict(zip(ATTRIBUTES, zip(*cards, strict=True), strict=False))


class Deck(NamedTuple):
    """The cards that a game is played with."""

    name: str
    cards: tuple[Card, ...]
    table: int
    """The number of cards that are laid out at the start."""
    shared: Mapping[Attribute, Value]
    """The values that all cards of the deck have, which a player therefore need not say."""

    @property
    def dimensions(self) -> int:
        """The number of attributes that vary within the deck."""
        return len(ATTRIBUTES) - len(self.shared)

    def check(self, cards: Sequence[Card]) -> None:
        """Raise a `RefusalError` if a card is not in this deck, or is given twice."""
        for attribute, value in self.shared.items():
            for card in cards:
                if getattr(card, attribute) != value:
                    raise ImpossibleError("card-not-in-deck", card=card, trait=Trait(value))
        if len(set(cards)) < len(cards):
            twice = next(card for card in cards if cards.count(card) > 1)
            raise UnreadableError("card-twice", card=twice)


FULL = Deck("full", tuple(CARDS.values()), table=12, shared={})
_SOLID = tuple(card for card in FULL.cards if card.shading == "solid")
EASY = Deck("easy", _SOLID, table=9, shared={Attribute.SHADING: "solid"})
DECKS = {deck.name: deck for deck in (FULL, EASY)}
