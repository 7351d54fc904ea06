"""One point that stands for a whole set (chapter 2), and the objective F that judges it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from .distances import Distance, as_problem
from .numerics import Array, Data, Problem, Weights, as_centers, as_numbers, blocks, long_work
from .numerics.frames import by_name, index_of
from .numerics.medians import median_box


def distance(center: Data, data: Data, distance: str | Distance = "ls") -> Any:
    """d(center, a) for one point a (a float), or for each point of the data (an array).

    Examples
    --------
    >>> distance([0, 0], [3, 4], "l2")
    5.0
    >>> distance(2, [1, 5]).tolist()
    [1.0, 9.0]
    """
    c, values = as_numbers(center, "center"), as_numbers(data, "data")
    if c.ndim > 1:
        raise ValueError(f"center must be a single point, not of shape {c.shape}")
    one_point = values.ndim == c.ndim
    problem = as_problem(values[None] if one_point else data, distance, None)
    if one_point and c.ndim and index_of(data) is not None:  # a row of a table, with its names
        problem = replace(problem, names=tuple(map(str, index_of(data))))
    at = by_name(as_centers(c[None], problem, "center"), center, problem.names, "center")
    d = problem.distance.between(at[0], problem.points)
    return float(d[0]) if one_point else d


@long_work("objective")
def objective(
    data: Data, centers: Data, distance: str | Distance = "ls", *, weights: Weights = None
) -> float:
    """F(c₁, …, cₖ): the weighted sum of distances from each point's nearest centre, (3.40).

    With a single centre this is the F of chapter 2, (2.1).

    Examples
    --------
    >>> objective([1, 3, 4, 8], 4), objective([1, 3, 4, 8], [1, 4])
    (26.0, 17.0)
    """
    problem = as_problem(data, distance, weights)
    return total(problem, as_centers(centers, problem))


def total(problem: Problem, centers: Array, least: Callable = np.minimum.reduce) -> float:
    """F at checked centres. `least` takes a point's distances from all of them to one."""
    a, w, d = problem.points, problem.weights, problem.distance
    parts = blocks(len(a), len(centers))
    return float(sum(np.sum(w[rows] * least(d.table(centers, a[rows]))) for rows in parts))


@long_work("objective_curve")
def objective_curve(
    data: Data, candidates: Data, distance: str | Distance = "ls", *, weights: Weights = None
) -> Array:
    """F(x) of (2.1) for each candidate x on its own: the heights of the graph of F.

    Examples
    --------
    >>> objective_curve([1, 2, 9], [0, 2, 4], "l1").tolist()
    [12.0, 8.0, 10.0]
    """
    problem = as_problem(data, distance, weights)
    x, a, w = as_centers(candidates, problem, "candidates"), problem.points, problem.weights
    heights = np.zeros(len(x))
    for rows in blocks(len(a), len(x)):
        heights += problem.distance.table(x, a[rows]) @ w[rows]
    return heights


def representative(data: Data, distance: str | Distance = "ls", *, weights: Weights = None) -> Any:
    """The point with the least weighted sum of distances to the data (Definition 2.4).

    Parameters
    ----------
    data : shape (m,) or (m, n)
        A row to a point.
    distance : str or Distance
        "ls" gives the mean, "l1" the median (the midpoint, if there are many) and "l2" the
        geometric median; "itakura-saito" the harmonic and "kl" the geometric mean; a `Circle`
        the circular median.
    weights : shape (m,), optional

    Returns
    -------
    A float for data of shape (m,), else an array of shape (n,).

    Examples
    --------
    >>> representative([1, 2, 9]), representative([1, 2, 9], "l1")
    (4.0, 2.0)
    """
    problem = as_problem(data, distance, weights, any_scale=True)
    return problem.as_given(problem.distance.center(problem.points, problem.weights))


def median_set(data: Data, *, weights: Weights = None) -> tuple[Any, Any]:
    """(low, high): the ends of the interval, or corners of the box, of all ℓ1 minimisers.

    Examples
    --------
    >>> median_set([1, 4, 9], weights=[0.1, 0.7, 0.8])
    (4.0, 9.0)
    """
    problem = as_problem(data, "l1", weights, any_scale=True)
    low, high = median_box(problem.points, problem.weights)
    return problem.as_given(low), problem.as_given(high)
