"""How a card is shown: as a row of glyphs, as its name, or as its code."""

from setref import languages
from setref.languages.en import cards as english
from setref.languages.tables.cards import CardWriting
from setref.notation.cards.codes import LATIN, code_of
from setref.rules.cards import VALUES, Attribute, Card, Value
from setref.translatable import N_
from setref.ui.language import _, spoken
from setref.ui.text import Line, Span, glued, line, padded

_SYMBOLS = {"oval": "●◍○", "squiggle": "§≈~", "diamond": "◆◈◇"}
"""The glyphs of each shape, from heavy to light: solid, striped and open."""
_WORDS = {
    *(N_("number"), N_("color"), N_("shape"), N_("shading")),
    *(N_("red"), N_("green"), N_("purple"), N_("oval"), N_("squiggle"), N_("diamond")),
    *(N_("solid"), N_("striped"), N_("open")),
}
"""The names of the attributes and of their values, marked for translation."""


def word(value: Value) -> str:
    """Return the name of an attribute or of a value, in the spoken language."""
    return _(str(value)) if value in _WORDS else str(value)


def card_name(card: Card) -> str:
    """Return the card's name in the spoken language, in words that the card reader takes back."""
    name = _writing().name or english.name
    return name(card)


def card_code(card: Card) -> Span:
    """Return the card's code in the letters of the spoken language, and in the card's color."""
    return Span(code_of(card, _writing().code_letters or LATIN), card.color)


def _writing() -> CardWriting:
    return languages.table(CardWriting, spoken()) or CardWriting()


def picture(card: Card) -> Span:
    """Return one glyph for each shape on the card, in the card's color."""
    shading = VALUES[Attribute.SHADING].index(card.shading)
    return Span(_SYMBOLS[card.shape][shading] * card.number, card.color)


def card_line(card: Card, label: str = " ") -> Line:
    """Return a line with the label, the card's picture and its name."""
    gap = " " * (4 - card.number)
    start = line(Span(label, "quiet"), " ", picture(card))
    return line(start, gap, card_name(card), hang=len(label) + 5)


def legend() -> list[Line]:
    """Return the lines that explain the letters of a code."""
    rows = [
        (_("1 2 3 how many"), _("r red, g green, p purple")),
        (_("o oval, s squiggle, d diamond"), _("f filled, t striped, e empty")),
    ]
    width = max(len(first) for first, _second in rows) + 3
    return [line(padded(glued(first), width), glued(second)) for first, second in rows]
