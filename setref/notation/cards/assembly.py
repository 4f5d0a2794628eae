"""Putting values together into cards, in the order in which they were said."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from setref.errors import ImpossibleError, UnreadableError
from setref.notation.cards.codes import likely_meant, values_of
from setref.rules.cards import ATTRIBUTE_OF, CARDS, Attribute, Card, Deck, Trait, Value

Traits = Mapping[Attribute, Value]
"""Some of a card's values, by attribute."""


class Word(NamedTuple):
    """A typed word, and what it says about a card."""

    text: str
    value: Value | None
    """The value that it names, or None for a code, which stands for whole cards."""
    in_brackets: bool = False
    """Whether it stands alone in brackets, as in `no fill (outlined)`."""


def assemble(words: Iterable[Word], deck: Deck, shared: Traits) -> Iterator[Card]:
    """Yield a card each time that the words have given every attribute that varies in the deck.

    Each card starts with the `shared` traits. Raise UnreadableError if a card is unfinished when an
    attribute comes again, a code begins or the words end.
    """
    said = dict(shared)
    for word in words:
        if word.value is None:
            if said:
                raise _incomplete(said, deck)
            yield from read_code(word.text, deck)
            continue
        attribute = ATTRIBUTE_OF[word.value]
        if attribute in deck.shared:
            check_in_deck(word.value, deck)
        elif attribute in said and shared.get(attribute) != word.value:
            raise _incomplete(said, deck, stopped_at=word.text)
        else:
            said[attribute] = word.value
        if len(said) == deck.dimensions:
            values = {**deck.shared, **said}
            yield CARDS[tuple(values[name] for name in Attribute)]
            said = dict(shared)
    if said != shared:
        raise _incomplete(said, deck)


def read_code(code: str, deck: Deck) -> list[Card]:
    """Return the card of a code, or the cards of several codes that run together."""
    try:
        cards = list(assemble((Word(code, value) for value in values_of(code) or ()), deck, {}))
    except UnreadableError:
        cards = []
    if not cards:
        raise UnreadableError("bad-code", text=code, meant=likely_meant(code))
    return cards


def check_in_deck(value: Value, deck: Deck) -> None:
    """Refuse a value that no card of the deck has."""
    only = deck.shared.get(ATTRIBUTE_OF[value], value)
    if value != only:
        raise ImpossibleError("card-not-in-deck", card=Trait(value), trait=Trait(only))


def _incomplete(said: Traits, deck: Deck, stopped_at: str | None = None) -> UnreadableError:
    traits = [Trait(value) for value in said.values()]
    missing = [name for name in Attribute if name not in said and name not in deck.shared]
    return UnreadableError("incomplete-card", said=traits, missing=missing, stopped_at=stopped_at)
