"""Standard input, a line at a time."""

from collections.abc import Iterator

from setref import limits
from setref.commands.inputs.files import standard_input
from setref.errors import UnreadableError
from setref.notation.encoding import text_stream
from setref.referee.referee import Referee


def input_lines(referee: Referee) -> Iterator[str]:
    """Of a line past the limit, only enough is kept to refuse it."""
    stream = text_stream(
        standard_input(),
        lambda name: referee.warn("code-page", encoding=name),
        errors="surrogateescape",
    )
    most = limits.LINE_CHARACTERS + 2
    try:
        while line := stream.readline(most):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = stream.readline(most)
            yield line.removesuffix("\n")
    except UnicodeError:
        raise UnreadableError("not-unicode") from None
