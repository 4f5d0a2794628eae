"""How a card is written in Russian."""

from setref.languages.tables.cards import CardWriting
from setref.rules.cards import ATTRIBUTE_OF, Card

_ADJECTIVE_STEMS = {
    "red": "красн",
    "green": "зелён",
    "purple": "фиолетов",
    "solid": "закрашенн",
    "striped": "полосат",
    "open": "пуст",
}
_SHAPES = {"oval": ("овал", "овала"), "squiggle": ("волна", "волны"), "diamond": ("ромб", "ромба")}
"""Each shape's name after 1, and after 2 or 3."""


def name(card: Card) -> str:
    """Return the card's name, with adjectives that agree with its count and its shape."""
    several = card.number > 1
    adjectives = [_adjective(value, card) for value in (card.color, card.shading)]
    return " ".join([str(card.number), *adjectives, _SHAPES[card.shape][several]])


def _adjective(value: str, card: Card) -> str:
    """Return the adjective for a color or a shading, in the form that the card needs.

    After 2 and 3, masculine adjectives take the genitive and feminine ones the nominative.
    """
    feminine = card.shape == "squiggle"
    if card.number > 1:
        ending = "ые" if feminine else "ых"
    elif feminine:
        ending = "ая"
    else:
        ending = "ой" if value == "open" else "ый"
    return _ADJECTIVE_STEMS[value] + ending


WORDS = CardWriting(
    code_letters=dict(zip(ATTRIBUTE_OF, "123кзфоврсшб", strict=True)),
    slips={"purple": "с", "solid": "зп", "striped": "зп", "open": "кпн"},
    name=name,
)
