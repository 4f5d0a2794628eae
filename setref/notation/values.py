"""Numbers and choices, as the command line and the line language both take them."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import TypeVar

from setref.errors import UnreadableError

MINUS_SIGNS = "-‐‑‒–—―−﹣－"

T = TypeVar("T")

RUSSIAN_CHOICES = {
    "проверка": "judge",
    "третья": "third",
    "правила": "rules",
    "поиск": "find",
    "полная": "full",
    "простая": "easy",
    "классика": "classic",
    "ультра": "ultra",
    "цепочка": "chain",
    "очко": "point",
    "пропуск": "lockout",
    "нет": "none",
    "смешанная": "mix",
    "швейцарская": "swiss",
    "счет": "score",
    "соперники": "opponents",
    "рейтинг": "rating",
    "партии": "games",
    "победы": "wins",
    "очки": "points",
    "среднее": "average",
    "сеты": "sets",
    "точность": "accuracy",
    "рекорд": "best_score",
    "доля-побед": "win_rate",
    "ошибки": "penalties",
}


def read_number(text: str, least: int, most: int) -> int:
    """A whole number in a range, with any dash for its minus."""
    found = re.fullmatch(rf"\s*(?:\+|([{MINUS_SIGNS}]))?\s*(\d{{1,9}})\s*", text)
    number = int(found[2]) * (-1 if found[1] else 1) if found else None
    if number is None or not least <= number <= most:
        raise UnreadableError("bad-number", text=text, least=least, most=most)
    return number


def read_choice(text: str, option: str, choices: Mapping[str, T]) -> T:
    name = RUSSIAN_CHOICES.get(text.casefold().replace("ё", "е"), text.casefold())
    if name not in choices:
        raise UnreadableError("bad-choice", text=text, option=option, choices=list(choices))
    return choices[name]


def local(time: datetime) -> datetime:
    """In local time, or as it is where the system cannot tell that: Windows knows none in 1970."""
    try:
        return time.astimezone()
    except (ValueError, OverflowError, OSError):
        return time
