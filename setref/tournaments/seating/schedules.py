"""Schedules in which nobody meets twice, continued from any first round.

A search that sees one round at a time can leave the next round without a solution. These
constructions cannot, for pairs and wherever the number of tables is a prime, 4, 8 or 16 and no
less than their size. Elsewhere they are only a place for the search to start.
"""

from collections.abc import Sequence

_POLYNOMIALS = {4: 0b111, 8: 0b1011, 16: 0b10011}
"""What defines the finite field of each order."""


def planned_round(first: Sequence[Sequence[str]], later: int) -> list[list[str]]:
    """The tables of the round that comes so many rounds after the first."""
    if not first:
        return []
    if all(len(table) == 2 for table in first):
        return _round_robin(first, later)
    count = len(first)
    square = count == max(map(len, first))
    step = later % (count + 1 if square else count)
    tables: list[list[str]] = [[] for _ in first]
    for home, table in enumerate(first):
        for chair, player in enumerate(table):
            # A square has one round more, in which those who began on like chairs meet.
            tables[chair if step == count else _moved(home, chair, step, count)].append(player)
    return tables


def _round_robin(pairs: Sequence[Sequence[str]], later: int) -> list[list[str]]:
    """The circle method: one player stays, and the others move round by a place."""
    fixed, *circle = [pair[0] for pair in pairs] + [pair[1] for pair in reversed(pairs)]
    turn = later % len(circle)
    line = [fixed, *circle[turn:], *circle[:turn]]
    return [[line[place], line[-1 - place]] for place in range(len(pairs))]


def _moved(home: int, chair: int, step: int, count: int) -> int:
    """`home + chair * step`. In a field, two such lines cross at one step at most."""
    if count not in _POLYNOMIALS:
        return (home + chair * step) % count
    chair %= count
    for bit in range(step.bit_length()):
        if step >> bit & 1:
            home ^= chair
        chair <<= 1
        if chair >= count:
            chair ^= _POLYNOMIALS[count]
    return home
