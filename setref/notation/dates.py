"""Reading dates as people type them, in any of the languages."""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from setref import languages
from setref.errors import UnreadableError
from setref.languages.en.dates import WORDS as ENGLISH
from setref.languages.tables.dates import DateWords
from setref.notation.tokens import plain
from setref.notation.values import MINUS_SIGNS

_ISO_DAY = r"\d{4}-?(?:\d\d-?\d\d|W\d\d(?:-?\d)?)"
"""This matches an ISO 8601 date that has no time."""
_DAY, _MONTH, _MONTH_NAME = r"(?P<day>\d\d?)", r"(?P<month>\d\d?)", r"(?P<month>[^\W\d]+)"
_YEAR, _FULL_YEAR = r"(?P<year>\d\d|\d{4})", r"(?P<year>\d{4})"
_LAYOUTS = (
    rf"{_FULL_YEAR}([-/.]){_MONTH}\2{_DAY}",
    rf"{_DAY}\. ?{_MONTH}(?:\. ?{_YEAR})?",
    rf"{_DAY}([-/]){_MONTH}(?:\2{_YEAR})?",
    rf"{_MONTH}([-/]){_DAY}(?:\2{_YEAR})?",
    rf"(?P<year>\d\d)-{_MONTH}-{_DAY}",
    rf"{_DAY}\W*{_MONTH_NAME}(?:\W*{_YEAR})?",
    rf"{_MONTH_NAME}\W*{_DAY}(?:\W+{_YEAR})?",
    rf"{_FULL_YEAR}\W*{_MONTH_NAME}\W*{_DAY}",
)
"""Every layout is tried, and a date must come out the same in all that it fits."""

_SHORTEST_START = 3
_FIRST_SHORT_YEAR = 1970
"""A year of two digits is in the hundred years from this one."""
_LONGEST_LEAP = 8
"""The most years from one 29 February to the next."""


def read_period(text: str, today: date) -> tuple[datetime, datetime]:
    """Return the local start and the exclusive end of the day that the text names.

    An ISO 8601 time is both the start and the end.
    """
    try:
        moment = _iso_moment(text.strip())
        if moment and not re.fullmatch(_ISO_DAY, text.strip()):
            return moment.astimezone(), moment.astimezone()
        return _whole_day(moment.date() if moment else _day(text, today))
    except (ValueError, OverflowError, OSError):
        raise UnreadableError("bad-date", text=text) from None


def _iso_moment(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    return None


def _whole_day(day: date) -> tuple[datetime, datetime]:
    """Return the day's midnight and the next, which are not 24 hours apart if clocks change."""
    midnight = datetime.combine(day, time())
    start = midnight.astimezone()
    if day == date.max:  # No midnight follows it.
        return start, datetime.combine(day, time.max, start.tzinfo)
    return start, (midnight + timedelta(days=1)).astimezone()


def _day(text: str, today: date) -> date:
    """Return the one day that the text names. English goes first, so no language can change it."""
    days = _days_meant(text, today, ENGLISH) or _days_meant(text, today, _every_language())
    if not days:
        raise UnreadableError("bad-date", text=text)
    if len(days) > 1:
        both = [day.isoformat() for day in days[:2]]
        raise UnreadableError("ambiguous-date", text=text, readings=both)
    return days[0]


def _every_language() -> DateWords:
    """Pool the date words of all languages. If two share a word, the earlier one's counts."""
    tables = list(languages.all_tables(DateWords))

    def pooled(mappings: Iterable[Mapping[str, int]]) -> Mapping[str, int]:
        return ChainMap(*map(dict, mappings))

    def any_of(patterns: Iterable[str]) -> str:
        return "|".join(filter(None, patterns))

    return DateWords(
        months=pooled(table.months for table in tables),
        weekdays=pooled(table.weekdays for table in tables),
        days_back=pooled(table.days_back for table in tables),
        units=pooled(table.units for table in tables),
        ago=any_of(table.ago for table in tables),
        article=any_of(table.article for table in tables),
        last=any_of(table.last for table in tables),
        filler=any_of(table.filler for table in tables),
    )


def _days_meant(text: str, today: date, words: DateWords) -> list[date]:
    """Return every day that the text can mean, once its case, dashes and filler are evened out."""
    text = re.sub(f"[{MINUS_SIGNS}]", "-", plain(text))
    text = " ".join(re.sub(words.filler, " ", text).replace(",", " ").split()).rstrip(". ")
    day = _counted_back(text, today, words)
    return [day] if day else _calendar_days(text, today, words)


def _number_of(word: str, names: Mapping[str, int]) -> int | None:
    """Return the number of the one month or weekday that the word names, or begins."""
    if word in names:
        return names[word]
    begun = {number for name, number in names.items() if name.startswith(word)}
    return begun.pop() if len(word) >= _SHORTEST_START and len(begun) == 1 else None


def _counted_back(text: str, today: date, words: DateWords) -> date | None:
    """Return the day that is named by its distance from today, or the last with this weekday."""
    if text in words.days_back:
        return today - timedelta(days=words.days_back[text])
    ago = re.fullmatch(rf"(?:(\d+) ?|(?:{words.article}) )?(\w+) (?:{words.ago})", text)
    if ago and ago[2] in words.units:
        return today - timedelta(days=int(ago[1] or 1) * words.units[ago[2]])
    if weekday := _number_of(re.sub(rf"^(?:{words.last}) ", "", text), words.weekdays):
        return today - timedelta(days=(today.isoweekday() - weekday) % 7 or 7)
    return None


def _calendar_days(text: str, today: date, words: DateWords) -> list[date]:
    """Return the days that a calendar date can mean. A weekday before it has to agree."""
    first, _, rest = text.partition(" ")
    weekday = _number_of(first.rstrip("."), words.weekdays)
    fits = (re.fullmatch(layout, rest if weekday else text) for layout in _LAYOUTS)
    days = dict.fromkeys(_calendar_day(fit, today, words) for fit in fits if fit)
    return [day for day in days if day and weekday in (None, day.isoweekday())]


def _calendar_day(fit: re.Match[str], today: date, words: DateWords) -> date | None:
    """Return the day that a layout matched, if it exists. With no year, it is the latest so far."""
    typed = fit["month"]
    month = int(typed) if typed.isdecimal() else _number_of(typed, words.months)
    recent = [today.year - back for back in range(_LONGEST_LEAP + 1)]
    for year in [_year(fit["year"])] if fit["year"] else recent:
        with suppress(ValueError):
            day = date(year, month or 0, int(fit["day"]))
            if fit["year"] or day <= today:
                return day
    return None


def _year(digits: str) -> int:
    if len(digits) == 4:
        return int(digits)
    return _FIRST_SHORT_YEAR + (int(digits) - _FIRST_SHORT_YEAR) % 100
