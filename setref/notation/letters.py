"""Letters that are typed for others: without an accent, or in the wrong keyboard layout."""

from collections.abc import Callable
from functools import cache, partial

from setref import languages
from setref.languages.en.letters import WORDS as ENGLISH
from setref.languages.tables.letters import Letters


def fold_letters(text: str) -> str:
    """Replace each letter that some language lets people type as another with that other."""
    for letter, typed in _folded().items():
        text = text.replace(letter, typed)
    return text


@cache
def _folded() -> dict[str, str]:
    tables = languages.all_tables(Letters)
    return {letter: typed for table in tables for letter, typed in table.folded.items()}


def layout_switches() -> list[Callable[[str], str]]:
    """Return a function for each other keyboard, which retypes a word to or from English."""
    keyboards = (table.keyboard for table in languages.all_tables(Letters))
    return [partial(_retype, keys) for keys in keyboards if keys not in ("", ENGLISH.keyboard)]


def _retype(keyboard: str, word: str) -> str:
    """Return what the word's keys type in the other of this layout and the English one."""
    if any(letter in keyboard and not letter.isascii() for letter in word):
        return word.translate(str.maketrans(keyboard, ENGLISH.keyboard))
    return word.translate(str.maketrans(ENGLISH.keyboard, keyboard))
