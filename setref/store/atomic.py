"""Writing a file so that it is either as it was or as it should be, whatever happens."""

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
    """Windows denies a file for as long as a reader or a virus scanner has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


def draft_beside(path: Path) -> Path:
    return path.with_name(f".setref-{os.urandom(8).hex()}.tmp")


def write_atomically(path: Path, pieces: Iterable[str | bytes], private: bool = False) -> None:
    """Write beside the file, flush to the disk, and then take its place.

    A `private` one is for its owner's eyes alone, from its first moment.
    """
    data = (piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    try:
        mode = path.stat().st_mode if path.exists() else None
        if mode is None or stat.S_ISREG(mode):
            _replace(path.resolve(), data, 0o600 if private else mode)
        else:  # A device or a pipe must stay what it is.
            with path.open("wb") as file:
                file.writelines(data)
    except OSError as error:
        raise StorageError.of("cannot-write", path, error) from error


def _replace(path: Path, pieces: Iterable[bytes], mode: int | None) -> None:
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
    """The files are in place by now, so a folder that cannot be flushed is no failure to report."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def _flush(descriptor: int) -> None:
    """On macOS `fsync` leaves the data in the drive's cache. Not every drive takes the full one."""
    with suppress(ImportError, AttributeError, OSError):
        fcntl = import_module("fcntl")
        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        return
    os.fsync(descriptor)
