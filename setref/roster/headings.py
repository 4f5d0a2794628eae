"""The header of a roster: which row it is, and what its headings say."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from setref.roster.cells import Row, is_wordy, values
from setref.roster.titles import has_caption
from setref.rules.players import name_key

HEADER_ROWS = 30
"""How far down a header is looked for."""
NAME_WORD = re.compile(
    r"(?<!nick)name|naam|na[mv]n|nom(?:[se]?\b|bre)|famil|фио|\bимя|фамили", re.IGNORECASE
)
"""In many languages, a part of a heading over names."""
_UNKNOWN_TITLES = 4
"""The most lines that may pass for titles only because a lone heading follows them."""


class Heading(Enum):
    FULL = auto()
    FIRST = auto()
    LAST = auto()
    OTHER = auto()
    """Known not to head the players' names."""


_NAME_HEADINGS = {
    word: heading
    for heading, words in {
        Heading.FULL: "name names fullname displayname lastfirst lastnamefirstname firstlast "
        "firstlastname firstnamelastname namesurname surnamename surnameforename "
        "surnamefirstname фио фи имена фамилияимя имяфамилия фамилияимяотчество фамилияинициалы",
        Heading.FIRST: "first firstname firstnames fname forename forenames givenname givennames "
        "имя имяотчество",
        Heading.LAST: "last lastname lname surname familyname фамилия",
    }.items()
    for word in words.split()
}
_PLAYER = re.compile(
    r"\b(?:(?:student|pupil|player|child|children|participant|member|guest|learner|attendee)"
    r"(?:'?s)?(?=\b|name|first|last|full)"
    r"|(?:учени[кц]|учащ|обучающ|участни[кц]|игрок|ребен|студент)\w{0,5}\b|гость\b|гости\b)"
)
_FILLER = re.compile(r"\b(?:of|the|and|full|legal|your|s|и|полное|ваше|полностью)\b")
_SOMEONE_ELSE = re.compile(
    r"\b(?:parent|guardian|mother|father|teacher|tutor|coach|contact"
    r"|родител[ьяие]|учител[ьяи]|руководител[ьяи]|преподавател[ьяи]|тренер|мам[аы]|пап[аы]"
    r"|мать|матери|отец|отца)(?:s|й|а)?\b"
)
_OTHER = re.compile(
    r"no|nr|number|(?:student|user)?id|class|form|grade|year|group|team|house|school|age|gender"
    r"|sex|email(?:address)?|phone|address|date(?:ofbirth)?|dob|birthday|timestamp|notes?"
    r"|comments?|score|points|role|status|username|middlename|nп|noпп|пп|номер|класс|группа"
    r"|команда|школа|возраст|пол|(?:эл|электронная)?почта|телефон|адрес|дата(?:рождения)?"
    r"|примечани[ея]|баллы?|оценка|отчество"
)


@lru_cache(maxsize=1024)
def heading(cell: str) -> Heading | None:
    """What a cell says of its column, if it is a heading that is known."""
    text = name_key(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", cell[:100]))
    if text == "#" or _SOMEONE_ELSE.search(text) or _OTHER.fullmatch(re.sub(r"\W", "", text)):
        return Heading.OTHER
    text, players = _PLAYER.subn(" ", re.sub(r"\(.*\)", "", text))
    word = re.sub(r"\W", "", _FILLER.sub("", text))
    return Heading.FULL if players and not word else _NAME_HEADINGS.get(word)


def heads_names(cell: str) -> bool:
    return heading(cell) not in (None, Heading.OTHER)


def find_header(rows: Sequence[Row], given: int | None = None) -> Row | None:
    """The row given, or that with the most known headings, or one unlike the data below it."""
    if given is not None:
        return next((row for row in rows if row.number == given), Row(given, []))
    top = rows[:HEADER_ROWS]
    headers = [row for place, row in enumerate(top) if _is_header(row, top[:place], rows)]
    return max(headers, key=_weight) if headers else _unlike_the_rest(rows)


def _weight(row: Row) -> tuple[bool, bool, int, bool]:
    """A lone "Students" may be a title over the real header."""
    known = [cell for cell in row.filled if heading(cell)]
    says_name = any(map(NAME_WORD.search, row.filled))
    return len(row.filled) > 1, any(map(heads_names, known)), len(known), says_name


def _is_header(row: Row, above: Sequence[Row], rows: Sequence[Row]) -> bool:
    """What looks like a heading may be a value: a player called Guest, or the role of Student."""
    _wide, names, known, says_name = _weight(row)
    if not names:
        return known > 1 and known > len(row.filled) / 2
    others = [other for other in rows if other.cells != row.cells]
    if all(cell in values(at, others) for at, cell in enumerate(row.cells) if heads_names(cell)):
        return False
    unknown = sum(not has_caption(other) for other in above)
    if known > 1 or not unknown:
        return True
    return len(above[-1].filled) < len(row.filled) or (says_name and unknown <= _UNKNOWN_TITLES)


def _unlike_the_rest(rows: Sequence[Row]) -> Row | None:
    """A first row of labels, over columns that hold only numbers, dates or addresses."""
    first, *rest = [row for row in rows if len(row.filled) > 1] or [Row(0, [])]
    if not all(is_wordy(cell) or heading(cell) for cell in first.filled):
        return None
    if not all(has_caption(row) for row in rows if row.number < first.number):
        return None
    for column, label in enumerate(first.cells):
        below = values(column, rest)
        remark = label.islower() and not "".join(first.cells).islower()
        if label and below and not remark and not any(map(is_wordy, below)):
            return first
    return None
