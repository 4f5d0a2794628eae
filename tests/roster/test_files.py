"""A roster's bytes: encodings, workbooks and other formats."""

import io
import subprocess
import sys
import zipfile
from collections.abc import Callable, Sequence
from datetime import date

import openpyxl
import pytest

from setref.roster.roster_reader import read_roster
from tests.roster.test_rosters import CLASS, refusal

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


def edited(data: bytes, edit: Callable[[bytes], bytes]) -> bytes:
    """A workbook with the XML of its first sheet changed."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            new.writestr(name, edit(content) if name == SHEET else content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("José Muñoz|Zoë O’Neil|Søren|Émile|JÜRGEN|João", "cp1252"),
        ("Ann O’Neil|Bob", "cp1252"),
        ("Ян|Ann Lee", "cp1251"),
        ("Cергей Орлов|Анна Б.|ИВАН КИМ|Лев Цой", "cp1251"),
    ],
)
def test_ordinary_names_tell_their_code_page(names: str, encoding: str) -> None:
    assert read_roster(names.replace("|", "\r\n").encode(encoding)) == names.split("|")


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Пётр Иванов|Анна Ильина", "koi8-r"),
        ("Пётр Иванов|Анна Ильина", "cp866"),
        ("Пётр Иванов|Анна Ильина", "mac-cyrillic"),
        ("Jiří Dvořák|Jan Novák", "cp1250"),
        ("Łukasz|Paweł", "cp1250"),
        ("Γιώργος|Μαρία|Νίκος", "cp1253"),
        ("Ayşe Yılmaz|Can", "cp1254"),
        ("דוד כהן|שרה", "cp1255"),
        ("Ana Muñoz|Bob", "mac-roman"),
        ("Ana García|Bob", "mac-roman"),
        ("José|Jürgen", "cp850"),
        ("Gaëlle|Bob", "hp-roman8"),
        ("Ann Б|Bob", "cp1251"),
    ],
)
def test_another_code_page_is_asked_for(names: str, encoding: str) -> None:
    data = names.replace("|", "\n").encode(encoding)
    assert refusal(data)[0] == "roster-encoding"
    assert read_roster(data, encoding=encoding) == names.split("|")


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "base64", "", "a\0"], ids=ascii)
def test_an_encoding_that_does_not_fit_is_refused_with_samples(encoding: str) -> None:
    code, fields = refusal("Анна".encode("cp866"), encoding=encoding)
    assert code == "roster-encoding"
    assert "cp866 (Анна)" in str(fields["candidates"])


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


def test_text_is_read_without_openpyxl() -> None:
    script = (
        "import sys; from setref.roster.roster_reader import read_roster\n"
        "print(read_roster(b'Ann'), 'openpyxl' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"['Ann'] False"
