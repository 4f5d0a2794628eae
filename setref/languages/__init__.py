"""The words of each language, in one folder named by its two-letter code.

A folder has a module for each kind of table in `setref.languages.tables`, under the same file name,
and the module's `WORDS` is the table. A language may leave out any module and any word: what is
typed is read in every language at once, and what is shown falls back to English.
"""

import os
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import TypeVar

ENGLISH = "en"

T = TypeVar("T")


@cache
def codes() -> tuple[str, ...]:
    """Return the code of every language that has a folder, English first."""
    folders = {name for name in os.listdir(__path__[0]) if len(name) == 2}  # noqa: PTH208
    return (ENGLISH, *sorted(folders - {ENGLISH}))


def table(kind: type[T], code: str) -> T | None:
    """Return one language's table of this kind, or None if the language has none."""
    words = _load(code, kind.__module__.rpartition(".")[2])
    return words if isinstance(words, kind) else None


def all_tables(kind: type[T]) -> Iterator[T]:
    """Yield every language's table of this kind, English first.

    Each is loaded only when it is reached, so a search that ends in English loads no other.
    """
    return (words for code in codes() if (words := table(kind, code)) is not None)


@cache
def _load(code: str, module: str) -> object:
    name = f"{__name__}.{code}.{module}"
    try:
        return import_module(name).WORDS
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return None
