"""Splitting a text into words and phrases, and finding the value that each of them names."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setref import languages
from setref.errors import UnreadableError
from setref.notation.cards.assembly import Word
from setref.notation.cards.codes import values_of
from setref.notation.cards.vocabulary import Vocabulary, vocabulary_of
from setref.notation.tokens import plain
from setref.rules.cards import VALUES, Attribute

_LONGEST_PHRASE = 3
_SEPARATORS = "+=|<>`"
"""The symbols that part words as punctuation does."""
_LOOKAHEAD = 8
"""How far to look for an article's shape: enough for `a red colored and solid filled oval card`."""


class _Phrase(NamedTuple):
    """A word, or a few that the vocabulary lists together, with the character on each side."""

    text: str
    before: str
    after: str


def words_of(
    text: str, vocabulary: Vocabulary, articles: bool = False, glued: bool = False
) -> Iterator[Word]:
    """Yield the words of plain text that say something about a card. Refuse an unknown word.

    With `articles`, `a` before one shape is a count. With `glued`, `2red` is words and not a code.
    """
    phrases = list(_phrases(text, vocabulary))
    for index, phrase in enumerate(phrases):
        spaced = phrase.after.isspace()
        if articles and spaced and re.fullmatch(vocabulary.phrases.article, phrase.text):
            if _name_one_shape(phrases[index + 1 : index + _LOOKAHEAD], vocabulary):
                yield Word(phrase.text, 1)
        else:
            yield from _words(phrase, vocabulary, glued)


def names_a_value(word: str, vocabulary: Vocabulary | None = None) -> bool:
    """Return whether the word says something about a card: by default, in any language."""
    try:
        return any(words_of(plain(word), vocabulary or vocabulary_of(*languages.codes())))
    except UnreadableError:
        return False


def _phrases(text: str, vocabulary: Vocabulary) -> Iterator[_Phrase]:
    """Yield the longest listed phrase at each point of the text, or else the single word."""
    tokens = [each for each in re.finditer(r"[^\W_]+|\S", text) if not _is_punctuation(each[0])]
    start = 0
    while start < len(tokens):
        for end in range(min(len(tokens), start + _LONGEST_PHRASE), start, -1):
            phrase = " ".join(token.group() for token in tokens[start:end])
            if phrase in vocabulary.meanings:
                break
        left, right = tokens[start].start(), tokens[end - 1].end()
        yield _Phrase(phrase, text[left - 1 : left], text[right : right + 1])
        start = end


def _is_punctuation(token: str) -> bool:
    """Return whether to skip the token. A symbol such as `≠` is kept, as it may change a card."""
    return token in _SEPARATORS or unicodedata.category(token[0]).startswith("P")


def _words(phrase: _Phrase, vocabulary: Vocabulary, glued: bool) -> list[Word]:
    """Return what a phrase says: nothing, one value, several that are glued together, or a code."""
    text = phrase.text
    if any(map(str.isdigit, text)) and text not in vocabulary.meanings:
        values = vocabulary.glued_values(text) if glued or not values_of(text) else ()
        return [Word(text, value) for value in values] or [Word(text, None)]
    try:
        value = vocabulary.meaning(text)
    except UnreadableError:
        if values := vocabulary.glued_values(text):
            return [Word(text, value) for value in values]
        raise
    in_brackets = (phrase.before, phrase.after) == ("(", ")")
    return [Word(text, value, in_brackets)] if value else []


def _name_one_shape(phrases: Sequence[_Phrase], vocabulary: Vocabulary) -> bool:
    """Return whether the phrases after an article name a single shape, so that it means one.

    `red solid oval` does. `red ovals`, `red oval card` and `solid fill` do not.
    """
    patterns = vocabulary.phrases
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
        values = {word.value for word in _words(phrase, vocabulary, glued=False)}
        has_own_count = values & {None, *VALUES[Attribute.NUMBER]}  # None stands for a code.
        if has_own_count or not (values or re.fullmatch(patterns.link, phrase.text)):
            return False
        if values.intersection(VALUES[Attribute.SHAPE]):
            next_word = following.text if following and phrase.after == " " else ""
            plural = re.fullmatch(patterns.plural, phrase.text)
            return not plural and not re.fullmatch(patterns.described, next_word)
    return False
