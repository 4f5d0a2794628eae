"""Draws the console with prompt_toolkit: its windows, its keys and its event loop."""

import asyncio
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache

from prompt_toolkit import Application, layout
from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Dimension, UIContent, UIControl, Window
from prompt_toolkit.styles import Style

from setref.console import panels
from setref.console.completion import LineCompleter
from setref.console.console import Console
from setref.console.transcript import ScreenRow
from setref.ui.layout import Screen
from setref.ui.text import STYLES, Line, Span, line

_TICK_SECONDS = 0.1
_STYLE = Style([(name, re.sub(r"^(?!bold|dim)", "ansi", words)) for name, words in STYLES.items()])


class _RowsControl(UIControl):
    """A control that shows the rows that a function returns for its width and height."""

    def __init__(self, rows: Callable[[int, int], list[ScreenRow]], fills: bool = False) -> None:
        self._rows = rows
        self._fills = fills

    def preferred_height(
        self, width: int, max_available_height: int, *_: object, **__: object
    ) -> int:
        return 0 if self._fills else len(self._rows(width, max_available_height))

    def create_content(self, width: int, height: int) -> UIContent:
        rows = self._rows(width, height)
        classed = [[(style and f"class:{style}", text) for text, style in row] for row in rows]
        return UIContent(lambda n: [*classed[n]], line_count=len(rows))


def run(console: Console, screen: Screen) -> None:
    """Keep the console on the screen until the user leaves or the terminal closes."""

    def accept(buffer: Buffer) -> bool:
        """Enter the typed line. Return True to keep text in the prompt for the user to correct."""
        kept = console.enter(buffer.text)
        if console.finished:
            app.exit()
        if kept and kept != buffer.text:
            buffer.document = Document(kept)
        return bool(kept)

    async def tick() -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            if console.catch_up():
                app.invalidate()

    buffer = Buffer(complete_while_typing=False, accept_handler=accept, multiline=False)
    buffer.completer = LineCompleter(console.table)
    app: Application[None] = Application(
        _layout(console, buffer, screen),
        style=_STYLE,
        key_bindings=_keys(console, buffer),
        full_screen=True,
        max_render_postpone_time=None,
    )
    app.ttimeoutlen = 0.05  # How long Esc waits to see whether it begins another key.

    def start() -> None:
        app.create_background_task(tick())

    with suppress(EOFError, KeyboardInterrupt):
        app.run(pre_run=start, set_exception_handler=False)


def _layout(console: Console, buffer: Buffer, screen: Screen) -> layout.Layout:
    """Stack the scoreboard, the transcript, the preview, the input line and the key help."""

    def panel(lines: Callable[[int], Iterable[Line]], most: int) -> Window:
        @lru_cache(maxsize=1)  # One drawing of the screen asks for a panel several times.
        def laid_out(width: int, _drawing: int) -> list[ScreenRow]:
            return list(screen._replace(width=width).rows(lines(width)))

        rows = _RowsControl(lambda width, _height: laid_out(width, get_app().render_counter))
        return Window(rows, height=Dimension(max=most), dont_extend_height=True)

    def transcript(width: int, height: int) -> list[ScreenRow]:
        return console.transcript.view(screen._replace(width=width), height)

    def rule(width: int) -> Line:
        return line(Span("─" * width, "rule"))

    entry = Window(
        BufferControl(buffer),
        get_line_prefix=lambda _line, wraps: "  " if wraps else "> ",
        wrap_lines=True,
        height=Dimension(min=1, max=4),
        dont_extend_height=True,
    )
    table = console.table
    windows = [
        panel(
            lambda width: [
                *panels.scoreboard(table.game),
                *console.camera_lines(width),
                rule(width),
            ],
            most=14,
        ),
        Window(_RowsControl(transcript, fills=True)),
        panel(lambda width: [rule(width), *console.prompt_lines(buffer.text)], most=14),
        entry,
        panel(
            lambda width: [rule(width), *panels.key_help(table.game, bool(table.camera))], most=9
        ),
    ]
    menu = layout.Float(layout.CompletionsMenu(max_height=6), xcursor=True, ycursor=True)
    root = layout.FloatContainer(layout.HSplit(windows), [menu])
    return layout.Layout(root, focused_element=entry)


def _keys(console: Console, buffer: Buffer) -> KeyBindings:
    keys = KeyBindings()
    empty = Condition(lambda: not buffer.text)

    @keys.add("c-c")
    @keys.add("c-d")
    @keys.add(Keys.SIGINT)
    def leave(event: KeyPressEvent) -> None:
        event.app.exit()

    @keys.add("?", filter=empty)
    def show_help(event: KeyPressEvent) -> None:
        console.enter("?")

    @keys.add("escape", eager=True)
    def clear(event: KeyPressEvent) -> None:
        console.escape(buffer.text)
        buffer.reset()

    @keys.add("tab", filter=~has_completions)
    def complete(event: KeyPressEvent) -> None:
        buffer.start_completion(select_first=True)

    @keys.add("pageup")
    @keys.add("pagedown")
    def scroll(event: KeyPressEvent) -> None:
        console.transcript.scroll(-1 if event.key_sequence[0].key == Keys.PageUp else 1)

    @keys.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        buffer.insert_text(" ".join(event.data.splitlines()))

    return keys
