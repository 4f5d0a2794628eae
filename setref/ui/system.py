"""Reads the settings that Windows and macOS do not put in environment variables."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any


def kernel32() -> Any:
    """Return Windows' kernel32 library. Raise AttributeError on any other system."""
    import ctypes

    return getattr(ctypes, "windll").kernel32  # noqa: B009 - mypy knows it only on Windows


def system_languages() -> list[str]:
    """Return the desktop's languages on Windows or macOS, the preferred one first."""
    if sys.platform == "win32":
        import locale

        with suppress(AttributeError, KeyError):
            return [locale.windows_locale[kernel32().GetUserDefaultUILanguage()]]
        return [locale.getlocale()[0] or ""]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError, RuntimeError):
            settings = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(map(str, plistlib.loads(settings.read_bytes())["AppleLanguages"]))
    return []
