"""A table, the choices made about it, and the clusterings that follow from them."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import clusterbook as cb
from clusterbook.distances import as_problem
from clusterbook.figures import View, stages
from clusterbook.files.saving import table_file
from clusterbook.files.writing import save_together
from clusterbook.numerics import Array

from ...live import Explorer, pictures
from .source import File, Frame

DISTANCES = {"least squares": "ls", "ℓ₁": "l1", "ℓ₂": "l2"}
MAX_FEATURES = 100
SECONDS_IN_A_YEAR = 365.2425 * 24 * 3600


@dataclass(eq=False, repr=False)
class Study:
    """`features`, `weights` and `date` name columns. Without features, the dates are clustered.

    `complete` says which rows can be clustered. `values` are their features in their own units,
    `points` are those as they are clustered, and `w` their weights, if any. Of many points, figures
    show only those numbered in `drawn`, and say so with `note`.
    """

    source: File | Frame
    features: list[str]
    weights: str | None
    date: str | None
    rescale: bool
    distance: str
    found: dict[tuple[int, bool], cb.Partition] = field(default_factory=dict)
    is_outdated: bool = False  # the form on the screen has changed, and gave no study since

    def __post_init__(self) -> None:
        self.table = self.source.table
        self._check_choices()
        self.names = self.features or [str(self.date)]
        self.needed = list(dict.fromkeys(filter(None, [*self.names, self.weights])))
        self.complete = self.table[self.needed].notna().all(axis=1).to_numpy()
        if not self.complete.any():
            raise ValueError("every row lacks one of the chosen values: choose fewer columns")
        rows = self.table.loc[self.complete, self.needed]
        self.values = self._values_of(rows)
        self.points = cb.rescale(self.values, like=self.values) if self.rescale else self.values
        self.w = rows[self.weights].to_numpy(float) if self.weights else None
        self.axis_names = [f"{name}, rescaled" if self.rescale else name for name in self.names]
        self.drawn, self.note = View.sample(len(rows)), View.note(len(rows))
        as_problem(self.points, self.distance, self.w)

    def _values_of(self, rows: pd.DataFrame) -> Array:
        if self.features:
            return rows[self.features].to_numpy(float)
        return 1970 + rows[self.names].to_numpy("datetime64[s]").astype(float) / SECONDS_IN_A_YEAR

    def _check_choices(self) -> None:
        numbers, dates = columns_of(self.table)
        if not numbers and not dates:
            raise ValueError(
                f"{self.source.name} has no column of numbers or dates, so there is nothing to "
                "cluster. One word among numbers, such as a unit, makes the whole column text"
            )
        if self.date and self.date not in dates:
            raise ValueError(f"{self.date!r} is not among the columns of dates: {dates}")
        if len(self.features) > MAX_FEATURES or not (self.features or self.date):
            raise ValueError(f"choose from 1 to {MAX_FEATURES} features, or a column of dates")
        if self.distance not in DISTANCES.values():
            raise ValueError(f"distance must be 'ls', 'l1' or 'l2' here, not {self.distance!r}")
        for name in filter(None, [*self.features, self.weights]):
            if name not in numbers:
                raise ValueError(f"{name!r} is not among the columns of numbers: {numbers}")
            x = self.table[name].to_numpy(float, na_value=np.nan)
            if (bad := np.isinf(x) | ((name == self.weights) & (x < 0))).any():
                raise ValueError(
                    f"row {bad.argmax() + 1:,} has {x[bad][0]:g} for {name!r}, but a value must be "
                    f"finite and a weight at least 0: correct it, or give missing=[{x[bad][0]:g}]"
                )

    def events(self) -> dict[str, Any]:
        """The arguments for a Burn diagram of the rows that have a date, and a weight if needed."""
        if not self.date:
            raise ValueError("no date column is chosen: choose one in the form")
        rows = self.table.dropna(subset=[self.date, *filter(None, [self.weights])])
        return {"dates": rows[self.date], "weights": rows[self.weights] if self.weights else None}

    def for_stepping(self) -> dict[str, Any]:
        """The arguments with which the k-means explorer runs on these data."""
        data = pd.DataFrame(self.points, columns=self.axis_names)
        return {"data": data, "distance": self.distance, "weights": self.w}

    def best(self, k: int) -> cb.Partition:
        """The best k-partition found. It is kept, so interrupted work goes on where it stopped."""
        if (k, self.rescale) not in self.found:
            best = cb.best_partition(self.points, k, self.distance, weights=self.w)
            self.found[k, self.rescale] = best
        return self.found[k, self.rescale]

    def centers(self, k: int) -> Array:
        """The best centres, in the features' own units."""
        c = self.best(k).centers
        return self.values.min(axis=0) + c * np.ptp(self.values, axis=0) if self.rescale else c

    def view(self, centers: Array) -> View:
        """The same axes for every figure, with room for these centres."""
        if len(self.names) == 1:
            return View.of(self.points, centers, self.axis_names)
        view = View.of(self.points, self.points[:1], self.axis_names)
        shown = view.project(np.vstack([self.points[self.drawn], centers]))
        return replace(view, box=stages.box_around(shown, 0.06, shape=1.6))

    @property
    def label_name(self) -> str:
        """A name for the new column that the table does not use yet."""
        names = ("cluster", *(f"cluster ({j})" for j in range(2, self.table.shape[1] + 2)))
        return next(name for name in names if name not in self.table)

    def _labels(self, k: int) -> pd.Series:
        labels = pd.Series(self.best(k).labels + 1, self.table.index[self.complete], "Int64")
        return labels.reindex(self.table.index).rename(self.label_name)

    def labelled(self, k: int) -> pd.DataFrame:
        """The whole table with each row's cluster, 1 to k; empty for a row that was left out."""
        return self.source.with_column(self._labels(k))

    def predict(self, new: Any, k: int) -> pd.Series:
        """The cluster, 1 to k, of each row of a table in the data's own units; empty at a gap."""
        new = pd.DataFrame(new).rename(columns=str)
        if missing := [name for name in self.names if name not in new]:
            raise ValueError(f"the new rows lack the columns {missing}")
        labels = pd.Series(pd.NA, new.index, "Int64", self.label_name)
        if (complete := new[self.names].notna().all(axis=1).to_numpy()).any():
            values = self._values_of(new[complete])
            points = cb.rescale(values, like=self.values) if self.rescale else values
            labels[complete] = self.best(k).predict(points) + 1
        return labels

    def preview(self, k: int) -> cb.Table:
        """The first rows of the labelled table."""
        return first_rows(self.labelled(k).reset_index(drop=True))

    def left_out(self, most: int = 6) -> cb.Table:
        """The first rows that lack a chosen value."""
        return first_rows(self.table[~self.complete], most)

    def save(self, k: int, figure: Explorer, name: str | Path) -> None:
        """Write the labelled table and, as PNG, the figure of this study for this k."""
        if self.is_outdated:
            raise ValueError("the form has changed: run the cells below it again, then save")
        print(f"Saving {self.source.name} with its clusters for k = {k}…", flush=True)
        if "study" in figure.state.values:  # it may be left from an earlier run of its cell
            figure = figure if figure["study"] is self else figure.opener(self, k)
            figure.set(k=k)
        path = Path(name)
        table = self.source.as_it_came(self._labels(k), keep_types=path.suffix.lower() == ".xlsx")
        picture = {path.with_suffix(".png"): pictures.picture(figure, "png")}
        saved = save_together({path: table_file(table, path)} | picture)
        print(f"Saved {saved[0]} and {saved[1]}.")

    def code(self, k: int, *, predict: bool = False) -> str:
        """A few lines that repeat the result without the notebook, and can `predict` new rows."""
        values = "rows[features]"
        if not self.features:
            values += ".to_numpy('datetime64[s]').astype(float)"
        points = f"cb.rescale({values})" if self.rescale else values
        needed = f"[*features, {self.weights!r}]" if self.weights else "features"
        weights = f", weights=rows[{self.weights!r}]" if self.weights else ""
        lines = (
            f"import clusterbook as cb\n\ntable = {self.source.code}\n"
            f"features = {self.names!r}\n"
            f"rows = table.dropna(subset={needed})\n"
            f"best = cb.best_partition({points}, {k}, {self.distance!r}{weights})\n"
            f"table.loc[rows.index, {self.label_name!r}] = best.labels + 1"
        )
        new = values.replace("rows", "new")
        new = f"cb.rescale({new}, like={values})" if self.rescale else new
        more = f"\n\n\ndef cluster_of(new):\n    return best.predict({new}) + 1"
        return lines + more if predict else lines

    def __repr__(self) -> str:
        """What is clustered, and what is left out."""
        m, unread = len(self.table) + len(self.source.left_out), self.source.left_out
        words = f"Clustering {len(self.points):,} of {m:,} rows by {', '.join(self.names)}"
        words += f", weighted by {self.weights}." if self.weights else "."
        if not self.features:
            words += " No column of numbers is a feature, so the dates count, in years."
        if self.date and (undated := self.table[self.date].isna().sum()):
            words += f" Rows without a date, not in the Burn diagram: {undated:,}."
        left = m - len(self.points)
        words += f" Rows left out: {left:,}." if left else " None is left out."
        lacking = self.table[self.needed].isna().sum()
        if counts := [f"{name} in {n:,}" for name, n in lacking.items() if n]:
            words += f" Missing: {', '.join(counts)}."
        if unread:
            reasons = "; ".join(dict.fromkeys(line.reason for line in unread))
            words += f" Not read as data: {len(unread):,} ({reasons})."
            words += " To read them too, give keep_all=True."
        return words


def columns_of(table: pd.DataFrame) -> tuple[list[str], list[str]]:
    """The names of the columns of numbers, and of those of dates."""
    numbers = [name for name in table if table[name].dtype.kind in "iuf"]
    return numbers, [name for name in table if table[name].dtype.kind == "M"]


class Preview(cb.Table):
    """Rows of the reader's table, set smaller so that the last column is on the screen too."""

    def _repr_html_(self) -> str:
        return f'<div style="font-size: 0.8em">{super()._repr_html_()}</div>'


def first_rows(table: pd.DataFrame, most: int = 5) -> cb.Table:
    """Rows with their numbers, from 1. Unlike pandas' own display, it sets no $…$ as a formula."""

    def cell(value: Any) -> str:
        if pd.isna(value) is True:
            return ""
        return f"{value:.10g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")

    rows = [[i + 1, *map(cell, row)] for i, *row in table.head(most).itertuples(name=None)]
    more = [["…", *[""] * table.shape[1]]] if len(table) > most else []
    return Preview(["row", *table.columns], rows + more)
