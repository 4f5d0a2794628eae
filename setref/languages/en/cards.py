"""How a card is written in English. These code letters are also those of every stored game."""

from setref.languages.tables.cards import CardWriting
from setref.rules.cards import ATTRIBUTE_OF, Card


def name(card: Card) -> str:
    return f"{card}s" if card.number > 1 else str(card)


WORDS = CardWriting(
    code_letters=dict(zip(ATTRIBUTE_OF, "123rgposdfte", strict=True)),
    slips={"purple": "bv", "squiggle": "w", "solid": "s", "striped": "sl", "open": "oh"},
    name=name,
)
