"""Who sits with whom in a round of a tournament. The result depends on the arguments alone."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import islice
from math import comb
from random import Random

from setref.tournaments.seating.schedules import planned_round
from setref.tournaments.seating.search import Costs, Seating, improved

Tables = Sequence[Sequence[str]]

_REPEAT = 10_000
"""The cost of two players' sharing a table, for each time that they have met."""
_MIX_TURN = 9_000
_SWISS_TURN = 45_000
"""The cost of a small or a large table out of turn, while nobody is over one turn ahead."""
_WIDEST_GAP = 5_000
"""The cost of seating the leader with the last, in pairs. It falls with the square of the gap."""
_LEADER_WITH_LAST = 500_000
"""What it costs besides, once only one or two are in the lead: more than anything else."""
_ROOM = 1_000
"""One chair fewer at a table, in the whole numbers that turns are counted in."""
_SWISS_STARTS = 12
_SETBACK = 20_000


def table_sizes(players: int, size: int) -> list[int]:
    """The fewest tables within the size, largest first. An odd player joins one of the pairs."""
    if not players:
        return []
    count = max(1, min(-(-players // size), players // 2))
    small, spare = divmod(players, count)
    return [small + 1] * spare + [small] * (count - spare)


def seat(
    players: Sequence[str],
    size: int,
    earlier: Sequence[Tables],
    points: Mapping[str, Fraction] | None,
    seed: int,
) -> list[list[str]]:
    """The tables of the next round, each in the order of `players`.

    Without `points` the players are mixed. With them, like points sit together, the best table
    first. `earlier` may name players who have left, and lack those who came late.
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
    """Tables of places in `players`, without those who have left."""
    places = {player: place for place, player in enumerate(players)}
    return [[places[player] for player in table if player in places] for table in tables]


def _repeat_costs(players: Sequence[str], earlier: Sequence[Tables]) -> list[list[int]]:
    costs = [[0] * len(players) for _ in players]
    for table in _numbered([table for tables in earlier for table in tables], players):
        for one in table:
            row = costs[one]
            for other in table:
                row[other] += _REPEAT
            row[one] = 0
    return costs


def _with_gaps(pairs: list[list[int]], scores: Sequence[Fraction], size: int) -> list[list[int]]:
    """Gaps weigh more at larger tables, where shunning every repeat would scatter the leaders."""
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
    """The large tables are for those who have had the most room, against each round's average.

    Going one turn out of order costs `turn`. The cost rises steeply after that.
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
    """The planned round, made to fit who is here now. The first round is drawn by lot."""
    plan = planned_round(earlier[0], len(earlier)) if earlier else []
    tables = sorted(_numbered(plan, players), key=len, reverse=True) + [[] for _ in sizes]
    kept = [table[:size] for table, size in zip(tables, sizes, strict=False)]
    standing = sorted(set(range(len(players))).difference(*kept))
    random.shuffle(standing)
    queue = iter(standing)
    for table, size in zip(kept, sizes, strict=True):
        table += islice(queue, size - len(table))
    return kept


def _ranked(scores: Sequence[Fraction], sizes: Sequence[int], random: Random) -> Seating:
    """Tables cut from the standings, with ties and the places of the small tables drawn by lot."""
    drawn = random.sample(range(len(scores)), len(scores))
    queue = iter(sorted(drawn, key=lambda player: float(scores[player])))
    return [list(islice(queue, size)) for size in random.sample(sizes, len(sizes))]
