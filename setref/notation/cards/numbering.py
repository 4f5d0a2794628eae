"""The numbering of a list of cards, which must never be taken for their counts."""

import re
from itertools import pairwise
from typing import NamedTuple

from setref.notation.cards.words import names_a_value

_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "один": 1, "два": 2, "три": 3}
_CARD = r"(?:card|карта|карточка)"
_LABEL = r"(?:numbers?|count|quantity|amount|shapes|symbols|число|количество|фигур|символов)"
_NEVER_A_COUNT = rf"""(?ix)
    (?: (?<!\w) {_CARD} \s? )?
    (?: [①-⒛⓵-⓾❶-➓] | \d\ufe0f?\u20e3 | (?<!\w) (?:\#|№|no\.) \s? \d+ \b (?!\s?\#[^\W\d]) )"""
_SERIES = (
    "a b c d e f g h i j k l m n o p q r s t u",
    "а б в г д е ж з и к л м н о п р с т у ф х",
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv",
    "first second third fourth",
    "1st 2nd 3rd 4th",
    "первая вторая третья четвертая",
    "1-я 2-я 3-я 4-я",
)
_IN_A_SERIES = r"""(?x) (?<![^\s;,(\[])
    (?: ([^\W\d]|[ivx]+) (?:[.):\]]|\ [-–—]\ )
      | (first|second|third|fourth|\d(?:st|nd|rd|th|-я)|первая|вторая|третья|четвертая) \b )"""
_MARK = rf"""(?x)
    (?: \b (?P<card> {_CARD} \ ? )
      | \b (?P<label> (?:{_CARD}\ )? {_LABEL} ["']? (?P<assigned>\ ?[:=])? \ ? ["']? )
      | (?P<bracket> [(\[{{<] ) | (?<![^\s;,:"'*_|•●◦▪‣·-]) )
    (?P<number> \d+ | {"|".join(_NUMBER_WORDS)} ) (?![^\W_])
    (?= (?P<gap> [^\w;\n\r]* )
        (?: (?P<article> an?\ (?!card) ) | (?P<ordinal> {_CARD}\b )
          | [^\W\d]+ (?P<again> (?P=gap) ) \w )? )"""


class ListMark(NamedTuple):
    """A number that is set off as a list's numbers are."""

    number: int
    span: tuple[int, int]
    style: tuple[bool, bool]
    """Whether it is in digits, and whether `.`, `)` or `:` ends it."""
    apart: bool
    """It is not glued to what comes before it, as the 2 of `red:2:oval` is."""
    in_brackets: bool
    firm: bool
    """Nobody writes a count so: `2.`, `card 2:`, `2 a red oval`."""
    of_a_card: bool
    """The word for a card stands next to it."""
    field: bool
    """It is parted from the next word as that is from the third: `2 - red - oval - solid`."""


def without_labels(text: str) -> str:
    """The text as typed, with a `;` for each `#1`, `№1` or `①`."""
    return re.sub(_NEVER_A_COUNT, ";", text)


def without_series(text: str) -> str:
    """Plain text with a `;` for each of `a)`, `b)` or `first`, `second`, if they come in order."""
    labels = [found[1] or found[2] for found in re.finditer(_IN_A_SERIES, text)]
    if len(labels) > 1 and any(labels == series.split()[: len(labels)] for series in _SERIES):
        return re.sub(_IN_A_SERIES, ";", text)
    return text


def marks_in(text: str) -> list[ListMark]:
    """The numbers of plain text that may number a list: all in the style of the first."""
    marks = [mark for found in re.finditer(_MARK, text) if (mark := _mark(found))]
    return [mark for mark in marks if mark.style == marks[0].style and mark.apart >= marks[0].apart]


def ascend(marks: list[ListMark]) -> bool:
    return len(marks) > 1 and all(a.number < b.number for a, b in pairwise(marks))


def cannot_be_counts(marks: list[ListMark]) -> bool:
    """Whether marks that stand before their cards are a list's for certain."""
    first = marks[0]
    if first.field:
        return first.of_a_card and ascend(marks)
    return first.firm or ascend(marks)


def without_marks(text: str, marks: list[ListMark]) -> str:
    """The text with a `;` for each mark."""
    edges = [0, *(edge for mark in marks for edge in mark.span), len(text)]
    return ";".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _mark(found: re.Match[str]) -> ListMark | None:
    number, bracket, article = found["number"], found["bracket"], found["article"]
    sign = found["gap"].lstrip(" \t\"'*")[:1]
    if found["label"] and not article and (found["assigned"] or sign != ":"):
        return None
    card = bool(found["card"] or (found["ordinal"] and found["gap"] == " "))
    stop = sign in (".", ")", ":")
    in_brackets = bool(bracket) and sign in (")", "]", "}")
    if not (stop or card or article or in_brackets or sign in tuple("-‐‒–—/|=>")):
        return None
    before = found.string[found.start() - 1 : found.start()]
    return ListMark(
        number=_NUMBER_WORDS.get(number) or int(number),
        span=found.span(),
        style=(number.isdigit(), stop),
        apart=bracket == "(" or (not bracket and before in " \t\n\r;,"),
        in_brackets=in_brackets,
        firm=bool(article) or (stop and (card or not (in_brackets or sign == ":"))),
        of_a_card=card,
        field=bool(found["again"] and sign) and not _is_labelled(found),
    )


def _is_labelled(found: re.Match[str]) -> bool:
    """In `1: color: red` the second colon is a label's, and shows nothing about the first."""
    following = found.string[found.end("gap") : found.start("again")]
    return ":" in found["gap"] and not names_a_value(following)
