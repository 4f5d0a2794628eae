"""Dates as people type them, in English and in Russian."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from setref.errors import UnreadableError
from setref.notation.values import MINUS_SIGNS

_MONTHS = (
    "january январь января",
    "february февраль февраля",
    "march март марта",
    "april апрель апреля",
    "may май мая",
    "june июнь июня",
    "july июль июля",
    "august август августа",
    "september сентябрь сентября",
    "october октябрь октября",
    "november ноябрь ноября",
    "december декабрь декабря",
)
_WEEKDAYS = (
    "monday понедельник пн",
    "tuesday вторник вт",
    "wednesday среда среду ср",
    "thursday четверг чт",
    "friday пятница пятницу пт",
    "saturday суббота субботу сб",
    "sunday воскресенье вс",
)
_DAYS_BACK = {
    "today": 0,
    "сегодня": 0,
    "yesterday": 1,
    "вчера": 1,
    "day before yesterday": 2,
    "позавчера": 2,
}
_DAYS_IN = {
    **dict.fromkeys("day days день дня дней".split(), 1),
    **dict.fromkeys("week weeks неделю недели недель".split(), 7),
}

_ISO_DAY = r"\d{4}-?(?:\d\d-?\d\d|W\d\d(?:-?\d)?)"
_FILLER = (
    r"\b(?:on|the|of|во?)\b"
    r"|(?<=\d)(?:st|nd|rd|th|-?го|-?о?е)\b"  # 20th, 20-го
    r"|(?<=\d) ?г(?:ода?)?\b"  # 2026 г.
)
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

_FIRST_SHORT_YEAR = 1970
_LONGEST_LEAP = 8
"""The most years from one 29 February to the next."""


def read_period(text: str, today: date) -> tuple[datetime, datetime]:
    """The local start and the exclusive end of the day named. An ISO 8601 time is both."""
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
    """From midnight to midnight, which is not 24 hours when the clocks change."""
    midnight = datetime.combine(day, time())
    start = midnight.astimezone()
    if day == date.max:  # No midnight follows it.
        return start, datetime.combine(day, time.max, start.tzinfo)
    return start, (midnight + timedelta(days=1)).astimezone()


def _day(text: str, today: date) -> date:
    words = _plain(text)
    if day := _counted_back(words, today):
        return day
    readings = _readings(words, today)
    if not readings:
        raise UnreadableError("bad-date", text=text)
    if len(readings) > 1:
        both = [reading.isoformat() for reading in readings[:2]]
        raise UnreadableError("ambiguous-date", text=text, readings=both)
    return readings[0]


def _plain(text: str) -> str:
    """Lower case with one kind of dash and of space, and no word that adds nothing."""
    text = re.sub(f"[{MINUS_SIGNS}]", "-", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(re.sub(_FILLER, " ", text).replace(",", " ").split()).rstrip(". ")


def _place(word: str, names: Sequence[str]) -> int | None:
    """Which month or weekday, from 1, the word is, or begins with three letters or more."""
    for place, spellings in enumerate(names, start=1):
        for name in spellings.split():
            if name == word or (len(word) >= 3 and name.startswith(word)):
                return place
    return None


def _counted_back(words: str, today: date) -> date | None:
    """A day that is named by its distance from today, or by its weekday."""
    if words in _DAYS_BACK:
        return today - timedelta(days=_DAYS_BACK[words])
    ago = re.fullmatch(r"(?:(\d+) ?|a )?(\w+) (?:ago|назад)", words)
    if ago and ago[2] in _DAYS_IN:
        return today - timedelta(days=int(ago[1] or 1) * _DAYS_IN[ago[2]])
    if weekday := _place(re.sub(r"^(?:last|прошл\w\w) ", "", words), _WEEKDAYS):
        return today - timedelta(days=(today.isoweekday() - weekday) % 7 or 7)
    return None


def _readings(words: str, today: date) -> list[date]:
    """The days that a calendar date can mean. A weekday before it has to agree."""
    first, _, rest = words.partition(" ")
    weekday = _place(first.rstrip("."), _WEEKDAYS)
    fits = (re.fullmatch(layout, rest if weekday else words) for layout in _LAYOUTS)
    days = dict.fromkeys(_calendar_day(fit, today) for fit in fits if fit)
    return [day for day in days if day and weekday in (None, day.isoweekday())]


def _calendar_day(fit: re.Match[str], today: date) -> date | None:
    """The day in a layout, if there is such a day. Without a year it is the latest so far."""
    month = int(fit["month"]) if fit["month"].isdecimal() else _place(fit["month"], _MONTHS)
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
