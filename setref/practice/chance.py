"""Choices that follow from a seed alone. Those of `random` may change with Python's version."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The daily puzzle rests on every step here, so none may change."""

    def __init__(self, seed: str) -> None:
        self._state = seed.encode()

    def below(self, limit: int) -> int:
        self._state = sha256(self._state).digest()
        return int.from_bytes(self._state) % limit

    def one_of(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def some_of(self, items: Iterable[T], count: int) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.some_of(items, len(items))

    def weighted(self, weights: Mapping[T, int], count: int) -> list[T]:
        """So many different ones, each the likelier the more it weighs."""
        left, chosen = dict(weights), []
        for _ in range(count):
            point = self.below(sum(left.values()))
            ends = zip(left, accumulate(left.values()), strict=True)
            chosen.append(next(item for item, end in ends if point < end))
            del left[chosen[-1]]
        return chosen
