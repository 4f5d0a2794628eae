"""How fairly `swiss` seats: `python -m tests.benchmarks.swiss`.

Each event has five rounds. A player's score in a game is a fixed strength plus luck, both normal.
"""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random
from typing import NamedTuple

from setref.tournaments.seating.rounds import seat

ROUNDS = 5


class Event(NamedTuple):
    leader_with_last: bool
    """Whether one who alone led, and was unbeaten, sat with one who had the fewest points."""
    odd_table_lead: int
    """The most turns that one player ever had over another at a table of the less usual size."""
    repeats: int


def event(count, size, seed):
    random, players = Random(seed), [f"p{n}" for n in range(count)]
    strength = {player: random.gauss(0, 1) for player in players}
    points, rounds, odd, mismatched = dict.fromkeys(players, Fraction()), [], Counter(), False
    lead = 0
    for number in range(ROUNDS):
        tables = seat(players, size, rounds, points, seed)
        unbeaten = [player for player in players if points[player] == number]
        sizes = Counter(len(table) for table in tables for _player in table)
        for table in tables:
            if len(unbeaten) == 1 and unbeaten[0] in table:
                mismatched |= min(points.values()) in map(points.get, table)
            if len(sizes) > 1 and len(table) == min(sizes, key=sizes.get):
                odd.update(table)
        for table in tables:
            order = sorted(table, key=lambda player: strength[player] + random.gauss(0, 1))
            for beaten, player in enumerate(order):
                points[player] += Fraction(beaten, len(table) - 1)
        rounds.append(tables)
        lead = max(lead, max(odd[it] for it in players) - min(odd[it] for it in players))
    pairs = [pair for tables in rounds for table in tables for pair in combinations(table, 2)]
    return Event(mismatched, lead, len(pairs) - len(set(pairs)))


def main(events=200):
    print("players, size | leader with last | events by lead in odd tables | repeats an event")
    for count, size in ((10, 4), (10, 2), (7, 2), (27, 4)):
        played = [event(count, size, seed) for seed in range(events)]
        odd = dict(sorted(Counter(each.odd_table_lead for each in played).items()))
        mismatched = sum(each.leader_with_last for each in played)
        repeats = sum(each.repeats for each in played) / events
        print(f"{count}, {size} | {mismatched} of {events} | {odd} | {repeats:.1f}", flush=True)


if __name__ == "__main__":
    main()
