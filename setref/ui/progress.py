"""A progress bar for work that turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from itertools import chain
from typing import TYPE_CHECKING, TypeVar

from setref.ui.language import _

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

_PATIENCE_SECONDS = 0.5


def with_progress(items: Iterable[T]) -> Iterator[T]:
    """Yield the items. If that takes long, show a bar on the terminal until they are done."""
    total = len(items) if isinstance(items, Sized) else None
    rest, deadline = iter(items), time.monotonic() + _PATIENCE_SECONDS
    for done, item in enumerate(rest):
        if time.monotonic() > deadline and sys.stderr.isatty():
            yield from _with_bar(chain([item], rest), done, total)
        else:
            yield item


def _with_bar(items: Iterable[T], done: int, total: int | None) -> Iterator[T]:
    with _bar(_("Games"), shown=True) as bar:
        task = bar.add_task("", total=total, completed=done)
        for item in items:
            yield item
            bar.advance(task)


@contextmanager
def frames(wanted: bool) -> Iterator[Callable[[int, int], None]]:
    """Show a bar while a video is read.

    Yield a function that takes the frames done and the total.
    """
    with _bar(_("Frames"), shown=wanted and sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)


def _bar(label: str, shown: bool) -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    columns = label, BarColumn(bar_width=None), MofNCompleteColumn()
    console = Console(stderr=True)
    return Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not shown
    )
