"""What a word means, by the tables of the languages. A table is built when a text needs it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from setref.errors import UnreadableError
from setref.notation.suggestions import nearest
from setref.rules.cards import ATTRIBUTE_OF, Attribute, Value

_SHORTEST_START = 2
_LONGEST_WORD = 20


class _Table(NamedTuple):
    main: dict[str, Value]
    meanings: dict[str, Value | None]


def is_listed(phrase: str) -> bool:
    return phrase in _table_for(phrase).meanings


def meaning(word: str) -> Value | None:
    """The value of a word, a phrase or the start of a main word. None if it is harmless."""
    table = _table_for(word)
    if word in table.meanings:
        return table.meanings[word]
    fits = {value: main for main, value in reversed(table.main.items()) if main.startswith(word)}
    if len(word) >= _SHORTEST_START and len(fits) == 1:
        return next(iter(fits))
    if len(word) >= _SHORTEST_START and fits:
        raise UnreadableError("ambiguous-word", word=word, readings=sorted(fits.values()))
    raise UnreadableError("unknown-word", word=word, suggestion=_nearest_word(word))


def glued_values(word: str) -> tuple[Value, ...]:
    """The values of whole words of one card that are written as one, if they part in one way."""
    ways = set(_partings(word, _table_for(word), frozenset()))
    return ways.pop() if len(ways) == 1 else ()


def _partings(word: str, table: _Table, said: frozenset[Attribute]) -> Iterator[tuple[Value, ...]]:
    if not word:
        yield ()
    for end in range(1, min(len(word), _LONGEST_WORD) + 1):
        value = table.meanings.get(word[:end])
        if value and ATTRIBUTE_OF[value] not in said:
            for rest in _partings(word[end:], table, said | {ATTRIBUTE_OF[value]}):
                yield value, *rest


def _table_for(text: str) -> _Table:
    return _table(not text.isascii() and any("а" <= letter <= "я" for letter in text))


@cache
def _table(with_russian: bool) -> _Table:
    from setref.notation.cards.english import ENGLISH

    languages = [ENGLISH]
    if with_russian:
        from setref.notation.cards.russian import RUSSIAN

        languages.append(RUSSIAN)
    main = {word: key for each in languages for key, words in each.main.items() for word in words}
    also = {word: key for each in languages for key, words in each.also.items() for word in words}
    harmless = {word: None for each in languages for word in each.harmless}
    return _Table(main, {**harmless, **also, **main})


@lru_cache(maxsize=256)
def _nearest_word(word: str) -> str | None:
    """Cached, since the console reads a line again at every key."""
    known = [each for each, value in _table_for(word).meanings.items() if value and each.isalpha()]
    return nearest(word, known, 0.7)
