"""Four-character codes for cards, such as `1rof`, in the letters of any language that has them."""

from collections.abc import Iterator, Mapping

from setref import languages
from setref.languages.en.cards import WORDS as ENGLISH
from setref.languages.tables.cards import CardWriting
from setref.rules.cards import ATTRIBUTE_OF, ATTRIBUTES, FULL, Card, Trait, Value

LATIN = ENGLISH.code_letters
"""The letters of the codes in stored games, in exports and in JSON."""


def code_of(card: Card, letters: Mapping[Value, str] = LATIN) -> str:
    return "".join(letters[value] for value in card)


CARD_OF_CODE = {code_of(card): card for card in FULL.cards}


def values_of(code: str) -> list[Value] | None:
    """Return the value of each character, or None unless one language has them all.

    Languages do not mix within a code, because two alphabets may have letters that look alike and
    mean different things.
    """
    for writing in languages.all_tables(CardWriting):
        if values := _values_in(code, writing):
            return values
    return None


def likely_meant(codes: str) -> list[tuple[Trait, str]]:
    """Return the values that bad codes may have meant, each with the letter to type for it.

    For `1rss` those are solid with `f` and striped with `t`.
    """
    size = len(ATTRIBUTES)
    if len(codes) % size:
        return []
    each_code = [codes[start : start + size] for start in range(0, len(codes), size)]
    for writing in languages.all_tables(CardWriting):
        if meant := {value for code in each_code for value in _slipped_values(code, writing)}:
            letters = writing.code_letters.items()
            return [(Trait(value), letter) for value, letter in letters if value in meant]
    return []


def _values_in(code: str, writing: CardWriting) -> list[Value]:
    """Return the value of each character, or nothing if this language lacks one of them."""
    values = {letter: value for value, letter in writing.code_letters.items()}
    return [values[letter] for letter in code] if values.keys() >= set(code) else []


def _slipped_values(code: str, writing: CardWriting) -> Iterator[Value]:
    """Yield each value whose letter, put in place of a likely slip, makes the code a card's."""
    for value, slips in writing.slips.items():
        for slip in set(slips) & set(code):
            mended = _values_in(code.replace(slip, writing.code_letters[value], 1), writing)
            if len({ATTRIBUTE_OF[each] for each in mended}) == len(ATTRIBUTES):
                yield value
