"""Reading a table as people really save it: bytes → rows → the table among them → values."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from ...numerics import long_work
from . import not_data
from .columns import Conventions, assumed_marks, convert
from .header import HEAD, as_rows, find_header, named
from .report import Report, check_limits
from .text import TextFile
from .workbook import WORKBOOK_STARTS, read_sheet


@long_work("read_table")
def read_table(
    path: str | os.PathLike[str] | bytes,
    *,
    decimal: str | None = None,
    dayfirst: bool | None = None,
    encoding: str = "utf-8",
    header_line: int | None = None,
    separator: str | None = None,
    sheet: str | None = None,
    missing: Iterable[str | float] = (),
    keep_all: bool = False,
    as_text: bool = False,
) -> pd.DataFrame:
    r"""The table in a text file or a workbook, with numbers as numbers and dates as dates.

    A row below the header is left out only if it is shown to hold units, a total or a footnote.
    Those are in ``table.attrs["left_out"]``. All that was skipped or assumed is told in
    ``table.attrs["notes"]``, and whatever you should check is also a warning.
    A file with two readings is an error that names the argument to give.

    Parameters
    ----------
    path
        The file, or its content as bytes.
    decimal : "." or ","
        The decimal mark, where nothing in the file shows what 1,234 means.
    dayfirst
        Whether 01/02/2021 is in February.
    encoding
        Such as "cp1250", for a file that is not UTF-8 and has no byte-order mark.
    header_line
        The line with the column names, counted from 1; 0 if there is none.
    separator
        The character between cells.
    sheet
        The name of a workbook's sheet.
    missing
        Your own marks for a missing value, such as ``["n.d.", -999]``.
    keep_all
        Keep units, totals and footnotes as rows of the table.
    as_text
        Convert nothing: each cell is as it was written, or as the workbook holds it.

    Examples
    --------
    >>> table = read_table(b"Sava at Zagreb\n\nday;level\n13.1.2021.;1,5\n14.1.2021.;2,25\n")
    >>> table["level"].tolist(), table["day"].dt.day.tolist()
    ([1.5, 2.25], [13, 14])
    >>> table.attrs["notes"]
    ["Skipped line 1, above the table: 'Sava at Zagreb'."]
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f'give decimal="." or decimal=",", not {decimal!r}')
    if dayfirst not in (None, True, False):
        raise ValueError(f"give dayfirst=True or dayfirst=False, not {dayfirst!r}")
    if separator is not None and (not isinstance(separator, str) or len(separator) != 1):
        raise ValueError(f'give one character, such as separator=";", not {separator!r}')
    absent = frozenset(map(str, [missing] if isinstance(missing, str | int | float) else missing))

    raw, report = _content(path), Report([], [])
    text = None if raw.startswith(WORKBOOK_STARTS) else TextFile(raw, encoding, separator, decimal)
    body = pd.DataFrame() if text else read_sheet(raw, sheet, report, formats=as_text)
    header = find_header(text.head if text else as_rows(body.head(HEAD)), header_line, report)
    marks = assumed_marks(header, decimal, text.separator if text else "")
    conventions = Conventions(marks, dayfirst, absent)

    units = [] if keep_all else not_data.units(header)
    first = header.below[len(units)][0]
    body = text.body(first, header, {} if as_text else marks) if text else body.loc[first:]
    footnotes = [] if keep_all else not_data.footnotes(body, header)
    body = body.iloc[: len(body) - len(footnotes)]
    if text:
        text.check_rows(body, header, report)
    totals = [] if keep_all else not_data.totals(body, conventions, report)
    left_out = not_data.account_for(units + totals + footnotes, body, report)

    columns = named(body.drop([n for _, n, _ in totals]) if totals else body, header.names)
    if not as_text:
        columns = {name: convert(column, conventions, report) for name, column in columns.items()}
    table = pd.DataFrame(columns).reset_index(drop=True)
    not_data.look_over(table.select_dtypes("number"), report)
    table.attrs = {"notes": report.notes, "left_out": left_out}
    if report.warnings:
        warnings.warn("\n".join(report.warnings), stacklevel=3)  # past `long_work`
    return table


def _content(path: object) -> bytes:
    if isinstance(path, bytes | bytearray | memoryview):
        check_limits(bytes=len(path))
        return bytes(path)
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must be a file's name or its bytes, not a {type(path).__name__}")
    path = Path(os.path.expanduser(path))  # "~draft.csv" is just a name
    if not path.is_file():
        raise FileNotFoundError(f"there is no file {str(path)!r} (looking from {Path.cwd()})")
    check_limits(bytes=path.stat().st_size)
    return path.read_bytes()
