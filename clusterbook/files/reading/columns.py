"""From a column of cells to numbers or dates. The whole column decides, never one cell.

Each different cell is looked at once. Here `cells` are these, under the line where each first is.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import pandas as pd

from ...numerics import advance
from . import spelling
from .header import Header
from .report import Report, quoted
from .spelling import DATE, GAPS, MONTH, SYMBOL, VALUES, Stored, kind_of, readings

Marks = dict[str, str]  # the decimal mark to assume for 1.234, under ".", and for 1,234
CODE = re.compile(r"0\d+|\+\d{7,}|\d{16,}")  # as numbers, these would lose a digit or a sign
# Those who write dots put the day first. With slashes and dashes, both orders are in use.
EITHER_ORDER = re.compile(r"\d\d?[-/]\d\d?[-/]")
ZONE = re.compile(r"(?i):.*(?:[-+]|Z|UTC|GMT)")


class NotValues(Exception):
    """A column must stay text. If it looks like numbers or dates, the message says why."""


class Conventions(NamedTuple):
    """What one column may be unable to show by itself."""

    marks: Marks
    dayfirst: bool | None
    missing: frozenset[str]  # the user's own marks for a missing value


def convert(column: pd.Series, conventions: Conventions, report: Report) -> pd.Series:
    """Numbers if all cells are numbers, dates if all are dates, and otherwise the text as typed."""
    advance()
    if pd.api.types.infer_dtype(column) in ("floating", "integer", "mixed-integer-float"):
        return _tidy(pd.to_numeric(column), conventions.missing)
    codes = pd.Series(pd.factorize(column)[0], column.index)
    first = codes.drop_duplicates()
    written = map(spelling.as_written, column[first.index].tolist())
    cells = pd.Series(list(written), first.index, object, column.name)
    cells = cells[~cells.isin(conventions.missing | {""})]
    try:
        values = _values(cells[~cells.isin(spelling.MISSING)], conventions, report)
    except NotValues as reason:
        if str(reason):
            report.warn(f"The column {column.name!r} is kept as text: {reason}.")
        values = cells.astype(str).str.normalize("NFC")
    return values.set_axis(first[values.index]).reindex(codes).set_axis(column.index)


def _values(cells: pd.Series, conventions: Conventions, report: Report) -> pd.Series:
    shapes = _shapes(cells.tolist())
    if all(map(readings, shapes)) and not _are_months(cells):
        return _tidy(_numbers(cells, shapes, conventions.marks, report), conventions.missing)
    if all(map(DATE.fullmatch, shapes)) and Stored not in map(type, cells):
        return _dates(cells, shapes, conventions.dayfirst, report)
    kinds = list(map(kind_of, cells.iloc[:: len(cells) // 200 + 1]))
    usual = max(VALUES, key=kinds.count)
    if 3 * kinds.count(usual) < max(1, kinds.count("word")):
        raise NotValues  # a column of words needs no explanation
    line, stray = next((line, cell) for line, cell in cells.items() if kind_of(cell) != usual)
    cure = f"Correct it, or if it marks a gap, give missing={[stray[:50]]}"
    raise NotValues(f"line {line} has {quoted(stray)}, which is no {usual}. {cure}")


def _place(cells: pd.Series, meant: Any) -> str:
    """Where the first of the meant cells stands, and what it holds."""
    return f"line {cells[meant].index[0]} has {quoted(cells[meant].iloc[0])}"


def _ambiguous(cells: pd.Series, place: str, cure: str) -> ValueError:
    return ValueError(f"in the column {cells.name!r}, {place}, which is ambiguous: {cure}")


def _shapes(cells: Iterable[str]) -> set[str]:
    """The shapes of the cells that were typed."""
    typed = "\0".join(cell for cell in cells if not isinstance(cell, Stored))
    return set(typed.encode().translate(spelling.SHAPE).decode().split("\0")) - {""}


def _shown_marks(shapes: Iterable[str]) -> set[str]:
    """The decimal marks that some number shows beyond doubt: 1,5 does, 1,500 does not."""
    # "3." is third, in many languages, and says nothing of decimals.
    possible = [readings(shape.rstrip(".,")) for shape in shapes]
    return {mark for mark in ".," if {mark} in possible}


def assumed_marks(header: Header, decimal: str | None, separator: str) -> Marks:
    """The marks, from the first cells of the columns of numbers."""
    columns = [header.cells(j) for j, kind in header.kinds.items() if kind != "date"]
    shapes = _shapes(cell for cells in columns if not _are_months(cells) for cell in cells)
    shown = _shown_marks(shapes)
    if decimal or len(shown) == 2:
        return dict.fromkeys(".,", decimal or "")
    if not shown:  # those who separate cells by commas or spaces mostly write a decimal point
        return {".": "." if separator in (",", " ", "\x1f") else "", ",": ""}
    # 45.637 beside 2,3 may be a pasted latitude: it takes 1.234,5 to show what the point is for.
    mark, other = ".," if "." in shown else ",."
    grouped = _shown_marks(shape for shape in shapes if other in shape)
    return {mark: mark, other: mark if grouped or separator == other else ""}


def _are_months(cells: Any) -> bool:
    """Whether numbers are months. 1.2021 alone may be an exchange rate; 01.2021 is none."""
    spelled = all(MONTH.fullmatch(cell) and not isinstance(cell, Stored) for cell in cells)
    months = {cell.partition(".")[0] for cell in cells} if spelled else set()
    return len(months) > 2 or any(month.startswith("0") for month in months)


def _numbers(cells: pd.Series, shapes: set[str], marks: Marks, report: Report) -> pd.Series:
    if any(map(CODE.fullmatch, shapes)) and not re.search("[-.,]", "".join(shapes)):
        raise NotValues(f"{_place(cells, cells.str.fullmatch(CODE))}, a code rather than a number")
    text = "\n".join(cells)
    if any(map(SYMBOL.search, shapes)):
        units = cells.map(lambda cell: "".join(SYMBOL.findall(cell)).strip())
        if units.nunique() > 1:
            raise NotValues(f"{_place(cells, units != '')}, but not every cell has that unit")
        report.notes.append(f"In {cells.name!r}, the numbers are read without their {units.max()}.")
        text = SYMBOL.sub("", text)
    shown = _shown_marks(shapes)
    doubtful = {s for s in shapes if re.search(r"[.,]\d", s) and len(readings(s)) > 1}
    if len(shown) == 2:  # some cells were typed with a point and some with a comma
        doubtful |= {shape for shape in shapes if shape.count(".") + shape.count(",") > 1}
    decimal = shown or {marks["," if "," in shape else "."] for shape in doubtful}
    if doubtful and decimal not in ({"."}, {","}):
        place = _place(cells, [bool(_shapes([cell]) & doubtful) for cell in cells])
        if shown:
            raise NotValues(f"it mixes decimal points and commas, and {place}")
        raise _ambiguous(cells, place, 'for the decimal mark, give decimal="," or decimal="."')
    if doubtful and decimal.isdisjoint("".join(shapes)):
        report.notes.append(f"In {cells.name!r}, the mark is read as standing between thousands.")
    for mark in GAPS + ".,":
        text = text.replace(mark, "." if mark in decimal else "")
    pairs = zip(cells, text.replace("−", "-").splitlines(), strict=True)
    values = [float(cell if isinstance(cell, Stored) else plain) for cell, plain in pairs]
    return pd.Series(values, cells.index, float)


def _tidy(numbers: pd.Series, missing: frozenset[str]) -> pd.Series:
    """Without the user's codes for a gap, such as -999, and as whole numbers if all are."""
    numbers = numbers.mask(numbers.isin(pd.to_numeric(list(missing), errors="coerce")))
    whole = (numbers == numbers.round()).all() and numbers.abs().max() < 2**53
    return numbers.astype("int64") if whole else numbers


def _dates(cells: pd.Series, shapes: set[str], dayfirst: bool | None, report: Report) -> pd.Series:
    def read(order: bool | None) -> pd.Series:
        iso = all(map(spelling.ISO.fullmatch, shapes))
        texts = cells if iso else cells.map(lambda cell: spelling.as_iso(cell, order))
        return pd.to_datetime(texts, format="ISO8601", utc=True, errors="coerce", cache=False)

    open_order = dayfirst is None and any(map(EITHER_ORDER.match, shapes))
    both = [read(True), read(False)] if open_order else [read(dayfirst)]
    best, *other = sorted(both, key=lambda dates: dates.isna().sum())
    if best.hasnans:
        raise NotValues(f"{_place(cells, best.isna())}, which is no date like the others")
    if other and not other[0].hasnans and not best.equals(other[0]):
        place = _place(cells, best != other[0])
        raise _ambiguous(cells, place, "for the order, give dayfirst=True or dayfirst=False")
    zoned = {bool(ZONE.search(shape)) for shape in shapes}
    if len(zoned) > 1:
        raise NotValues(f"some times have a zone, but {_place(cells, ~cells.str.contains(ZONE))}")
    if not all(re.search(r"\d{4}", shape.split(":")[0]) for shape in shapes):
        report.warn(f"Years of two digits in {cells.name!r} are read as 1969 to 2068.")
    return (best if any(zoned) else best.dt.tz_localize(None)).dt.as_unit("us")
