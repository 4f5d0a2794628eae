"""Finds what is hard to believe in a result that was given as scores.

None of it is refused, since a club may score in its own way.
"""

from collections.abc import Iterator

from setref.errors import Notice
from setref.rules.house import Penalty
from setref.rules.state import State


def doubts_about(state: State) -> Iterator[Notice]:
    """Yield a notice for each way in which these scores cannot have come from play."""
    rules, seats = state.rules, state.seats.values()
    played = {seat.name: seat.score - seat.adjusted for seat in seats}
    if (total := sum(max(points, 0) for points in played.values())) > rules.most_sets:
        yield Notice("scores-too-high", total=total, most=rules.most_sets)
    for seat in seats:
        loses_points = rules.penalty_for(seat.name) is Penalty.POINT
        if played[seat.name] < 0 and (not loses_points or (rules.floor and seat.score < 0)):
            yield Notice("score-too-low", player=seat.name, score=seat.score)
    if goal := rules.first_to:
        there = [seat for seat in seats if seat.score >= goal]
        if len(there) > 1 or any(seat.score > goal for seat in there):
            yield Notice("score-past-goal", players=[seat.name for seat in there], goal=goal)
