"""The English words for dates."""

from setref.languages.tables.dates import DateWords

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"

WORDS = DateWords(
    months={name: number for number, name in enumerate(_MONTHS.split(), start=1)},
    weekdays={name: number for number, name in enumerate(_WEEKDAYS.split(), start=1)},
    days_back={"today": 0, "yesterday": 1, "day before yesterday": 2},
    units={"day": 1, "days": 1, "week": 7, "weeks": 7},
    ago="ago",
    article="a",
    last="last",
    filler=r"\b(?:on|the|of)\b|(?<=\d)(?:st|nd|rd|th)\b",
)
