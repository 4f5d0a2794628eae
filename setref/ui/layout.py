"""How lines fit a screen. rich is loaded only for a grid, or a line that overflows."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from setref.notation.names import is_printable
from setref.ui.text import DRAWN, GLUE, NARROW, Block, Grid, Line, Span, cell_len, glued

_ASCII = str.maketrans(NARROW, "@8O#%^S$#._.-=+*%-")
_HELD = "\ud800"
"""Stands for glue, at which rich would break a line. No text that is shown can hold it."""

Paste = Callable[[str], str]


class Screen(NamedTuple):
    width: int | None = None
    """None where lines need not be broken, as in a pipe."""
    ascii_only: bool = False
    paste: Paste = "setref {}".format
    """How a command that is written as a line is typed here."""
    folds: bool = False
    """Whether it is a terminal, which folds a long row so that it is still copied as one."""

    def rows(self, lines: Iterable[Block]) -> Iterator[list[Span]]:
        for each in lines:
            if isinstance(each, Grid):
                from setref.ui.grids import drawn

                yield from drawn(each, self.width, self._in_width)
                continue
            spans = [self._shown(span) for span in each.spans if span.text]
            for row in self._fitted(spans, each.hang):
                yield [Span(text.replace(GLUE, " "), style) for text, style in row]

    def text(self, lines: Iterable[Block]) -> str:
        return "\n".join("".join(span.text for span in row) for row in self.rows(lines))

    def _in_width(self, line: Line, width: int | None) -> Iterator[list[Span]]:
        return self._replace(width=width, folds=False).rows([line])

    def _fitted(self, spans: list[Span], hang: int) -> Iterable[list[Span]]:
        """A command or a link that is broken would be pasted as two, so it is left whole."""
        if not self.width or sum(cell_len(span.text) for span in spans) <= self.width:
            return [spans]
        *before, last = spans
        if last.style == "link" and not before:
            return [spans]
        if self.folds and last.style == "command" and cell_len(last.text) > self.width - hang:
            return [*filter(None, _wrapped(before, self.width, hang)), [last]]
        return _wrapped(spans, self.width, hang)

    def _shown(self, span: Span) -> Span:
        text = self.paste(span.text) if span.style == "command" else span.text
        if not text.isprintable():
            text = "".join(each if is_printable(each) else ascii(each)[1:-1] for each in text)
        if span.style == "command":
            text = glued(text)
        elif self.ascii_only and span.style in DRAWN:
            text = text.translate(_ASCII)
        return Span(text, span.style)


def _wrapped(spans: list[Span], width: int, hang: int) -> Iterator[list[Span]]:
    """The first `hang` columns are set aside, so that every row has the same room."""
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
    """Glue holds only what can stand in one row."""
    fits = all(cell_len(word) <= room for word in text.split(" "))
    return text.replace(GLUE, _HELD if fits else " ")
