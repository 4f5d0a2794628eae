"""Runs a file of lines in memory, without storing its games."""

from collections import defaultdict
from itertools import islice

from setref import limits
from setref.commands.binder import NO_GAME, dispatch
from setref.commands.catalogue import find_command
from setref.commands.definition import Place
from setref.commands.lines.other_layout import suggest_layout
from setref.commands.lines.reader import read_line
from setref.commands.lines.shorthand import NameAlone
from setref.errors import RefusalError, UnreadableError
from setref.notation.encoding import Guessed, decode, split_lines
from setref.notation.tokens import tokens_of
from setref.referee.file_referee import FileReferee
from setref.referee.referee import Started
from setref.rules.game import Game
from setref.ui.views.replays import Asides

MOST_BYTES = limits.REPLAY_MEGABYTES * limits.MEGABYTE


def run_file(script: str | bytes, guessed: Guessed) -> tuple[list[Game], Asides]:
    """Return the games in a file, and the answers to its lines that ask, such as `check`.

    The first bad line stops the run. `guessed` is told the code page of a file that is not Unicode.
    """
    if len(script) > MOST_BYTES:
        raise UnreadableError("file-too-big", limit=limits.REPLAY_MEGABYTES)
    text = script if isinstance(script, str) else decode(script, guessed)
    lines = {n: line for n, line in enumerate(split_lines(text), start=1) if line.strip()}
    starts = (n for n, line in lines.items() if _starts_game(line))
    game_starts = list(islice(starts, limits.REPLAY_GAMES + 1))
    if len(game_starts) > limits.REPLAY_GAMES:
        raise UnreadableError("too-many-games", limit=limits.REPLAY_GAMES)
    first_new = next((n for n in game_starts if _command_in(lines[n]) == "new"), 0)
    referee = FileReferee()
    asides: Asides = defaultdict(list)
    for number, line in lines.items():
        try:
            early = number < first_new and not referee.drafts and _command_in(line) != "result"
            if early and tokens_of(line[: limits.LINE_CHARACTERS]):
                raise UnreadableError("before-new")
            _run_line(line, referee, asides)
        except RefusalError as error:
            suggest_layout(error, line, referee.state() if referee.drafts else NO_GAME)
            raise UnreadableError("bad-line", line=number, text=line.strip(), cause=error) from None
    if not referee.drafts:
        raise UnreadableError("empty-script")
    return [draft.game() for draft in referee.drafts], asides


def _command_in(line: str) -> str | None:
    """Return the English name of the command that a line begins with, if any."""
    tokens = tokens_of(line[: limits.LINE_CHARACTERS])
    command = find_command(tokens[tokens[:1] == ["setref"] :])[0]
    return command and command.name


def _starts_game(line: str) -> bool:
    name = _command_in(line)
    return name in ("new", "rematch") or (name == "result" and "--here" not in line)


def _run_line(line: str, referee: FileReferee, asides: Asides) -> None:
    """Run one line. If it has an answer to show, add that to `asides`."""
    state = referee.state() if referee.drafts else NO_GAME
    order = read_line(line, state, Place.FILE)
    if isinstance(order, NameAlone):
        raise UnreadableError("name-alone", player=order.player)
    if order and order.command.where & Place.SKIMMED:
        order.values(state)
        if not referee.drafts:
            raise UnreadableError("no-game")
    elif order:
        answer = dispatch(order, referee, state)
        if answer and not isinstance(answer.data, Started):
            draft = referee.draft
            asides[draft.header.id, len(draft.entries)].append(answer.view(answer.data))
