"""How widely data are spread (Sections 2.1.1 and 2.1.2). A table is taken a feature at a time."""

from typing import Any

import numpy as np

from ..distances import as_problem
from ..numerics import Array, Data, Weights
from ..numerics.inputs import Problem, as_new_points
from ..numerics.medians import SLACK, median, select

MAD_FACTOR = 1.483  # makes the MAD of normally distributed data their standard deviation


def variance(data: Data) -> Any:
    """The sum of squared deviations from the mean, divided by m − 1, (2.8).

    Examples
    --------
    >>> variance([1, 3, 8])
    13.0
    """
    problem = as_problem(data, "ls", None)
    a = problem.points
    if len(a) < 2:
        raise ValueError("the variance divides by m − 1, so it needs at least 2 points")
    deviations = a - problem.distance.center(a, problem.weights)
    return problem.as_given((deviations**2).sum(axis=0) / (len(a) - 1))


def quartiles(data: Data, *, weights: Weights = None) -> tuple[Any, Any]:
    """(first, third): the sorted data's elements of rank ⌈m/4⌉ and ⌈3m/4⌉, never interpolated.

    With weights, they are where the weight so far reaches 1/4 and 3/4 of the total.

    Examples
    --------
    >>> quartiles([3, 1, 4, 5, 9], weights=[3, 1, 3, 2, 2])
    (3.0, 5.0)
    """
    problem = as_problem(data, "l1", weights, any_scale=True)
    levels = problem.weights.sum() * (1 - SLACK) * np.array([1 / 4, 3 / 4])
    first, third = np.transpose([select(x, problem.weights, levels) for x in problem.points.T])
    return problem.as_given(first), problem.as_given(third)


def mad(data: Data) -> Any:
    """1.483 times the median of the absolute deviations from the median, (2.10).

    Examples
    --------
    >>> mad([1, 2, 3, 4, 50])
    1.483
    """
    problem = as_problem(data, "l1", None, any_scale=True)
    return problem.as_given(_deviations_and_mad(problem)[1])


def outlier_scores(data: Data) -> Array:
    """Each datum's distance from the median, in MADs. Above 2.5 is an outlier (Example 2.13).

    Examples
    --------
    >>> outlier_scores([1, 2, 3, 4, 50]).round(1).tolist()
    [1.3, 0.7, 0.0, 0.7, 31.7]
    """
    problem = as_problem(data, "l1", None, any_scale=True)
    deviations, unit = _deviations_and_mad(problem)
    vanishes = unit <= 1e-300 * deviations.max(axis=0)  # also where a score would overflow
    if vanishes.any():
        where = "" if problem.flat else f" of feature {vanishes.argmax()} (counting from 0)"
        raise ValueError(
            f"the MAD{where} is 0, because more than half of the values are equal: "
            "outlier scores divide by it, so they need data that vary more"
        )
    return problem.as_given(deviations / unit)


def rescale(data: Data, *, like: Data | None = None) -> Array:
    """Map each feature onto [0, 1], least to 0 and greatest to 1. A constant feature becomes 0.

    New points need the map of the old ones: `rescale(new, like=old)`. They may fall outside [0, 1].

    Examples
    --------
    >>> rescale([[1, 7], [2, 7], [5, 7]]).tolist()
    [[0.0, 0.0], [0.25, 0.0], [1.0, 0.0]]
    >>> rescale([3, 9], like=[1, 2, 5]).tolist()
    [0.5, 2.0]
    """
    problem = as_problem(data if like is None else like, "l1", None, any_scale=True)
    if like is None and len(problem.points) == 1:
        raise ValueError("one row has no range to rescale by: use rescale(new, like=data)")
    points = problem.points if like is None else as_new_points(data, problem, "data")
    low, width = np.transpose([(x.min(), np.ptp(x)) for x in problem.points.T])
    return problem.as_given((points - low) / np.where(width > 0, width, 1))


def _deviations_and_mad(problem: Problem) -> tuple[Array, Array]:
    deviations = np.abs(problem.points - median(problem.points, problem.weights))
    return deviations, MAD_FACTOR * median(deviations, problem.weights)
