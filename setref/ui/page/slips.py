"""Renders the score slips of a tournament's round as an HTML page to print."""

from collections.abc import Iterator

from setref.errors import ImpossibleError
from setref.notation.tokens import quote
from setref.tournaments.crosstable import Crosstable
from setref.ui.page.render import template
from setref.ui.views.tournament_boards import round_name


def slips_page(crosstable: Crosstable, number: int, named: bool) -> Iterator[str]:
    """Yield a page with a slip for each table of two or more players in round `number`.

    Each slip shows the command that enters its result, with `--tournament` if `named` is true.
    """
    if not (tables := [it for it in crosstable.round(number) if it.players[1:]]):
        raise ImpossibleError("no-slips", round=number)
    name = crosstable.tournament.name
    return template("slips.html").generate(
        title=f"{name}, {round_name(crosstable, number)}",
        tables=tables,
        named=quote(name) if named else None,
    )
