"""Something scarce that all links use, and that none can keep from the others."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple


class _Held(NamedTuple):
    owner: Hashable
    size: int
    drop: Callable[[], object] | None


class Shares:
    """Anyone may use what is free. When nothing is, whoever holds the most loses their oldest."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._held: dict[Hashable, _Held] = {}
        self._sizes: Counter[Hashable] = Counter()

    def take(
        self, thing: Hashable, owner: Hashable, drop: Callable[[], object], size: int = 1
    ) -> None:
        """Count a thing as the owner's. `drop` is called if it must go, which may be at once."""
        self.release(thing)
        self._held[thing] = _Held(owner, size, drop)
        self._sizes[owner] += size
        while self._sizes.total() > self._capacity:
            loose = {key: it for key, it in self._held.items() if it.drop}
            loser = max(loose, key=lambda key: self._sizes[loose[key].owner])
            self.release(loser)
            if dropping := loose[loser].drop:
                dropping()

    def pin(self, thing: Hashable) -> None:
        """Keep a thing until it is released, since dropping it would now free nothing."""
        self._held[thing] = self._held[thing]._replace(drop=None)

    def release(self, thing: Hashable) -> None:
        if held := self._held.pop(thing, None):
            self._sizes[held.owner] -= held.size
            if not self._sizes[held.owner]:
                del self._sizes[held.owner]
