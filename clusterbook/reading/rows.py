"""From the bytes of a text file or a workbook to rows of cells, still as text."""

import codecs
import csv
import datetime
import io
import zipfile
from collections.abc import Iterator
from itertools import islice
from statistics import median_high
from typing import Any

import openpyxl

from .cells import Stored, is_value
from .remarks import Remarks

Row = tuple[int, list[str]]  # the line's number, from 1 as an editor shows it, and its cells
HEAD = 400  # the rows from which the separator, the sheet and the header are told
ONE_COLUMN = "\x1f"  # a separator that nobody types
MAX_UNPACKED = 400_000_000  # bytes of a workbook once it is unzipped


def lines_of(raw: bytes, encoding: str) -> io.TextIOWrapper:
    """The file as text. A byte-order mark says the encoding, if there is one."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif raw.startswith(codecs.BOM_UTF8):
        encoding = "utf-8-sig"
    return io.TextIOWrapper(io.BytesIO(raw), encoding)


def text_rows(lines: io.TextIOWrapper, separator: str) -> Iterator[Row]:
    """The rows that are not empty."""
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for record in reader:
            cells = list(map(str.strip, record))
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f'line {line} has a quotation mark (") that is not closed at the end of its cell, '
            f"or a cell that is too long ({error}): correct it, or name the right separator="
        ) from None


def find_separator(lines: io.TextIOWrapper) -> str:
    """The separator that leaves the most numbers and dates whole; ONE_COLUMN if none does."""
    head = [line.strip(" \n") for line in islice(lines, HEAD) if line.strip()]
    if 10 * "".join(head).count("\0") > len("".join(head)):
        raise ValueError(
            "the file is not text: save it as CSV or xlsx "
            "(or, if it is UTF-16 without a byte-order mark, give encoding='utf-16-le')"
        )
    body = [line[:50_000] for line in head[len(head) // 2 :]]  # below any titles
    scores: dict[str, int] = {}
    for separator in "\t;,| ":
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in body
        ]
        cells = [cell.strip() for row in rows for cell in row]
        splits = rows and median_high(map(len, rows)) > 1
        if splits and (separator != " " or (not scores and all(map(is_value, cells)))):
            scores[separator] = sum(map(len, filter(is_value, cells)))
    best = max(scores, key=scores.__getitem__, default=ONE_COLUMN)
    if best in ", " and all(map(is_value, body)):
        # Is 1,5 one number or two? The header tells, or a line with a whole number.
        names = [line for line in head if not is_value(line)][-1:]
        if any(best not in line for line in names or body):
            return ONE_COLUMN
    return best


def workbook_rows(raw: bytes, sheet: str | None, remarks: Remarks) -> Iterator[Row]:
    """The rows of the named sheet, or of the first that holds numbers or dates."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > MAX_UNPACKED:
        raise ValueError(
            f"the workbook unpacks to {unpacked / 1e6:,.0f} MB, and the limit is "
            f"{MAX_UNPACKED / 1e6:,.0f} MB: save the sheet as CSV"
        )
    sheets = {page.title: page for page in _open(raw, results=False).worksheets}
    if sheet is None:
        shown = [name for name, page in sheets.items() if page.sheet_state == "visible"]
        tables = [name for name in shown if _holds_values(_sheet_rows(raw, sheets[name]))]
        sheet = (tables or shown or list(sheets))[0]
        if len(tables) > 1:
            remarks.warn(f"Read the sheet {sheet!r}. For another of {tables}, give sheet=.")
    if sheet not in sheets:
        raise ValueError(f"sheet must be one of {list(sheets)}, not {sheet!r}")
    return _sheet_rows(raw, sheets[sheet])


def _open(raw: bytes, *, results: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=results)


def _holds_values(rows: Iterator[Row]) -> bool:
    return sum(any(map(is_value, cells)) for _, cells in islice(rows, HEAD)) > 1


def _sheet_rows(raw: bytes, page: Any) -> Iterator[Row]:
    page.reset_dimensions()  # some programs state them wrongly
    results = _results(raw, page.title)  # opened only if a formula turns up
    for line, row in enumerate(page.iter_rows(), 1):
        values = [cell.value for cell in row]
        if any(cell.data_type == "f" for cell in row):
            saved = next(cells for number, cells in results if number == line)
            # A formula that no spreadsheet has worked out stays as it was typed.
            values = [
                typed if cell.value is None and cell.data_type == "n" else cell.value
                for typed, cell in zip(values, saved, strict=True)
            ]
        cells = list(map(_as_text, values))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield line, cells


def _results(raw: bytes, title: str) -> Iterator[tuple[int, Any]]:
    page = _open(raw, results=True)[title]
    page.reset_dimensions()
    yield from enumerate(page.iter_rows(), 1)


def _as_text(value: Any) -> str:
    if isinstance(value, float):
        return Stored(value)
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value).strip()
