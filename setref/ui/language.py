"""Which language is spoken, and its gettext catalogue."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from setref.ui.system import system_languages

if TYPE_CHECKING:
    from gettext import NullTranslations

LANGUAGES = ("en", "ru")
CATALOGUES = Path(__file__).parent / "locale"

_language = "en"
_catalogue: "NullTranslations | None" = None


def preferred() -> str:
    """The first that setref speaks, by the first setting that there is; else English."""
    names = ["SETREF_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
    if os.environ.get("LC_ALL") in ("C", "POSIX"):  # As in gettext: a script asks for no language.
        names.remove("LANGUAGE")
    setting = next(filter(None, map(os.environ.get, names)), "")
    codes = (each[:2].lower() for each in (setting.split(":") if setting else system_languages()))
    return next((code for code in codes if code in LANGUAGES), "en")


def speak(language: str) -> None:
    global _language, _catalogue
    _language, _catalogue = language, None if language == "en" else _loaded(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = spoken()
    speak(language)
    try:
        yield
    finally:
        speak(before)


@cache
def _loaded(language: str) -> "NullTranslations":
    from gettext import GNUTranslations

    with (CATALOGUES / language / "LC_MESSAGES" / "setref.mo").open("rb") as file:
        return GNUTranslations(file)


def spoken() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message) if _catalogue else message


def ngettext(singular: str, plural: str, n: int) -> str:
    """The form for this count, with the count in place of `{n}`."""
    english = singular if abs(n) == 1 else plural
    return (_catalogue.ngettext(singular, plural, abs(n)) if _catalogue else english).format(n=n)
