"""The rows of a roster that name nobody: titles, dividers, totals and a gradebook's summaries.

A word is never enough to make a title, since Lucy Grade and Hill School may be players.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from setref.roster.cells import Row, has_digit, is_wordy, mostly, unmarked
from setref.rules.players import name_key

_PEOPLE = "(?:students|pupils|players|participants|guests|учеников|ученика|учащихся|человека?)"
_TOTAL = re.compile(
    r"(?:(?:grand |sub)?totals?|итого?|всего)(?:\W*|:.*| .*\d.*)"
    rf"|(?:total|number|итого|всего|количество) (?:number )?(?:of )?{_PEOPLE}\b.*|\d+ {_PEOPLE}\b.*"
    r"|(?:count|(?:class )?average|points possible|среднее|средний балл)[\W\d]*"
)
_DIVIDER = re.compile(
    r"(?:class|year|grade|класс) \d\S*(?: \S)?|\d\S*(?: \S+)? класс"
    r"|(?:boys|girls|мальчики|девочки):?|(?:#|//) \D.*|[-–—_=*#.: ]+|.*:"
)
_CAPTION = re.compile(
    r"\b(?:class|grade|roster|register|club|school|tournament|report|exported|generated|printed"
    r"|list|students|pupils|players|participants|nicknames?|signature|teacher|page \d+|класса?"
    r"|список|клуба?|кружок|кружка|школ[аы]|турнира?|журнал|ученики|участники|учитель"
    r"|(?:классный )?руководитель|подпись|(?:19|20)\d\d)\b|^(?:date|дата):|:$"
    r"|^\d\d?\W{0,2}[^\W\d]\W?$|^(?:year|form|group) \d"
)
_IDENTITY = re.compile(
    r"(?:\b|_|student|user)id\b|\w (?:no|number)\b|mail|login|username|почта|логин"
)
_PERSONAL = re.compile(
    r"\b(?:age|dob|class|form|year|section|класс|тел)\b|phone|birth|телефон|возраст|рожд"
)
_TITLE_ROWS, _SAMPLE = 3, 30


def body(rows: Sequence[Row], header: Row | None) -> list[Row]:
    """The rows that are left for the players."""
    if header:
        rows = [row for row in rows if row.number > header.number and row.filled != header.filled]
    kept = [row for row in rows if not _TOTAL.fullmatch(name_key(_label(row)))]
    kept = [row for row in kept if not _is_divider(row)]
    if all(map(has_caption, kept)):  # Teams called after their schools, say.
        return kept
    while has_caption(kept[-1]) and is_odd(_label(kept[-1]), list(map(_label, kept[:-1]))):
        del kept[-1]
    while not header and len(kept) > 1 and signs_of_title(kept) > 1:
        del kept[0]
    return kept


def signs_of_title(rows: Sequence[Row]) -> int:
    """How many things tell the first row from the names below it. Two make it a title."""
    row, *rest = rows = rows[:_SAMPLE]
    lone = len(row.filled) == 1
    if _is_marked(row) or not (lone or has_caption(row)):
        return 0
    over_list = len(rest) > 1 and all(map(_is_marked, rest[:2]))
    if over_list and not re.match(r"\W*[2-9]", rest[0].filled[0]):
        return 2
    gaps = [n for n, (a, b) in enumerate(pairwise(rows), start=1) if b.number > a.number + 1]
    top, below = [*gaps, len(rows), len(rows)][:2]
    apart = top <= _TITLE_ROWS and below - top > top
    over_table = lone and mostly(len(other.filled) > 1 for other in rest)
    odd = is_odd(_label(row), list(map(_label, rest)))
    return [has_caption(row), odd, apart, over_table].count(True)


def has_caption(row: Row) -> bool:
    """Whether it may be a line about the list, such as "Chess club" or "Teacher: Mrs Gray"."""
    label, *more = map(name_key, row.filled)
    if more and ":" not in label:  # "Hill School" beside a name is that pupil's school.
        return bool(_CAPTION.fullmatch(label))
    return not _is_marked(row) and bool(_CAPTION.search(label))


def is_odd(text: str, others: Sequence[str]) -> bool:
    """Whether it is not written as a name is, where most of the others are."""
    return not _is_like_name(text) and mostly(map(_is_like_name, others[:_SAMPLE]))


def outsiders(rows: Sequence[Row], header: Row | None, names: Mapping[int, str]) -> dict[int, bool]:
    """The rows above or below the pupils that lack their number, ID or e-mail.

    Each comes with whether it is surely no pupil: it has marks, or is not written as a name.
    """
    labels = list(map(name_key, header.cells if header else []))
    keys = [at for at, label in enumerate(labels) if _IDENTITY.search(label)]
    keys += {at for row in rows for at, cell in enumerate(row.cells) if "@" in cell}
    personal = keys + [at for at, label in enumerate(labels) if _PERSONAL.search(label)]
    keyed = [row for row in rows if any(map(row.cell, keys))]
    pupils = keyed or list(filter(is_numbered, rows))
    if len(pupils) < max(2, len(rows) / 3):
        return {}
    outside = [row for row in rows if not pupils[0].number <= row.number <= pupils[-1].number]
    key_is_usual = len(keyed) >= (len(rows) - len(outside)) * 2 / 3
    others = [names[row.number] for row in pupils if row.number in names]
    return {
        row.number: is_odd(name, others) or (key_is_usual and has_digit("".join(row.cells)))
        for row in outside
        if (name := names.get(row.number))
        and not is_numbered(row)
        and not any(map(row.cell, personal))
    }


def is_numbered(row: Row) -> bool:
    return _is_marked(row) or row.filled[0].isdecimal()


def _is_like_name(text: str) -> bool:
    *words, last = unmarked(text).split() or [""]
    key = name_key(text)
    if re.search(":|__", text) or len(words) > 4 or not _CAPTION.sub("", key).strip():
        return False
    if len(words) < 3 and re.search("school|школа", key):  # A team.
        return True
    long = [word for word in words if len(word) > 5]  # Longer than "van" or "della".
    return not has_digit(text) and not any(map(str.islower, [*long, last]))


def _label(row: Row) -> str:
    return next(filter(is_wordy, row.filled), row.filled[0])


def _is_marked(row: Row) -> bool:
    return row.filled[0] != unmarked(row.filled[0])


def _is_divider(row: Row) -> bool:
    numbers_columns = row.filled[:3] == ["1", "2", "3"]
    return numbers_columns or all(_DIVIDER.fullmatch(name_key(cell)) for cell in row.filled)
