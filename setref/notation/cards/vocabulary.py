"""The shape of a language's word table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from setref.rules.cards import Value


class Vocabulary(NamedTuple):
    """All in lower case, with `е` for `ё`."""

    main: Mapping[Value, Sequence[str]]
    """Words that may be cut to their first two or more letters."""
    also: Mapping[Value, Sequence[str]]
    """Other words, and phrases of up to three, which are read only whole."""
    harmless: Sequence[str]
    """Words that say nothing about a card. No word that can negate another belongs here."""
