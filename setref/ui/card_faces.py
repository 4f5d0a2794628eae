"""Cards in pictures, words and codes."""

from setref.notation.cards.codes import CYRILLIC, LATIN, code_of
from setref.rules.cards import VALUES, Attribute, Card, Value
from setref.translatable import N_
from setref.ui.language import _, spoken
from setref.ui.text import Line, Span, glued, line, padded

_SYMBOLS = {"oval": "●◍○", "squiggle": "≈≋~", "diamond": "◆◈◇"}
"""Solid, striped and open."""
_WORDS = {
    *(N_("number"), N_("color"), N_("shape"), N_("shading")),
    *(N_("red"), N_("green"), N_("purple"), N_("oval"), N_("squiggle"), N_("diamond")),
    *(N_("solid"), N_("striped"), N_("open")),
}
_RUSSIAN_SHADINGS = {"solid": "закрашенный", "striped": "полосатый", "open": "пустой"}
_RUSSIAN_SHAPES = {"oval": "овал овала", "squiggle": "волна волны", "diamond": "ромб ромба"}


def word(value: Value) -> str:
    """An attribute, or a value of one."""
    return _(str(value)) if value in _WORDS else str(value)


def card_name(card: Card) -> str:
    """Words that the card reader takes back as this card."""
    if spoken() == "ru":
        return _russian_name(card)
    return f"{card}s" if card.number > 1 else str(card)


def _russian_name(card: Card) -> str:
    """After 2 and 3, masculine adjectives take the genitive and feminine ones the nominative."""
    several = card.number > 1
    endings = ("ая", "ые") if card.shape == "squiggle" else ("", "ых")
    adjectives = [word(card.color), _RUSSIAN_SHADINGS[card.shading]]
    if ending := endings[several]:
        adjectives = [adjective[:-2] + ending for adjective in adjectives]
    return " ".join([str(card.number), *adjectives, _RUSSIAN_SHAPES[card.shape].split()[several]])


def card_code(card: Card) -> Span:
    return Span(code_of(card, CYRILLIC if spoken() == "ru" else LATIN), card.color)


def picture(card: Card) -> Span:
    return Span(
        _SYMBOLS[card.shape][VALUES[Attribute.SHADING].index(card.shading)] * card.number,
        card.color,
    )


def card_line(card: Card, label: str = " ") -> Line:
    gap = " " * (4 - card.number)
    start = line(Span(label, "quiet"), " ", picture(card))
    return line(start, gap, card_name(card), hang=len(label) + 5)


def legend() -> list[Line]:
    """All that is needed to type a code."""
    rows = [
        (_("1 2 3 how many"), _("r red, g green, p purple")),
        (_("o oval, s squiggle, d diamond"), _("f filled, t striped, e empty")),
    ]
    width = max(len(first) for first, _second in rows) + 3
    return [line(padded(glued(first), width), glued(second)) for first, second in rows]
