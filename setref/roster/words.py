"""The words of class lists in every language, and the patterns that are made from them."""

import re

from setref.languages.tables.rosters import RosterWords
from setref.languages.word_lists import pooled, split_words
from setref.rules.players import name_key

WORDS = pooled(RosterWords)


def any_exactly(field: str) -> str:
    """Return a pattern for any one word of a field, in the case in which it is written there."""
    words = sorted(split_words(field), key=len, reverse=True)
    choices = [r"\w*".join(map(re.escape, word.split("*"))) for word in words]
    return f"(?:{'|'.join(choices)})" if choices else "(?!)"  # The latter never matches.


def any_of(field: str) -> str:
    """Return a pattern for any one word of a field, in text that has been through `name_key`."""
    return any_exactly(name_key(field))
