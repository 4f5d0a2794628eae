"""Games written as lines, run with no store."""

from typing import NamedTuple

from setref import limits
from setref.club.matches import Match
from setref.errors import RefusalError, UnreadableError
from setref.notation.commands import command_of
from setref.notation.encoding import decode, split_lines
from setref.notation.lines import Meaning, Request, Resume, read_line
from setref.notation.questions import Answer, Question, answer
from setref.notation.shorthand import Call
from setref.notation.tokens import tokens_of
from setref.referee.table import Clock, new_game, now
from setref.rules.events import End, Entry, Event, Setup
from setref.rules.game import Game
from setref.rules.state import State

MOST_BYTES = limits.REPLAY_MEGABYTES * limits.MEGABYTE

_NO_GAME = State.first_deal(Setup())


class Replayed(NamedTuple):
    game: Game
    answers: list[tuple[int, Answer]]
    """The answer to each question among its lines, and after how many entries it was asked."""


def run_script(script: str | bytes, clock: Clock = now) -> list[Replayed]:
    """The games in a script. The first bad line stops the run."""
    if len(script) > MOST_BYTES:
        raise UnreadableError("file-too-big", limit=limits.REPLAY_MEGABYTES)
    text = script if isinstance(script, str) else decode(script)
    lines = {n: line for n, line in enumerate(split_lines(text), start=1) if line.strip()}
    first_new = next((n for n, line in lines.items() if _is_new(line)), 0)
    games: list[Replayed] = []
    for number, line in lines.items():
        try:
            if number < first_new and tokens_of(line[: limits.LINE_CHARACTERS]):
                raise UnreadableError("before-new")
            _run(read_line(line, games[-1].game.state if games else _NO_GAME), games, clock)
        except RefusalError as error:
            raise UnreadableError("bad-line", line=number, text=line.strip(), cause=error) from None
    if not games:
        raise UnreadableError("empty-script")
    return games


def _is_new(line: str) -> bool:
    words = tokens_of(line[: limits.LINE_CHARACTERS])
    return bool(words) and command_of(words[0]) == "new"


def _run(meaning: Meaning, games: list[Replayed], clock: Clock) -> None:
    if isinstance(meaning, Call):
        raise UnreadableError("name-alone", player=meaning.player)
    if isinstance(meaning, Resume):
        raise UnreadableError("shell-only", command="resume")
    if isinstance(meaning, Setup):
        games.append(Replayed(new_game(meaning, clock), []))
        return
    if isinstance(meaning, Request) and not games:
        raise UnreadableError("no-game")
    if meaning is not Request.REMATCH and not isinstance(meaning, Event | Question):
        return  # A request to show the game: all of it is shown at the end.
    if not games:
        games.append(Replayed(new_game(Setup(), clock), []))
    game, answers = games[-1]
    if isinstance(meaning, Question):
        answers.append((len(game.rulings), answer(meaning, game.state)))
    elif not isinstance(meaning, Event):
        games.append(Replayed(new_game(Match([game]).next_round(), clock), []))
    elif not (game.over and isinstance(meaning, End)):
        games[-1] = Replayed(game.add(Entry(clock(), meaning)), answers)
