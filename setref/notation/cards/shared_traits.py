"""Reading what the cards share when it is said once: `all red solid: 1 oval, 2 squiggles`."""

import re

from setref.notation.cards.assembly import Traits, check_in_deck
from setref.notation.cards.vocabulary import Vocabulary
from setref.notation.cards.words import words_of
from setref.rules.cards import ATTRIBUTE_OF, Deck

_END_OF_TRAITS = r"[:;\n\r—–.]| - "


def split_shared(text: str, deck: Deck, vocabulary: Vocabulary) -> tuple[Traits, str]:
    """Return the traits that plain text gives to all its cards, and the text of the cards.

    If it gives none, or they could be misread, the text comes back whole.
    """
    parts = _traits_and_cards(text, vocabulary)
    if not parts:
        return {}, text
    traits, cards = parts
    words = list(words_of(traits, vocabulary, glued=True))
    said = {ATTRIBUTE_OF[word.value]: word.value for word in words if word.value}
    shared = {name: value for name, value in said.items() if name not in deck.shared}
    part_of_a_card = 0 < len(said) == len(words) and len(shared) < deck.dimensions
    if not part_of_a_card or _counts_something_else(traits, vocabulary):
        return {}, text
    for name in said.keys() & deck.shared:
        check_in_deck(said[name], deck)
    return shared, cards


def _traits_and_cards(text: str, vocabulary: Vocabulary) -> tuple[str, str] | None:
    """Cut the text into the traits that follow `all`, and the cards before or after them."""
    phrases = vocabulary.phrases
    found = re.search(rf"\b{phrases.every_card}(?: {phrases.verb})?\b", text)
    if not found:
        return None
    before, after = text[: found.start()], text[found.end() :]
    if any(words_of(before, vocabulary)):
        return after, before
    before_first_count = rf"(?<=[^\W\d]),? (?=(?:[123]|{phrases.first_count})\b)"
    end = re.search(_END_OF_TRAITS, after.rstrip(". \n")) or re.search(before_first_count, after)
    return (after[: end.start()], after[end.end() :]) if end else None


def _counts_something_else(traits: str, vocabulary: Vocabulary) -> bool:
    """Return whether a number counts something other than shapes: `one color`, `three cards`."""
    phrases = vocabulary.phrases
    same_attribute = rf"\b(?:1|{phrases.one}) {phrases.attribute}"
    so_many_cards = rf"\b(?:[23]|{phrases.several}) {phrases.cards}"
    return bool(re.search(f"{same_attribute}|{so_many_cards}", traits))
