"""Reads the cells of a workbook in the xlsx, ods or xls format.

The XML is read here because calamine cannot tell a hidden row or an error from any other,
and openpyxl spends half a minute on a small file of styles.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

import xlrd
from xlrd.compdoc import CompDoc

from setref import limits
from setref.roster.cells import NO_VALUE, column_at

_MOST_UNPACKED_BYTES = 2 * limits.ROSTER_MEGABYTES * limits.MEGABYTE
_LONGEST_TEXT = limits.LINE_CHARACTERS
_LAST_COLUMN = 100
"""A cell further to the right is treated as if it stood in this column."""
_MOST_XLS_CELLS = 2_000_000
"""This limit counts empty cells, since xlrd pads each row up to its last filled cell."""
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
"""The XML namespace of the tables in an ods file."""


class StoredCell(NamedTuple):
    """A cell that has text. Rows count from 1, and columns from 0."""

    sheet: str
    row: int
    column: int
    text: str
    hidden: bool


def workbook_cells(data: bytes) -> Iterator[StoredCell]:
    """Yield the cells that have text, starting with the sheet that was open when it was saved."""
    if not data.startswith(b"PK"):
        return _xls(data)
    book = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in book.infolist()) > _MOST_UNPACKED_BYTES:
        raise ValueError("too large when unpacked")
    return _ods(book) if "content.xml" in book.namelist() else _xlsx(book)


def _xml(book: zipfile.ZipFile, name: str) -> Element:
    """Parse one part of a zipped workbook. The case of a part's name does not matter."""
    parts = {stored.lower(): stored for stored in book.namelist()}
    with book.open(parts[name.lower()]) as part:
        content = part.read(_MOST_UNPACKED_BYTES)
    if b"<!DOCTYPE" in content.replace(b"\0", b""):
        raise ValueError("may declare entities, which expand")
    # An ods file writes spaces, tabs and line breaks as elements.
    return fromstring(re.sub(rb"<text:(?:s|tab|line-break)\b[^<>]*/>", b" ", content))


def _links(book: zipfile.ZipFile, part: str) -> dict[str, str]:
    """Return the paths of the parts that an xlsx part links to, by each link's id and kind."""
    folder, name = posixpath.split(part)
    return {
        key: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        for link in _xml(book, posixpath.join(folder, f"_rels/{name}.rels"))
        for key in (link.attrib["Id"], posixpath.basename(link.attrib["Type"]))
    }


def _xlsx(book: zipfile.ZipFile) -> Iterator[StoredCell]:
    main = _links(book, "")["officeDocument"]
    index, links = _xml(book, main), _links(book, main)
    shared = links.get("sharedStrings")
    strings = list(map(_xlsx_string, _xml(book, shared))) if shared else []
    view = index.find("{*}bookViews/*[@activeTab]")
    sheets = index.findall("{*}sheets/*")
    if view is not None and (tab := int(view.attrib["activeTab"])) < len(sheets):
        sheets.insert(0, sheets.pop(tab))
    parts = {
        links[link_id]: sheet
        for sheet in sheets
        for attribute, link_id in sheet.items()
        if attribute.endswith("}id")
    }
    for part, sheet in parts.items():
        number, shown = 0, sheet.get("state", "visible") == "visible"
        for row in _xml(book, part).iterfind("{*}sheetData/*"):
            number, column = int(row.get("r") or number + 1), -1
            for cell in row:
                place = cell.get("r")
                column = column_at(place.rstrip("0123456789")) if place else column + 1
                if len(cell) and (text := _xlsx_text(cell, strings)):
                    hidden = not shown or row.get("hidden") in ("1", "true")
                    yield StoredCell(
                        sheet.attrib["name"], number, min(column, _LAST_COLUMN), text, hidden
                    )


def _xlsx_text(cell: Element, strings: Sequence[str]) -> str:
    """Return a cell's text, or `NO_VALUE` for an error or a formula with no stored value."""
    parts = {part.tag.rpartition("}")[2]: part for part in cell}
    kind = cell.get("t")
    value = (parts["v"].text or "") if "v" in parts else None
    if "is" in parts:  # The string is inline.
        return _xlsx_string(parts["is"])
    if kind == "s" and value:  # The value is an index into the shared strings.
        return strings[int(value)]
    # A program that does not work out formulas stores nothing for them, or 0.
    is_stored = value is not None if kind == "str" else value not in (None, "", "0")
    is_error, is_formula = kind == "e", "f" in parts
    return NO_VALUE if is_error or (is_formula and not is_stored) else value or ""


def _xlsx_string(string: Element) -> str:
    """Return a string's text: runs joined, phonetic guides dropped, and `_x000D_` unescaped."""
    runs = [run for part in string if not part.tag.endswith("}rPh") for run in part.iter()]
    text = "".join(run.text or "" for run in runs if run.tag.endswith("}t"))
    return re.sub(
        "_x(00[0-9A-F]{2})_", lambda escape: chr(int(escape[1], 16)), text[:_LONGEST_TEXT]
    )


def _ods(book: zipfile.ZipFile) -> Iterator[StoredCell]:
    content = _xml(book, "content.xml")
    settings = _xml(book, "settings.xml").iter() if "settings.xml" in book.namelist() else ()
    active = {item.text for item in settings if "ActiveTable" in item.attrib.values()}
    # A sheet is hidden by giving it a style that is not displayed.
    styles = content.iterfind(f"*/*/*[@{_TABLE}display='false']/..")
    hiding = {value for style in styles for key, value in style.items() if key.endswith("}name")}
    sheets = content.findall("{*}body/{*}spreadsheet/{*}table")
    if not sheets:
        raise ValueError("not a spreadsheet")
    for sheet in sorted(sheets, key=lambda each: each.get(_TABLE + "name") not in active):
        name, end = sheet.attrib[_TABLE + "name"], 1
        for row in _ods_rows(sheet):
            start, end = end, end + int(row.get(_TABLE + "number-rows-repeated", 1))
            shown = row.get(_TABLE + "visibility", "visible") == "visible"
            hidden = not shown or sheet.get(_TABLE + "style-name") in hiding
            for column, text in _ods_texts(row):
                yield from (
                    StoredCell(name, number, column, text, hidden) for number in range(start, end)
                )


def _ods_rows(group: Element) -> Iterator[Element]:
    """Yield the rows of a sheet, including those nested in groups of rows."""
    for part in group:
        if part.tag == _TABLE + "table-row":
            yield part
        elif part.tag.endswith(("-rows", "-row-group")):
            yield from _ods_rows(part)


def _ods_texts(row: Element) -> Iterator[tuple[int, str]]:
    """Yield the column and text of each filled cell. One element may stand for many alike."""
    end = 0
    for cell in row:
        start, end = end, end + int(cell.get(_TABLE + "number-columns-repeated", 1))
        lines = ["".join(part.itertext()) for part in cell if part.tag.endswith("}p")]
        is_unworked = not lines and cell.get(_TABLE + "formula")
        is_error = is_unworked or "error" in cell.attrib.values()
        if text := NO_VALUE if is_error else " ".join(lines)[:_LONGEST_TEXT]:
            for column in range(min(start, _LAST_COLUMN), min(end, _LAST_COLUMN + 1)):
                yield column, text


def _xls(data: bytes) -> Iterator[StoredCell]:
    log = io.StringIO()
    if _has_sector_loop(CompDoc(data, log)):
        raise ValueError("its sectors form a loop, which xlrd would follow for ever")
    book = xlrd.open_workbook(
        file_contents=data, logfile=log, formatting_info=True, ragged_rows=True, on_demand=True
    )
    sheets, area = [], 0
    for sheet in book:
        sheets.append(sheet)
        if (area := area + sum(map(sheet.row_len, range(sheet.nrows)))) > _MOST_XLS_CELLS:
            raise ValueError("too large when unpacked")
    # xlrd's `sheet_visible` marks the sheet that was open, and `visibility` one that is hidden.
    for sheet in sorted(sheets, key=lambda each: not vars(each)["sheet_visible"]):
        for row in range(sheet.nrows):
            hidden = bool(sheet.visibility or getattr(sheet.rowinfo_map.get(row), "hidden", 0))
            for column, value in enumerate(sheet.row_values(row)):
                if value != "":
                    is_error = sheet.cell_type(row, column) == xlrd.XL_CELL_ERROR
                    text = f"{value:.15g}" if isinstance(value, float) else str(value)
                    yield StoredCell(
                        sheet.name, row + 1, column, NO_VALUE if is_error else text, hidden
                    )


def _has_sector_loop(file: CompDoc) -> bool:
    """Return whether two links in an xls file lead to the same short sector, as in any loop.

    A stream of under 4,096 bytes is stored as a chain of such sectors. A negative link ends it.
    """
    short_streams = [part for part in file.dirlist if part.etype == 2 and 0 < part.tot_size < 4096]
    links = [*file.SSAT, *(stream.first_SID for stream in short_streams)]
    targets = [link for link in links if link >= 0]
    return len(targets) > len(set(targets))
