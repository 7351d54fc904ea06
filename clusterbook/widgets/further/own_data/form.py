"""The choices about a table: which it is, how it is read, and what is clustered."""

from inspect import signature
from os import PathLike, fspath
from typing import Any

import pandas as pd

from clusterbook.files.reading import read_table

from .source import File, Frame, as_arguments
from .study import MAX_FEATURES, Study, columns_of, first_rows

READING = [name for name in signature(read_table).parameters if name not in ("path", "as_text")]
COLUMNS = ("features", "weights", "date")
METHOD = {"rescale": True, "distance": "ls"}
type Given = Study | pd.DataFrame | None  # what a figure takes


class Form:
    """The reader's choices, and the study that they give or the reason why they give none.

    `given` holds what the reader chose, and `choices` the same with the usual ones filled in.
    """

    def __init__(self, path: Any, **choices: Any) -> None:
        self.given: dict[str, Any] = dict(METHOD)
        self.outcome: Study | Exception
        self.source: File | Frame | None = None
        self.set(path=path, **choices)

    def study(self) -> Study:
        """The data as they are now chosen."""
        if isinstance(self.outcome, Exception):
            raise self.outcome.with_traceback(None)
        return self.outcome

    def set(self, **changes: Any) -> None:
        """Change choices as the form would. A new table starts afresh."""
        allowed = ("path", *COLUMNS, *METHOD, *READING)
        if unknown := changes.keys() - set(allowed):
            raise TypeError(f"there is no choice {unknown.pop()!r}: use {', '.join(allowed)}")
        kept = {name: self.given[name] for name in METHOD} if "path" in changes else self.given
        given = choices = kept | with_text_names(changes)
        if changes.keys() == {"weights"} and len(features := given.get("features", [])) > 1:
            given["features"] = [name for name in features if name != given["weights"]]
        source = self.source
        outcome: Study | Exception
        try:
            if source is None or changes.keys() & {"path", *READING}:
                source, path = None, given["path"]
                kind = Frame if isinstance(path, pd.DataFrame) else File
                source = kind(path, reading_of(given))
            choices = usual_columns(source.table, given.get("weights")) | given
            outcome = Study(source, **{name: choices[name] for name in (*COLUMNS, *METHOD)})
        except (ValueError, TypeError, OSError) as error:
            outcome = error
        # All at once, so that an interrupt leaves the form as it was.
        self.given, self.choices, self.source, self.outcome = given, choices, source, outcome

    def code(self) -> str:
        """The line that opens the form as it now stands."""
        path = "frame" if isinstance(self.given["path"], pd.DataFrame) else repr(self.given["path"])
        chosen = {name: self.choices[name] for name in (*COLUMNS, *METHOD) if name in self.choices}
        return f"cb.widgets.own_data({path}{as_arguments(reading_of(self.given) | chosen)})"

    def summary(self) -> list[Any]:
        """What was read: sentences, and a table of the first rows."""
        if self.source is None:
            return []
        m, n = self.source.table.shape
        size = f"{self.source.name}: {m:,} rows and {n:,} columns."
        return [size, *self.source.notes, first_rows(self.source.table)]

    def __repr__(self) -> str:
        return "\n".join(map(str, self.summary() or [self.outcome]))


def as_study(data: Given) -> Study:
    """A study as it is, a DataFrame with the form's usual choices, or else the penguins."""
    if not isinstance(data, Study | pd.DataFrame | None):
        raise TypeError("give a DataFrame, or a study: cb.widgets.own_data('table.csv').study()")
    if isinstance(data, pd.DataFrame) and data.select_dtypes("number").shape[1] > MAX_FEATURES:
        raise ValueError(f"choose up to {MAX_FEATURES} features, in cb.widgets.own_data(frame)")
    return data if isinstance(data, Study) else Form("penguins" if data is None else data).study()


def with_text_names(changes: dict[str, Any]) -> dict[str, Any]:
    """The same choices, with the file and the columns named by text."""
    names = {key: str(changes[key]) for key in ("weights", "date") if changes.get(key) is not None}
    if isinstance(changes.get("path"), PathLike):
        names["path"] = fspath(changes["path"])
    if "features" not in changes:
        return changes | names
    features = pd.Series(changes["features"]).map(str).unique()  # one name, or several
    return changes | names | {"features": list(features)}


def reading_of(choices: dict[str, Any]) -> dict[str, Any]:
    """The arguments for `read_table` that are given."""
    return {name: choices[name] for name in READING if choices.get(name) not in (None, "", [])}


def usual_columns(table: pd.DataFrame, weights: str | None) -> dict[str, Any]:
    """The features are the numbers with few gaps, but not the weights or a count of the rows."""
    numbers, dates = columns_of(table)
    full = [name for name in numbers if table[name].notna().mean() >= 0.9 and name != weights]
    alone = len(numbers + dates) == 1
    features = [name for name in full if alone or not table[name].diff()[1:].eq(1).all()]
    if not features and not dates:
        features = numbers
    return {"features": features[:MAX_FEATURES], "weights": None, "date": next(iter(dates), None)}
