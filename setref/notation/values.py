"""Reads typed numbers and choices, and converts a time to the local zone."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import TypeVar

from setref.errors import UnreadableError
from setref.languages import all_tables
from setref.languages.tables.commands import CommandWords, listed
from setref.notation.tokens import plain

MINUS_SIGNS = "-‐‑‒–—―−﹣－"

T = TypeVar("T")


def read_number(text: str, least: int, most: int) -> int:
    """Read a whole number within a range. Any kind of dash is taken for a minus."""
    found = re.fullmatch(rf"\s*(?:\+|([{MINUS_SIGNS}]))?\s*(\d{{1,9}})\s*", text)
    number = int(found[2]) * (-1 if found[1] else 1) if found else None
    if number is None or not least <= number <= most:
        raise UnreadableError("bad-number", text=text, least=least, most=most)
    return number


def english_choice(text: str) -> str:
    """Return the English name of an option's value that was typed in any language."""
    typed = plain(text)
    for words in all_tables(CommandWords):
        for name, translations in words.choices.items():
            if typed in map(plain, listed(translations)):
                return name
    return typed


def read_choice(text: str, option: str, choices: Mapping[str, T]) -> T:
    """Return what the typed value of an option stands for, or refuse it with the choices."""
    name = text if text in choices else english_choice(text)
    if name not in choices:
        raise UnreadableError("bad-choice", text=text, option=option, choices=list(choices))
    return choices[name]


def local(time: datetime) -> datetime:
    """Convert to local time. If the system cannot, as Windows for 1970, leave it as it is."""
    try:
        return time.astimezone()
    except (ValueError, OverflowError, OSError):
        return time
