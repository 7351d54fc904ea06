"""From a column of text to numbers or dates. The whole column decides, never one cell."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from .cells import (
    DATE,
    EITHER_ORDER,
    GAPS,
    MISSING,
    NUMBER,
    Stored,
    is_number,
    is_value,
    is_word,
    iso_dates,
)
from .remarks import Remarks, quoted

# A million numbers have few shapes, such as 11.01, and a shape says as much as its numbers.
SHAPE = str.maketrans("23456789", "11111111")
CODE = re.compile(r"0\d{2,}|\d{16,}")  # 007 and long serial numbers would lose digits


class NotValues(Exception):
    """A column looks like numbers or dates, but must stay text. The message says why."""


@dataclass
class Column:
    """The cells of a column, with their line numbers for messages."""

    name: str
    cells: np.ndarray
    lines: np.ndarray
    missing: frozenset[str]  # the reader's own marks for a missing value

    @cached_property
    def present(self) -> np.ndarray:
        """Which cells are not missing."""
        absent = MISSING | self.missing
        return np.array([cell not in absent for cell in self.cells.tolist()], bool)

    def written(self) -> list[str]:
        """The cells that are not missing."""
        return self.cells[self.present].tolist()

    @cached_property
    def shapes(self) -> set[str] | None:
        """The shapes of the typed numbers, or None if a cell is no number."""
        typed = [cell for cell in self.written() if not isinstance(cell, Stored)]
        if not all(map(is_number, typed[:10])):
            return None
        shapes = "\n".join(typed).translate(SHAPE).split("\n") if typed else []
        if len(shapes) > len(typed):  # a cell has several lines
            return None
        return set(shapes) if all(map(is_number, set(shapes))) else None

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that some cell shows beyond doubt: 1,5 does, 1,500 does not."""
        # "3." is third, in many languages, and says nothing of decimals.
        shapes = {shape.rstrip(".,") for shape in self.shapes or ()}
        others = {".": NUMBER[","], ",": NUMBER["."]}
        return {mark for mark, other in others.items() if not all(map(other.fullmatch, shapes))}

    def place(self, i: int) -> str:
        """Where the i-th cell that is not missing stands, and what it holds."""
        return f"line {self.lines[self.present][i]} has {quoted([self.written()[i]])}"


def convert(
    column: Column, marks: dict[str, str], dayfirst: bool | None, remarks: Remarks
) -> pd.Series:
    """Numbers if all cells are numbers, dates if all are dates, and otherwise the text as typed."""
    try:
        if column.shapes is not None:
            return _numbers(column, marks, remarks)
        return _dates(column, dayfirst, remarks)
    except NotValues as reason:
        if str(reason):
            remarks.warn(f"The column {column.name!r} is kept as text: {reason}.")
    absent = column.missing | {""}
    cells = column.cells.tolist()
    texts = {cell: unicodedata.normalize("NFC", str(cell)) for cell in set(cells) - absent}
    return pd.Series([texts.get(cell, np.nan) for cell in cells])


def _numbers(column: Column, marks: dict[str, str], remarks: Remarks) -> pd.Series:
    """`marks` says which decimal mark to assume for 1.234, under ".", and for 1,234, under ","."""
    written, shapes = column.written(), column.shapes or set()
    if any(map(CODE.fullmatch, shapes)) and all(map(str.isdigit, shapes)):
        i = next(i for i, cell in enumerate(written) if CODE.fullmatch(cell))
        raise NotValues(f"{column.place(i)}, a code that would lose digits as a number")
    if len(column.marks) == 2:  # some cells were typed with a point and some with a comma
        doubtful = {s for s in shapes if _either(s) or s.count(".") + s.count(",") > 1}
    else:
        doubtful = set() if column.marks else set(filter(_either, shapes))
    assumed = {marks.get("," if "," in shape else ".") for shape in doubtful}
    if doubtful and (None in assumed or len(assumed) > 1 or column.marks):
        i = next(i for i, cell in enumerate(written) if cell.translate(SHAPE) in doubtful)
        if column.marks:
            raise NotValues(f"it mixes decimal points and commas, and {column.place(i)}")
        raise ValueError(
            f"in the column {column.name!r}, {column.place(i)}, which is ambiguous: the mark may "
            "be decimal or stand between thousands. Name the decimal mark: decimal=',' or '.'"
        )
    decimal = column.marks or assumed
    plain = {mark: "." if mark in decimal else "" for mark in ".,"} | dict.fromkeys(GAPS, "")
    text = "\n".join(written).translate(str.maketrans({**plain, "−": "-"}))
    values = np.full(len(column.cells), np.nan)
    values[column.present] = [
        float(cell if isinstance(cell, Stored) else number)
        for cell, number in zip(written, text.splitlines(), strict=True)
    ]
    codes = [float(mark) for mark in column.missing if re.fullmatch(r"-?\d+(\.\d+)?", mark)]
    values[np.isin(values, codes)] = np.nan  # -999 also stands for -999,0
    if doubtful and assumed.isdisjoint("".join(doubtful)):
        remarks.note(f"In {column.name!r}, the mark is read as standing between thousands.")
    whole = (np.abs(values) < 2**53).all() and (values == values.round()).all()
    return pd.Series(values.astype(np.int64) if whole else values)


def _either(shape: str) -> bool:
    """Whether a number has two readings, as 1,234 has."""
    return bool({".", ","} & set(shape)) and all(p.fullmatch(shape) for p in NUMBER.values())


def _dates(column: Column, dayfirst: bool | None, remarks: Remarks) -> pd.Series:
    written = column.written()
    if not all(map(DATE.fullmatch, written)):
        raise NotValues(_stray(column))
    open_order = dayfirst is None and any(map(EITHER_ORDER.match, written))
    orders: list[bool | None] = [True, False] if open_order else [dayfirst]
    spellings = [iso_dates(written, order) for order in orders]
    readings = [pd.to_datetime(s, format="ISO8601", utc=True, errors="coerce") for s in spellings]
    best, *other = sorted(readings, key=lambda dates: dates.isna().sum())
    if best.hasnans:
        raise NotValues(f"{column.place(best.isna().argmax())}, which is no date like the others")
    if other and not other[0].hasnans and (best != other[0]).any():
        raise ValueError(
            f"in the column {column.name!r}, {column.place((best != other[0]).argmax())}, which is "
            "ambiguous: no date shows whether the day or the month comes first. "
            "Give dayfirst=True or dayfirst=False"
        )
    zoned = np.array([text[-1] == "Z" or "+" in text or "-" in text[10:] for text in spellings[0]])
    if zoned.any() and not zoned.all():
        raise NotValues(f"some times have a zone, but {column.place(int(zoned.argmin()))}")
    if not re.search(r"\d{4}", written[0].split(":")[0]):
        remarks.warn(
            f"The years in {column.name!r} have two digits, and are read as 1969 to 2068: "
            f"{column.place(0)}, which became {best[0]:%Y-%m-%d}."
        )
    dates = pd.Series(
        best if zoned.any() else best.tz_localize(None), np.flatnonzero(column.present)
    )
    return dates.dt.as_unit("us").reindex(range(len(column.cells)))


def _stray(column: Column) -> str:
    """The cell that keeps a column of values from being read; nothing for a column of words."""
    written = column.written()
    sample = written[:: len(written) // 200 + 1]
    if 3 * sum(map(is_value, sample)) < sum(map(is_word, sample)):
        return ""
    numbers = sum(map(is_number, sample)) >= sum(bool(DATE.fullmatch(cell)) for cell in sample)
    fits, kind = (is_number, "number") if numbers else (DATE.fullmatch, "date")
    i = next(i for i, cell in enumerate(written) if not fits(cell))
    return (
        f"{column.place(i)}, which is no {kind}. "
        f"Correct it, or if it means that a value is missing, give missing=[{written[i][:50]!r}]"
    )
