"""The styled lines and grids that views are made of.

Every view gives lines, which a terminal or the live console then shows. They are not rich
renderables because importing `rich.console` takes a sixth of the time that a claim is allowed.
Nothing here reads markup, so users' text stays text.
"""

from collections.abc import Sequence
from typing import NamedTuple

GLUE = "\u00a0"
"""A space at which a line is not broken."""

NARROW = "●◍○◆◈◇§≈█░▁▂▃▄▅▆▇─"
"""The glyphs that setref draws with, each one column wide. `layout` has ASCII for each in order."""


class Span(NamedTuple):
    """A piece of text in one style."""

    text: str
    style: str = ""
    """A key of `STYLES`."""


DRAWN = {"chart": "cyan", "rule": "dim", "red": "red", "green": "green", "purple": "magenta"}
"""The styles of drawings, whose glyphs are replaced on a screen that shows only ASCII."""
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
"""Maps the name of each style to rich's definition of it."""


class Line(NamedTuple):
    """One line of text, which a narrow screen may wrap into several rows."""

    spans: tuple[Span, ...] = ()
    hang: int = 0
    """How far the rows after the first are indented."""


class Grid(NamedTuple):
    """A table of lines. With headings, all columns but the first are right-aligned.

    Without headings, all are left-aligned and the last column wraps.
    """

    rows: Sequence[Sequence[Line]]
    headings: Sequence[str] = ()
    least: int = 0
    """The least width of the first column."""


Block = Line | Grid


def line(*parts: str | Span | Line, hang: int = 0) -> Line:
    """Join plain texts, spans and other lines into one line."""
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, Line):
            spans += part.spans
        else:
            spans.append(part if isinstance(part, Span) else Span(part))
    return Line(tuple(spans), hang)


def glued(text: str) -> str:
    """Return the text with spaces at which a line is not broken."""
    return text.replace(" ", GLUE)


def cell_len(text: str) -> int:
    """Return how many columns the text takes. rich is loaded only for text that may be wide."""
    if max(text, default="") < "\u0300" or not text.strip(NARROW):
        return len(text)
    from rich import cells

    return cells.cell_len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))
