"""Works out who belongs at the tables of the final, as the earlier games stand now.

A round of the final is seated by the results of the moment. Later one of those may be corrected,
or a finalist may leave. Then whoever has earned the place takes over the seat, if its table is
unplayed. A played table stays as it is, and the round is disputed until the host has decided.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from setref.tournaments.standings import Tally, standings
from setref.tournaments.state import Entrant
from setref.tournaments.tables import Tables


class Contest(NamedTuple):
    """The entrants who compete for some places in a round of the final."""

    tallies: Sequence[Tally]
    places: int
    by_last_game: bool
    """Whether their last game decides, and not their points from all the rounds."""

    def figure(self, tally: Tally) -> int:
        return tally.last if self.by_last_game else tally.parts


@dataclass
class LineUp:
    """Who is to sit at the unplayed tables of a round, and what reseating cannot mend."""

    seats: dict[str, list[Entrant]]
    """The entrants for each unplayed table, by its id."""
    unearned: list[Entrant] = field(default_factory=list)
    """Those who keep a seat that their results do not earn."""
    passed_over: list[Entrant] = field(default_factory=list)
    """Those who get no seat, though their results earn one or tie for one."""
    level: list[Entrant] = field(default_factory=list)
    """Those who are level in everything, with too few places for them all."""
    disputed: bool = False
    """Whether anyone is seated or passed over wrongly, and the host has not let that stand."""


def table_contests(tables: Tables, number: int) -> list[Contest]:
    """Return a contest for each table of a round of the final, among those who have a result."""
    played = [it for it in standings(tables, number) if it.stage == number and it.last >= 0]
    seated = (set(table.seats.values()) for table in tables.round(number))
    return [Contest([it for it in played if it.entrant in each], 1, True) for each in seated]


def line_up(tables: Tables, number: int) -> LineUp:
    """Return the line-up of round `number`, which is a round of the final."""
    return tables.once(_line_up, number)


def _line_up(tables: Tables, number: int) -> LineUp:
    return _Places(tables, number).filled()


class _Places:
    """The places in one round of the final, and who has a claim to each."""

    def __init__(self, tables: Tables, number: int) -> None:
        self._tables, self._number = tables, number
        self._round = round_ = tables.state.rounds[number - 1]
        self._by_id = dict(zip(round_.tables, tables.round(number), strict=True))
        self._result = LineUp({key: [] for key, it in self._by_id.items() if it.unplayed})
        self._fixed = {
            entrant
            for table in self._by_id.values()
            if not table.unplayed
            for entrant in tables.seated_at(table)
        }
        """Those who sit at a table that can no longer be reseated."""
        self._chairs: dict[Entrant, str] = {}
        """The unplayed table that the steps give each of the others, even one who has left."""
        for entrant, sent in round_.seats.items():
            unplayed = [key for key in sent if key and key in self._result.seats]
            if unplayed and entrant not in self._fixed:
                self._chairs[entrant] = unplayed[-1]
        self._takers: dict[Entrant, Entrant] = {}
        """The entrant who takes each chair that does not stay empty, by whose chair it was."""
        self._unseated: list[Entrant] = []
        """Those who have earned a place that nobody else holds, such as a late table's winner."""

    def filled(self) -> LineUp:
        result, earlier = self._result, self._number - 1
        if self._tables.state.rounds[earlier - 1].seeds:
            contests = table_contests(self._tables, earlier)
        else:
            contests = [Contest(standings(self._tables, earlier), len(self._round.seeds), False)]
        for contest in contests:
            self._fill(contest)
        # These came from a table that has lost its result since.
        judged = {it.entrant for contest in contests for it in contest.tallies}
        result.unearned += [
            it for it in self._tables.finalists(self._number) if it in self._fixed - judged
        ]
        orphans = [it for it in self._chairs if it not in judged]
        self._takers.update(zip(orphans, self._unseated, strict=False))
        self._keep(orphans[len(self._unseated) :], len(orphans))
        for owner, key in sorted(self._chairs.items(), key=self._is_moved):
            if (taker := self._takers.get(owner)) and not self._round.is_away(taker):
                result.seats[key].append(taker)
        for entrant in self._unseated[len(orphans) :]:
            min(result.seats.values(), key=len, default=result.passed_over).append(entrant)
        result.disputed = not {*result.unearned, *result.passed_over} <= {*self._round.upheld}
        return result

    def _fill(self, contest: Contest) -> None:
        """Give a contest's places to those who have earned them, as far as that can be done."""
        result, earned = self._result, self._earned(contest)
        self._takers.update((it, it) for it in earned if it in self._chairs)
        # In a round of format 5, a seed who has left still holds a place.
        placed = self._fixed.union(
            self._chairs, self._round.seeds if self._round.chosen is None else ()
        )
        newcomers = [it for it in earned if it not in placed]
        others = [it.entrant for it in contest.tallies if it.entrant not in earned]
        losers = [it for it in others if it in self._chairs]
        self._takers.update(zip(losers, newcomers, strict=False))
        unearned = [it for it in others if it in self._fixed]
        result.unearned += unearned
        (result.passed_over if unearned else self._unseated).extend(newcomers[len(losers) :])
        self._keep(losers[len(newcomers) :], contest.places - len(earned))

    def _keep(self, entrants: Sequence[Entrant], most: int) -> None:
        """Leave entrants in chairs that they have not earned, since nobody else has either."""
        here = [it for it in entrants if not self._round.is_away(it)][:most]
        self._takers.update((it, it) for it in here)
        self._result.unearned += here

    def _earned(self, contest: Contest) -> list[Entrant]:
        """Return those who earn a contest's places. A tie that nothing settles moves nobody."""
        round_, places = self._round, contest.places
        chosen = round_.seeds if round_.chosen is None else round_.chosen
        strength = {
            it.entrant: (
                contest.figure(it),
                -chosen.index(it.entrant) if it.entrant in chosen else -len(chosen),
                it.merit,
            )
            for it in contest.tallies
            if self._has_claim(it.entrant)
        }
        seated = self._fixed | self._chairs.keys()
        order = sorted(strength, key=lambda it: (strength[it], it in seated), reverse=True)
        if len(order) <= places or strength[order[places - 1]] != strength[order[places]]:
            return order[:places]
        level = [it for it in order if strength[it] == strength[order[places]]]
        waiting = [it for it in level if it not in seated or it in order[places:]]
        self._result.level += level
        self._result.passed_over += waiting
        return [it for it in order[:places] if it not in waiting]

    def _has_claim(self, entrant: Entrant) -> bool:
        """Return whether an entrant was there to take a seat, both at the seating and for play."""
        round_ = self._round
        if entrant in self._fixed or (round_.chosen is None and entrant in round_.seeds):
            return True
        own = [key for key in round_.seats.get(entrant, ()) if key][-1:]
        began = (self._by_id[key].began for key in own or self._by_id)
        return not any(round_.is_away(entrant, at) for at in began)

    def _is_moved(self, chair: tuple[Entrant, str]) -> bool:
        return self._round.seats[chair[0]][0] != chair[1]
