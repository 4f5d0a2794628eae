"""Fits lines to the width of a screen. rich is loaded only for a grid or a line that overflows."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from setref.notation.names import is_printable
from setref.ui.text import DRAWN, GLUE, NARROW, Block, Grid, Line, Span, cell_len, glued

_ASCII = str.maketrans(NARROW, "@8O#%^S$#._.-=+*%-")
_HELD = "\ud800"
"""Stands in for `GLUE` while rich wraps a line, since rich would break at it.

It is a lone surrogate, which `Screen` escapes in any text, so it cannot be mistaken for the user's.
"""

Paste = Callable[[str], str]


class Screen(NamedTuple):
    """What a screen or a pipe can show, and so how lines are laid out for it."""

    width: int | None = None
    """The number of columns, or None where lines need not be broken, as in a pipe."""
    ascii_only: bool = False
    paste: Paste = "setref {}".format
    """Turns a suggested command such as `undo` into what is typed here, such as `setref undo`."""
    folds: bool = False
    """Whether this is a terminal, which folds a long row itself and still copies it as one."""

    def rows(self, lines: Iterable[Block]) -> Iterator[list[Span]]:
        """Yield the spans of each row that the lines and grids take on this screen."""
        for each in lines:
            if isinstance(each, Grid):
                from setref.ui.grids import drawn

                yield from drawn(each, self.width, self._in_width)
                continue
            spans = [self._shown(span) for span in each.spans if span.text]
            for row in self._fitted(spans, each.hang):
                yield [Span(text.replace(GLUE, " "), style) for text, style in row]

    def text(self, lines: Iterable[Block]) -> str:
        """Return the rows as plain text, with no styles."""
        return "\n".join("".join(span.text for span in row) for row in self.rows(lines))

    def _in_width(self, line: Line, width: int | None) -> Iterator[list[Span]]:
        """Lay out one cell of a grid in `width` columns."""
        return self._replace(width=width, folds=False).rows([line])

    def _fitted(self, spans: list[Span], hang: int) -> Iterable[list[Span]]:
        """Wrap a line into rows, but leave a link or a command whole so that it can be pasted."""
        if not self.width or sum(cell_len(span.text) for span in spans) <= self.width:
            return [spans]
        *before, last = spans
        if last.style == "link" and not before:
            return [spans]
        if self.folds and last.style == "command" and cell_len(last.text) > self.width - hang:
            return [*filter(None, _wrapped(before, self.width, hang)), [last]]
        return _wrapped(spans, self.width, hang)

    def _shown(self, span: Span) -> Span:
        """Prepare a span for this screen: complete a command, and escape what cannot be printed."""
        text = self.paste(span.text) if span.style == "command" else span.text
        if not text.isprintable():
            text = "".join(each if is_printable(each) else ascii(each)[1:-1] for each in text)
        if span.style == "command":
            text = glued(text)
        elif self.ascii_only and span.style in DRAWN:
            text = text.translate(_ASCII)
        return Span(text, span.style)


def _wrapped(spans: list[Span], width: int, hang: int) -> Iterator[list[Span]]:
    """Wrap the spans to `width`, indenting every row after the first by `hang`.

    The first `hang` columns of the line are set aside before rich wraps the rest, so that every row
    has the same room.
    """
    from rich import get_console
    from rich.cells import chop_cells
    from rich.text import Text

    hang = min(hang, width // 2)
    room = width - max(hang, _indent("".join(span.text for span in spans)))
    whole = Text.assemble(*((_held(text, room), style or " ") for text, style in spans))
    start = len(chop_cells(whole.plain, hang)[0]) if hang and whole else 0
    lead, rest = whole.divide([start])
    first, *others = rest.wrap(get_console(), width - hang)
    indent = Text.assemble((" " * hang, " "))
    for row in [lead + first, *(indent + each[_indent(each.plain) :] for each in others)]:
        row.rstrip()
        parts = ((row.plain[it.start : it.end], str(it.style)) for it in row.spans)
        yield [Span(text.replace(_HELD, " "), style.strip()) for text, style in parts]


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def _held(text: str, room: int) -> str:
    """Protect the glued spaces from wrapping, unless a glued run is too long for one row."""
    fits = all(cell_len(word) <= room for word in text.split(" "))
    return text.replace(GLUE, _HELD if fits else " ")
