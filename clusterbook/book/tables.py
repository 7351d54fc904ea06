"""The book's tables, computed from its inputs or from the reader's."""

from typing import Any

import numpy as np

from ..distances import as_problem
from ..k_means import kmeans_steps
from ..numerics import Array, Labels, Table, as_count, as_k, as_numbers
from ..partitions import partition
from ..topics.counting import all_partitions, consecutive_partitions
from . import table_rows
from .examples import example
from .iterations import iteration_rows

# The m of the two tables that count; the example that each other table belongs to.
COUNTED = {"3.1": [5, 10, 50, 1200, 10**6], "3.4": [10, 30, 50]}
RUNS = {"3.2": "3.11", "3.3": "3.14"}
LISTINGS = {"3.5": "3.17", "3.6": "3.22", "3.7": "3.28"}
TRIALS = {"3.8": "3.46", "3.9": "3.47"}
RIVALS = {"3.32": "3.32", "3.33": "3.33", "3.36": "3.36"}
SOURCES = RUNS | LISTINGS | TRIALS | RIVALS
STARTS = {"labels": RUNS | RIVALS, "centers": RUNS | TRIALS}  # which tables take these
NUMBERS = tuple(sorted(COUNTED | SOURCES, key=lambda number: int(number[2:])))


def table(number: str, **changes: Any) -> Any:
    """A table of the book, computed, as a DataFrame with its rows and notation. Cells are text.

    Parameters
    ----------
    number : "3.1" to "3.9", or "3.32", "3.33", "3.36" for the results of those examples
    **changes : other inputs than the book's

        ================  ==============================================================
        3.1, 3.4          `m`, `k`: a number or a list each
        all the others    `data`, `k`, `distance`, `weights`
        3.2, 3.3          the start, `labels` or `centers`; without one, other data or
                          another k start from the sorted data cut into k equal parts
        3.8, 3.9          `centers`: the trial centres of one row, or a list of such
        3.32, 3.33, 3.36  `labels`: one partition, or a list of them
        ================  ==============================================================

    Examples
    --------
    >>> table("3.3")
    iteration  π₁      π₂   c₁  c₂  ℱ
    1          {0, 2}  {3}  1   3   2
    2          {0, 2}  {3}  1   3   2
    >>> table("3.6", data=[1, 2, 7], k=2)
    row  π₁      π₂      c₁   c₂   ℱ
    1    {1}     {2, 7}  1    4.5  0 + 5 = 5
    2    {1, 2}  {7}     1.5  7    1 + 0 = 1
    """
    from .frame import as_frame  # only this needs pandas

    return as_frame(compute(number, changes))


def compute(number: str, changes: dict[str, Any], places: int | None = None) -> Table:
    """A table without pandas, by default to as many decimals as suit the data."""
    changes = {name: value for name, value in changes.items() if value is not None}
    _check_names(number, changes)
    if number in COUNTED:
        ms = _whole_numbers(changes.get("m", COUNTED[number]), "m")
        ks = _whole_numbers(changes.get("k", [2, 3, 4, 5, 6, 8, 10]), "k")
        return table_rows.counts(ms, ks, consecutive=number == "3.4")

    book = example(SOURCES[number])
    data, weights = as_numbers(changes.get("data", book.data), "data"), changes.get("weights")
    distance: Any = changes.get("distance", book.distance)
    problem = as_problem(data, distance, weights)
    places = places or _places(problem.points)
    k: Any = changes.get("k", book.k)

    if number in LISTINGS:
        listed = all_partitions if number == "3.7" else consecutive_partitions
        return table_rows.listing(listed(data, k, distance, weights=weights), places)
    if number in RUNS:
        labels, centers = changes.get("labels"), changes.get("centers")
        if labels is None and centers is None:
            same = k == book.k and np.array_equal(data, book.data)
            labels = book.labels[0] if same else _equal_parts(problem.points, as_k(k, problem))
        steps = kmeans_steps(data, centers, distance, labels=labels, weights=weights)
        first = 0 if number == "3.2" else 1  # as the book numbers the rows
        rows = Table(*iteration_rows(steps, first, places=places, most=table_rows.MOST))
    elif number in TRIALS:
        starts = _several(changes.get("centers", book.centers), "centers", data.ndim)
        rows = table_rows.trials(data, starts, distance, problem.weights, places)
    else:
        if "labels" not in changes and len(data) != len(book.data):
            raise ValueError(f"table {number} compares given partitions: other data need labels=")
        given = _several(changes.get("labels", book.labels), "labels", 1)
        partitions = [partition(data, labels, distance, weights=weights) for labels in given]
        rows = table_rows.rivals(partitions, places, by_point=number == "3.36")

    found = sum(name.startswith("c") for name in rows.header)
    if changes.get("k", found) != found:
        raise ValueError(f"k is {k!r}, but the labels or centers make {found} clusters")
    return rows


def _check_names(number: str, changes: dict[str, Any]) -> None:
    if not isinstance(number, str) or number not in NUMBERS:
        raise ValueError(f"no table {number!r}: the tables are {', '.join(map(repr, NUMBERS))}")
    allowed = ["m", "k"] if number in COUNTED else ["data", "k", "distance", "weights"]
    allowed += [name for name, numbers in STARTS.items() if number in numbers]
    if unknown := [name for name in changes if name not in allowed]:
        raise TypeError(f"table {number} takes {', '.join(allowed)}, but not {unknown[0]}")


def _whole_numbers(values: Any, name: str) -> list[int]:
    return [as_count(x, name) for x in as_numbers(values, name).ravel().tolist()]


def _several(values: Any, name: str, ndim: int) -> Array:
    """A list of arrays with `ndim` axes each; a lone one is a list of one."""
    array = as_numbers(values, name)
    if array.ndim not in (ndim, ndim + 1):
        raise ValueError(
            f"{name} must be those of one row of the table, or a list of such, "
            f"to suit the data; the shape is {array.shape}"
        )
    return array[None] if array.ndim == ndim else array


def _places(points: Array) -> int:
    """Two decimals, and more for data that span less than 1."""
    span = np.ptp(points, axis=0).max()
    return int(np.clip(2 - np.floor(np.log10(span)), 2, 12)) if span else 2


def _equal_parts(points: Array, k: int) -> Labels:
    ranks = np.argsort(np.lexsort(points.T[::-1]))
    return ranks * k // len(points)
