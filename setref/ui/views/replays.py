"""The view of `replay`, which runs games from a file of lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from setref.referee.referee import Started
from setref.rules.game import Game
from setref.store.folder import stored
from setref.ui.language import _
from setref.ui.phrases import say
from setref.ui.text import Block, Line, Span, line
from setref.ui.views import club as club_views
from setref.ui.views import game as game_views
from setref.ui.views.entries import entry_lines

Asides = dict[tuple[str, int], list[Iterable[Block]]]
"""The answers to the questions in a file, such as `check`, to be shown among its entries.

The key is the game's id, and how many entries it had when the question was asked.
"""


def replayed(games: Sequence[Game], asides: Asides, saved: Started | None) -> Iterator[Block]:
    """Show each game's log and standings, and the games' numbers if they were `saved`."""
    for game in games:
        if game is not games[0]:
            yield Line()
        yield line(Span(game_views.title(game), "strong"), "  ", ", ".join(game.state.names))
        yield from game_views.rules_lines(game.state.rules)
        for n, entry in enumerate([*entry_lines(game.rulings), Line()]):
            yield from chain(*asides.get((game.header.id, n), ()), [entry])
        yield from game_views.standings(game)
    if saved:
        yield say(_("Saved: {games}"), games=club_views.numbered(list(map(stored, games))))
        yield from game_views.kept(saved)
