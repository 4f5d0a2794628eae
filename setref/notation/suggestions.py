"""Finding the known word nearest to one that was refused. It is suggested, and never acted on."""

from collections.abc import Iterable


def nearest(word: str, known: Iterable[str], likeness: float) -> str | None:
    """Return the closest known word, if it has at least this likeness on a scale of 0 to 1."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, known, n=1, cutoff=likeness)), None)
