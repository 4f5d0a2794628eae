"""Views of many games: the list, a match, and what an import or a rename did."""

from collections.abc import Iterator, Sequence

from setref.club.matches import Match
from setref.referee.merge import Merged
from setref.rules.game import Game
from setref.ui import games
from setref.ui.language import _
from setref.ui.lines import Line, Span, glued, line
from setref.ui.phrases import count_games, local_time, say

_MOST_NUMBERS_LISTED = 10


def game_row(game: Game, current: bool) -> Line:
    return line(
        Span(f"{'*' if current else ' '} {games.title(game)}", "strong" if current else ""),
        "  ",
        Span(glued(local_time(game.header.started_at)), "quiet"),
        f"  {_(games.STATUSES[game.status])}  ",
        _scores(game),
        hang=4,
    )


def _scores(game: Game) -> str:
    return ", ".join(glued(f"{row.player} {row.score}") for row in game.standings)


def match(match: Match) -> Iterator[Line]:
    for game, dealer in zip(match.rounds, match.dealers, strict=True):
        about = [_("game {number}").format(number=game.number), _(games.STATUSES[game.status])]
        if dealer:
            about.append(_("dealer {player}").format(player=dealer))
        name = _("Round {number}").format(number=game.header.setup.round)
        details = Span(f"({', '.join(map(glued, about))})", "quiet")
        yield line(Span(name, "strong"), "  ", _scores(game), "  ", details, hang=2)
    yield Line()
    if match.over:
        yield line(Span(_("MATCH OVER"), "notice"), "  ", _("Everyone has dealt."))
    else:
        yield line(Span(_("Totals so far"), "strong"))
    yield from games.ranking(match.standings)
    if match.winners:
        yield games.winners(match.winners)
    elif match.yet_to_deal:
        yield say(_("Yet to deal: {players}. The next round: `rematch`"), players=match.yet_to_deal)


def merged(result: Merged) -> Iterator[Line]:
    templates = (_("Added: {games}"), _("Extended: {games}"), _("Already here: {games}"))
    for template, numbers in zip(templates, result, strict=True):
        if numbers:
            yield say(template, games=numbered(numbers))
    if not any(result):
        yield line(_("There were no games to import."))


def numbered(numbers: Sequence[int]) -> str:
    """How many games, and which, if they are few."""
    which = ", ".join(
        _("no. {number}").format(number=number) for number in numbers[:_MOST_NUMBERS_LISTED]
    )
    return f"{count_games(len(numbers))} ({which}{', ...' * (len(numbers) > _MOST_NUMBERS_LISTED)})"
