"""Reading cards in words. The ways to take a text are tried in turn, the most literal first."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from setref import languages
from setref.errors import RefusalError, UnreadableError
from setref.notation.cards import numbering
from setref.notation.cards.assembly import Traits, Word, assemble
from setref.notation.cards.shared_traits import split_shared
from setref.notation.cards.vocabulary import Vocabulary, vocabulary_of
from setref.notation.cards.words import words_of
from setref.notation.tokens import plain
from setref.rules.cards import Card, Deck

_BETWEEN_CARDS = ";\n\r•●◦▪‣·"


class _Reading(NamedTuple):
    """One way to take a text. With neither option set, it is the literal one."""

    deck: Deck
    vocabulary: Vocabulary
    shared: Traits
    """The traits that the text gives to all its cards."""
    articles: bool = False
    """Whether the `a` of `a red oval` is its count."""
    glued: bool = False
    """Whether `2red` is two words, and not the code of two red empty diamonds."""

    def split(self, text: str, signs: str) -> list[list[Word]]:
        """Cut the text at each of these signs, and return the words of each part."""
        parts = text.translate(str.maketrans(dict.fromkeys(signs, signs[0]))).split(signs[0])
        return [list(words_of(part, self.vocabulary, self.articles, self.glued)) for part in parts]


def read_prose(text: str, deck: Deck) -> tuple[Card, ...]:
    """Return every card of a text in words, in codes or in both, in any mix of languages.

    A text that could be English is first read as English alone, which loads no other language.
    """
    if all(letter.isascii() for letter in text if letter.isalpha()):
        with suppress(RefusalError):
            return _read_with(vocabulary_of(languages.ENGLISH), text, deck)
    return _read_with(vocabulary_of(*languages.codes()), text, deck)


def _read_with(vocabulary: Vocabulary, text: str, deck: Deck) -> tuple[Card, ...]:
    """Take the shared traits and any numbering out of the text, and read the cards that remain."""
    text = plain(numbering.without_labels(text, vocabulary))
    shared, text = split_shared(text, deck, vocabulary)
    text = numbering.without_series(text, vocabulary)
    literal = _Reading(deck, vocabulary, shared)
    marks = numbering.marks_in(text, vocabulary)
    return _read_list(text, marks, literal) if marks else _read_any_way(text, literal)


def _read_list(text: str, marks: list[numbering.ListMark], literal: _Reading) -> tuple[Card, ...]:
    """Read a text whose marks may be a list's numbers, or may be the cards' counts.

    They number a list if they look the part and the first stands at the start of a card. Otherwise
    they are counts, unless that reading fails and they ascend.
    """
    before, items = text[: marks[0].span[0]], numbering.without_marks(text, marks)
    if numbering.cannot_be_counts(marks):
        if _cards_or_none(before, literal) is not None:
            return _read_any_way(items, literal)
        if _cards_or_none(before, literal._replace(articles=True)):
            # "a red solid oval 2." ends with its count only if every card has one.
            counted = not marks[0].in_brackets and _cards_or_none(text, literal)
            return counted or _read_any_way(items, literal)
    try:
        return _read_any_way(text, literal)
    except UnreadableError:
        if numbering.ascend(marks):
            with suppress(UnreadableError):
                return _read_any_way(items, literal)
        raise


def _cards_or_none(text: str, reading: _Reading) -> tuple[Card, ...] | None:
    try:
        return _read(text, reading)
    except RefusalError:
        return None


def _read_any_way(text: str, literal: _Reading) -> tuple[Card, ...]:
    """Return the cards by the first reading that makes them all whole cards of the deck."""
    for articles, glued in ((False, False), (True, False), (False, True)):
        try:
            return _read(text, literal._replace(articles=articles, glued=glued))
        except RefusalError as refusal:
            if refusal.code not in ("incomplete-card", "card-not-in-deck"):
                raise
    return _read(text, literal._replace(articles=True, glued=True))


def _read(text: str, reading: _Reading) -> tuple[Card, ...]:
    """Return the cards by one reading. No card runs past a semicolon, a bullet or a line's end."""
    parts = reading.split(text, _BETWEEN_CARDS)
    if all(len(part) <= 1 for part in parts):  # "1; red; oval; solid" is one card.
        parts = [[word for part in parts for word in part]]
    try:
        return tuple(card for part in parts for card in _read_part(part, reading))
    except UnreadableError:
        # A card that lacks a word takes it from the next, and the error then blames the wrong card.
        # If commas part the cards, reading each alone raises the error for the right one.
        pieces = reading.split(text, _BETWEEN_CARDS + ",")
        if all(len(piece) >= reading.deck.dimensions - 1 for piece in pieces):
            for piece in pieces:
                _read_part(piece, reading)
        raise


def _read_part(words: Sequence[Word], reading: _Reading) -> list[Card]:
    """Put words together into cards, where two in a row may name one value, as `open empty` does.

    Such words end one card and start the next if they can. Otherwise the second is dropped.
    """
    deck, shared = reading.deck, reading.shared
    try:
        return list(assemble(_without_synonyms(words, only_in_brackets=True), deck, shared))
    except UnreadableError:
        return list(assemble(_without_synonyms(words, only_in_brackets=False), deck, shared))


def _without_synonyms(words: Sequence[Word], only_in_brackets: bool) -> Iterator[Word]:
    """Leave out each word that only says the one before it in another way."""
    for before, word in zip([None, *words], words, strict=False):
        synonym = before and word.value and before.value == word.value and before.text != word.text
        if not synonym or (only_in_brackets and not word.in_brackets):
            yield word
