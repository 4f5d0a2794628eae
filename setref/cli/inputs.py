"""Files named on the command line, where `-` is standard input."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from setref.errors import StorageError


def standard_input() -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer)


@contextmanager
def opened(name: str) -> Iterator[io.BufferedReader]:
    try:
        with standard_input() if name == "-" else Path(name).open("rb") as file:
            yield file
    except OSError as error:
        raise StorageError.of("cannot-read", name, error) from error
