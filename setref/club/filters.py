"""Selects games by the options `--since`, `--until` and `--player`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime

from setref.notation.names import find_name
from setref.notation.values import local
from setref.rules.game import Game
from setref.rules.players import name_key


def selected(
    games: Callable[[], Iterable[Game]],
    today: datetime,
    since: str | None,
    until: str | None,
    player: Sequence[str] | None,
) -> Iterator[Game]:
    """Return the games that fall in the period and have all the named players.

    A bad option is refused at once, but the games are only loaded as they are asked for.
    """
    is_within = period(today, since, until)
    names = {
        key: seat.name
        for game in (games() if player else ())
        for key, seat in game.state.seats.items()
    }
    keys = {name_key(find_name(name, list(names.values()), "no-record")) for name in player or ()}
    return (it for it in games() if keys <= it.state.seats.keys() and is_within(it.dated))


def period(today: datetime, since: str | None, until: str | None) -> Callable[[datetime], bool]:
    """Return a test of whether a time lies from the start of `since` to the end of `until`."""
    if since is None and until is None:
        return lambda _time: True
    from setref.notation.dates import read_period

    start = None if since is None else read_period(since, local(today).date())[0]
    end = None if until is None else read_period(until, local(today).date())[1]
    return lambda time: (start is None or time >= start) and (end is None or time < end)
