"""Finding the numbering of a list of cards, which must never be taken for their counts.

In `1. red solid oval 2. green solid oval` the numbers label the items, and both cards lack a count.
Numbering is replaced by `;`, which parts one card from the next.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from setref.notation.cards.vocabulary import Vocabulary
from setref.notation.cards.words import names_a_value

_ROMAN_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv".split()


class ListMark(NamedTuple):
    """A number that is set off as the numbers of a list are. It may still be a count."""

    number: int
    span: tuple[int, int]
    style: tuple[bool, bool]
    """Whether it is in digits, and whether `.`, `)` or `:` ends it."""
    apart: bool
    """Whether it stands apart from what comes before it. The 2 of `red:2:oval` does not."""
    in_brackets: bool
    unlike_a_count: bool
    """Whether it is written as nobody writes a count: `2.`, `card 2:`, `2 a red oval`."""
    of_a_card: bool
    """Whether the word for a card stands next to it."""
    like_a_field: bool
    """Whether the sign after it also parts the next two words, as in `2 - red - oval - solid`."""


def without_labels(text: str, vocabulary: Vocabulary) -> str:
    """Replace each label that is never a count, such as `#1`, `№1` or `①`.

    This takes the text as it was typed, because `plain` turns `①` into `1`.
    """
    phrases = vocabulary.phrases
    label = rf"""(?ix)
        (?: (?<!\w) {phrases.card} \s? )?
        (?: [①-⒛⓵-⓾❶-➓]
          | \d\ufe0f?\u20e3  # A keycap emoji.
          | (?<!\w) (?:\#|№|{phrases.number_sign}) \s? \d+ \b (?!\s?\#[^\W\d]) )"""
    return re.sub(label, ";", text)


def without_series(text: str, vocabulary: Vocabulary) -> str:
    """Replace labels such as `a)`, `b)` or `first`, `second` in plain text, when in order."""
    label = rf"""(?x) (?<![^\s;,(\[])
        (?: ([^\W\d]|[ivx]+) (?:[.):\]]|\ [-–—]\ ) | ({vocabulary.phrases.ordinal}) \b )"""
    labels = [found[1] or found[2] for found in re.finditer(label, text)]
    every_series = [_ROMAN_NUMERALS, *vocabulary.series]
    if len(labels) > 1 and any(labels == series[: len(labels)] for series in every_series):
        return re.sub(label, ";", text)
    return text


def marks_in(text: str, vocabulary: Vocabulary) -> list[ListMark]:
    """Return the numbers of plain text that may number a list and are in the style of the first."""
    phrases = vocabulary.phrases
    number_in_context = rf"""(?x)
        # Before the number is `card`, a label such as `count:`, a bracket, or a separator.
        (?: \b (?P<card> {phrases.card} \ ? )
          | \b (?P<label> (?:{phrases.card}\ )? {phrases.count_label}
                          ["']? (?P<assigned>\ ?[:=])? \ ? ["']? )
          | (?P<bracket> [(\[{{<] )
          | (?<![^\s;,:"'*_|•●◦▪‣·-]) )
        (?P<number> \d+ | {"|".join(vocabulary.numerals)} ) (?![^\W_])
        # After it is a gap, and maybe an article, `card`, or a word and the same gap again.
        (?= (?P<gap> [^\w;\n\r]* )
            (?: (?P<article> {phrases.article} \ (?!{phrases.card}) )
              | (?P<card_after> {phrases.card} \b )
              | [^\W\d]+ (?P<again> (?P=gap) ) \w )? )"""
    numbers = re.finditer(number_in_context, text)
    marks = [mark for found in numbers if (mark := _mark(found, vocabulary))]
    return [mark for mark in marks if mark.style == marks[0].style and mark.apart >= marks[0].apart]


def ascend(marks: list[ListMark]) -> bool:
    """Return whether there are several marks, each larger than the one before."""
    return len(marks) > 1 and all(a.number < b.number for a, b in pairwise(marks))


def cannot_be_counts(marks: list[ListMark]) -> bool:
    """Return whether the marks certainly number a list, given that they stand before the cards."""
    first = marks[0]
    if first.like_a_field:
        return first.of_a_card and ascend(marks)
    return first.unlike_a_count or ascend(marks)


def without_marks(text: str, marks: list[ListMark]) -> str:
    """Replace each mark with `;`."""
    edges = [0, *(edge for mark in marks for edge in mark.span), len(text)]
    return ";".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _mark(found: re.Match[str], vocabulary: Vocabulary) -> ListMark | None:
    """Describe a number that `marks_in` found, or return None if it can only be a count."""
    number, bracket, article = found["number"], found["bracket"], found["article"]
    sign = found["gap"].lstrip(" \t\"'*")[:1]
    if found["label"] and not article and (found["assigned"] or sign != ":"):
        return None  # `number: 2` and `number 2 red` give a count, and `number 2:` may not.
    card = bool(found["card"] or (found["card_after"] and found["gap"] == " "))
    stop = sign in (".", ")", ":")
    in_brackets = bool(bracket) and sign in (")", "]", "}")
    if not (stop or card or article or in_brackets or sign in tuple("-‐‒–—/|=>")):
        return None
    before = found.string[found.start() - 1 : found.start()]
    return ListMark(
        number=vocabulary.numerals.get(number) or int(number),
        span=found.span(),
        style=(number.isdigit(), stop),
        apart=bracket == "(" or (not bracket and before in " \t\n\r;,"),
        in_brackets=in_brackets,
        unlike_a_count=bool(article) or (stop and (card or not (in_brackets or sign == ":"))),
        of_a_card=card,
        like_a_field=bool(found["again"] and sign) and not _label_follows(found, vocabulary),
    )


def _label_follows(found: re.Match[str], vocabulary: Vocabulary) -> bool:
    """Return whether the second colon belongs to a label, as in `1: color: red`."""
    following = found.string[found.end("gap") : found.start("again")]
    return ":" in found["gap"] and not names_a_value(following, vocabulary)
