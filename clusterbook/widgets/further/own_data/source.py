"""Where the reader's table came from, and the way back to its rows and cells as they were."""

import os
import warnings
from pathlib import Path
from typing import Any

import pandas as pd

from clusterbook.data import FOLDER
from clusterbook.files.reading import read_table
from clusterbook.files.reading.spelling import kind_of

SAMPLES = sorted({path.stem for path in FOLDER.glob("*.csv")} - {"outline"})  # the maps' coast


class File:
    """A file or a shipped sample. `code` reads its `table` again."""

    def __init__(self, path: str, reading: dict[str, Any]) -> None:
        if not isinstance(path, str):
            raise TypeError(f"give a file's name or a DataFrame, not a {type(path).__name__}")
        file, spelling = Path(os.path.expanduser(path)), repr(path)
        if path in SAMPLES and not file.is_file():
            file, spelling = FOLDER / f"{path}.csv", f"cb.data.FOLDER / '{path}.csv'"
        self.name, self.code = Path(path).name, f"cb.read_table({spelling}{as_arguments(reading)})"
        self.reading = reading
        self.table = self.read(file)
        self.content = file.read_bytes()  # the file may be edited before the labels are saved
        self.notes, self.left_out = self.table.attrs["notes"], self.table.attrs["left_out"]

    def read(self, source: Path | bytes, **options: Any) -> pd.DataFrame:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # they are the notes
            return read_table(source, **self.reading | options)

    def with_column(self, column: pd.Series) -> pd.DataFrame:
        """The table and this column, with the rows that reading left out back in their places."""
        table, absent = self.table.join(column), [line.row for line in self.left_out]
        if not absent:
            return table
        whole = self.read(self.content, keep_all=True)
        put_back = whole.loc[absent].dropna(axis=1, how="all")
        return pd.concat([table.set_axis(whole.index.delete(absent)), put_back]).sort_index()

    def as_it_came(self, column: pd.Series, keep_types: bool) -> pd.DataFrame:
        """The file's own text and this column; with `keep_types`, numbers and dates stay such.

        An amount such as 12% or 5 € stays text, since the number alone would say something else.
        """
        typed, text = self.with_column(column), self.read(self.content, keep_all=True, as_text=True)
        cells = text.astype(object).mask(text == "")
        if keep_types:
            values = typed[text.columns].astype(object)
            is_value = values.map(lambda cell: pd.notna(cell) and not isinstance(cell, str))
            cells = cells.mask(is_value & cells.map(is_bare_text), values)
        return cells.join(typed[column.name])


class Frame:
    """A DataFrame. Its `table`, like a file's, has text for names and numbered rows."""

    name, code = "DataFrame", "frame.reset_index(drop=True).rename(columns=str)"
    notes = left_out = ()

    def __init__(self, frame: pd.DataFrame, reading: dict[str, Any]) -> None:
        self.frame = frame.copy()
        self.table = self.frame.reset_index(drop=True).rename(columns=str).infer_objects()
        if reading:
            raise ValueError(f"{min(reading)}= is for reading a file, but this is a DataFrame")
        if self.table.columns.has_duplicates or frame.columns.nlevels > 1:
            raise ValueError(f"each column needs one name of its own: {list(frame.columns)}")

    def with_column(self, column: pd.Series) -> pd.DataFrame:
        return self.frame.assign(**{str(column.name): column.array})

    def as_it_came(self, column: pd.Series, keep_types: bool) -> pd.DataFrame:
        return self.with_column(column)


def is_bare_text(cell: Any) -> bool:
    return isinstance(cell, str) and kind_of(cell.strip()) != "amount"


def as_arguments(values: dict[str, Any]) -> str:
    """Keyword arguments, as they follow the first argument of a call."""
    return "".join(f", {name}={value!r}" for name, value in values.items())
