"""The objective F as a function of the centres (Section 3.4): smoothed, mapped and searched."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, blocks
from .circle import Circle
from .distances import Distance
from .inputs import LARGEST, Problem, as_centers, as_count, as_k, as_number, as_problem

MAX_UNKNOWNS = 20  # DIRECT divides a box with k·n sides, which soon becomes hopeless
TRIALS = 1_000  # values of F that DIRECT may ask for, for each unknown
MAX_GRID = 2_000
MAX_DISTANCES = 2_000_000_000  # about as many as take ten seconds


def smooth_objective(
    data: ArrayLike,
    centers: ArrayLike,
    epsilon: float,
    distance: str | Distance = "ls",
    *,
    weights: ArrayLike | None = None,
) -> float:
    """F_ε of (3.47): F with each minimum rounded off, so that F − ε·Σw·ln k ≤ F_ε ≤ F.

    Examples
    --------
    >>> [round(smooth_objective([1, 3, 4, 8], [1, 4], eps), 3) for eps in (1, 1e-300)]
    [16.951, 17.0]
    """
    problem = as_problem(data, distance, weights)
    return total(problem, as_centers(centers, problem), as_epsilon(epsilon))


def objective_grid(
    data: ArrayLike,
    grid: ArrayLike,
    distance: str | Distance = "ls",
    *,
    weights: ArrayLike | None = None,
    epsilon: float | None = None,
) -> Array:
    """F(c₁, c₂) for data on a line, or F_ε if `epsilon` is given, for all c₁ and c₂ in `grid`.

    Returns
    -------
    A symmetric array of shape (len(grid), len(grid)), ready for a contour plot.

    Examples
    --------
    >>> objective_grid([1, 3, 4, 8], [1, 4]).tolist()
    [[62.0, 17.0], [17.0, 26.0]]
    """
    problem = as_problem(data, distance, weights)
    if problem.points.shape[1] != 1:
        raise ValueError("F(c₁, c₂) can be mapped only for data on a line: give a list of numbers")
    c = as_centers(grid, problem, "grid")
    as_count(len(c), "the length of grid", 1, MAX_GRID)
    most = MAX_DISTANCES // max(len(c) ** 2, 2_000)
    as_count(len(problem.points), f"for a grid of {len(c):,}, the number of points", 1, most)
    smoothing = 0 if epsilon is None else as_epsilon(epsilon)
    heights = np.zeros((len(c), len(c)))
    for a, w in zip(problem.points, problem.weights, strict=True):
        d = problem.distance.table(c, a[None])
        heights += w * soft_minimum(d, d.T, smoothing)
    return heights


def direct_centers(
    data: ArrayLike, k: int, distance: str | Distance = "ls", *, weights: ArrayLike | None = None
) -> Any:
    """The k centres with the least F that the global optimiser DIRECT finds.

    It searches the data's bounding box, or one period of a circle, and knows nothing of clusters.
    So its centres are approximate and in no order: a good start for `kmeans`. The number of
    unknowns, k times the number of features, may be at most 20, and the number of points at most
    2,000,000 / (k × unknowns).

    Examples
    --------
    >>> sorted(direct_centers([1, 3, 4, 8], 2).round(2).tolist())
    [2.67, 8.0]
    """
    from scipy.optimize import direct  # slow to load, and only needed here

    problem = as_problem(data, distance, weights)
    k, n = as_k(k, problem), problem.points.shape[1]
    as_count(k * n, "for DIRECT, k times the number of features", 1, MAX_UNKNOWNS)
    most = MAX_DISTANCES // (TRIALS * k * n * k)
    as_count(len(problem.points), f"for DIRECT with k = {k}, the number of points", 1, most)
    if isinstance(problem.distance, Circle):
        low, high = np.zeros(n), np.full(n, problem.distance.period)
    else:
        counted = problem.points[problem.weights > 0]
        low, high = counted.min(axis=0), counted.max(axis=0)

    free = high > low  # a feature that never varies needs no search

    def centers(shares: Array) -> Array:
        c = np.tile(low, (k, 1))
        c[:, free] += shares.reshape(k, -1) * (high - low)[free]
        return c

    if not free.any():
        return problem.as_given(low[None])

    # In the unit cube, and with F near 1, the search is the same in any units.
    unit = total(problem, centers(np.full(k * free.sum(), 0.5))) or 1
    result = direct(
        lambda shares: total(problem, centers(shares)) / unit,
        [(0, 1)] * (k * free.sum()),
        maxfun=TRIALS * k * n,
        locally_biased=False,
        vol_tol=0,
    )
    return problem.as_given(centers(result.x))


def total(problem: Problem, centers: Array, epsilon: float = 0) -> float:
    """F_ε at checked centres; F itself for ε = 0."""
    value = 0.0
    for rows in blocks(len(problem.points), len(centers)):
        first, *others = problem.distance.table(centers, problem.points[rows])
        for d in others:
            first = soft_minimum(first, d, epsilon)
        value += float(np.sum(problem.weights[rows] * first))
    return value


def soft_minimum(u: Array, v: Array, epsilon: float) -> Array:
    """−ε·ln(exp(−u/ε) + exp(−v/ε)), with the smaller taken out so that nothing overflows."""
    least = np.minimum(u, v)
    if epsilon == 0:
        return least
    excess = np.minimum(np.abs(u - v), 700 * epsilon)  # exp(−700) is as good as 0
    return least - epsilon * np.log1p(np.exp(-excess / epsilon))


def as_epsilon(epsilon: float) -> float:
    """A positive ε for which F_ε is sure to be finite."""
    value = as_number(epsilon, "epsilon", positive=True)
    if value > LARGEST:
        raise ValueError(f"epsilon must be at most {LARGEST:g}, not {value:g}")
    return value
