"""Draws grids with rich's tables. If the columns do not fit, each row is written as two lines."""

from collections.abc import Callable, Iterator, Sequence

from rich.console import Console
from rich.style import Style
from rich.table import Column, Table
from rich.text import Text

from setref.ui.text import STYLES, Grid, Line, Span, glued, line

_GAP = 2
_LEAST_TO_WRAP_IN = 24
_ROWS_AT_A_TIME = 200
_NAMES = {Style.parse(words): name for name, words in STYLES.items()}
"""Maps each of rich's styles back to a name in `STYLES`."""


Fit = Callable[[Line, int | None], Iterator[list[Span]]]
"""A function that wraps a line to a width, and gives its rows."""


def drawn(grid: Grid, width: int | None, fit: Fit) -> Iterator[list[Span]]:
    """Yield the spans of each screen row of a grid that has at most `width` columns."""
    heading = [[line(Span(each, "strong")) for each in grid.headings]] if grid.headings else []
    rows = [*heading, *grid.rows]
    widths = [
        max(_text(fit(it, None)).cell_len for it in cells) for cells in zip(*rows, strict=True)
    ]
    widths[0] = max(widths[0], grid.least)
    room = width - sum(widths[:-1]) - _GAP * len(widths[1:]) if width else widths[-1]
    if room < (widths[-1] if heading else min(widths[-1], _LEAST_TO_WRAP_IN)):
        for row in grid.rows:
            for each in _stacked(row, grid.headings):
                yield from fit(each, width)
        return
    widths[-1] = min(widths[-1], room)
    console = Console(width=sum(widths) + _GAP * len(widths))
    for start in range(0, len(rows), _ROWS_AT_A_TIME):
        columns = [Column(width=each, justify="right" if heading else "left") for each in widths]
        columns[0].justify = "left"
        table = Table.grid(*columns, padding=(0, _GAP, 0, 0))
        for row in rows[start : start + _ROWS_AT_A_TIME]:
            table.add_row(*map(_text, map(fit, row, widths)))
        for segments in console.render_lines(table, pad=False):
            yield [Span(each.text, _NAMES.get(each.style or Style(), "")) for each in segments]


def _text(cell: Iterator[list[Span]]) -> Text:
    """Turn a wrapped cell into rich's text, without reading it as markup.

    Cells are wrapped before rich sees them, since it would break a line at a glued space.
    """
    rows = [[(text, STYLES.get(style, "")) for text, style in row] for row in cell]
    return Text("\n").join(Text.assemble(*row) for row in rows)


def _stacked(row: Sequence[Line], headings: Sequence[str]) -> Iterator[Line]:
    """Yield a row for a narrow screen: its first cell, and under that the rest with headings."""
    first, *rest = row
    if headings:
        first = line(*(Span(span.text, "strong") for span in first.spans))
        rest = [line(glued(f"{name}: "), it) for name, it in zip(headings[1:], rest, strict=True)]
    yield first
    yield line("  ", *(part for cell in rest for part in ("  ", cell)), hang=4)
