"""A table as LaTeX, Markdown or CSV."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from ..numerics import advance
from .latex import latex

# A sign is harmless alone or before a number (-5, -1e-07), but -e7 refers to a cell.
FORMULA = re.compile(r"[\t\r]|\s*([=@]|[-+](?![\d.,]*(\de[-+]\d+)?$))")


def export(table: Any, format: str) -> str:
    """A table as text: "latex", "markdown" or "csv". The index is a column, as in `save_table`.

    The LaTeX is a ``tabular`` to paste or ``\\input`` into a document; it needs no package.
    A table that is too large for an A4 page is set smaller, wrapped, or cut into several.

    Examples
    --------
    >>> import clusterbook as cb
    >>> print(export(cb.book.table("3.4", m=10, k=[2, 3]), "csv"), end="")
    m,k = 2,k = 3
    10,9,36
    """
    writers = {"latex": latex, "markdown": _markdown, "csv": _csv}
    frame = with_index(table)
    if not isinstance(format, str) or format.lower() not in writers:
        raise ValueError(f"unknown format {format!r}: the formats are {', '.join(writers)}")
    lines = [["" if x is None else " ".join(str(x).split()) for x in row] for row in rows(frame)]
    return writers[format.lower()](lines)


def with_index(table: Any) -> Any:
    """A DataFrame or Series as a DataFrame that has its index as a column, if that says anything.

    Only pandas's own row numbers say nothing. Other whole numbers may be clusters or years.
    """
    import pandas as pd

    if not isinstance(table, pd.DataFrame | pd.Series):
        raise TypeError(f"table must be a DataFrame or a Series, not a {type(table).__name__}")
    index = table.index
    plain = isinstance(index, pd.RangeIndex) and index.equals(pd.RangeIndex(len(index)))
    return pd.DataFrame(table).reset_index(drop=plain and index.name is None, allow_duplicates=True)


def rows(frame: Any) -> Iterator[list[Any]]:
    """The names, then each row, as numbers, dates, text and None."""
    yield [" ".join(map(str, n)).strip() if isinstance(n, tuple) else str(n) for n in frame.columns]
    for start in range(0, len(frame), 10_000):
        advance(0)
        part = frame.iloc[start : start + 10_000]
        for row in part.astype(object).where(part.notna(), None).to_numpy().tolist():
            yield [_day_or_time(x) if isinstance(x, datetime) else x for x in row]


def _day_or_time(time: datetime) -> date:
    return time.date() if str(time).endswith(" 00:00:00") else time


def _markdown(lines: list[list[str]]) -> str:
    header, *rows = ([re.sub(r"[\\|*_`<>\[\]$&~]", r"\\\g<0>", x) for x in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in [header, ["---"] * len(header), *rows])


def _csv(lines: list[list[str]]) -> str:
    cells = ([escape_formula(text.replace("−", "-")) for text in line] for line in lines)
    csv.writer(file := io.StringIO(), lineterminator="\n").writerows(cells)
    return file.getvalue()


def escape_formula(text: str) -> str:
    """A CSV cell, with an apostrophe in front if a spreadsheet would run it as a formula."""
    return "'" + text if FORMULA.match(text) else text
