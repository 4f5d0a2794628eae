"""Lowers the cost of a seating by swapping two players at a time. Players are numbers here.

Suppose that player 0 has already met 1 and 2, and that meeting again costs 10. The seating [0, 1]
[2, 3] then costs 10, and 0 and 1 are the players who bear a cost. The search picks one of those by
lot, say 0, and prices each swap with another table:

    0 with 2    [2, 1] [0, 3]    -10
    0 with 3    [3, 1] [2, 0]      0    one repeat in place of another

It makes the cheapest swap. Now nobody bears a cost, so it stops. Otherwise it would go on for a
fixed number of steps, and return the cheapest seating that it had seen.
"""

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
"""The share of steps in which a swap may raise the cost."""


class Costs(NamedTuple):
    """The costs that a seating is judged by. None is below zero."""

    pairs: Sequence[Sequence[int]]
    """For each two players, the cost of their sharing a table."""
    chairs: Mapping[int, Sequence[int]]
    """For each size of table, the cost of each player's sitting at one."""

    def of(self, tables: Seating) -> int:
        """Return the whole cost of a seating."""
        pairs = (pair for table in tables for pair in combinations(table, 2))
        chairs = (self.chairs[len(table)][player] for table in tables for player in table)
        return sum(self.pairs[one][other] for one, other in pairs) + sum(chairs)

    def at(self, table: Sequence[int]) -> list[int]:
        """Return what each player would cost at this table, for its size and its players."""
        rows = [self.chairs[len(table)], *(self.pairs[player] for player in table)]
        return [sum(parts) for parts in zip(*rows, strict=True)]


class _Prices:
    """A seating with running sums, by which a swap is priced in constant time.

    `homes[player]` is the player's table, and `prices[table][player]` is what the player costs, or
    would cost, at that table.
    """

    def __init__(self, tables: Seating, costs: Costs) -> None:
        self.pairs = costs.pairs
        homes = {player: number for number, table in enumerate(tables) for player in table}
        self.homes = [homes[player] for player in range(len(homes))]
        self.prices = [costs.at(table) for table in tables]

    def troubled(self) -> list[int]:
        """Return the players who bear some cost where they sit."""
        return [player for player, home in enumerate(self.homes) if self.prices[home][player]]

    def swaps(self, one: int) -> dict[int, int]:
        """Return how the cost would change if `one` swapped with each player of another table.

        Each one's price at the new table includes sitting with the other, who will have left it. So
        the cost of that pair is taken off twice.
        """
        pairs, prices = self.pairs[one], self.prices
        here = prices[self.homes[one]]
        return {
            other: here[other] - here[one] + there[one] - there[other] - 2 * pairs[other]
            for other, away in enumerate(self.homes)
            if (there := prices[away]) is not here
        }

    def swap(self, one: int, other: int) -> None:
        """Swap two players, and bring the prices of their two tables up to date."""
        for leaving, coming in (one, other), (other, one):
            home = self.homes[leaving]
            parts = zip(self.prices[home], self.pairs[leaving], self.pairs[coming], strict=True)
            self.prices[home] = [price - lost + gained for price, lost, gained in parts]
        self.homes[one], self.homes[other] = self.homes[other], self.homes[one]


def improved(tables: Seating, costs: Costs, setback: int, random: Random) -> Seating:
    """Return the cheapest tables of the same sizes that a fixed number of steps finds.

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
