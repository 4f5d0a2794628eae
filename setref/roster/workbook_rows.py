"""The rows of a roster that is an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing

import openpyxl

from setref import limits
from setref.errors import UnreadableError
from setref.roster.cells import Row, tidy_rows
from setref.roster.headings import find_header, heads_names

_UNPACKED_BYTES = 2 * limits.ROSTER_MEGABYTES * limits.MEGABYTE
_SHEETS, _ROWS, _COLUMNS = 20, 1_048_576, 100


def workbook_rows(data: bytes) -> list[Row]:
    """The sheet that was open when the file was saved, unless only another has a name heading."""
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # About styles and other parts not read.
            sheets = [rows for rows in _sheets(data) if rows]
    except Exception as error:  # openpyxl passes on whatever a damaged part makes it raise.
        raise UnreadableError("roster-format") from error
    return max(sheets, key=_has_name_heading, default=[])


def _check_archive(data: bytes) -> None:
    """Stop at a small file that would unpack or expand into a huge one."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _UNPACKED_BYTES:
            raise ValueError("too large when unpacked")
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in content and not part.filename.startswith("xl/media/"):
                raise ValueError("declares XML entities")


def _sheets(data: bytes) -> Iterator[list[Row]]:
    """The visible sheets, the open one first."""
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    with closing(book):
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sorted(visible, key=lambda sheet: sheet is not book.active)[:_SHEETS]:
            # The size that a sheet declares is often wrong, so it is not relied on.
            values = sheet.iter_rows(1, _ROWS, 1, _COLUMNS, values_only=True)
            rows = enumerate(values, start=1)
            yield tidy_rows((number, _texts(row)) for number, row in rows if any(row))


def _texts(values: Iterable[object]) -> list[str]:
    return ["" if value is None else str(value) for value in values]


def _has_name_heading(rows: list[Row]) -> bool:
    header = find_header(rows)
    return header is not None and any(map(heads_names, header.filled))
