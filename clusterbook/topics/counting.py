"""Counting and listing k-partitions: all (Theorem 3.2), or consecutive (Proposition 3.16)."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations, pairwise
from math import comb, factorial, lgamma, log, log2, sqrt

import numpy as np

from ..distances import Distance, as_problem
from ..numerics import Array, Data, Labels, Weights, advance, frozen, long_work
from ..numerics.inputs import Problem, as_count, as_k
from ..partitions import Partition
from .circle import Circle

Split = Sequence[Sequence[int]]  # the row numbers of each cluster
MAX_POINTS = 10**9  # up to here a logarithm keeps five decimals
# In one listing: partitions, and their clusters and points all told. Each takes a few seconds.
MAX_LISTED, MAX_LISTED_CLUSTERS, MAX_LISTED_POINTS = 100_000, 500_000, 5_000_000


def stirling(m: int, k: int) -> int:
    """The number of k-partitions of m points, exactly: formula (3.2).

    What would take more than a few seconds is refused; `stirling_log10` gives its size.

    Examples
    --------
    >>> stirling(5, 3), stirling(12, 3), stirling(3, 5)
    (25, 86526, 0)
    """
    m, k = _sizes(m, k)
    if k == 0 or k > m:
        return int(m == k)
    if m - k < min(k, 500):
        return _mostly_singletons(m, m - k)
    # k powers of m·log₂k bits each; Python multiplies b bits in about b^1.6 steps.
    if k * (m * log2(k)) ** 1.6 > 4e11:
        size = stirling_log10(m, k)
        raise _too_large(f"stirling({m}, {k})", size, "stirling_log10 gives its size")
    return sum((-1) ** (k - j) * comb(k, j) * j**m for j in range(1, k + 1)) // factorial(k)


def stirling_log10(m: int, k: int) -> float:
    """log₁₀ of the number of k-partitions of m points, at once for any k and m up to 10⁹.

    Examples
    --------
    >>> round(stirling_log10(10**6, 10), 2)
    999993.44
    """
    m, k = _sizes(m, k)
    as_count(k, "k, the number of clusters,", 1, m)
    if k in (1, m):
        return 0.0
    # The terms of (3.2) cancel ruinously in floating point. But the count is also m!/k! times
    # the coefficient of xᵐ in (eˣ − 1)ᵏ, which is a mean over a circle (Cauchy's formula).
    # On the circle through the saddle point, all that matters is one short, smooth arc.
    arc = min(np.pi, 20 / sqrt(m - k))
    x = _saddle(m / k) * np.exp(1j * np.linspace(-arc, arc, 256, endpoint=False))
    logs = k * (x + np.log(-np.expm1(-x))) - m * np.log(x)
    peak = logs.real.max()
    mean = np.exp(logs - peak).real.mean() * arc / np.pi
    return float(lgamma(m + 1) - lgamma(k + 1) + peak + log(mean)) / log(10)


def count_consecutive(m: int, k: int) -> int:
    """The number of k-partitions of m numbers whose clusters follow one another: formula (3.9).

    Examples
    --------
    >>> count_consecutive(5, 3), count_consecutive(50, 10)
    (6, 2054455634)
    """
    m, k = _sizes(m, k)
    if k == 0 or k > m:
        return int(m == k)
    if (size := _consecutive_log10(m, k)) > 50_000:
        raise _too_large(f"count_consecutive({m}, {k})", size, "the limit is 50,000 digits")
    return comb(m - 1, k - 1)


def all_partitions(
    data: Data, k: int, distance: str | Distance = "ls", *, weights: Weights = None
) -> list[Partition]:
    """Every k-partition, in the order of Table 3.7: small clusters first, then by row number.

    More than 100,000 are refused, and fewer if there are over 50 points or over 5 clusters.

    Examples
    --------
    >>> [(p.labels.tolist(), p.objective) for p in all_partitions([0, 2, 3], 2)]
    [([0, 1, 1], 0.5), ([1, 0, 1], 4.5), ([1, 1, 0], 2.0)]
    """
    problem = as_problem(data, distance, weights)
    m, k = len(problem.points), as_k(k, problem)
    with long_work("all_partitions", _length(m, k, stirling, stirling_log10)):
        splits = [sorted(split, key=len) for split in _splits(m, k)]
        splits.sort(key=lambda split: [(len(cluster), cluster) for cluster in split])
        return _listing(problem, np.arange(m), splits)


def consecutive_partitions(
    data: Data, k: int, distance: str | Distance = "ls", *, weights: Weights = None
) -> list[Partition]:
    """Every way to cut the sorted numbers into k clusters, in the order of Table 3.5.

    The limits are those of `all_partitions`.

    Examples
    --------
    >>> [(p.labels.tolist(), p.objective) for p in consecutive_partitions([3, 0, 2], 2)]
    [([1, 0, 1], 0.5), ([1, 0, 0], 2.0)]
    """
    problem = as_problem(data, distance, weights)
    (m, n), k = problem.points.shape, as_k(k, problem)
    if n > 1 or isinstance(problem.distance, Circle):
        where = f"have {n} features" if n > 1 else "lie on a circle"
        raise ValueError(
            f"consecutive partitions are listed only on a line, but the data {where}: "
            "use cb.all_partitions"
        )
    with long_work("consecutive_partitions", _length(m, k, count_consecutive, _consecutive_log10)):
        order = np.argsort(problem.points[:, 0], kind="stable")
        ends = ((0, *cuts, m) for cuts in combinations(range(1, m), k - 1))
        return _listing(problem, order, ([range(*pair) for pair in pairwise(end)] for end in ends))


def _too_large(call: str, size: float, advice: str) -> ValueError:
    return ValueError(f"{call} is about 10^{size:.0f}, too large to compute exactly: {advice}")


def _length(m: int, k: int, count: Callable[..., int], log10: Callable[..., float]) -> int:
    """The length of a listing, which is refused if it is too long."""
    most = max(1, min(MAX_LISTED, MAX_LISTED_CLUSTERS // k, MAX_LISTED_POINTS // m))
    size = log10(m, k)
    if size > 15 or count(m, k) > most:
        many = f"about 10^{size:.0f}" if size > 15 else f"{count(m, k):,}"
        raise ValueError(
            f"there are {many} such partitions of {m:,} points, and at most {most:,} can be "
            "listed: cb.best_partition finds the best one without a list"
        )
    return count(m, k)


def _splits(m: int, k: int) -> list[tuple[tuple[int, ...], ...]]:
    """The k-partitions of 0, …, m − 1: each number in turn joins a cluster or opens a new one."""
    if k == 1:
        return [(tuple(range(m)),)]
    splits: list[tuple[tuple[int, ...], ...]] = [()]
    for i in range(m):
        opened = [(*split, (i,)) for split in splits if len(split) < k]
        joined = [
            (*split[:j], (*cluster, i), *split[j + 1 :])
            for split in splits
            if k - len(split) < m - i  # enough numbers are left to open the missing clusters
            for j, cluster in enumerate(split)
        ]
        splits = opened + joined
    return splits


def _listing(problem: Problem, order: Labels, splits: Iterable[Split]) -> list[Partition]:
    """The partitions whose clusters stand at these places of `order`."""

    @cache  # the same cluster turns up in many partitions
    def solved(places: Sequence[int]) -> tuple[Labels, Array, float]:
        rows = order[np.array(places)]
        a, w = problem.points[rows], problem.weights[rows]
        # Any centre is best for a cluster without weight, so it gets the unweighted one.
        center = problem.distance.center(a, w if w.any() else np.ones(len(w)))
        return rows, center, w @ problem.distance.between(center, a)

    listed, labels = [], np.empty(len(order), np.intp)
    for split in splits:
        members, centers, terms = zip(*map(solved, split), strict=True)
        for j, rows in enumerate(members):
            labels[rows] = j
        given = problem.as_given(frozen(np.array(centers)))
        known = frozen(np.array(terms))
        listed.append(Partition(problem, frozen(labels.copy()), given, known_terms=known))
        advance()
    return listed


def _consecutive_log10(m: int, k: int) -> float:
    return (lgamma(m) - lgamma(k) - lgamma(m - k + 1)) / log(10)


def _sizes(m: int, k: int) -> tuple[int, int]:
    m = as_count(m, "m, the number of points,", 0, MAX_POINTS)
    return m, as_count(k, "k, the number of clusters,", 0)


def _mostly_singletons(m: int, d: int) -> int:
    """The number of (m − d)-partitions: choose the d + j points that share j clusters."""
    ways = [1] + [0] * d  # ways[j]: to split i + j points into j clusters of two or more
    for i in range(1, d + 1):
        ways = [0] + [j * ways[j] + (i + j - 1) * ways[j - 1] for j in range(1, d + 1)]
    return sum(comb(m, d + j) * ways[j] for j in range(d + 1))


def _saddle(ratio: float) -> float:
    """The r > 0 with r = ratio · (1 − e⁻ʳ), by Newton's method from above."""
    r = 2 * (ratio - 1)
    for _ in range(8):
        r -= (r + ratio * np.expm1(-r)) / (1 - ratio * np.exp(-r))
    return r
