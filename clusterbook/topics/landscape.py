"""The objective F as a function of the centres (Section 3.4): smoothed and searched."""

from functools import partial, reduce
from typing import Any

import numpy as np

from ..distances import Distance, as_problem
from ..numerics import Array, Data, Weights, advance, long_work
from ..numerics.inputs import as_centers, as_count, as_k, as_number, check_at_most
from ..representatives import total
from .circle import Circle

MAX_UNKNOWNS = 20  # DIRECT divides a box with k·n sides, which soon becomes hopeless
TRIALS = 1_000  # values of F that DIRECT may ask for, for each unknown


def smooth_objective(
    data: Data,
    centers: Data,
    epsilon: float,
    distance: str | Distance = "ls",
    *,
    weights: Weights = None,
) -> float:
    """F_ε of (3.47): F with each minimum rounded off, so that F − ε·Σw·ln k ≤ F_ε ≤ F.

    Examples
    --------
    >>> [round(smooth_objective([1, 3, 4, 8], [1, 4], eps), 3) for eps in (1, 1e-300)]
    [16.951, 17.0]
    """
    problem = as_problem(data, distance, weights)
    epsilon = as_number(epsilon, "epsilon", positive=True)
    check_at_most(np.array(epsilon), "epsilon")  # or F_ε might not be finite
    softly = partial(reduce, partial(soft_minimum, epsilon=epsilon))
    return total(problem, as_centers(centers, problem), softly)


def direct_centers(
    data: Data, k: int, distance: str | Distance = "ls", *, weights: Weights = None
) -> Any:
    """The k centres with the least F that the global optimiser DIRECT finds.

    It searches the data's bounding box, or one period of a circle, and knows nothing of clusters.
    So its centres are approximate and in no order: a good start for `kmeans`. The number of
    unknowns, k times the number of features, may be at most 20.

    Examples
    --------
    >>> sorted(direct_centers([1, 3, 4, 8], 2).round(2).tolist())
    [2.67, 8.0]
    """
    from scipy.optimize import direct  # slow to load, and only needed here

    problem = as_problem(data, distance, weights)
    k, n = as_k(k, problem), problem.points.shape[1]
    as_count(k * n, "for DIRECT, k times the number of features", 1, MAX_UNKNOWNS)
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
    cube = [(0, 1)] * (k * free.sum())
    unit = total(problem, centers(np.mean(cube, axis=1))) or 1

    def trial(shares: Array) -> float:
        advance()
        return total(problem, centers(shares)) / unit

    with long_work("direct_centers", trials := TRIALS * k * n):
        result = direct(trial, cube, maxfun=trials, locally_biased=False, vol_tol=0)
    return problem.as_given(centers(result.x))


def soft_minimum(u: Array, v: Array, epsilon: float) -> Array:
    """−ε·ln(exp(−u/ε) + exp(−v/ε)), with the smaller taken out so that nothing overflows."""
    least = np.minimum(u, v)
    if epsilon == 0:
        return least
    excess = np.minimum(np.abs(u - v), 700 * epsilon)  # exp(−700) is as good as 0
    return least - epsilon * np.log1p(np.exp(-excess / epsilon))
