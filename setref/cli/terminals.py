"""Finds out what a terminal or a redirected stream can do, on each operating system."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

from setref.ui.system import kernel32

_ESCAPES_MODE = 0x0004
_EAST_ASIAN_CODE_PAGES = (932, 936, 949, 950)


def has_color(stream: TextIO) -> bool:
    """Return whether to write in color. NO_COLOR and FORCE_COLOR override the terminal."""
    if os.environ.get("NO_COLOR"):
        return False
    forced = os.environ.get("FORCE_COLOR", "")
    return takes_escapes(stream) if not forced else forced not in ("0", "false")


def takes_escapes(stream: TextIO) -> bool:
    """Return whether the stream understands ANSI escapes. On Windows, switch them on."""
    if not stream.isatty() or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform != "win32" or os.environ.get("TERM") or os.environ.get("WT_SESSION"):
        return True
    with suppress(AttributeError, OSError):  # The Windows console must be asked first.
        import ctypes

        windows, mode = kernel32(), ctypes.c_ulong()
        console = ctypes.c_void_p(windows.GetStdHandle(-12 if stream is sys.stderr else -11))
        windows.GetConsoleMode(console, ctypes.byref(mode))
        return bool(windows.SetConsoleMode(console, mode.value | _ESCAPES_MODE))
    return True


def is_east_asian() -> bool:
    """Return whether the terminal is East Asian, where card symbols are two columns wide."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    with suppress(AttributeError, OSError):
        if not setting and sys.platform == "win32":
            return kernel32().GetConsoleOutputCP() in _EAST_ASIAN_CODE_PAGES
    return setting[:2] in ("ja", "ko", "zh") and not setting[2:3].isalpha()


def is_redirected_on_windows(stream: TextIO) -> bool:
    """Return whether this is a pipe or a file on Windows with no encoding chosen.

    Python would write it in a legacy code page, which is not even the one that the console reads.
    """
    return (
        sys.platform == "win32" and not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
    )


def is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)
