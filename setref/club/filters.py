"""Which games `--since`, `--until` and `--player` keep."""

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
    """The options are read at once, and the games as they are asked for."""
    start = end = None
    if since is not None or until is not None:
        from setref.notation.dates import read_period

        start = None if since is None else read_period(since, local(today).date())[0]
        end = None if until is None else read_period(until, local(today).date())[1]
    names = {
        key: seat.name
        for game in (games() if player else ())
        for key, seat in game.state.seats.items()
    }
    keys = {name_key(find_name(name, list(names.values()), "no-record")) for name in player or ()}
    return (
        game
        for game in games()
        if keys <= game.state.seats.keys()
        and (start is None or game.dated >= start)
        and (end is None or game.dated < end)
    )
