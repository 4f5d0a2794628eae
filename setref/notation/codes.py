"""Four-character codes for cards: `1rof` in Latin letters, `1кос` in Cyrillic."""

from setref.notation.english import ENGLISH
from setref.notation.russian import RUSSIAN
from setref.rules.cards import ATTRIBUTE_OF, FULL, Card, Value

LATIN: dict[Value, str] = dict(zip(ATTRIBUTE_OF, ENGLISH.code, strict=True))
CYRILLIC: dict[Value, str] = dict(zip(ATTRIBUTE_OF, RUSSIAN.code, strict=True))

_VALUES = [{letter: value for value, letter in code.items()} for code in (LATIN, CYRILLIC)]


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
