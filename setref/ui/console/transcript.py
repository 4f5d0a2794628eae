"""The console's scrolling record of rulings and answers."""

from collections import deque
from collections.abc import Iterable

from setref.ui.language import _
from setref.ui.lines import Line, Screen, Span, line

_MOST_BLOCKS = 200

Row = list[Span]


class Transcript:
    """Blocks of lines, the newest at the bottom. Each is laid out once for a width."""

    def __init__(self) -> None:
        self._blocks: deque[tuple[list[Line], dict[Screen, list[Row]]]] = deque(maxlen=_MOST_BLOCKS)
        self._back = 0
        """How many rows are hidden below the view."""
        self._from_top = False
        self._page = 1

    def add(self, lines: Iterable[Line], from_top: bool = False) -> None:
        """Show a block. One too tall for the view shows its end, unless it is read `from_top`."""
        block = list(lines)
        if block:
            self._blocks.append((block if block[0] == Line() else [Line(), *block], {}))
            self._back, self._from_top = 0, from_top

    def scroll(self, pages: int) -> None:
        self._back = max(0, self._back - pages * self._page)

    def view(self, screen: Screen, height: int) -> list[Row]:
        self._page = max(1, height - 1)
        rows: list[Row] = []
        for block, layouts in reversed(self._blocks):
            if screen not in layouts:
                layouts[screen] = list(screen.rows(block))
            rows = layouts[screen] + rows
            if self._from_top:
                self._back, self._from_top = max(0, len(rows) - 1 - height), False
            if len(rows) >= height + self._back:
                break
        self._back = min(self._back, max(0, len(rows) - height))
        end = len(rows) - self._back
        rows = rows[max(0, end - height) : end]
        if self._back and rows:
            rows[-1] = next(screen.rows([line(Span(_("PgDn for more"), "notice"))]))
        return [[] for _blank in range(height - len(rows))] + rows
