"""What a new fact is stamped with: the time, and an id."""

from datetime import UTC, datetime, timedelta

from setref.records.fields import as_stored
from setref.rules.events import Header, Setup
from setref.rules.game import Game, replay

_TICK, _BURST = timedelta(milliseconds=1), timedelta(minutes=1)
_last = datetime.fromtimestamp(0, UTC)


def now() -> datetime:
    """Never the same twice, so that the games of one file keep their order."""
    global _last
    time = as_stored(datetime.now(UTC))
    _last = _last + _TICK if _last - _BURST < time <= _last else time
    return _last


def new_id() -> str:
    from uuid import uuid4

    return str(uuid4())


def new_game(setup: Setup, at: datetime | None = None) -> Game:
    return replay(Header(new_id(), at or now(), setup))
