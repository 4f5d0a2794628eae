"""Renders the certificates of a tournament that is over, as an HTML page to print."""

from collections.abc import Iterator
from typing import NamedTuple

from setref.errors import ImpossibleError
from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.standings import standings, winners
from setref.translatable import N_
from setref.ui.language import _
from setref.ui.page.render import template
from setref.ui.phrases import long_day

_PLACES = {1: N_("First place"), 2: N_("Second place"), 3: N_("Third place")}


class Certificate(NamedTuple):
    player: str
    place: int | None
    """The player's place, or None for one who is thanked for taking part."""


def certificates_of(crosstable: Crosstable) -> list[Certificate]:
    """Return a certificate for everyone who played. Refuse if nobody is crowned.

    The last player gets no place, even in a field of three. Those without a place stand by name, so
    that the order of the pile tells nothing either.
    """
    if not crosstable.over:
        raise ImpossibleError("certificates-early")
    tallies = standings(crosstable)
    if not winners(crosstable, tallies):
        raise ImpossibleError("no-certificates")
    ranks = {it.entrant: it.rank for it in tallies if it.rank and (it.games or it.byes)}
    places = {rank for rank in _PLACES if rank == 1 or rank < max(ranks.values())}
    made = [Certificate(it.name, rank if rank in places else None) for it, rank in ranks.items()]
    return sorted(made, key=lambda it: (it.place is None, it.place, name_key(it.player)))


def certificates_page(crosstable: Crosstable) -> Iterator[str]:
    """Yield a page of A4 certificates. It refuses at the call, as `certificates_of` does."""
    return template("certificates.html").generate(
        certificates=certificates_of(crosstable),
        places={rank: _(text) for rank, text in _PLACES.items()},
        title=crosstable.tournament.name,
        day=long_day(crosstable.state.ended_at or crosstable.tournament.started_at),
    )
