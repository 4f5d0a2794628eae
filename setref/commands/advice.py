"""Spells the commands that messages suggest, and checks that the game would accept them."""

import sys
from contextlib import suppress

from setref.commands.arguments import GAME
from setref.commands.binder import Order
from setref.commands.catalogue import find_command
from setref.commands.definition import Place
from setref.errors import RefusalError
from setref.notation.tokens import is_quoted, unquote, words_in
from setref.records.stamps import now
from setref.rules.events import Entry
from setref.rules.game import Game


def for_shell(line: str, game: str | None = None) -> str:
    """Return a suggested line as a shell command, with `setref` and the shell's quotes.

    `game` is the `--game` of the command that was run, which the suggested one needs too.
    """
    tokens = words_in(line)
    words = [_shell_word(unquote(each)) if is_quoted(each) else each for each in tokens]
    # Finding a command loads its group and all before it, so it is done only where needed.
    option = [GAME.word(), _shell_word(game)] if game and _lacks_game(line) else []
    if any(is_quoted(each) and each[1] == "-" for each in tokens) and " --" not in line:
        size = find_command(tokens)[1]
        return " ".join(["setref", *words[:size], *option, "--", *words[size:]])
    return " ".join(["setref", *words, *option])


def _lacks_game(line: str) -> bool:
    """Return whether the line's command takes `--game`, and is not given it."""
    command = find_command(words_in(line))[0]
    return bool(command and GAME in command.options) and not _names_game(line)


def _names_game(line: str) -> bool:
    return any(map(GAME.is_called, words_in(line)))


def _shell_word(text: str) -> str:
    """Quote a word for the system's shell, unless it is safe without quotes."""
    if text.replace("-", "").replace(".", "").replace("/", "").isalnum():
        return text
    if sys.platform == "win32":  # cmd knows only double quotes.
        return '"' + text.replace('"', '""') + '"'
    return "'" + text.replace("'", "'\\''") + "'"


def for_console(line: str) -> str:
    """Return a suggested line unchanged, or as a shell command if the console cannot run it."""
    command = find_command(words_in(line))[0]
    is_line = not command or (command.where & Place.CONSOLE and not _names_game(line))
    return line if is_line else for_shell(line)


def works(line: str, game: Game) -> bool:
    """Return False if the game would refuse the entry or the rematch that a line asks for."""
    from setref.club.matches import Match
    from setref.commands.lines.reader import read_line

    command = find_command(words_in(line))[0]
    with suppress(RefusalError):
        if command and command.name == "rematch":
            Match([game]).next_round()
        elif command and command.move and not _names_game(line):
            order = read_line(f"setref {line}", game.state)
            assert isinstance(order, Order)
            game.add(Entry(now(), order.event(game.state)))
        return True
    return False
