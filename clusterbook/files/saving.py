"""Saving tables: no file is ever overwritten, and text is never taken for a formula or markup."""

import csv
import datetime
import io
import os
from pathlib import Path
from typing import Any

import numpy as np
import openpyxl
import pandas as pd
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

from ..numerics import long_work
from .formats import escape_formula, export, rows, with_index
from .reading.workbook import Formatted
from .writing import save_new


def save_table(table: pd.DataFrame | pd.Series, path: str | os.PathLike[str]) -> Path:
    """Write a table as .csv, .xlsx or .tex, and return the path that it got.

    If the name is taken, the file becomes ``name-2``, ``name-3``, and so on. Text that a
    spreadsheet would run, such as ``=1+1``, is a text cell in xlsx and gets a leading
    apostrophe in CSV. The index is a column unless it is pandas's own row numbers 0, 1, 2, …;
    save ``table.reset_index(drop=True)`` to leave it out.

    Examples
    --------
    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     table = pd.DataFrame({"x": [1.5, 2], "cluster": [1, 2]})
    ...     [save_table(table, f"{folder}/result.csv").name for _ in range(2)]
    ['result.csv', 'result-2.csv']
    """
    return save_new(table_file(table, path), path)


@long_work("Saving")
def table_file(table: pd.DataFrame | pd.Series, path: str | os.PathLike[str]) -> bytes:
    """The content of the table's file, in the format that its name asks for."""
    writers = {".csv": _csv, ".xlsx": _xlsx, ".tex": lambda frame: export(frame, "latex").encode()}
    suffix = Path(path).suffix.lower()
    if suffix not in writers:
        raise ValueError(f"the file's name must end in {', '.join(writers)}, not {str(path)!r}")
    return writers[suffix](with_index(table))


def _csv(table: pd.DataFrame) -> bytes:
    def cell(value: Any) -> Any:
        if value is None or isinstance(value, int | float):
            return value
        return escape_formula(str(value))

    # Quotes keep "a;=1" whole where ; separates. The byte-order mark makes Excel read Č as Č.
    writer = csv.writer(file := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(cell, row) for row in rows(table))
    return file.getvalue().encode("utf-8-sig")


def _xlsx(table: pd.DataFrame) -> bytes:
    if len(table) >= 2**20 or table.shape[1] > 2**14:
        raise ValueError("a sheet holds 1,048,575 rows and 16,384 columns at most: save as .csv")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("table")
    for j, name in enumerate(next(rows(table))):
        column = table.iloc[:, j].dropna()
        texts = [name] if pd.api.types.is_float_dtype(column) else [name, *column.astype(str)]
        if bad := [x for x in texts if len(x) >= 2**15 or ILLEGAL_CHARACTERS_RE.search(x)]:
            problem = "is too long or has a control character"
            raise ValueError(f"xlsx cannot hold {bad[0][:40]!r}, which {problem}: save as .csv")
        # In a column that is too narrow, a date shows as ###.
        width = min(max(10, *map(len, texts)), 50) + 2
        sheet.column_dimensions[openpyxl.utils.get_column_letter(j + 1)].width = width

    def cell(value: Any) -> Any:
        if isinstance(value, Formatted):
            number = WriteOnlyCell(sheet, float(value))
            number.number_format = value.format
            return number
        if value is None or _fits_a_sheet(value):
            return value
        text = WriteOnlyCell(sheet, str(value))
        text.data_type = "s"  # whatever it starts with
        return text

    for row in rows(table):
        sheet.append([cell(value) for value in row])
    book.save(content := io.BytesIO())
    return content.getvalue()


def _fits_a_sheet(value: Any) -> bool:
    """A spreadsheet has no infinity, no sixteenth digit, no time zone and no day before 1900."""
    if isinstance(value, datetime.date):
        return getattr(value, "tzinfo", None) is None and value.year > 1900
    if isinstance(value, int | np.integer):
        return abs(int(value)) < 10**15
    return isinstance(value, float | np.floating) and bool(np.isfinite(value))
