"""Fits text into an SVG, which wraps nothing. The viewer picks the font, so widths are guessed."""

import unicodedata
from typing import NamedTuple

from setref.ui.text import cell_len

_NARROW, _BROAD = " \N{NO-BREAK SPACE}.,:;!'’|()-ijlIftr", "MWmw@%&ЖШЩЮЫМФжшщюымф"
_LEADING = 1.15


class Lettering(NamedTuple):
    """Lines of text, and the size of font at which they fit."""

    lines: list[str]
    size: int

    @property
    def step(self) -> int:
        """The distance from one line to the next."""
        return round(self.size * _LEADING)

    @property
    def height(self) -> int:
        return self.step * len(self.lines)


def fitted(text: str, width: int, height: int, largest: int, smallest: int) -> Lettering:
    """Return the text as large as fits the box. If it fits at no size, its end is cut off.

    A word is broken only at the smallest size.
    """
    for size in range(largest, smallest, -2):
        whole = Lettering(_wrapped(text, width / size), size)
        if whole.height <= height and max(map(_ems, text.split(" "))) <= width / size:
            return whole
    lines, most = _wrapped(text, width / smallest), int(height / smallest / _LEADING)
    if lines[most:]:
        lines[most - 1] = lines[most - 1][:-2].rstrip(" ,") + "…"
    return Lettering(lines[:most], smallest)


def _wrapped(text: str, ems: float) -> list[str]:
    """Break the text into lines of so many ems, at spaces where there are any."""
    lines = [""]
    for character in text:
        if character != " " and _ems(lines[-1] + character) > ems:
            before, _space, word = lines[-1].rpartition(" ")
            lines[-1:] = [before, word] if before else [word, ""]
        lines[-1] += character
    return lines


def _ems(text: str) -> float:
    """Guess the width of bold text, in a font as wide as DejaVu Sans."""
    return sum(map(_width, text))


def _width(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if character in _NARROW:
        return 0.42
    if cell_len(character) > 1:
        return 1.25
    if character in _BROAD:
        return 1.15 if character.isupper() else 1.0
    return 0.68 if character.islower() or character.isdigit() else 0.8
