"""Schedules in which nobody meets twice, continued from any first round.

Number the tables and the chairs from 0. In each round, a player moves on by as many tables as the
number of their first chair. With three tables of three, that gives:

    first round    ABC  DEF  GHI
    1 later        AFH  BDI  CEG    A stays, B moves on by one table, and C by two
    2 later        AEI  CDH  BFG
    3 later        ADG  BEH  CFI    those who began on the same chair, and so never met

Pairs follow the circle method of a round robin instead.

A search that sees one round at a time can leave the next round without a solution. These schedules
cannot, for pairs and wherever the number of tables is a prime, 4, 8 or 16 and no less than their
size. Elsewhere they are only a place for the search to start.
"""

from collections.abc import Sequence

_POLYNOMIALS = {4: 0b111, 8: 0b1011, 16: 0b10011}
"""The irreducible polynomial, as bits, that defines the finite field of each order."""


def planned_round(first: Sequence[Sequence[str]], later: int) -> list[list[str]]:
    """Return the tables of the round that comes `later` rounds after the `first`."""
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
            # With as many tables as chairs, one more round seats each chair's players together.
            tables[chair if step == count else _moved(home, chair, step, count)].append(player)
    return tables


def _round_robin(pairs: Sequence[Sequence[str]], later: int) -> list[list[str]]:
    """Pair by the circle method: one player stays, and the others move round a place each round."""
    fixed, *circle = [pair[0] for pair in pairs] + [pair[1] for pair in reversed(pairs)]
    turn = later % len(circle)
    line = [fixed, *circle[turn:], *circle[:turn]]
    return [[line[place], line[-1 - place]] for place in range(len(pairs))]


def _moved(home: int, chair: int, step: int, count: int) -> int:
    """Return the table `home + chair * step`, computed in a finite field if `count` has one here.

    In a field, two players from different chairs reach the same table at only one step. For a prime
    that is arithmetic modulo `count`. For 4, 8 and 16, adding is XOR, and the loop multiplies bit
    by bit.
    """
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
