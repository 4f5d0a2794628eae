"""The rows of a roster that name nobody: titles, dividers and totals."""

import re
from collections.abc import Sequence

from setref.roster.cells import Row, is_wordy, unmarked
from setref.rules.players import name_key

_PEOPLE = "(?:students|pupils|players|participants|guests|учеников|ученика|учащихся|человека?)"
_TOTAL = re.compile(
    r"(?:(?:grand |sub)?totals?|итого?|всего)(?:\W*|:.*| .*\d.*)"
    rf"|(?:total|number|итого|всего|количество) (?:number )?(?:of )?{_PEOPLE}\b.*"
    rf"|\d+ {_PEOPLE}\b.*|(?:count|average|среднее)[\W\d]*"
)
_DIVIDER = re.compile(
    r"(?:class|year|grade|класс) \d\S*(?: \S)?|\d\S*(?: \S+)? класс"
    r"|(?:boys|girls|мальчики|девочки):?|(?:#|//) \D.*|[-–—_=*#.: ]+"
)
_CAPTION = re.compile(
    r"\b(?:class|grade|roster|register|club|school|tournament|report|exported|generated|printed"
    r"|(?:guest|name|player|student|pupil) list|list of|students|pupils|players|participants"
    r"|nicknames?|signature|teacher|page \d+|класса?|список|клуба?|кружок|кружка|школ[аы]|турнира?"
    r"|журнал|ученики|участники|учитель|(?:классный )?руководитель|подпись)\b|^(?:date|дата):"
)
_TITLE = re.compile(r":$|\b(?:19|20)\d\d\b|^\d\d?\W{0,2}[^\W\d]\W?$|^(?:year|form|group) \d")


def body(rows: Sequence[Row], header: Row | None) -> list[Row]:
    """The rows that are left for the players."""
    if header:
        rows = [row for row in rows if row.number > header.number and row.filled != header.filled]
    kept = [row for row in rows if not _is_total(row) and not _is_divider(row)]
    if all(map(is_title, kept)):  # Teams called after their schools, say.
        return kept
    while _is_caption(kept[-1]):
        del kept[-1]
    while not header and len(kept) > 1 and (is_title(kept[0]) or _stands_above(kept[0], kept[1:])):
        del kept[0]
    return kept


def is_title(row: Row) -> bool:
    """Above the names a year, a class or a closing colon makes a title, as a caption does."""
    label, *more = row.filled
    alone = not more or label.endswith(":")
    return _is_caption(row) or (alone and bool(_TITLE.search(name_key(label))))


def _is_caption(row: Row) -> bool:
    """A line about the list, such as "Chess club" or "Teacher: Mrs Gray"."""
    label, *more = map(name_key, row.filled)
    if more and ":" not in label:  # "Hill School" beside a name is that pupil's school.
        return bool(_CAPTION.fullmatch(label))
    return label == unmarked(label) and bool(_CAPTION.search(label))


def _stands_above(row: Row, rest: Sequence[Row]) -> bool:
    """Whether a lone cell comes just before a marked list, or apart from a table."""
    if len(rest) < 2 or len(row.filled) > 1 or _is_marked(row):
        return False
    if all(map(_is_marked, rest[:3])):
        return not re.match(r"\W*[2-9]", rest[0].filled[0])
    return rest[0].number > row.number + 1 and all(len(other.filled) > 1 for other in rest)


def _is_marked(row: Row) -> bool:
    return row.filled[0] != unmarked(row.filled[0])


def _is_total(row: Row) -> bool:
    label = next(filter(is_wordy, row.filled), "")
    return bool(_TOTAL.fullmatch(name_key(label)))


def _is_divider(row: Row) -> bool:
    return all(_DIVIDER.fullmatch(name_key(cell)) for cell in row.filled)
