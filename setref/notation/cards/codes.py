"""Four-character codes for cards: `1rof` in Latin letters, `1кос` in Cyrillic."""

from setref.rules.cards import ATTRIBUTE_OF, ATTRIBUTES, FULL, Card, Trait, Value

LATIN: dict[Value, str] = dict(zip(ATTRIBUTE_OF, "123rgposdfte", strict=True))
CYRILLIC: dict[Value, str] = dict(zip(ATTRIBUTE_OF, "123кзфоврсшб", strict=True))

_VALUES = [{letter: value for value, letter in code.items()} for code in (LATIN, CYRILLIC)]
_INITIALS: dict[Value, str] = {
    "purple": "bvс",
    "squiggle": "w",
    "solid": "sзп",
    "striped": "slзп",
    "open": "ohкпн",
}
"""First letters of a value's names that are not its letter in a code."""


def code_of(card: Card, alphabet: dict[Value, str] = LATIN) -> str:
    return "".join(alphabet[value] for value in card)


CARD_OF_CODE = {code_of(card): card for card in FULL.cards}


def values_of(code: str) -> list[Value] | None:
    """What the characters stand for, if one alphabet has them all.

    The alphabets do not mix, because `p` and `р` look alike and mean different things.
    """
    for values in _VALUES:
        if all(letter in values for letter in code):
            return [values[letter] for letter in code]
    return None


def meant_by(codes: str) -> list[tuple[Trait, str]]:
    """The values that a bad code may name by their initials, each with its right letter."""
    size = len(ATTRIBUTES)
    if len(codes) % size:
        return []
    alphabet = LATIN if codes.isascii() else CYRILLIC
    starts = range(0, len(codes), size)
    meant = {value for at in starts for value in _mends(codes[at : at + size], alphabet)}
    return [(Trait(value), letter) for value, letter in alphabet.items() if value in meant]


def _mends(code: str, alphabet: dict[Value, str]) -> list[Value]:
    """The values whose letter, in place of their initial, would make the code whole."""
    return [
        value
        for value, initials in _INITIALS.items()
        for initial in initials
        if initial in code and _is_whole(code.replace(initial, alphabet[value], 1))
    ]


def _is_whole(code: str) -> bool:
    return len({ATTRIBUTE_OF[value] for value in values_of(code) or ()}) == len(ATTRIBUTES)
