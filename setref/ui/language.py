"""Which language is spoken, and its gettext catalogue."""

import gettext
import locale
import os
import sys
from pathlib import Path

LANGUAGES = ("en", "ru")
CATALOGUES = Path(__file__).parent / "locale"

_language = "en"
_catalogue = gettext.NullTranslations()


def preferred() -> str:
    """`SETREF_LANG`, else the locale; English for a language that setref does not speak."""
    names = ("SETREF_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), "")
    if not setting and sys.platform == "win32":
        setting = locale.getlocale()[0] or ""
    code = setting[:2].lower()
    return code if code in LANGUAGES else "en"


def speak(language: str) -> None:
    global _language, _catalogue
    _language = language
    _catalogue = gettext.translation("setref", CATALOGUES, [language], fallback=language == "en")


def spoken() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, n: int) -> str:
    """The form for this count, with the count in place of `{n}`."""
    return _catalogue.ngettext(singular, plural, abs(n)).format(n=n)
