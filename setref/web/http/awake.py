"""Keeps the computer from sleeping while it serves, since nobody touches it during a game."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_PARTING_SECONDS = 1


@contextmanager
def awake() -> Iterator[None]:
    """A thread asks the system, so a desktop that is slow, absent or unwilling stops nothing."""
    over = threading.Event()

    def hold() -> None:
        logging.getLogger("wakepy").setLevel(logging.CRITICAL + 1)
        with suppress(Exception):
            from wakepy import keep

            with keep.running(on_fail="pass"):
                over.wait()

    thread = threading.Thread(target=hold, daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join(_PARTING_SECONDS)
