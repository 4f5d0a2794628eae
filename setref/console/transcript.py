"""The console's scrolling record of rulings and answers."""

from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from setref.ui.language import _
from setref.ui.layout import Screen
from setref.ui.text import Block, Line, Span, line

_MOST_BLOCKS = 200

ScreenRow = list[Span]


class Part(Enum):
    """Which part to show of a block that is taller than the view."""

    START = auto()
    END = auto()
    HEADLINE_AND_END = auto()


class Transcript:
    """Blocks of lines, the newest at the bottom. Each block's layout is cached for each width."""

    def __init__(self) -> None:
        self._blocks = deque[tuple[list[Block], dict[Screen, list[ScreenRow]]]](maxlen=_MOST_BLOCKS)
        self._rows_below = 0
        """How many rows are hidden below the view."""
        self._part = Part.END
        self._page_rows = 1

    def add(self, lines: Iterable[Block], part: Part = Part.END) -> None:
        """Add a block after a blank line, and scroll to it."""
        block = list(lines)
        if block:
            self._blocks.append((block if block[0] == Line() else [Line(), *block], {}))
            self._rows_below, self._part = 0, part

    def scroll(self, pages: int) -> None:
        """Scroll down by so many pages, or up if the number is negative."""
        self._rows_below = max(0, self._rows_below - pages * self._page_rows)

    def view(self, screen: Screen, height: int) -> list[ScreenRow]:
        """Return the `height` rows that are in view, with blank rows above if there are too few."""
        self._page_rows = max(1, height - 1)
        blocks = self._newest_first(screen)
        newest = rows = next(blocks, [])
        too_tall = len(newest) - 1 > height > 0  # Its first row is the gap above it.
        if self._part is Part.START:
            self._rows_below, self._part = max(0, len(newest) - 1 - height), Part.END
        while len(rows) < height + self._rows_below and (older := next(blocks, None)):
            rows = older + rows
        self._rows_below = min(self._rows_below, max(0, len(rows) - height))
        end = len(rows) - self._rows_below
        rows = rows[max(0, end - height) : end]
        if self._rows_below and rows:
            rows[-1] = next(screen.rows([line(Span(_("PgDn for more"), "notice"))]))
        elif too_tall and self._part is Part.HEADLINE_AND_END:
            rows[0] = newest[1]
        return [[] for _blank in range(height - len(rows))] + rows

    def _newest_first(self, screen: Screen) -> Iterator[list[ScreenRow]]:
        for block, layouts in reversed(self._blocks):
            if screen not in layouts:
                layouts[screen] = list(screen.rows(block))
            yield layouts[screen]
