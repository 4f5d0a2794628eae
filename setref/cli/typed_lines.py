"""Standard input, a line at a time."""

import io
from collections.abc import Iterator

from setref import limits
from setref.commands.inputs.files import standard_input


def input_lines() -> Iterator[str]:
    """Yield each line as it comes, read as UTF-8.

    Bytes that are not UTF-8 are kept, so that only their own line is refused. Of a line past the
    limit, only enough is kept to refuse it.
    """
    stream = io.TextIOWrapper(standard_input(), "utf-8-sig", "surrogateescape")
    most = limits.LINE_CHARACTERS + 2
    while line := stream.readline(most):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(most)
        yield line.removesuffix("\n")
