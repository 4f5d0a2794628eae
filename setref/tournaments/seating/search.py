"""The search for cheap tables, by swapping two players at a time. Players are numbers here."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

Seating = list[list[int]]

_STEPS = 1_500
_RESTING = 4
"""How many of the players last moved stay put, so that a swap is not undone at once."""
_SETBACK_CHANCE = 0.1


class Costs(NamedTuple):
    """What is wrong with a seating. No cost is below zero."""

    pairs: Sequence[Sequence[int]]
    """For each two players, the cost of their sharing a table."""
    chairs: Mapping[int, Sequence[int]]
    """For each size of table, the cost of each player's sitting at one."""

    def of(self, tables: Seating) -> int:
        pairs = (pair for table in tables for pair in combinations(table, 2))
        chairs = (self.chairs[len(table)][player] for table in tables for player in table)
        return sum(self.pairs[one][other] for one, other in pairs) + sum(chairs)

    def at(self, table: Sequence[int]) -> list[int]:
        """What each player of the tournament would cost at this table."""
        rows = [self.chairs[len(table)], *(self.pairs[player] for player in table)]
        return [sum(parts) for parts in zip(*rows, strict=True)]


class _Prices:
    """Who sits where, with running sums that price a swap in constant time."""

    def __init__(self, tables: Seating, costs: Costs) -> None:
        self.pairs = costs.pairs
        homes = {player: number for number, table in enumerate(tables) for player in table}
        self.homes = [homes[player] for player in range(len(homes))]
        self.prices = [costs.at(table) for table in tables]

    def troubled(self) -> list[int]:
        return [player for player, home in enumerate(self.homes) if self.prices[home][player]]

    def swaps(self, one: int) -> dict[int, int]:
        """How the cost changes if this player swaps with each player of another table."""
        pairs, prices = self.pairs[one], self.prices
        here = prices[self.homes[one]]
        return {
            other: here[other] - here[one] + there[one] - there[other] - 2 * pairs[other]
            for other, away in enumerate(self.homes)
            if (there := prices[away]) is not here
        }

    def swap(self, one: int, other: int) -> None:
        for leaving, coming in (one, other), (other, one):
            home = self.homes[leaving]
            parts = zip(self.prices[home], self.pairs[leaving], self.pairs[coming], strict=True)
            self.prices[home] = [price - lost + gained for price, lost, gained in parts]
        self.homes[one], self.homes[other] = self.homes[other], self.homes[one]


def improved(tables: Seating, costs: Costs, setback: int, random: Random) -> Seating:
    """The cheapest tables of these sizes that a fixed number of steps finds.

    Each step gives one player their best swap. To get out of a dead end, a swap may now and then
    add to the cost: up to `setback` at first, and less as the steps run out.
    """
    seating = _Prices(tables, costs)
    cost = least = costs.of(tables)
    best = seating.homes.copy()
    troubled = seating.troubled()
    resting: deque[int] = deque(maxlen=min(_RESTING, len(best) // 4))
    for steps_left in range(_STEPS, 0, -1):
        if not troubled:
            break
        one = random.choice(troubled)
        swaps = seating.swaps(one)
        for player in resting:
            swaps.pop(player, None)
        change = min(swaps.values(), default=None)
        allowed = setback * steps_left // _STEPS if random.random() < _SETBACK_CHANCE else 0
        if change is None or change > allowed:
            continue
        other = random.choice([player for player, price in swaps.items() if price == change])
        seating.swap(one, other)
        resting += one, other
        troubled = seating.troubled()
        cost += change
        if cost < least:
            least, best = cost, seating.homes.copy()
    found: Seating = [[] for _ in tables]
    for player, home in enumerate(best):
        found[home].append(player)
    return found
