"""The way in from the shell, and the one boundary where failures become exit codes."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from setref.cli import output
from setref.cli.answers import error_document, show_answer
from setref.commands.advice import for_shell, works
from setref.commands.arguments import GAME, JSON
from setref.commands.binder import NO_GAME, Order, dispatch, order_of
from setref.commands.catalogue import find_command
from setref.commands.definition import Answer, Command, Place
from setref.errors import RefusalError, SetrefError, StorageError, UnreadableError
from setref.notation.tokens import quote, rejoined
from setref.referee.referee import Referee
from setref.ui import language, progress
from setref.ui.text import Paste

REFUSED, STORAGE, BUG, INTERRUPTED = 2, 3, 70, 130


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and give its exit code."""
    output.prepare_streams()
    as_json = "--json" in arguments
    # JSON is the same in every language, and English at least can be read on any stream.
    translate = not as_json and output.can_carry(sys.stdout, "Ёж")
    language.speak(language.preferred() if translate else "en")
    try:
        command, size = find_command(arguments)
        if command and [*arguments[size:]] == ["-h"]:  # Even where a dash may begin an argument.
            arguments = [*arguments[:size], "--help"]
        orders = readings(command, rejoined(arguments[size:])) if command else iter(())
        if first := next(orders, None):
            return carry_out(first, orders, arguments)
        from setref.cli.typer_app import parse_and_run

        return parse_and_run(arguments)
    except SetrefError as error:
        _suggest_layout(error, arguments, referee_for())
        return _report(error, as_json)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return _report(SetrefError("bug", detail=repr(error)), as_json)


def readings(command: Command, words: Sequence[str]) -> Iterator[Order]:
    """The ways to take the words whole: as the shell has parted them, and as a line would.

    Where there is none, they are typer's to answer. Its import takes a fifth of a claim.
    """
    if not command.where & Place.SHELL:
        return iter(())
    tokens = [word if len(word.split()) == 1 else quote(word) for word in words]
    orders = [
        order_of(command, words, Place.SHELL, False),
        order_of(command, tokens, Place.SHELL, True),
    ]
    whole = filter(_is_whole, reversed(orders) if command.line_first else orders)
    return whole if command.where & Place.LINE else islice(whole, 1)  # It may read its input.


def _is_whole(order: Order) -> bool:
    with suppress(UnreadableError):
        order.bind(NO_GAME)
        return True
    return False


def carry_out(order: Order, others: Iterator[Order], arguments: Sequence[str] = ()) -> int:
    """Run a command, and show its answer or why it failed."""
    given = order.bind(NO_GAME)
    about_game = GAME in order.command.options
    game = given[GAME.key] if about_game else None
    referee, as_json = referee_for(game), bool(given.get(JSON.key))
    paste = partial(for_shell, game=game)
    try:
        answer = _answer(order, others, referee)
        show_answer(answer, referee, as_json, paste)
        if answer.then:
            answer.then()
    except SetrefError as error:
        if order.command.where & Place.LINE:
            _suggest_layout(error, arguments, referee)
        return _report(error, as_json, referee if about_game else None, paste)
    return answer.exit_code


def _answer(order: Order, others: Iterator[Order], referee: Referee) -> Answer[Any]:
    """That of the first reading that can be read. One that cannot has recorded nothing."""
    try:
        answer = dispatch(order, referee)
    except UnreadableError as first:
        if first.code == "unknown-option" or not (as_line := next(others, None)):
            raise
        try:
            answer = dispatch(as_line, referee)
        except UnreadableError as second:
            got_further = first.code == "bad-name" or second.code == "card-count"
            raise (second if got_further else first) from None
    assert answer
    return answer


def referee_for(game: str | None = None) -> Referee:
    referee = Referee(game or os.environ.get("SETREF_GAME") or None, named=bool(game))
    referee.track = progress.track
    return referee


def _suggest_layout(error: SetrefError, arguments: Sequence[str], referee: Referee) -> None:
    from setref.commands.lines.other_layout import suggest_layout

    pairs = zip(["", *arguments], arguments, strict=False)
    own = [
        it
        for before, it in pairs
        if not any(map(GAME.is_called, (before, it.partition("=")[0]))) and it != JSON.name
    ]
    with suppress(SetrefError):
        meant = suggest_layout(error, " ".join(own), referee.state() or NO_GAME)
        if meant and not find_command(meant.split())[0]:  # A short form is no command here.
            del error.fields["relaid"]


def _report(
    error: SetrefError, as_json: bool, referee: Referee | None = None, paste: Paste = for_shell
) -> int:
    from setref.ui.refusals import refusal

    def taken(line: str) -> bool:
        with suppress(SetrefError):
            return not referee or works(line, referee.game())
        return True

    if as_json:
        output.show_json({"error": error_document(error, taken, paste)}, sys.stderr)
    else:
        output.show(refusal(error, taken), sys.stderr, paste)
    if isinstance(error, RefusalError):
        return REFUSED
    return STORAGE if isinstance(error, StorageError) else BUG
