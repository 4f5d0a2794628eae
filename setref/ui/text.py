"""Styled lines and grids.

Every view gives lines, which a terminal or the live console then shows. They are not rich
renderables because importing `rich.console` takes a sixth of the time that a claim is allowed.
Nothing here reads markup, so users' text stays text.
"""

from collections.abc import Sequence
from typing import NamedTuple

GLUE = "\u00a0"
"""A space at which a line is not broken."""

NARROW = "●◍○◆◈◇≈≋█░▁▂▃▄▅▆▇─"


class Span(NamedTuple):
    text: str
    style: str = ""
    """A key of `STYLES`."""


DRAWN = {"chart": "cyan", "rule": "dim", "red": "red", "green": "green", "purple": "magenta"}
_VERDICTS = {"good": "green bold", "bad": "red bold", "notice": "yellow bold"}
STYLES = {
    "strong": "bold",
    "quiet": "dim",
    "command": "cyan",
    "syntax": "cyan",
    "link": "cyan",
    **_VERDICTS,
    **DRAWN,
}


class Line(NamedTuple):
    spans: tuple[Span, ...] = ()
    hang: int = 0
    """How far the rows after the first are indented."""


class Grid(NamedTuple):
    """Rows in columns. Without headings the last column wraps; with them, figures stand right."""

    rows: Sequence[Sequence[Line]]
    headings: Sequence[str] = ()
    least: int = 0
    """How wide the first column is at least."""


Block = Line | Grid


def line(*parts: str | Span | Line, hang: int = 0) -> Line:
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, Line):
            spans += part.spans
        else:
            spans.append(part if isinstance(part, Span) else Span(part))
    return Line(tuple(spans), hang)


def glued(text: str) -> str:
    return text.replace(" ", GLUE)


def cell_len(text: str) -> int:
    """How many columns the text takes. rich is loaded only for text that may be wide."""
    if max(text, default="") < "\u0300" or not text.strip(NARROW):
        return len(text)
    from rich import cells

    return cells.cell_len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))
