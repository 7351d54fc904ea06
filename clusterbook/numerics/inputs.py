"""The one place where input is checked and turned into arrays.

Every array that leaves this file is a read-only copy, so the caller's own are never changed.
"""

import numbers
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from .arrays import Array, Data, Labels, Weights, blocks, frozen
from .frames import Names, by_name, check_rows_agree, index_of, names_of

if TYPE_CHECKING:
    from ..distances import Distance

MAX_CLUSTERS = 1_000
# Squares of sizes outside this range, summed with weights, would overflow or vanish.
SMALLEST, LARGEST = 1e-100, 1e100
LARGEST_UNSQUARED = 1e290  # leaves room for differences and their sums
OTHER_NAMES = {  # what other libraries call our distances
    "euclidean": "use 'ls' for its square, as ordinary k-means does, or 'l2' for the length itself",
    "sqeuclidean": "here it is called 'ls'",
    "manhattan": "here it is called 'l1'",
    "cityblock": "here it is called 'l1'",
    "chebyshev": "here it is called 'linf'",
}


@dataclass(frozen=True, eq=False)
class Problem:
    """Checked data, shape (m, n), with their weights, shape (m,), and a distance."""

    points: Array
    weights: Array
    distance: Distance
    flat: bool  # the caller gave plain numbers, not rows, and gets plain numbers back
    names: Names = None  # of the data's columns
    index: Any = None  # the row labels of pandas data

    def as_given(self, rows: Array) -> Any:
        """A point or rows of points, in the form in which the data came."""
        if not self.flat:
            return rows
        return float(rows[0]) if rows.ndim == 1 else rows[:, 0]


def checked_problem(data: Any, distance: Distance, weights: Any, any_scale: bool) -> Problem:
    """The data and weights, if they suit the distance."""
    values = as_numbers(data, "data")
    check_table(values.shape, "data")
    points, index = values.reshape(len(values), -1), index_of(data)
    if any_scale:
        check_at_most(points, "data", LARGEST_UNSQUARED)
    else:
        check_scale(points, "data")
    distance.check(points, "data")
    w = as_weights(weights, points if index is None else data)
    return Problem(points, w, distance, values.ndim == 1, names_of(data), index)


def check_table(shape: tuple[int, ...], name: str) -> None:
    """Refuse what is neither numbers on a line nor rows of them."""
    if len(shape) not in (1, 2):
        found = f"of shape {shape}" if shape else "a single number"
        if len(shape) == 3:
            found += f". For the pixels of an image, use .reshape(-1, {shape[2]})"
        raise ValueError(f"{name} must be numbers or a table with a row to a point, not {found}")


def as_numbers(values: Any, name: str) -> Array:
    """A non-empty array of finite floats, of any shape."""
    if isinstance(values, Set | Mapping):
        raise TypeError(
            f"{name} must be a list or an array, not a {type(values).__name__}: "
            "order and repeated values matter"
        )
    if isinstance(values, Iterator):
        raise TypeError(f"{name} must be a list or an array, not an iterator: put it in list(…)")
    if values is None:
        raise TypeError(f"{name} must be numeric, not None")
    if hasattr(values, "toarray"):
        raise TypeError(f"{name} is a sparse matrix: make it an array with .toarray()")
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} is ragged: all rows must have the same length") from None
    if array.size == 0:
        raise ValueError(f"{name} is empty: give at least one value")
    if array.dtype.kind not in "biuf":
        _check_real(values, array, name)
    try:
        array = np.array(array, dtype=float, order="C")
    except OverflowError:
        raise ValueError(f"{name} holds a number too large for floating point") from None
    _mark_hidden(values, array)
    if not np.isfinite(array).all():
        first = np.argwhere(~np.isfinite(np.atleast_1d(array)))[0]
        kind = "a missing" if np.isnan(np.atleast_1d(array)[tuple(first)]) else "an infinite"
        raise ValueError(f"{name} has {kind} value at row {first[0]} (counting from 0)")
    return frozen(array)


def _mark_hidden(values: Any, array: Array) -> None:
    """Put NaN where the values, or any of their rows, are masked: numpy's copy forgets that."""
    if hasattr(values, "mask") and isinstance(values, np.ndarray):
        array[np.ma.getmaskarray(values)] = np.nan
    elif isinstance(values, list | tuple) and array.ndim > 1:
        for i in (i for i, row in enumerate(values) if isinstance(row, np.ndarray)):
            _mark_hidden(values[i], array[i])


def _check_real(values: Any, array: np.ndarray, name: str) -> None:
    if array.dtype.kind in "mM":
        raise TypeError(f"{name} must be numbers, not dates or times: see cb.year_angle")
    cells, real = np.atleast_1d(np.asarray(values, dtype=object)), numbers.Real | Decimal | np.bool_
    if all(issubclass(kind, real) for kind in set(map(type, cells.flat))):
        return  # much quicker than asking each cell
    for place, value in np.ndenumerate(cells):
        if value is None or type(value).__name__ in ("NAType", "NaTType"):
            raise ValueError(f"{name} has a missing value at row {place[0]} (counting from 0)")
        if isinstance(value, list | tuple | np.ndarray):
            raise ValueError(f"{name} is ragged: all rows must have the same length")
        if not isinstance(value, real):
            raise TypeError(
                f"{name} must be numeric (real numbers), but row {place[0]} holds "
                f"{value!r:.40}, of type {type(value).__name__}"
            )


def as_shaped(values: Any, name: str, shape: tuple[int, ...], wanted: str) -> Array:
    """Numbers in just this shape, which `wanted` puts in words."""
    array = as_numbers(values, name)
    if array.shape != shape:
        raise ValueError(f"{name} must be {wanted}, not of shape {array.shape}")
    return array


def as_number(value: Any, name: str, *, positive: bool = False) -> float:
    """One finite number."""
    array = as_shaped(value, name, (), "a single number")
    if positive and array <= 0:
        raise ValueError(f"{name} must be positive, not {array:g}")
    return float(array)


def as_count(value: Any, name: str, low: int = 1, high: int | None = None) -> int:
    """A whole number from `low` to `high`; 1e6 is one."""
    is_real = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if not (is_real and abs(value) < np.inf and value % 1 == 0):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    count = int(value)
    if count < low or (high is not None and count > high):
        allowed = f"at least {low}" if high is None else f"from {low} to {high:,}"
        raise ValueError(f"{name} must be {allowed}, not {count:,}")
    return count


def as_weights(weights: Weights, data: Any) -> Array:
    """A weight for each row of the data, as they were given: none negative, not all zero."""
    m = len(data)
    if weights is None:
        return frozen(np.ones(m))
    w = as_shaped(weights, "weights", (m,), f"one number for each of the {m} points")
    check_rows_agree(index_of(data), weights, "weights")
    if w.min() < 0:
        raise ValueError(f"weights must not be negative, but row {w.argmin()} has {w.min():g}")
    if w.max() == 0:
        raise ValueError("weights are all zero: at least one must be positive")
    check_scale(w, "weights")
    return w


def as_centers(centers: Data, problem: Problem, name: str = "centers") -> Array:
    """Centres as rows, shape (k, n). A lone point is one centre. Columns are matched by name."""
    n, values = problem.points.shape[1], as_numbers(centers, name)
    rows = values.reshape(-1, 1) if n == 1 and values.ndim < 2 else np.atleast_2d(values)
    if rows.ndim > 2 or rows.shape[1] != n:
        raise ValueError(
            f"{name} must have {n} {'coordinates' if n > 1 else 'coordinate'} each, as the data "
            f"have, but the shape is {values.shape}"
        )
    check_at_most(rows, name)
    problem.distance.check(rows, name)
    return by_name(rows, centers, problem.names, name)


def as_new_points(new: Any, problem: Problem, name: str) -> Array:
    """More points like the data, shape (p, n). Of a table, the data's columns are taken."""
    if problem.names and (theirs := names_of(new)):
        if missing := [column for column in problem.names if column not in theirs]:
            raise ValueError(f"{name} lacks the data's columns {missing}: it has {list(theirs)}")
        new = new[[column for column in new.columns if str(column) in problem.names]]
    return as_centers(new, problem, name)


def numbered_labels(labels: Any) -> tuple[Any, Any]:
    """Labels as numbers, and their names in alphabetical order if they were text, else None."""
    cells = np.asarray(labels, dtype=None if hasattr(labels, "dtype") else object)
    if cells.dtype.kind not in "OUT" or not any(isinstance(x, str) for x in cells.flat):
        return labels, None
    for row, x in enumerate(cells.flat):
        if not isinstance(x, str):
            raise ValueError(f"labels are text, but row {row} (counting from 0) holds {x!r:.40}")
    names = np.array(sorted(set(cells.flat)), cells.dtype)  # np.unique would sort every label
    number = {name: j for j, name in enumerate(names)}
    return np.reshape([number[x] for x in cells.flat], cells.shape), frozen(names)


def as_labels(labels: Data, problem: Problem) -> Labels:
    """A cluster number 0, 1, …, k − 1 for each point, with no cluster empty."""
    given, m = numbered_labels(labels)[0], len(problem.points)
    values = as_shaped(given, "labels", (m,), f"one number for each of the {m} points")
    check_rows_agree(problem.index, labels, "labels")
    if (values % 1).any() or values.min() < 0 or values.max() >= m:
        raise ValueError("labels must be whole numbers 0, 1, …, k − 1, with k at most the points")
    whole = values.astype(np.intp)
    totals = np.bincount(whole, problem.weights)
    if totals.min() == 0:
        raise ValueError(
            f"labels leave cluster {totals.argmin()} empty: each of 0, 1, …, {len(totals) - 1} "
            "needs a point of positive weight"
        )
    return frozen(whole)


def as_k(k: Any, problem: Problem) -> int:
    """A number of clusters that the data have enough distinct points for."""
    k = as_count(k, "k, the number of clusters,", 1, MAX_CLUSTERS)
    seen: set[tuple[float, ...]] = set()
    # The first few points nearly always settle it.
    for rows in chain([slice(2 * k)], blocks(*problem.points.shape)):
        counted = problem.points[rows][problem.weights[rows] > 0]
        seen.update(map(tuple, problem.distance.canonical(counted).tolist()))
        if (distinct := len(seen)) >= k:
            return k
    there = "is only 1 distinct point" if distinct == 1 else f"are only {distinct} distinct points"
    which = "" if problem.weights.all() else " of positive weight"
    raise ValueError(f"{k} clusters need {k} distinct points, but there {there}{which}")


def as_result(result: Any, method: str, count: int, each: str, least: float = -np.inf) -> Array:
    """What a method of the reader's own distance returned: `count` numbers, none below `least`."""
    values = np.atleast_1d(np.squeeze(np.array(result, dtype=float)))
    if values.shape != (count,) or not np.isfinite(values).all():
        raise ValueError(
            f"{method} must return one finite number for each {each} ({count} here), "
            f"but returned {result!r:.60}"
        )
    if count and values.min() < least:
        raise ValueError(f"{method} returned {values.min():g}: no distance is negative")
    return values


def not_a_distance(given: Any, names: list[str]) -> Exception:
    """The error for what was given in place of a distance."""
    known = ", ".join(map(repr, names))
    if isinstance(given, str):
        advice = OTHER_NAMES.get(given.lower(), f"the known distances are {known}")
        return ValueError(f"unknown distance {given!r}: {advice}")
    if isinstance(given, type) and hasattr(given, "between"):
        return TypeError(f"distance must be an object, not a class: call {given.__name__}(…)")
    objects = "a cb.Circle, a cb.Bregman or an object of a subclass of cb.Distance"
    return TypeError(f"distance must be one of {known}, {objects}, not {given!r:.60}")


def check_inside(points: Array, name: str, low: float, high: float, divergence: str) -> None:
    """Refuse values outside the open interval on which a divergence is defined."""
    if points.min() <= low or points.max() >= high:
        row, column = np.argwhere((points <= low) | (points >= high))[0]
        positive = (low, high) == (0, np.inf)
        allowed = "positive (greater than 0)" if positive else f"between {low:g} and {high:g}"
        raise ValueError(
            f"for {divergence}, {name} must be strictly {allowed}, "
            f"but row {row} (counting from 0) has {points[row, column]:g}"
        )


def check_at_most(values: Array, name: str, most: float = LARGEST) -> None:
    """Refuse sizes that what follows could not hold."""
    if max(values.max(), -values.min()) > most:
        raise ValueError(f"{name} must be at most {most:g} in size: change units")


def check_scale(values: Array, name: str) -> None:
    """Refuse sizes whose squares floating point cannot hold."""
    size = max(values.max(), -values.min())
    if size > LARGEST or 0 < size < SMALLEST:
        raise ValueError(
            f"the largest size in {name} is {size:g}: "
            f"change units so that it is from {SMALLEST:g} to {LARGEST:g}"
        )
