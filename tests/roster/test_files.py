"""A roster's bytes: encodings, workbooks and other formats."""

import io
import subprocess
import sys
import zipfile
from collections.abc import Callable, Sequence
from datetime import date

import openpyxl
import pytest

from tests.roster.test_rosters import CLASS, read_roster, refusal

SHEET = "xl/worksheets/sheet1.xml"

Sheet = Sequence[Sequence[object]]


def workbook(*sheets: Sheet, active: int = 0, hidden: int | None = None) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for place, rows in enumerate(sheets):
        sheet = book.create_sheet()
        sheet.sheet_state = "hidden" if place == hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(file)
    return file.getvalue()


def edited(data: bytes, edit: Callable[[bytes], bytes], part: str = SHEET) -> bytes:
    """A workbook with the XML of a part changed, by default of its first sheet."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            new.writestr(name, edit(content) if name == part else content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "base64", "", "a\0"], ids=ascii)
def test_an_encoding_that_does_not_fit_is_refused(encoding: str) -> None:
    assert refusal("Анна".encode("cp866"), encoding=encoding)[0] == "roster-encoding"


def test_a_workbook_is_read_whatever_size_it_declares() -> None:
    pupils = [[None, 1, *reversed(name.split()), date(2015, 1, 2)] for name in CLASS]
    top: Sheet = [["Class 5A"], [], [None, "No", "Surname", "First\nname", "Born"]]
    data = workbook([*top, *pupils, [None, "Total", "=COUNTA(C4:C6)"]])
    assert read_roster(data) == CLASS
    assert read_roster(data, "C") == ["Brown", "Patel", "O'Neil"]
    assert read_roster(edited(data, lambda xml: xml.replace(b'"A1:E7"', b'"A1:A1"'))) == CLASS


def test_the_sheet_is_the_open_one_unless_only_another_has_names() -> None:
    notes, first, second = [["Fill this in"]], [["Name"], ["Ann"]], [["Name"], ["Bob"]]
    assert read_roster(workbook(first, second, active=1)) == ["Bob"]
    assert read_roster(workbook(notes, first, second, hidden=1)) == ["Bob"]
    assert read_roster(workbook([], [["Cy"]])) == ["Cy"]


def test_other_formats_and_damaged_workbooks_are_refused() -> None:
    good, ods = workbook([["Ann"]]), io.BytesIO()
    with zipfile.ZipFile(ods, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    files = [
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
        ods.getvalue(),
        b"<html><table><tr><td>Ann",
        b"{\\rtf1 Ann}",
        good[: len(good) // 2],
        edited(good, lambda xml: xml[:-40]),
        edited(good, lambda xml: xml + b" " * 10_000_000),
        edited(good, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml),
    ]
    assert [refusal(data)[0] for data in files] == ["roster-format"] * len(files)


def test_rows_are_numbered_as_in_the_sheet() -> None:
    fields = refusal(workbook([[], ["Name"], ["Ann"], [], ["ann"]]))[1]
    assert fields == {"name": "ann", "first": 3, "second": 5}


def test_text_is_read_without_the_library_for_workbooks() -> None:
    script = (
        "import sys; from setref.roster.reader import read_roster\n"
        "print(read_roster('Zoë'.encode(), print), {'xlrd'} & {*sys.modules})"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert printed == "['Zoë'] set()\n"
