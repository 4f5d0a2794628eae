"""Seats one round of a tournament. The result depends on the arguments alone.

All that is undesirable gets a cost: meeting someone again, sitting at a large or a small table more
often than others, and in a Swiss round a gap in points. `seat` makes a good first seating, and
`search.improved` lowers its cost.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import islice
from math import ceil, comb
from random import Random

from setref.tournaments.seating.schedules import planned_round
from setref.tournaments.seating.search import Costs, Seating, improved

Tables = Sequence[Sequence[str]]

_REPEAT = 10_000
"""The cost of two players' sharing a table, for each time that they have met."""
_MIX_TURN = 9_000
"""In a mixed round, the cost of getting a small or a large table one turn too early."""
_SWISS_TURN = 45_000
"""The cost of the same in a Swiss round."""
_WIDEST_GAP = 5_000
"""The cost of pairing the leader with the last. A smaller gap costs by its square."""
_LEADER_WITH_LAST = 500_000
"""The extra cost of seating a leader with the last, once at most two share the lead."""
_ROOM = 1_000
"""Room is counted in whole numbers, and one chair fewer at a table is this much of it."""
_SWISS_STARTS = 12
"""How many first seatings are drawn for a Swiss round. The search starts from the cheapest."""
_SETBACK = 20_000
"""The most that one swap of the search may add to the cost."""


def table_sizes(players: int, size: int) -> list[int]:
    """Return the sizes of the fewest tables of at most `size`, the largest first.

    Nobody sits alone: in pairs, an odd player makes one table of three.
    """
    if not players:
        return []
    count = max(1, min(ceil(players / size), players // 2))
    small, spare = divmod(players, count)
    return [small + 1] * spare + [small] * (count - spare)


def seat(
    players: Sequence[str],
    size: int,
    earlier: Sequence[Tables],
    points: Mapping[str, Fraction] | None,
    seed: int,
) -> list[list[str]]:
    """Return the tables of the next round, each in the order of `players`.

    Without `points` the players are mixed. With them, like points sit together, the best table
    first. The `earlier` rounds may name players who have left, and lack those who came late.
    """
    sizes = table_sizes(len(players), size)
    if len(sizes) < 2:
        return [list(players) for _ in sizes]
    random = Random(f"{seed} {len(earlier)}")
    scores = [(points or {}).get(player, Fraction()) for player in players]
    pairs = _repeat_costs(players, earlier)
    if min(scores) == max(scores):
        costs = Costs(pairs, _chair_costs(players, sizes, earlier, _MIX_TURN))
        start = _mixed(players, sizes, earlier, random)
    else:
        pairs = _with_gaps(pairs, scores, sizes[-1])
        costs = Costs(pairs, _chair_costs(players, sizes, earlier, _SWISS_TURN))
        start = min((_ranked(scores, sizes, random) for _ in range(_SWISS_STARTS)), key=costs.of)
    tables = improved(start, costs, _SETBACK, random)
    tables.sort(key=lambda table: -sum(scores[player] for player in table) / len(table))
    return [[players[player] for player in table] for table in tables]


def _numbered(tables: Tables, players: Sequence[str]) -> Seating:
    """Replace each name by its index in `players`, and drop those who have left."""
    places = {player: place for place, player in enumerate(players)}
    return [[places[player] for player in table if player in places] for table in tables]


def _repeat_costs(players: Sequence[str], earlier: Sequence[Tables]) -> list[list[int]]:
    """Return the cost of seating each two players together, by how often they have met."""
    costs = [[0] * len(players) for _ in players]
    for table in _numbered([table for tables in earlier for table in tables], players):
        for one in table:
            row = costs[one]
            for other in table:
                row[other] += _REPEAT
            row[one] = 0
    return costs


def _with_gaps(pairs: list[list[int]], scores: Sequence[Fraction], size: int) -> list[list[int]]:
    """Add the cost of the gap in points to the cost of each pair.

    Gaps weigh more at larger tables, where avoiding every repeat would scatter the leaders.
    """
    widest = _WIDEST_GAP * comb(size, 2)
    last, leader = min(scores), max(scores)
    levels = [float((score - last) / (leader - last)) for score in scores]
    clear_lead = scores.count(leader) <= 2

    def gap_cost(gap: float) -> int:
        return round(widest * gap * gap) + (_LEADER_WITH_LAST if gap == 1 and clear_lead else 0)

    return [
        [cost + gap_cost(abs(own - level)) for cost, level in zip(row, levels, strict=True)]
        for row, own in zip(pairs, levels, strict=True)
    ]


def _chair_costs(
    players: Sequence[str], sizes: Sequence[int], earlier: Sequence[Tables], turn: int
) -> dict[int, list[int]]:
    """Return what it costs to seat each player at a table of each size.

    A player gains room in each round at a table that is smaller than that round's average, and
    loses it at a larger one. The large tables are for those who have had the most room. Going one
    turn out of that order costs `turn`, and the cost rises steeply after that.
    """
    room = dict.fromkeys(players, 0)
    for tables in earlier:
        seated = {player: len(table) for table in tables for player in table}
        average = _ROOM * sum(seated.values()) // max(1, len(seated))
        for player in room.keys() & seated.keys():
            room[player] += average - _ROOM * seated[player]
    large, small = sizes[0], sizes[-1]
    if large == small:
        return {large: [0] * len(players)}
    queue = sorted(room.values())
    border = queue[small * sizes.count(small)]
    costs: dict[int, list[int]] = {large: [], small: []}
    for had in room.values():
        lead = max(1, (had - queue[0]) // _ROOM)
        costs[large].append(turn * max(0, border - had) ** 4 // _ROOM**4)
        costs[small].append(turn * max(0, had - border) * lead**4 // _ROOM)
    return costs


def _mixed(
    players: Sequence[str], sizes: Sequence[int], earlier: Sequence[Tables], random: Random
) -> Seating:
    """Return a first seating for a mixed round: the planned one, fitted to who is here now.

    Those whom the plan does not seat, which in round 1 is everyone, get the free chairs by lot.
    """
    plan = planned_round(earlier[0], len(earlier)) if earlier else []
    tables = sorted(_numbered(plan, players), key=len, reverse=True) + [[] for _ in sizes]
    kept = [table[:size] for table, size in zip(tables, sizes, strict=False)]
    unseated = sorted(set(range(len(players))).difference(*kept))
    random.shuffle(unseated)
    queue = iter(unseated)
    for table, size in zip(kept, sizes, strict=True):
        table += islice(queue, size - len(table))
    return kept


def _ranked(scores: Sequence[Fraction], sizes: Sequence[int], random: Random) -> Seating:
    """Return a first seating for a Swiss round, by cutting the standings into tables.

    The order of tied players, and which tables are the small ones, are drawn by lot.
    """
    drawn = random.sample(range(len(scores)), len(scores))
    queue = iter(sorted(drawn, key=lambda player: float(scores[player])))
    return [list(islice(queue, size)) for size in random.sample(sizes, len(sizes))]
