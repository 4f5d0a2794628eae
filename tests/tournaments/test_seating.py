import os
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import chain, combinations
from random import Random

import pytest

from setref.tournaments.seating.rounds import seat, table_sizes
from tests.benchmarks.swiss import event

Rounds = list[list[list[str]]]


def roster(count: int) -> list[str]:
    return [f"p{number}" for number in range(count)]


def mixed(rosters: list[list[str]], size: int, seed: int) -> Rounds:
    rounds: Rounds = []
    for players in rosters:
        rounds.append(seat(players, size, rounds, None, seed))
    return rounds


def repeats(rounds: Rounds) -> int:
    pairs = [frozenset(pair) for table in chain(*rounds) for pair in combinations(table, 2)]
    return len(pairs) - len(set(pairs))


def scored(players: list[str], *points: int) -> dict[str, Fraction]:
    return dict(zip(players, map(Fraction, points), strict=True))


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [
        (0, 4, []),
        (1, 4, [1]),
        (3, 100, [3]),
        (5, 4, [3, 2]),
        (9, 4, [3, 3, 3]),
        (27, 4, [4, 4, 4, 4, 4, 4, 3]),
        (3, 2, [3]),
        (7, 2, [3, 2, 2]),
        (4, 3, [2, 2]),
        (101, 100, [51, 50]),
    ],
)
def test_tables_are_few_and_even(players: int, size: int, sizes: list[int]) -> None:
    assert table_sizes(players, size) == sizes


@pytest.mark.parametrize("seed", range(12))
def test_everyone_has_one_seat_whoever_comes_and_goes(seed: int) -> None:
    random = Random(seed)
    size, everyone = random.randint(2, 6), roster(20)
    rounds: Rounds = [[]] if seed % 3 == 0 else []
    for _ in range(4):
        players = random.sample(everyone, random.randint(0, 20))
        points = {player: Fraction(random.randrange(9), 3) for player in everyone[3:]}
        tables = seat(players, size, rounds, points if seed % 2 else None, seed)
        assert sorted(chain(*tables)) == sorted(players)
        assert sorted(map(len, tables), reverse=True) == table_sizes(len(players), size)
        rounds.append(tables)


@pytest.mark.parametrize(
    ("players", "size", "rounds"),
    [(16, 4, 5), (28, 4, 7), (27, 4, 7), (32, 4, 8), (9, 3, 4), (10, 2, 9), (24, 4, 4)],
)
def test_a_mix_has_no_repeat(players: int, size: int, rounds: int) -> None:
    for seed in range(20):
        assert repeats(mixed([roster(players)] * rounds, size, seed)) == 0


@pytest.mark.parametrize("players", [14, 17, 18, 21, 22, 23, 25, 26, 29, 30, 31, 33])
def test_any_class_plays_four_rounds_without_a_repeat(players: int) -> None:
    assert repeats(mixed([roster(players)] * 4, 4, seed=players)) == 0


@pytest.mark.parametrize("seed", range(5))
def test_a_latecomer_and_an_absence_bring_no_repeat(seed: int) -> None:
    late = [*roster(27), "late"]
    absent = [player for player in late if player != "p5"]
    assert repeats(mixed([roster(27), late, absent, absent, late], 4, seed)) == 0


@pytest.mark.parametrize(
    ("players", "size", "spread"), [(27, 4, 1), (26, 4, 1), (15, 2, 1), (13, 4, 2), (10, 4, 2)]
)
def test_small_tables_are_shared_out(players: int, size: int, spread: int) -> None:
    turns = Counter(dict.fromkeys(roster(players), 0))
    for tables in mixed([roster(players)] * 5, size, seed=1):
        largest = max(map(len, tables))
        turns.update(player for table in tables if len(table) < largest for player in table)
        assert max(turns.values()) - min(turns.values()) <= spread


def test_swiss_seats_like_points_together_best_first() -> None:
    players = roster(16)
    first = seat(players, 4, [], dict.fromkeys(players, Fraction()), seed=3)
    points = {player: Fraction(place, 3) for table in first for place, player in enumerate(table)}
    second = seat(players, 4, [first], points, seed=3)
    assert [{3 * points[player] for player in table} for table in second] == [{3}, {2}, {1}, {0}]


def test_swiss_parts_the_leaders_if_they_have_met() -> None:
    players = list("abcdef")
    points = scored(players, 5, 5, 4, 3, 0, 0)
    assert seat(players, 2, [], points, 0) == [["a", "b"], ["c", "d"], ["e", "f"]]
    tables = seat(players, 2, [[["a", "b"], ["c", "e"], ["d", "f"]], [["b", "c"]]], points, 0)
    assert tables == [["a", "c"], ["b", "d"], ["e", "f"]]


def test_swiss_takes_a_repeat_rather_than_scatter_the_leaders() -> None:
    players = list("abcdefgh")
    earlier = [[["a", "b"]]] * 4
    tables = seat(players, 4, earlier, scored(players, 3, 3, 3, 3, 0, 0, 0, 0), 0)
    assert tables == [list("abcd"), list("efgh")]


def test_swiss_in_a_class_keeps_tables_close_without_a_repeat() -> None:
    players, random = roster(27), Random(1)
    points = dict.fromkeys(players, Fraction())
    rounds: Rounds = []
    for _ in range(3):
        rounds.append(seat(players, 4, rounds, points, 1))
        for table in rounds[-1]:
            assert max(points[name] for name in table) - min(points[name] for name in table) <= 1
            for beaten, player in enumerate(random.sample(table, len(table))):
                points[player] += Fraction(beaten, len(table) - 1)
    assert repeats(rounds) == 0


def test_the_seed_draws_the_first_round() -> None:
    assert len({str(seat(roster(16), 4, [], None, seed)) for seed in range(-5, 5)}) == 10


def test_another_process_seats_alike() -> None:
    script = (
        "from setref.tournaments.seating.rounds import seat\n"
        "rounds = []\n"
        "for count in 22, 23, 21, 22:\n"
        "    rounds.append(seat([f'p{n}' for n in range(count)], 4, rounds, None, 7))\n"
        "print(rounds)"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(mixed([roster(count) for count in (22, 23, 21, 22)], 4, 7))


@pytest.mark.parametrize(("players", "size"), [(10, 4), (7, 2)])
def test_swiss_keeps_the_leader_from_the_last_and_shares_the_odd_table(players, size):
    played = [event(players, size, seed) for seed in range(6)]
    assert not any(each.leader_with_last for each in played)
    assert sum(each.odd_table_lead for each in played) < 2 * len(played)
