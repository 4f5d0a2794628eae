"""The nearest known word to one that was refused. It is only ever offered, never used."""

from collections.abc import Iterable


def nearest(word: str, known: Iterable[str], likeness: float) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, known, n=1, cutoff=likeness)), None)
