"""The tables of a round into the template of their score slips."""

from collections.abc import Iterator

from setref.errors import ImpossibleError
from setref.notation.tokens import quote
from setref.tournaments.crosstable import Crosstable
from setref.ui.page.render import template
from setref.ui.views.tournament_boards import round_name


def slips_page(crosstable: Crosstable, number: int, named: bool) -> Iterator[str]:
    """If the tournament had to be `named`, so has it in the command on each slip."""
    if not (tables := [it for it in crosstable.round(number) if it.players[1:]]):
        raise ImpossibleError("no-slips", round=number)
    name = crosstable.tournament.name
    return template("slips.html").generate(
        title=f"{name}, {round_name(crosstable, number)}",
        tables=tables,
        named=quote(name) if named else None,
    )
