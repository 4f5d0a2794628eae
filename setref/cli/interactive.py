"""Runs `setref play`: as the live console on a terminal, and line by line on a pipe."""

import gc
import os
import sys
from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial

from setref.cli import output
from setref.cli.parting import parting
from setref.commands.advice import for_console, for_shell
from setref.commands.binder import dispatch, order_of
from setref.commands.catalogue import named
from setref.commands.definition import Place
from setref.commands.groups.about import Request
from setref.commands.groups.play import Sitting
from setref.commands.inputs.files import input_lines
from setref.commands.lines.other_layout import suggest_layout
from setref.commands.lines.shorthand import NameAlone
from setref.console import typed_table
from setref.console.table_views import happened, offer, refused, unrecorded
from setref.errors import RefusalError, SetrefError, UnreadableError
from setref.notation.tokens import tokens_of
from setref.referee.referee import Referee, Started
from setref.rules.events import Setup
from setref.table.race import Race
from setref.table.table import Table
from setref.ui.language import _
from setref.ui.phrases import say
from setref.ui.refusals import refusal
from setref.ui.text import Block, Span, line
from setref.ui.views import entries
from setref.ui.views import game as game_views


def sit(referee: Referee, sitting: Sitting) -> None:
    """Play a game until the user leaves. On a terminal with no game, first ask who is playing."""
    at, clock_seconds, camera = sitting
    on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    with camera or nullcontext():
        at = at or (_ask_who(referee) if on_terminal else referee.start(Setup()))
        if at is None:
            return
        game = at.game if isinstance(at, Started) else at
        table = Table(referee, Race(game), clock_seconds, camera)
        opening = [*entries.opening(at), *happened(referee.notices())]
        if on_terminal and os.environ.get("TERM") != "dumb":
            _run_console(table, opening)
            _show_parting(referee, table, sitting)
        else:
            output.show(opening)
            _run_plain_lines(referee, table)
            table.look()
            output.show(unrecorded(table))


def _ask_who(referee: Referee) -> Started | None:
    """Ask for names until they start a game. Return None if the input ends first."""
    while True:
        how = _("Type the names, or just Enter to seat them as they score.")
        output.show([line(Span(_("Who is playing?"), "strong"), " ", how)])
        try:
            names = tokens_of(input("> "))
            answer = dispatch(order_of(named("new"), names, Place.CONSOLE, as_line=True), referee)
        except EOFError:
            return None
        except RefusalError as error:
            output.show(refusal(error))
        else:
            assert answer
            assert isinstance(answer.data, Started)
            return answer.data


def _run_console(table: Table, opening: Iterable[Block]) -> None:
    from setref.console import console, screen

    gc.freeze()  # Unlike the other commands this one runs for long, so it needs the collector.
    gc.enable()
    screen.run(
        console.Console(table, opening),
        output.screen()._replace(paste=for_console),
    )


def _show_parting(referee: Referee, table: Table, sitting: Sitting) -> None:
    """Show the standings after the console closes, and how to carry on an unfinished game."""
    output.show((game_views.ending if table.game.over else game_views.standings)(table.game))
    elsewhere = table.game.number != referee.store.marks().current
    paste = partial(for_shell, game=str(table.game.number) if elsewhere else None)
    template = _("The game is saved. To carry on: `play {options}`")
    output.show(parting(table, sitting, template), paste=paste)


def _run_plain_lines(referee: Referee, table: Table) -> None:
    """Run the lines of standard input. A refused line is reported, and the rest are still read."""
    for number, text in enumerate(input_lines(), start=1):
        table.catch_up()
        table.look()
        output.show([*happened(table.news()), *offer(table)], paste=for_console)
        try:
            reply = typed_table.enter(table, text)
        except SetrefError as error:
            if error.code != "cannot-read" and not isinstance(error, RefusalError):
                raise
            suggest_layout(error, text, table.game.state, typed_table.caller_at(table))
            in_line = UnreadableError("bad-line", line=number, text=text.strip(), cause=error)
            output.show(refused(in_line, table.game), sys.stderr, paste=for_console)
            continue
        output.show(happened(table.news()), paste=for_console)
        if isinstance(reply, NameAlone):
            output.show([say(_("{player} calls SET."), player=reply.player)])
        elif reply and reply.data is Request.QUIT:
            return
        elif reply:
            output.show([*reply.view(reply.data), *happened(referee.notices())], paste=for_console)
