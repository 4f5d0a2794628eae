"""The table of a language's letters, and where they are on its keyboard."""

from collections.abc import Mapping
from typing import NamedTuple


class Letters(NamedTuple):
    """What is needed to read words that were typed without an accent, or in the wrong layout."""

    folded: Mapping[str, str] = {}
    """Lower-case letters outside ASCII, each with the letter that people often type for it."""
    keyboard: str = ""
    """What each key types, in the order of the English table. It is for another alphabet only."""
