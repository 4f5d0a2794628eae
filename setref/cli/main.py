"""The entry point of the `setref` command."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from setref.cli import output
from setref.cli.boundary import INTERRUPTED, carry_out, note_layout, referee_for, report
from setref.commands.binder import NO_GAME, Order, order_of
from setref.commands.catalogue import find_command
from setref.commands.definition import Command, Place
from setref.errors import SetrefError, UnreadableError
from setref.languages import ENGLISH
from setref.notation.tokens import quote, rejoined
from setref.ui import language
from setref.ui.language import _


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and return its exit code."""
    output.prepare_streams()
    as_json = "--json" in arguments
    _choose_language(as_json)
    try:
        command, size = find_command(arguments)
        if command and [*arguments[size:]] == ["-h"]:  # Even if an argument may begin with a dash.
            arguments = [*arguments[:size], "--help"]
        orders = readings(command, rejoined(arguments[size:])) if command else iter(())
        if first := next(orders, None):
            return carry_out(first, orders, arguments)
        from setref.cli.typer_app import parse_and_run

        return parse_and_run(arguments)
    except SetrefError as error:
        note_layout(error, arguments, referee_for())
        return report(error, as_json)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return report(SetrefError("bug", detail=repr(error)), as_json)


def _choose_language(as_json: bool) -> None:
    """Speak English in JSON, and on a stream that cannot carry the user's letters."""
    language.speak(ENGLISH if as_json else language.preferred())
    sample = _("The referee for the card game SET played with a real deck.")
    if not output.can_carry(sys.stdout, sample):
        language.speak(ENGLISH)


def readings(command: Command, words: Sequence[str]) -> Iterator[Order]:
    """Yield the readings that use up all the words: as shell arguments, and as a line.

    If there is none, the caller passes the words to typer. It is not tried first, because importing
    it takes a fifth of a claim's time.
    """
    if not command.where & Place.SHELL:
        return iter(())
    tokens = [word if len(word.split()) == 1 else quote(word) for word in words]
    orders = [
        order_of(command, words, Place.SHELL, False),
        order_of(command, tokens, Place.SHELL, True),
    ]
    whole = filter(_is_whole, reversed(orders) if command.line_first else orders)
    # A shell-only command gets one try, since it may use up standard input.
    return whole if command.where & Place.LINE else islice(whole, 1)


def _is_whole(order: Order) -> bool:
    """Return whether the order's words fit its command, with none missing or left over."""
    with suppress(UnreadableError):
        order.bind(NO_GAME)
        return True
    return False
