"""The card reader, which turns typed text into cards or refuses it."""

from collections.abc import Sequence
from contextlib import suppress

from setref import limits
from setref.errors import RefusalError, UnreadableError
from setref.notation.cards.assembly import read_code
from setref.notation.tokens import plain
from setref.rules.cards import FULL, Card, Deck


def join_arguments(arguments: Sequence[str]) -> str:
    """Join a command's arguments into one text of cards.

    If each has several words, they were quoted. They become lines, so that no card runs from one
    into the next.
    """
    quoted = all(len(argument.split()) > 1 for argument in arguments)
    return ("\n" if quoted else " ").join(arguments)


def read_cards(text: str, deck: Deck = FULL) -> tuple[Card, ...]:
    """Return every card that the text names, in order. Raise a RefusalError if any is unclear."""
    if len(text) > limits.LINE_CHARACTERS:
        raise UnreadableError("too-long", limit=limits.LINE_CHARACTERS)
    words = plain(text).split()
    if not any(map(str.isalpha, words)):  # Every code has a digit.
        with suppress(RefusalError):
            return tuple(card for code in words for card in read_code(code, deck))
    # Most claims are codes alone, and need not wait for this import.
    from setref.notation.cards.prose import read_prose

    return read_prose(text, deck)
