"""Reads and checks the fields of untrusted data. A wrong field raises an `UnreadableError`."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, TypeVar

from setref import limits
from setref.errors import UnreadableError
from setref.notation.names import read_name

Data = dict[str, Any]
T = TypeVar("T")


def as_stored(time: datetime) -> datetime:
    """Return the time in UTC, cut to the millisecond."""
    return time.astimezone(UTC).replace(microsecond=time.microsecond // 1000 * 1000)


def time_data(time: datetime) -> str:
    """Return the time as ISO 8601 text, with `Z` for UTC."""
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def field(data: object, key: str, kind: type[T]) -> T:
    """Return the value under the key, which must be of exactly this type."""
    value = data.get(key) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise UnreadableError("bad-field", key=key)
    return value


def optional(data: Mapping[str, Any], key: str, read: Callable[[], T]) -> T | None:
    """Return None if the key is missing or null, and otherwise the result of `read`."""
    return None if data.get(key) is None else read()


def number_in(data: object, key: str, least: int, most: int) -> int:
    number = field(data, key, int)
    if not least <= number <= most:
        raise UnreadableError("bad-field", key=key)
    return number


def texts_in(data: object, key: str) -> list[str]:
    return [field({key: text}, key, str) for text in field(data, key, list)]


def name_in(data: Data, key: str = "player") -> str:
    return read_name(field(data, key, str))


def id_in(data: object, key: str) -> str:
    """Return the UUID under the key, in lower case."""
    text = field(data, key, str).lower()
    if not re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", text):
        raise UnreadableError("bad-field", key=key)
    return text


def time_in(data: object, key: str) -> datetime:
    """Return the time under the key, in UTC. It must name its time zone."""
    try:
        time = datetime.fromisoformat(field(data, key, str))
        if time.tzinfo:  # Any year is accepted, since a clock can be wrong.
            return time if time.tzinfo is UTC and not time.microsecond % 1000 else as_stored(time)
    except (ValueError, OverflowError):
        pass
    raise UnreadableError("bad-field", key=key)


def points_in(data: object, key: str) -> int:
    return number_in(data, key, -limits.POINTS, limits.POINTS)
