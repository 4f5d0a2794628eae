"""The standings of a tournament, worked out from its tables."""

from dataclasses import dataclass, field
from fractions import Fraction

from setref.rules.players import name_key, with_ranks
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.state import Entrant


@dataclass(eq=False)
class Tally:
    """One entrant's row of the standings."""

    entrant: Entrant
    rank: int = 0
    points: Fraction = Fraction()
    """The place points: for each game the share of the opponents beaten, and 1 for a bye."""
    score: int = 0
    games: int = 0
    wins: int = 0
    byes: int = 0
    opponents: Fraction = Fraction()
    """The sum over their games of the opponents' mean points, or 0 if it breaks no ties."""
    stage: int = 0
    """The number of the last round of the final that they reached, or 0."""
    last: Fraction = Fraction(-1)
    """The points that they won in that round, or -1 if they did not play it."""
    met: list[list["Tally"]] = field(default_factory=list)
    """Their opponents in each game."""

    @property
    def merit(self) -> tuple[Fraction, Fraction, int]:
        """Return the figures that rank entrants outside a final, the weightiest first."""
        return self.points, self.opponents, self.score


def standings(crosstable: Crosstable, after: int | None = None) -> list[Tally]:
    """Rank the entrants as they stand now, or as they stood `after` a round.

    They go by how far they got in the final, then by their last game in it, then by the host's
    choice in a tie, and then by merit.
    """
    state, rounds = crosstable.state, range(1, (after or crosstable.last) + 1)
    tallies = {entrant: Tally(entrant) for entrant in state.entrants}
    for number in rounds:
        seeds = state.rounds[number - 1].seeds
        for entrant in seeds:
            tally = tallies.setdefault(entrant, Tally(entrant))
            tally.stage, tally.last = number, Fraction(-1)
        for table in crosstable.round(number):
            for tally, points in _count_table(table, tallies):
                tally.points += points
                if tally.stage == number:
                    tally.last = points
    if crosstable.tournament.tie_break == "opponents":
        for tally in tallies.values():
            for others in tally.met:
                tally.opponents += sum(other.points for other in others) / Fraction(len(others))

    def order(tally: Tally) -> tuple[object, ...]:
        chosen = tally.entrant in state.chosen and rounds[-1] == crosstable.last
        return -tally.stage, -tally.last, not chosen, *(-figure for figure in tally.merit)

    ranked = with_ranks(tallies.values(), order)
    for rank, tally in ranked:
        tally.rank = rank
    return [tally for _rank, tally in ranked]


def winners(crosstable: Crosstable, tallies: list[Tally]) -> list[str]:
    """Return the names in first place, or none while the tournament is not over."""
    first = [it.entrant.name for it in tallies if it.rank == 1 and (it.games or it.byes)]
    return first if crosstable.state.over else []


def _count_table(
    table: TournamentTable, tallies: dict[Entrant, Tally]
) -> list[tuple[Tally, Fraction]]:
    """Add a table's scores, games and wins to the tallies, and return the points that each won.

    A player gets the share of their opponents whom they beat, with a tie counting half. So the
    scores 9, 5, 5, 2 give 1, 1/2, 1/2 and 0 points.
    """

    def tally_of(entrant: Entrant) -> Tally:
        return tallies.get(entrant) or tallies.setdefault(entrant, Tally(entrant))

    if table.bye:
        tally_of(table.bye).byes += 1
        return [(tally_of(table.bye), Fraction(1))]
    seats = table.game.contenders if table.game and table.game.over else []
    scores = [(tally_of(table.seats[name_key(seat.name)]), seat.score) for seat in seats]
    won = []
    for place, (tally, score) in enumerate(scores if len(scores) > 1 else []):
        others = scores[:place] + scores[place + 1 :]
        halves = sum(2 if score > theirs else int(score == theirs) for _it, theirs in others)
        won.append((tally, Fraction(halves, 2 * len(others))))
        tally.score += score
        tally.games += 1
        tally.met.append([other for other, _theirs in others])
        if all(score >= theirs for _it, theirs in others):
            tally.wins += 1
    return won
