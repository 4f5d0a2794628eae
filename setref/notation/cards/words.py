"""From plain text to the values that it names, in any of the languages."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setref.errors import UnreadableError
from setref.notation.cards.assembly import Word
from setref.notation.cards.codes import values_of
from setref.notation.cards.lexicon import glued_values, is_listed, meaning
from setref.notation.tokens import plain
from setref.rules.cards import VALUES, Attribute

_LONGEST_PHRASE = 3
_SEPARATORS = "+=|<>`"
_LINKS = ("and", "colored", "coloured")
_LOOKAHEAD = 8
"""Enough for `red colored and solid filled oval card`."""


class _Phrase(NamedTuple):
    text: str
    before: str
    after: str
    """The characters on either side of it."""


def words_of(text: str, articles: bool = False, glued: bool = False) -> Iterator[Word]:
    """The words that say something about a card.

    With `articles`, `a` before one shape is a count. With `glued`, `2red` is words and not a code.
    """
    phrases = list(_phrases(text))
    for index, phrase in enumerate(phrases):
        if articles and phrase.text in ("a", "an") and phrase.after.isspace():
            if _name_one_shape(phrases[index + 1 : index + _LOOKAHEAD]):
                yield Word(phrase.text, 1)
        else:
            yield from _words(phrase, glued)


def _phrases(text: str) -> Iterator[_Phrase]:
    """The words of the text, with those that the tables list together taken as one."""
    tokens = [each for each in re.finditer(r"[^\W_]+|\S", text) if not _is_punctuation(each[0])]
    start = 0
    while start < len(tokens):
        for end in range(min(len(tokens), start + _LONGEST_PHRASE), start, -1):
            phrase = " ".join(token.group() for token in tokens[start:end])
            if is_listed(phrase):
                break
        left, right = tokens[start].start(), tokens[end - 1].end()
        yield _Phrase(phrase, text[left - 1 : left], text[right : right + 1])
        start = end


def _is_punctuation(token: str) -> bool:
    """Other symbols are unknown words: `≠` or `▥` may well change the card."""
    return token in _SEPARATORS or unicodedata.category(token[0]).startswith("P")


def _words(phrase: _Phrase, glued: bool) -> list[Word]:
    text = phrase.text
    if any(map(str.isdigit, text)) and not is_listed(text):
        values = glued_values(text) if glued or not values_of(text) else ()
        return [Word(text, value) for value in values] or [Word(text, None)]
    try:
        value = meaning(text)
    except UnreadableError:
        if values := glued_values(text):
            return [Word(text, value) for value in values]
        raise
    return [Word(text, value, (phrase.before, phrase.after) == ("(", ")"))] if value else []


def _name_one_shape(phrases: Sequence[_Phrase]) -> bool:
    """`red solid oval` does; `red ovals`, `red oval card` and `solid fill` do not."""
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
        values = {word.value for word in _words(phrase, glued=False)}
        if values & {None, *VALUES[Attribute.NUMBER]} or not (values or phrase.text in _LINKS):
            return False
        if values.intersection(VALUES[Attribute.SHAPE]):
            plural = phrase.text.endswith(("s", "rhombi")) and not phrase.text.endswith("rhombus")
            of_a_card = following and following.text in ("card", "shapes") and phrase.after == " "
            return not plural and not of_a_card
    return False


def names_a_value(word: str) -> bool:
    """Whether the word says something about a card, rather than nothing or something unknown."""
    try:
        return any(words_of(plain(word)))
    except UnreadableError:
        return False
