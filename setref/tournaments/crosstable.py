"""A tournament with its tables, and whether its final has the players that those give it."""

from typing import NamedTuple

from setref.tournaments.line_up import line_up
from setref.tournaments.state import Entrant
from setref.tournaments.tables import Tables, TournamentTable, is_unplayed

__all__ = ["Crosstable", "Dispute", "TournamentTable", "is_unplayed"]


class Dispute(NamedTuple):
    """The final has other players than the earlier games now give, and reseating cannot mend it."""

    round: int
    """The first round of the final that this is true of."""
    seated: list[str]
    """The names of those who have a seat that their results no longer earn."""
    passed_over: list[str]
    """The names of those who have no seat, though their results earn one or tie for one."""

    @property
    def fields(self) -> dict[str, object]:
        """Return the fields of the message `final-disputed`."""
        return {key: value or "-" for key, value in self._asdict().items()}


class Crosstable(Tables):
    """All that is known of a tournament."""

    @property
    def dispute(self) -> Dispute | None:
        """Return what the host has to decide before anyone is crowned, if there is anything."""
        if not (rounds := {n: it for n in self.final if (it := line_up(self, n)).disputed}):
            return None
        seated = [entrant for it in rounds.values() for entrant in it.unearned]
        passed_over = [entrant for it in rounds.values() for entrant in it.passed_over]
        return Dispute(min(rounds), _names(seated), _names(passed_over))


def _names(entrants: list[Entrant]) -> list[str]:
    return [entrant.name for entrant in dict.fromkeys(entrants)]
