"""Reading a path that was typed, or that a terminal wrote for a file dragged into it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from setref.notation.tokens import unquote


def typed_path(text: str) -> Path:
    """Return the path with the home folder in place of `~`, which cmd and PowerShell leave."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - pathlib raises on an unknown ~name


def dragged_paths(text: str) -> Iterator[Path]:
    """Yield each path that the text may mean: terminals quote it, escape it, or make it a URL."""
    yield typed_path(unquote(text))
    if text.startswith("file://"):
        from urllib.parse import urlsplit
        from urllib.request import url2pathname

        with suppress(ValueError):
            yield Path(url2pathname(urlsplit(text).path))
    elif "\\" in text:
        yield typed_path(re.sub(r"\\(.)", r"\1", text))
        yield typed_path(text.strip("'").replace("'\\''", "'"))
