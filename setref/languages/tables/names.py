"""The table of the grammar around players' names."""

from collections.abc import Callable, Collection
from typing import NamedTuple


class NameGrammar(NamedTuple):
    """What a language does with names. Every word is in the form that `name_key` gives."""

    linking_words: Collection[str] = ()
    """Words such as `and`, which people put between two names and which are no name."""
    cases: Callable[[str], Collection[str]] | None = None
    """A function that returns the forms that one word of a name takes after a command.

    Each form must keep the word's first letter.
    """
    other_names: Collection[str] = ()
    """First names that look like such a form of another name, and are never taken for one."""
