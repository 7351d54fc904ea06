"""From the bytes of a workbook (xlsx, xls or ods) to the cells of one sheet."""

import io
import re
import zipfile
import zlib
from typing import Any

import openpyxl
import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from .header import HEAD
from .report import Report, check_limits
from .spelling import as_written, is_value

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls
MAX_UNPACKED = 400_000_000  # bytes of a workbook once it is unzipped
UNCOMPUTED = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")  # a formula with no saved result


class Formatted(float):
    """A number with the format in which its workbook shows it, such as 0% for 12%."""

    format: str

    def __repr__(self) -> str:
        return super().__repr__().removesuffix(".0")


def read_sheet(raw: bytes, sheet: str | None, report: Report, formats: bool) -> pd.DataFrame:
    """The rows that are not empty, by line: of the named sheet, or the first that holds values."""
    can_merge = b"META-INF/manifest.xml" not in raw  # calamine cannot tell an ods's merged cells
    try:
        uncomputed = raw.startswith(b"PK") and _look_inside(raw)
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        if sheet is None:
            shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            tables = [name for name in shown if len(shown) > 1 and _holds_values(book, name)]
            sheet = (tables or shown or book.sheet_names)[0]
            if len(tables) > 1:
                report.warn(f"Read the sheet {sheet!r} of {tables}, not sheet={tables[1]!r}.")
        if sheet not in book.sheet_names:
            raise ValueError(f"the sheet must be one of {book.sheet_names}, not {sheet!r}")
        page = book.get_sheet_by_name(sheet, load_merged_cells=can_merge)
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise ValueError(f"the file is damaged, locked or no workbook ({error})") from None
    check_limits(rows=page.height - HEAD, columns=page.width, cells=page.height * page.width)
    rows: Any = page.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
    if uncomputed or (formats and b"xl/workbook.xml" in raw):
        try:
            _add_formulas_and_formats(rows, openpyxl.load_workbook(io.BytesIO(raw), True)[sheet])
        except TypeError, ValueError:  # openpyxl is strict about styles
            report.warn("Odd styles hide the formats of numbers, and formulas with no result.")
    for (top, left), (bottom, _) in page.merged_cell_ranges if can_merge else []:
        # A value merged over rows belongs to each. A title merged over rows stands alone in them.
        for cells in rows[top + 1 : bottom + 1]:
            if left < len(cells) and any(cell is not None for cell in cells):
                cells[left] = rows[top][left]
    kept = {n: row for n, row in enumerate(rows, 1) if any(map(as_written, row))}
    return pd.DataFrame([[*map(_own_type, row)] for row in kept.values()], [*kept], dtype=object)


def _look_inside(raw: bytes) -> bool:
    """Refuse a workbook that would fill the memory. Say if a formula has no saved result."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise ValueError(f"the file unpacks to over {MAX_UNPACKED:,} bytes: save it as CSV")
        pages = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
    for page in pages:
        # calamine lays out the whole rectangle up to a stray cell in a far corner.
        if wide := set(re.findall(rb'<c r="([A-Z]{2,3})\d+"[^>]*(?<!/)>', page)):
            width = max(openpyxl.utils.column_index_from_string(name.decode()) for name in wide)
            lines = re.findall(rb'<row r="(\d+)"[^>]*(?<!/)>', page)
            check_limits(cells=width * max(map(int, lines), default=0))
    return any(map(UNCOMPUTED.search, pages))


def _add_formulas_and_formats(rows: list[list[Any]], page: Any) -> None:
    """What only openpyxl can tell: a formula with no saved result, and the format of a number."""
    for row, cells in zip(rows, page.rows, strict=False):
        row += [None] * (len(cells) - len(row))
        for j, cell in enumerate(cells):
            if row[j] is None and cell.data_type == "f":
                row[j] = cell.value
            elif type(row[j]) in (int, float) and cell.number_format not in (None, "General"):
                row[j] = Formatted(row[j])
                row[j].format = cell.number_format


def _holds_values(book: CalamineWorkbook, name: str) -> bool:
    page = book.get_sheet_by_name(name, load_merged_cells=False)
    return sum(any(is_value(as_written(c)) for c in row) for row in page.to_python(nrows=HEAD)) > 1


def _own_type(value: Any) -> Any:
    """A cell as a spreadsheet shows it: calamine has 3.0 for 3, and objects for #DIV/0!."""
    if type(value) is float:
        return int(value) if value.is_integer() and abs(value) < 1e15 else value
    return value.value if isinstance(value, CellError) else value
