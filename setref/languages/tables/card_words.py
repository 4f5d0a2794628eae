"""The table of the words that name a card's number, color, shape and shading."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from setref.rules.cards import Value


class CardWords(NamedTuple):
    """The words in which people type cards, in lower case and with `Letters.folded` applied."""

    main: Mapping[Value, Sequence[str]] = {}
    """The usual words for each value. They may be cut to their first two or more letters."""
    also: Mapping[Value, Sequence[str]] = {}
    """Other words for each value, and phrases of up to three words. They are read only whole."""
    harmless: Sequence[str] = ()
    """Words that are skipped, such as `the`. No word that can negate another belongs here."""
    numerals: Sequence[str] = ()
    """The words for 1, 2 and 3 as they number a list, as in `card two:`."""
    series: Sequence[str] = ()
    """Other ways to number a list. Each has its labels in order, parted by spaces: `a b c`."""
