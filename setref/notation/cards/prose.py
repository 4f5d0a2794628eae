"""Cards in words: the ways to take a text, tried from the most literal on."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from setref.errors import RefusalError, UnreadableError
from setref.notation.cards import numbering
from setref.notation.cards.assembly import Said, Word, assemble
from setref.notation.cards.shared_traits import split_shared
from setref.notation.cards.words import words_of
from setref.notation.tokens import plain
from setref.rules.cards import Card, Deck

_BETWEEN_CARDS = ";\n\r•●◦▪‣·"


class _Parsing(NamedTuple):
    """One way to take a text."""

    deck: Deck
    shared: Said
    articles: bool = False
    """Whether the `a` of `a red oval` is its count."""
    glued: bool = False
    """Whether `2red` is two words, and not the code of two red empty diamonds."""

    def split(self, text: str, signs: str) -> list[list[Word]]:
        parts = re.split(f"[{signs}]", text)
        return [list(words_of(part, self.articles, self.glued)) for part in parts]


def read_prose(text: str, deck: Deck) -> tuple[Card, ...]:
    """Every card of a text in words, codes or both."""
    shared, text = split_shared(plain(numbering.without_labels(text)), deck)
    text = numbering.without_series(text)
    literal = _Parsing(deck, shared)
    marks = numbering.marks_in(text)
    return _read_list(text, marks, literal) if marks else _read_somehow(text, literal)


def _read_list(text: str, marks: list[numbering.ListMark], literal: _Parsing) -> tuple[Card, ...]:
    """Marks number a list if the first starts a card. If it ends one, they may be counts."""
    before, items = text[: marks[0].span[0]], numbering.without_marks(text, marks)
    if numbering.cannot_be_counts(marks):
        if _cards_or_none(before, literal) is not None:
            return _read_somehow(items, literal)
        if _cards_or_none(before, literal._replace(articles=True)):
            # "a red solid oval 2." ends with its count only if every card has one.
            counted = not marks[0].in_brackets and _cards_or_none(text, literal)
            return counted or _read_somehow(items, literal)
    try:
        return _read_somehow(text, literal)
    except UnreadableError:
        if numbering.ascend(marks):
            with suppress(UnreadableError):
                return _read_somehow(items, literal)
        raise


def _cards_or_none(text: str, reading: _Parsing) -> tuple[Card, ...] | None:
    try:
        return _read(text, reading)
    except RefusalError:
        return None


def _read_somehow(text: str, literal: _Parsing) -> tuple[Card, ...]:
    """The cards by the first reading that leaves none unfinished."""
    for articles, glued in ((False, False), (True, False), (False, True)):
        try:
            return _read(text, literal._replace(articles=articles, glued=glued))
        except RefusalError as refusal:
            if refusal.code not in ("incomplete-card", "card-not-in-deck"):
                raise
    return _read(text, literal._replace(articles=True, glued=True))


def _read(text: str, reading: _Parsing) -> tuple[Card, ...]:
    parts = reading.split(text, _BETWEEN_CARDS)
    if all(len(part) <= 1 for part in parts):  # "1; red; oval; solid" is one card.
        parts = [[word for part in parts for word in part]]
    try:
        return tuple(card for part in parts for card in _read_part(part, reading))
    except UnreadableError:
        # A card that lacks a word borrows it from the next. Commas may show which one it was.
        pieces = reading.split(text, _BETWEEN_CARDS + ",")
        if all(len(piece) >= reading.deck.dimensions - 1 for piece in pieces):
            for piece in pieces:
                _read_part(piece, reading)
        raise


def _read_part(words: Sequence[Word], reading: _Parsing) -> list[Card]:
    """Two words for one value are the end of a card and the start of the next, if they can be."""
    deck, shared = reading.deck, reading.shared
    try:
        return list(assemble(_without_echoes(words, only_asides=True), deck, shared))
    except UnreadableError:
        return list(assemble(_without_echoes(words, only_asides=False), deck, shared))


def _without_echoes(words: Sequence[Word], only_asides: bool) -> Iterator[Word]:
    """Leave out each word that only says the one before it in another way."""
    for before, word in zip([None, *words], words, strict=False):
        echo = before and word.value and before.value == word.value and before.text != word.text
        if not echo or (only_asides and not word.aside):
            yield word
