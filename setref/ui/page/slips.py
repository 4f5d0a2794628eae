"""Renders the score slips of a tournament's round as an HTML page to print."""

from collections.abc import Iterator

from setref.errors import ImpossibleError
from setref.notation.tokens import quote
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.ui.page.render import template
from setref.ui.views.game import house_rules
from setref.ui.views.tournament_boards import round_name


def slips_page(
    crosstable: Crosstable, number: int, named: bool, typed: bool = True
) -> Iterator[str]:
    """Yield a page with a slip for each table of two or more players in round `number`.

    If the results will be `typed`, each slip shows its command, with `--tournament` if `named`.
    """
    if not (tables := [it for it in crosstable.round(number) if it.players[1:]]):
        raise ImpossibleError("no-slips", round=number)
    name = crosstable.tournament.name
    return template("slips.html").generate(
        title=f"{name}, {round_name(crosstable, number)}",
        tables=[(it, _rules_at(it)) for it in tables],
        typed=typed,
        named=quote(name) if named else None,
    )


def _rules_at(table: TournamentTable) -> str:
    """Return the house rules that hold at a table, with the favours of its own players only."""
    return "; ".join(house_rules(table.game.state.rules)) if table.game else ""
