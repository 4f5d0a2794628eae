"""What the console says to a line that was carried out."""

from collections.abc import Iterable

from setref.club.matches import Match
from setref.notation.lines import Request
from setref.notation.shorthand import Call
from setref.referee.session import Reply, Shown
from setref.referee.table import Recorded, Started
from setref.rules.game import Game
from setref.ui import answers, club, entries, games, rulings
from setref.ui.help import console_help
from setref.ui.language import _
from setref.ui.lines import Line, Span, line
from setref.ui.phrases import say


def reply_lines(reply: Reply, width: int | None, scores: bool = True) -> Iterable[Line]:
    """A ruling can do without the `scores` where they are always in view."""
    match reply:
        case None:
            return []
        case Recorded():
            return rulings.ruling(reply, scores)
        case Started():
            return games.started(reply)
        case Match():
            return club.match(reply)
        case Call():
            return [say(_("{player} calls SET."), player=reply.player)]
        case Shown(Request.HELP):
            return console_help(width)
        case Shown(Request.LOG):
            return entries.log(reply.game)
        case Shown(Request.STANDINGS):
            return games.standings(reply.game)
        case Shown():
            return games.status(reply.game)
    return answers.answer(reply)


def from_elsewhere(seen: Game, game: Game) -> list[Line]:
    """The entries that another terminal has made."""
    lines = [line(Span(_("From another terminal:"), "notice"))]
    missed = game.rulings[len(seen.rulings) :]
    lines += entries.entry_lines(missed[:-1])
    return [*lines, *rulings.ruling(Recorded(seen, game))] if missed else []


def so_far(game: Game) -> list[Line]:
    """Where a game stands, for someone who comes back to it."""
    ending = [Line(), *games.standings(game)] if game.over else []
    return [*games.status(game), *entries.entry_lines(game.rulings), *ending]
