"""Summary statistics that add up: a count, a mean, and central moments of order two and three."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...numerics import Array, Data, Names, as_count, as_numbers, frozen, names_of
from ...numerics.notation import Table, Tabular, indexed
from .chunks import add_up, check_names, check_width

MAX_FEATURES = 1_000
MAX_THIRD_FEATURES = 50  # third moments take n³ numbers, and about n³/3 products for each row
LARGEST = 1e50  # objective (8) is a fourth power of the data


@dataclass(frozen=True, eq=False, repr=False)
class Moments(Tabular):
    """All that Lipovetsky's method knows of the data. `a + b` pools two sets of rows.

    Make one with `Moments.of` or `Moments.from_covariance`.

    Attributes
    ----------
    count : int
    mean : shape (n,)
    scatter : shape (n, n)
        S_tot, the sum of (x − mean)(x − mean)ᵀ over the rows, not divided by anything.
    third : shape (n, n, n), or None
        The same sum with three factors. None for a covariance matrix, or above 50 features.
    names : the names of the features, if the data had any

    Examples
    --------
    >>> pooled = Moments.of([[0, 0], [2, 0]]) + Moments.of([[4, 3]])
    >>> pooled.count, pooled.mean.tolist(), pooled.scatter.round(9).tolist()
    (3, [2.0, 1.0], [[8.0, 6.0], [6.0, 6.0]])
    """

    count: int
    # The mean is kept as origin + offset, or far from zero its rounding would spoil the pooling.
    origin: Array
    offset: Array
    scatter: Array
    third: Array | None
    names: Names

    def __post_init__(self) -> None:
        for array in (self.origin, self.offset, self.scatter, self.third):
            if array is not None:
                frozen(array)

    @property
    def mean(self) -> Array:
        return frozen(self.origin + self.offset)

    @staticmethod
    def of(data: Any) -> Moments:
        """Gather the moments in one pass, a block of rows at a time.

        Parameters
        ----------
        data : shape (m,) or (m, n)
            A list, an array, a memory map, a pandas object, a Dask array, or an iterator of
            tables such as ``pandas.read_csv(path, chunksize=100_000)``.

        Examples
        --------
        >>> Moments.of([1, 2, 6])
        3 rows  mean  scatter with x₁
        x₁      3     14
        """
        return add_up(_of_rows, data)

    @staticmethod
    def from_covariance(count: int, mean: Data, covariance: Data) -> Moments:
        """From a published summary. The covariance has the divisor count − 1, as `numpy.cov` has.

        Examples
        --------
        >>> Moments.from_covariance(11, [5, 0], [[2, 1], [1, 3]]).scatter.tolist()
        [[20.0, 10.0], [10.0, 30.0]]
        """
        count = as_count(count, "count", 2, 10**18)
        center = np.atleast_1d(as_numbers(mean, "mean"))
        matrix = np.atleast_2d(as_numbers(covariance, "covariance"))
        if center.ndim != 1 or matrix.shape != (len(center), len(center)):
            raise ValueError(
                "mean must have shape (n,) and covariance the square shape (n, n), "
                f"not {center.shape} and {matrix.shape}"
            )
        if hasattr(mean, "to_frame"):  # a pandas Series
            check_names(names_of(mean.to_frame().T), names_of(covariance))
        _check_size(np.array([center, np.sqrt(np.abs(matrix).max(axis=0))]))
        _check_covariance(matrix)
        scatter = (count - 1) * (matrix + matrix.T) / 2
        return Moments(count, center, np.zeros_like(center), scatter, None, names_of(covariance))

    def __add__(self, other: Moments) -> Moments:
        if not isinstance(other, Moments):
            return NotImplemented
        check_width(len(self.origin), len(other.origin), "ones to be pooled with them")
        check_names(self.names, other.names)
        a, b, count = self.count, other.count, self.count + other.count
        gap = (other.origin - self.origin) + (other.offset - self.offset)
        # Identity (7) for two clusters: within each, plus between the two.
        scatter = self.scatter + other.scatter + a * b / count * np.outer(gap, gap)
        third = None
        if self.third is not None and other.third is not None:
            cross = a / count * other.scatter - b / count * self.scatter
            cross += a * b * (a - b) / (3 * count**2) * np.outer(gap, gap)
            t = np.multiply.outer(gap, cross)
            third = self.third + other.third + t + t.transpose(1, 0, 2) + t.transpose(1, 2, 0)
        offset = self.offset + b / count * gap
        return Moments(count, self.origin, offset, scatter, third, self.names or other.names)

    def __radd__(self, other: int) -> Moments:
        """`sum` starts from 0."""
        return self if isinstance(other, int) and other == 0 else NotImplemented

    @property
    def features(self) -> tuple[str, ...]:
        """What tables call the features."""
        return self.names or tuple(indexed("x", j) for j in range(len(self.origin)))

    def _table(self) -> Table:
        shown = self.features if len(self.features) <= 8 else ()  # a wide matrix helps nobody
        header = [f"{self.count:,} rows", "mean", *(f"scatter with {name}" for name in shown)]
        rows = zip(self.features, self.mean, *self.scatter[: len(shown)], strict=True)
        return Table(header, rows)


def _of_rows(rows: Array, names: Names) -> Moments:
    """The moments of one checked block."""
    _check_size(rows)
    d = rows.T.copy()  # a feature to a row is the faster layout
    origin = d.mean(axis=1)
    d -= origin[:, None]
    offset = d.mean(axis=1)
    d -= offset[:, None]
    n, third = len(d), None
    if n <= MAX_THIRD_FEATURES:
        third = np.empty((n, n, n))
        for i in range(n):  # by symmetry, only entries whose least index is i are new
            third[i, i:, i:] = third[i:, i, i:] = third[i:, i:, i] = (d[i] * d[i:]) @ d[i:].T
    return Moments(len(rows), origin, offset, d @ d.T, third, names)


def _check_size(rows: Array) -> None:
    as_count(rows.shape[1], "the number of features (columns)", 1, MAX_FEATURES)
    if max(rows.max(), -rows.min()) > LARGEST:
        raise ValueError(f"moments need values of size at most {LARGEST:g}: change units")


def _check_covariance(matrix: Array) -> None:
    """Judge it in each feature's own units, so that a large feature hides no fault in a small."""
    spread = np.sqrt(np.abs(matrix.diagonal()))
    units = np.outer(spread, spread)
    if (lopsided := np.abs(matrix - matrix.T) > 1e-6 * units).any():
        i, j = np.argwhere(lopsided)[0]
        raise ValueError(
            f"covariance must be symmetric, but entry [{i}, {j}] is {matrix[i, j]:g} "
            f"and entry [{j}, {i}] is {matrix[j, i]:g}"
        )
    too_large = (np.abs(matrix) > 2 * units).any()  # and dividing by the units might overflow
    if too_large or np.linalg.eigvalsh(matrix / np.where(units > 0, units, 1))[0] < -1e-6:
        raise ValueError(
            "covariance must be positive semi-definite, but it gives some direction a negative "
            "variance, which no data can have: look for a misprint, or for too few digits"
        )
