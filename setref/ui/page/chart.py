"""Works out the coordinates of an SVG line chart, for the scores of a game or a player's rating."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

WIDTH, HEIGHT = 400, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 12, 10, 26
_MOST_TICKS = 6


class Series(NamedTuple):
    """One player's line."""

    player: str
    points: str
    """The coordinates, as the `points` attribute of an SVG polyline takes them."""
    seat: int
    """The player's place in the seating, from 0, which gives the line its colour and its dash."""


class Chart(NamedTuple):
    """The lines and axes of a chart. Each tick is a coordinate and the number written at it."""

    series: list[Series]
    x_ticks: list[tuple[float, int]]
    y_ticks: list[tuple[float, int]]
    left: int = _LEFT
    right: int = WIDTH - _RIGHT
    width: int = WIDTH
    height: int = HEIGHT


def chart_of(values: Mapping[str, Sequence[float]]) -> Chart:
    """Lay out a line for each player, given their value at the start and after each step."""
    low = floor(min([0, *map(min, values.values())]))
    high = ceil(max([1, *map(max, values.values())]))
    last = max([2, *map(len, values.values())]) - 1

    def x(step: int) -> float:
        return round(_LEFT + step / last * (WIDTH - _LEFT - _RIGHT), 1)

    def y(value: float) -> float:
        return round(_TOP + (high - value) / (high - low) * (HEIGHT - _TOP - _BOTTOM), 1)

    series = [
        Series(player, " ".join(f"{x(n)},{y(value)}" for n, value in enumerate(own)), seat)
        for seat, (player, own) in enumerate(values.items())
    ]
    x_ticks = [(x(n), n) for n in _ticks(0, last)]
    return Chart(series, x_ticks, [(y(n), n) for n in _ticks(low, high)])


def _ticks(low: int, high: int) -> range:
    """Return a few round numbers from `low` to `high`, spaced by 1, 2 or 5 times a power of ten."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= _MOST_TICKS)
    return range(ceil(low / step) * step, high + 1, step)
