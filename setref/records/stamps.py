"""The times and ids that new facts are stamped with."""

from datetime import UTC, datetime, timedelta

from setref.records.fields import as_stored
from setref.rules.events import Header, Setup
from setref.rules.game import Game, replay

_TICK, _MOST_AHEAD = timedelta(milliseconds=1), timedelta(minutes=1)
_last = datetime.fromtimestamp(0, UTC)


def now() -> datetime:
    """Return the time to the millisecond, and later than the last time that was returned.

    That keeps the games of one file in order. A clock that is set back by a minute or more is
    believed.
    """
    global _last
    time = as_stored(datetime.now(UTC))
    _last = _last + _TICK if _last - _MOST_AHEAD < time <= _last else time
    return _last


def new_id() -> str:
    from uuid import uuid4

    return str(uuid4())


def new_game(setup: Setup, at: datetime | None = None) -> Game:
    """Return a game with a new id and no entries, started now or `at` the given time."""
    return replay(Header(new_id(), at or now(), setup))
