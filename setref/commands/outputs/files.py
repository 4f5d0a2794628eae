"""Writes the files that `-o` names."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path

from setref.commands.definition import Answer
from setref.commands.outputs.formats import FORMATS, NEVER_JSON, format_for
from setref.errors import UnreadableError
from setref.notation.paths import typed_path
from setref.notation.values import read_choice
from setref.records.export.sheets import Sheet
from setref.records.fields import Data
from setref.records.game_json import json_text
from setref.referee.archive.backups import OldFile
from setref.referee.referee import Referee
from setref.ui.language import _
from setref.ui.phrases import say

Pieces = Iterable[str | bytes]

_SEPARATORS = {",": ",", ";": ";", "tab": "\t", "\t": "\t"}
_TABLE_FORMATS = ("csv", "xlsx", "html", "json")


def separator_for(text: str | None, form: str) -> str:
    """Return the CSV separator that was typed, or a comma. Refuse one for any other format."""
    if text is not None and form != "csv":
        raise UnreadableError("separator-unused")
    return read_choice(text or ",", "--separator", _SEPARATORS)


def format_among(referee: Referee, path: Path | None, offered: Collection[str]) -> str:
    """Return the offered format that a file's ending names.

    Any other ending gives JSON with a warning, or is refused if it is a picture's or a document's.
    """
    if (form := format_for(path)) and form in offered:
        return form
    ending = path.suffix if path else ""
    if ending.lower() in NEVER_JSON:
        endings = [FORMATS[each][0] for each in offered]
        raise UnreadableError("ending-not-written", ending=ending, endings=endings)
    referee.warn("unknown-ending", ending=ending)
    return "json"


def write_out(
    referee: Referee, path: Path, form: str, content: Callable[[OldFile], Pieces]
) -> Answer[Data]:
    """Write a file, and return the answer that says so.

    The old file is kept beside it if it holds anything that would be lost. `content` is given the
    old file, so that it can tell it which games are written again.
    """
    old = OldFile(referee.store, path)

    def pieces() -> Iterator[str | bytes]:
        yield from content(old)
        # Raise if a game was unreadable: the old file may hold its last good copy.
        referee.archive.report()

    done = {"file": str(path), "format": form} | old.replace(pieces())
    said = say(_("Wrote {path} ({format})."), path=str(path), format=form)
    return Answer(done, dict, lambda _done: [said])


def write_table(
    referee: Referee,
    file: str | None,
    separator: str | None,
    sheets: Sequence[Sheet],
    page: Iterable[str],
    document: Data,
) -> Answer[Data]:
    """Write standings in the format that the file's ending names.

    A CSV gets the first sheet, a workbook all the sheets, HTML the page and JSON the document.
    """
    if file is None:
        raise UnreadableError("separator-unused")
    path = typed_path(file)
    form = format_among(referee, path, _TABLE_FORMATS)
    delimiter, pieces = separator_for(separator, form), list[str | bytes]()
    if form == "csv":
        from setref.records.export.csv import csv_text

        pieces += csv_text(sheets[0], delimiter)
    elif form == "xlsx":
        from setref.records.export.xlsx import workbook_of

        pieces += workbook_of(sheets)
    elif form == "html":
        pieces += page
    else:
        pieces.append(json_text(document, indent=2) + "\n")
    wrote = write_out(referee, path, form, lambda _old: pieces)
    return wrote._replace(data=document | wrote.data)
