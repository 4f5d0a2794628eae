"""Runs a dialogue: with a prompt on a terminal, and with plain lines on a pipe."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from setref.cli import output
from setref.commands.definition import Dialogue
from setref.commands.inputs.files import input_lines
from setref.errors import RefusalError
from setref.referee.referee import Referee
from setref.ui.refusals import explanation, refusal
from setref.ui.text import Line


def converse(referee: Referee, dialogue: Dialogue) -> None:
    """Show the reply to each typed line, until the dialogue or the input ends."""
    for notice in referee.notices():
        output.show(refusal(notice))
    output.show(dialogue.opening())
    on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    try:
        for text in _prompted() if on_terminal else input_lines():
            try:
                output.show(dialogue.reply(text))
            except RefusalError as error:
                output.show(explanation(error), sys.stderr)
            if dialogue.over or output.is_closed(sys.stdout):
                break
    finally:
        output.show([Line(), *dialogue.closing()])


def _prompted() -> Iterator[str]:
    with suppress(EOFError):
        while True:
            yield input("> ")
