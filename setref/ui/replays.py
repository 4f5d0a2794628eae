"""The view of a game that was run from lines."""

from collections.abc import Iterator

from setref.referee.script import Replayed
from setref.ui import answers, games
from setref.ui.entries import entry_lines
from setref.ui.lines import Line, Span, line


def replayed(replay: Replayed) -> Iterator[Line]:
    game = replay.game
    yield line(Span(games.title(game), "strong"), "  ", ", ".join(game.state.names))
    yield from games.rules_lines(game.state.rules)
    lines, shown = entry_lines(game.rulings), 0
    for after, answer in replay.answers:
        yield from lines[shown:after]
        yield from answers.answer(answer)
        shown = after
    yield from lines[shown:]
    yield Line()
    yield from games.standings(game)
