"""Distance-like functions (Definition 2.1), each with its best representative (Definition 2.4).

A distance knows two things: how far a centre is from the data, and which centre is best for a
weighted set. Everything else in the package is written once on top of those two.
"""

from typing import Any

import numpy as np

from .numerics import Array, advance, divergences, inputs
from .numerics.clusters import distance_table, longest_tie
from .numerics.geometric_median import geometric_median
from .numerics.means import weighted_mean
from .numerics.medians import median


class Distance:
    """Subclass this and write `between` and `center`, and the new distance works everywhere.

    Examples
    --------
    >>> import clusterbook as cb
    >>> class Stretched(cb.Distance):
    ...     def between(self, center, points):
    ...         return ((points - center) ** 2) @ [1, 9]
    ...     def center(self, points, weights):
    ...         return weights @ points / weights.sum()
    >>> cb.assign([[0, 1], [2, 0]], [[0, 0], [2, 1]], Stretched()).tolist()
    [1, 0]
    """

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def between(self, center: Array, points: Array) -> Array:
        """d(center, a) for each row a of `points`: shapes (n,) and (m, n) give (m,)."""
        raise TypeError(f"{self!r} needs a method between(center, points)")

    def center(self, points: Array, weights: Array) -> Array:
        """A best representative: shapes (m, n) and (m,) give (n,)."""
        raise ValueError(
            f"the distance {self!r} has no method center(points, weights) to find a best "
            "representative: it can measure and assign, but not make centres"
        )

    def table(self, centers: Array, points: Array) -> Array:
        """The distance from every centre to every point, shape (k, m)."""
        advance(0)  # long work shows that it is alive
        return np.array([self.between(center, points) for center in centers])

    def tied_up_to(self, least: Array, points: Array) -> Array:
        """For each point, the largest distance that only rounding sets apart from `least`."""
        return least * (1 + 1e-12)

    def check(self, points: Array, name: str) -> None:
        """Raise a ValueError if a point is outside the domain; by default none is."""

    def canonical(self, points: Array) -> Array:
        """One spelling for each point, where it has several (370° and 10°)."""
        return points


class Metric(Distance):
    """A distance that obeys the triangle inequality, or is the square of one that does."""

    power = 1
    scipy_name: str  # of the same distance, for large tables

    def of_gaps(self, gaps: Array) -> Array:
        """The distance, from the gaps cₛ − aₛ; axis 0 runs over the features s."""
        raise NotImplementedError

    def between(self, center: Array, points: Array) -> Array:
        return self.table(center[None], points)[0]

    def table(self, centers: Array, points: Array) -> Array:
        return distance_table(self, centers, points)

    def length(self, d: Array) -> Array:
        """Distances as lengths, which obey the triangle inequality."""
        return np.sqrt(d) if self.power == 2 else d

    def tied_up_to(self, least: Array, points: Array) -> Array:
        return longest_tie(self.length(least), points) ** self.power


class LeastSquares(Metric):
    """The squared Euclidean distance; its representative is the mean (centroid)."""

    power, scipy_name = 2, "sqeuclidean"

    def of_gaps(self, gaps: Array) -> Array:
        return np.einsum("s...,s...->...", gaps, gaps)  # Σₛ gapsₛ²

    def center(self, points: Array, weights: Array) -> Array:
        return weighted_mean(points, weights)


class Manhattan(Metric):
    """The ℓ1 distance; its representative is the median of each coordinate."""

    scipy_name = "cityblock"

    def of_gaps(self, gaps: Array) -> Array:
        return np.abs(gaps).sum(axis=0)

    def center(self, points: Array, weights: Array) -> Array:
        return median(points, weights)


class Euclidean(Metric):
    """The ℓ2 distance; its representative is the geometric median."""

    scipy_name = "euclidean"

    def of_gaps(self, gaps: Array) -> Array:
        return np.sqrt(np.sum(gaps**2, axis=0))

    def center(self, points: Array, weights: Array) -> Array:
        return geometric_median(points, weights)


class Chebyshev(Metric):
    """The ℓ∞ distance, the largest difference in any coordinate; for assignment only."""

    scipy_name = "chebyshev"

    def of_gaps(self, gaps: Array) -> Array:
        return np.max(np.abs(gaps), axis=0)


class ItakuraSaito(Distance):
    """x/y − ln(x/y) − 1, from φ(x) = −ln x, (2.15); its representative is the harmonic mean."""

    def between(self, center: Array, points: Array) -> Array:
        return divergences.itakura_saito(center, points).sum(axis=1)

    def center(self, points: Array, weights: Array) -> Array:
        return divergences.harmonic_mean(points, weights)

    def check(self, points: Array, name: str) -> None:
        inputs.check_inside(points, name, 0, np.inf, "the Itakura-Saito divergence")


class KullbackLeibler(Distance):
    """x ln(x/y) − x + y, from φ(x) = x ln x, (2.16); its representative is the geometric mean."""

    def between(self, center: Array, points: Array) -> Array:
        return divergences.kullback_leibler(center, points)

    def center(self, points: Array, weights: Array) -> Array:
        return divergences.geometric_mean(points, weights)

    def check(self, points: Array, name: str) -> None:
        if name == "data" or points.min() < 0:  # a centre may be 0, a datum may not
            inputs.check_inside(points, name, 0, np.inf, "the Kullback-Leibler divergence")


class Own(Distance):
    """The reader's own distance, watched so that a slip in it is named where it happens."""

    def __init__(self, inner: Distance) -> None:
        self.inner = inner

    def __repr__(self) -> str:
        return repr(self.inner)

    def between(self, center: Array, points: Array) -> Array:
        d = self.inner.between(center, points)
        return inputs.as_result(d, f"{self!r}.between", len(points), "point", least=0)

    def center(self, points: Array, weights: Array) -> Array:
        c = self.inner.center(points, weights)
        return inputs.as_result(c, f"{self!r}.center", points.shape[1], "feature")

    def check(self, points: Array, name: str) -> None:
        self.inner.check(points, name)

    def canonical(self, points: Array) -> Array:
        return self.inner.canonical(points)


NAMED: dict[str, Distance] = {
    "ls": LeastSquares(),
    "l1": Manhattan(),
    "l2": Euclidean(),
    "linf": Chebyshev(),
    "itakura-saito": ItakuraSaito(),
    "kl": KullbackLeibler(),
}


def as_distance(distance: Any) -> Distance:
    """The distance of that name, or the reader's own with its answers checked."""
    if isinstance(distance, str) and distance.lower() in NAMED:
        return NAMED[distance.lower()]
    if not isinstance(distance, Distance):
        raise inputs.not_a_distance(distance, list(NAMED))
    return distance if type(distance).__module__.startswith("clusterbook.") else Own(distance)


def as_problem(
    data: Any, distance: str | Distance, weights: Any, *, any_scale: bool = False
) -> inputs.Problem:
    """Check what nearly every function takes. `any_scale` is for those that square nothing."""
    return inputs.checked_problem(data, as_distance(distance), weights, any_scale)
