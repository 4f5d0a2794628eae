"""Which process serves a table, a game or a tournament. Two would count one SET twice."""

import os
import socket
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import quote
from weakref import WeakValueDictionary, finalize

from setref.errors import ImpossibleError, StorageError
from setref.store.locks import locked

_NOTE_AT = 1
"""The holder is named in the lock's own file, after the byte that Windows lets nobody else read."""


class Claim:
    """A process holds it for as long as it lives and keeps a reference to this."""

    def __init__(self, path: Path) -> None:
        holding = ExitStack()
        try:
            holding.enter_context(locked(path, 0))
        except StorageError as error:
            if error.code != "busy":
                raise
            raise ImpossibleError("already-served", **_holder(path)) from None
        finalize(self, holding.close)


_held: WeakValueDictionary[Path, Claim] = WeakValueDictionary()


def claim(home: Path, name: str, port: int) -> Claim:
    """Claim a name for this process, which may have it already. Refuse if another one does."""
    path = home / "servers" / f"{quote(name, safe='')}.lock"
    with suppress(OSError):  # Taking the lock says what is wrong.
        path.parent.mkdir(parents=True, exist_ok=True)
    _held[path] = held = _held.get(path) or Claim(path)
    with suppress(OSError), path.open("r+b", buffering=0) as file:
        file.seek(_NOTE_AT)
        file.write(f"{port} {os.getpid()} {socket.gethostname()}".encode(errors="replace"))
        file.truncate()
    return held


def _holder(path: Path) -> dict[str, object]:
    with suppress(OSError, ValueError), path.open("rb", buffering=0) as file:
        file.seek(_NOTE_AT)
        port, process, computer = file.read().decode().split(" ", 2)
        return {"port": int(port), "process": int(process), "computer": computer}
    return dict.fromkeys(("port", "process", "computer"), "?")
