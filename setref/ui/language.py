"""The language that setref speaks now, and the translation of messages into it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from setref import languages
from setref.languages import ENGLISH
from setref.languages.tables.commands import CommandWords
from setref.ui.system import system_languages

if TYPE_CHECKING:
    from gettext import NullTranslations

_usual = ENGLISH
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


def preferred() -> str:
    """Return the language that the user's settings ask for, or English if setref lacks it."""
    names = ["SETREF_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
    if os.environ.get("LC_ALL") in ("C", "POSIX"):  # As in gettext: a script asks for no language.
        names.remove("LANGUAGE")
    setting = next(filter(None, map(os.environ.get, names)), "")
    codes = (each[:2].lower() for each in (setting.split(":") if setting else system_languages()))
    return next((code for code in codes if code in languages.codes()), ENGLISH)


def speak(language: str) -> None:
    """Show everything in this language from now on."""
    global _usual
    _usual = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Show everything in this language until the block ends. Other threads keep their own."""
    before = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(before)


def spoken() -> str:
    return _for_now.get() or _usual


def command_words(language: str | None = None) -> CommandWords:
    """Return the words for commands in a language, by default the one that is spoken."""
    return languages.table(CommandWords, language or spoken()) or CommandWords()


def catalogue_file(language: str) -> Path:
    """Return where a language keeps its compiled messages, if it has any."""
    return Path(languages.__path__[0], language, "messages.mo")


@cache
def _load_catalogue(language: str) -> "NullTranslations | None":
    if not catalogue_file(language).exists():
        return None
    from gettext import GNUTranslations

    with catalogue_file(language).open("rb") as file:
        return GNUTranslations(file)


def _(message: str) -> str:
    """Translate a message. One that has no translation stays in English."""
    catalogue = _load_catalogue(spoken())
    return catalogue.gettext(message) if catalogue else message


def ngettext(singular: str, plural: str, n: int) -> str:
    """Translate the form that fits this count, and put the count in place of `{n}`."""
    english = singular if abs(n) == 1 else plural
    catalogue = _load_catalogue(spoken())
    return (catalogue.ngettext(singular, plural, abs(n)) if catalogue else english).format(n=n)
