"""Rosters in xlsx, ods and xls files. The files in `saved` were saved by LibreOffice."""

import io
import struct
import subprocess
import sys
import zipfile
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from setref.errors import UnreadableError
from tests.roster.test_notices import refused, rows_in, started
from tests.roster.test_reader import CLASS, read_roster, refusal

SAVED = Path(__file__).parent / "saved"
KINDS = ["xlsx", "ods", "xls"]
PAIR = [["Name"], ["Ann"], ["Bob"]]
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
    """Return a workbook with the XML of a part changed, by default that of its first sheet."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            new.writestr(name, edit(content) if name == part else content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def with_rows(rows):
    return edited(workbook(PAIR), lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))


def ods(*sheets, active="1"):
    """Return an ods file. A sheet is a list of texts, with how many rows and columns each fills."""
    tables = "".join(
        f'<t:table t:name="{name}">'
        + "".join(
            f'<t:table-row t:number-rows-repeated="{rows}"><t:table-cell '
            f't:number-columns-repeated="{columns}"><p>{text}</p></t:table-cell></t:table-row>'
            for text, rows, columns in sheet
        )
        + "</t:table>"
        for name, sheet in enumerate(sheets, start=1)
    )
    spaces = 'xmlns="o" xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0"'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr(
            "content.xml", f"<a {spaces}><body><spreadsheet>{tables}</spreadsheet></body></a>"
        )
        book.writestr("settings.xml", f'<a><item name="ActiveTable">{active}</item></a>')
    return file.getvalue()


@pytest.mark.parametrize("kind", KINDS)
def test_the_visible_rows_are_seated_and_the_rest_named(setref, kind):
    names, notices = started(setref, (SAVED / f"class.{kind}").read_bytes())
    assert names == "Белова Алиса|Гусев Богдан|Дёмина Варя"
    assert "5 (Волков Артём)" in notices["roster-hidden"]
    assert rows_in(notices, "roster-left-out") == [1, 3, 9]
    assert "Sheets left out: Архив." in notices["roster-sheets"]


def test_a_school_filtered_to_one_class(setref):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Class"])
    for row in range(2, 1500):
        book.active.append([f"Pupil {row}", "5A" if row in (700, 702) else "6B"])
        book.active.row_dimensions[row].hidden = row not in (700, 702)
    book.save(file := io.BytesIO())
    names, notices = started(setref, file.getvalue())
    assert names == "Pupil 700|Pupil 702"
    assert "2-699, 701, 703-1499." in notices["roster-hidden"]


@pytest.mark.parametrize(
    "data",
    [
        *((SAVED / f"error.{kind}").read_bytes() for kind in KINDS),
        edited(
            (SAVED / "error.ods").read_bytes(),
            lambda xml: xml.replace(b"#N/A", b"#NV"),
            "content.xml",
        ),
        workbook([["Name"], ["Ann"], ["=C3&D3"], ["Bob"]]),
        workbook([["First", "Last"], ["Ann", "Lee"], ["Bob", "=C3"]]),
        workbook([["Ann"], ["Bob"], ["=C3"]]),
    ],
    ids=[*KINDS, "in German", "formula", "formula for a surname", "formula at the foot"],
)
def test_an_error_or_a_formula_with_no_value_is_refused_by_its_row(setref, data):
    error = refused(setref, data)
    assert error["code"] == "roster-row"
    assert "row 3" in error["message"]
    assert "no stored value" in error["message"]


def test_the_first_row_of_a_sheet_may_be_a_heading(setref):
    assert "roster-first-row" in started(setref, workbook([["Ism"], ["Ali"], ["Olim"]]))[1]


def test_a_text_in_parts_is_one_name(setref):
    parts = b"<r><t>Cy</t></r><r><rPr><b/></rPr><t>_x000D_Day</t></r><rPh><t>sai</t></rPh>"
    data = with_rows(b'<row><c t="inlineStr"><is>%s</is></c></row>' % parts)
    assert started(setref, data)[0] == "Ann|Bob|Cy Day"


def test_an_ods_is_read_at_its_open_sheet(setref):
    first, second = [("Ann", 1, 1)], [("", 999_999, 16_384), ("Bob", 1, 1)]
    assert started(setref, ods(first, second, active="2"))[0] == "Bob"


def test_styles_are_not_read(setref):
    """Reading a small file of very many styles would take a gigabyte."""
    data = edited(workbook(PAIR), lambda _xml: b"not even XML", part="xl/styles.xml")
    assert started(setref, data)[0] == "Ann|Bob"


@pytest.mark.parametrize(
    "rows",
    [
        b"<row>%s</row>" % (b"<c/>" * 100_000),
        b'<row r="999999999"><c r="XFD999999999" s="0"/></row>',
    ],
    ids=["many", "far"],
)
def test_empty_cells_are_passed_by(setref, rows):
    assert started(setref, with_rows(rows))[0] == "Ann|Bob"


def test_a_small_file_of_endless_cells_is_refused(setref):
    assert refused(setref, ods([("Ann", 1_048_576, 16_384)]))["code"] == "roster-format"


def test_an_xls_whose_sectors_form_a_loop_is_refused():
    data = bytearray((SAVED / "error.xls").read_bytes())
    (short_table,) = struct.unpack_from("<i", data, 60)
    struct.pack_into("<i", data, 512 * (short_table + 1) + 4 * 2, 0)
    with pytest.raises(UnreadableError, match="roster-format") as caught:
        read_roster(bytes(data))
    assert "loop" in str(caught.value.__cause__)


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


@pytest.mark.parametrize("spelled", [str.upper, lambda name: name.replace("shared", "Shared")])
def test_the_parts_of_an_xlsx_may_be_named_in_another_case(setref, spelled):
    file = io.BytesIO()
    with zipfile.ZipFile(SAVED / "class.xlsx") as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(spelled(name), old.read(name))
    assert started(setref, file.getvalue()) == started(setref, (SAVED / "class.xlsx").read_bytes())
