"""Writes a file so that it is either wholly old or wholly new, whatever happens."""

import os
import stat
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from setref.errors import StorageError

T = TypeVar("T")

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)


def patiently(step: Callable[[], T]) -> T:
    """Run the step, and try it again for about a second while permission is denied.

    Windows denies a file for as long as a reader or a virus scanner has it open.
    """
    for pause in _PAUSES:
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


def draft_beside(path: Path) -> Path:
    """Return a new hidden path in the same folder, for a temporary file."""
    return path.with_name(f".setref-{os.urandom(8).hex()}.tmp")


def write_atomically(path: Path, pieces: Iterable[str | bytes], private: bool = False) -> None:
    """Write a draft beside the file, flush it to the disk, and move it into place.

    A `private` file can be read only by its owner, from the moment that it is created.
    """
    data = (piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    try:
        mode = path.stat().st_mode if path.exists() else None
        if mode is None or stat.S_ISREG(mode):
            _replace(path.resolve(), data, 0o600 if private else mode)
        else:  # A device or a pipe is written to, and never replaced by a file.
            with path.open("wb") as file:
                file.writelines(data)
    except OSError as error:
        raise StorageError.of("cannot-write", path, error) from error


def _replace(path: Path, pieces: Iterable[bytes], mode: int | None) -> None:
    """Write the file by way of a draft, with the permissions `mode` or else the default ones."""
    draft = draft_beside(path)
    try:
        opener = partial(os.open, mode=0o666 if mode is None else 0o600)
        with open(draft, "xb", opener=opener) as file:
            if mode is not None:
                with suppress(OSError):  # Some file systems keep no permissions.
                    draft.chmod(stat.S_IMODE(mode))
            file.writelines(pieces)
            file.flush()
            _flush(file.fileno())
        patiently(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    flush_folder(path.parent)


def flush_folder(path: Path) -> None:
    """Flush the folder's listing to the disk. A failure is ignored: the files are in place."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def _flush(descriptor: int) -> None:
    """Flush a file to the disk, with `F_FULLFSYNC` where that works and otherwise with `fsync`.

    On macOS, `fsync` leaves the data in the drive's cache.
    """
    with suppress(ImportError, AttributeError, OSError):
        fcntl = import_module("fcntl")
        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        return
    os.fsync(descriptor)
