"""Carries out an order, and turns every failure into a message and an exit code."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from setref.cli import output
from setref.cli.answers import show_answer
from setref.cli.output import error_document
from setref.commands.advice import for_shell, works
from setref.commands.arguments import GAME, JSON
from setref.commands.binder import NO_GAME, Order, dispatch
from setref.commands.catalogue import find_command
from setref.commands.definition import Answer, Place
from setref.errors import Notice, RefusalError, SetrefError, StorageError, UnreadableError
from setref.referee.referee import Referee
from setref.ui import progress
from setref.ui.layout import Paste

REFUSED, STORAGE, BUG, INTERRUPTED = 2, 3, 70, 130


def carry_out(order: Order, others: Iterator[Order], arguments: Sequence[str] = ()) -> int:
    """Run an order, show its answer or why it failed, and return the exit code.

    `others` are further readings of the same words, and `arguments` is the whole command line.
    """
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
        if error.code == "cannot-show" and referee.changes:
            return report(Notice("cannot-show", **error.fields), as_json)
        if order.command.where & Place.LINE:
            note_layout(error, arguments, referee)
        return report(error, as_json, referee if about_game else None, paste)
    return answer.exit_code


def _answer(order: Order, others: Iterator[Order], referee: Referee) -> Answer[Any]:
    """Run the order, or the next reading of its words if the first is unreadable.

    Trying again is safe, since an unreadable order records nothing.
    """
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
    """Return a referee for the game that `--game` or SETREF_GAME names, or the current one."""
    wanted = game or os.environ.get("SETREF_GAME") or None
    return Referee(wanted, named=bool(game), progress=progress.with_progress)


def note_layout(error: SetrefError, arguments: Sequence[str], referee: Referee) -> None:
    """Add a suggestion to the error if the command was typed in the wrong keyboard layout."""
    from setref.commands.lines.other_layout import suggest_layout

    pairs = zip(["", *arguments], arguments, strict=False)
    line_words = [
        it
        for before, it in pairs
        if not any(map(GAME.is_called, (before, it.partition("=")[0]))) and it != JSON.name
    ]
    with suppress(SetrefError):
        meant = suggest_layout(error, " ".join(line_words), referee.state() or NO_GAME)
        if meant and not find_command(meant.split())[0]:  # The shell takes no short forms.
            del error.fields["relaid"]


def report(
    error: SetrefError, as_json: bool, referee: Referee | None = None, paste: Paste = for_shell
) -> int:
    """Write an error or a notice to standard error, and return its exit code.

    Given a referee, leave out the suggested commands that its game would refuse.
    """
    from setref.ui.refusals import refusal

    def is_accepted(line: str) -> bool:
        with suppress(SetrefError):
            return not referee or works(line, referee.game())
        return True

    if as_json:
        said = error_document(error, is_accepted, paste)
        document = {"notices": [said]} if isinstance(error, Notice) else {"error": said}
        output.show_json(document, sys.stderr)
    else:
        output.show(refusal(error, is_accepted), sys.stderr, paste)
    if isinstance(error, Notice):
        return 0
    if isinstance(error, RefusalError):
        return REFUSED
    return STORAGE if isinstance(error, StorageError) else BUG
