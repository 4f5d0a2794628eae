"""The table of how a language writes a card: as a code, and as a name."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from setref.rules.cards import Card, Value


class CardWriting(NamedTuple):
    """How cards are shown in a language. The card reader must read each back as the same card."""

    code_letters: Mapping[Value, str] = {}
    """The character for each of the twelve values in a code such as `1rof`.

    English is tried first, so a language in Latin letters does best to leave this out.
    """
    slips: Mapping[Value, str] = {}
    """The letters that people are likely to type by mistake for each value's code letter."""
    name: Callable[[Card], str] | None = None
    """A function that returns a card's name, such as `2 red solid ovals`."""
