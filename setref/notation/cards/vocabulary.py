"""What a word says about a card, by the tables of one language or of several at once."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from setref import languages
from setref.errors import UnreadableError
from setref.languages.tables.card_phrases import CardPhrases
from setref.languages.tables.card_words import CardWords
from setref.notation.suggestions import nearest
from setref.rules.cards import ATTRIBUTE_OF, Attribute, Value

_SHORTEST_START = 2
_LONGEST_WORD = 20


class Vocabulary:
    """The card words of some languages, pooled. If two share a word, the earlier one's counts."""

    def __init__(self, words: Sequence[CardWords], phrases: Sequence[CardPhrases]) -> None:
        self.phrases = CardPhrases(*map(_any_of, zip(*phrases, strict=True)))
        """Each field matches the phrase of any of the languages."""
        self.series = [series.split() for table in words for series in table.series]
        self.numerals: dict[str, int] = {}
        self._main: dict[str, Value] = {}
        self.meanings: dict[str, Value | None] = {}
        """The value of every listed word and phrase, or None if it is harmless."""
        for table in reversed(words):
            main = {word: value for value, forms in table.main.items() for word in forms}
            also = {word: value for value, forms in table.also.items() for word in forms}
            self.numerals |= {word: number for number, word in enumerate(table.numerals, start=1)}
            self._main |= main
            self.meanings |= {**dict.fromkeys(table.harmless), **also, **main}

    def meaning(self, word: str) -> Value | None:
        """Return the value of a word, a phrase or the start of a main word; None if it is harmless.

        Raise UnreadableError if it is unknown, or starts the words of two values.
        """
        if word in self.meanings:
            return self.meanings[word]
        # Reversed, so that each value is left with the first of its words that fits.
        main = reversed(self._main.items())
        fits = {value: whole for whole, value in main if whole.startswith(word)}
        if len(word) < _SHORTEST_START or not fits:
            raise UnreadableError("unknown-word", word=word, suggestion=_nearest_word(word, self))
        if len(fits) > 1:
            raise UnreadableError("ambiguous-word", word=word, readings=sorted(fits.values()))
        return next(iter(fits))

    def glued_values(self, word: str) -> tuple[Value, ...]:
        """Return the values of words with no spaces, as in `tworedovals`, if they part one way."""
        ways = set(self._partings(word, frozenset()))
        return ways.pop() if len(ways) == 1 else ()

    def _partings(self, word: str, said: frozenset[Attribute]) -> Iterator[tuple[Value, ...]]:
        """Yield each way to cut the word into whole words, with no attribute named twice."""
        if not word:
            yield ()
        for end in range(1, min(len(word), _LONGEST_WORD) + 1):
            value = self.meanings.get(word[:end])
            if value and ATTRIBUTE_OF[value] not in said:
                for rest in self._partings(word[end:], said | {ATTRIBUTE_OF[value]}):
                    yield value, *rest


@cache
def vocabulary_of(*codes: str) -> Vocabulary:
    """Return the vocabulary of the languages with these codes, and load their tables."""
    return Vocabulary(
        [languages.table(CardWords, code) or CardWords() for code in codes],
        [languages.table(CardPhrases, code) or CardPhrases() for code in codes],
    )


def _any_of(patterns: Sequence[str]) -> str:
    """Join regular expressions into a group whose spaces count even inside a verbose pattern."""
    return f"(?-x:{'|'.join(filter(None, patterns))})"


@lru_cache(maxsize=256)
def _nearest_word(word: str, vocabulary: Vocabulary) -> str | None:
    """Return the word to suggest. It is cached, as the console reads a line again at every key."""
    known = [each for each, value in vocabulary.meanings.items() if value and each.isalpha()]
    return nearest(word, known, 0.7)
