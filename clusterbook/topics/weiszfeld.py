"""Weiszfeld's iteration as the book has it (Remark 2.29), and the test that it lacks."""

from typing import Any, NamedTuple

import numpy as np

from ..distances import LeastSquares, as_problem
from ..numerics import Array, Data, Problem, Weights, as_centers, as_count
from ..numerics.geometric_median import Forces


def weiszfeld_steps(
    data: Data, start: Data | None = None, *, weights: Weights = None, steps: int = 200
) -> Array:
    """The iterates of (2.26), to watch. For the answer itself use `representative(data, "l2")`.

    The iteration ends early once it has converged, or when it stands on a data point, where
    (2.25) divides by zero; `pull_at` tells whether that point is the geometric median.

    Parameters
    ----------
    data : shape (m,) or (m, n)
    start : a point, optional
        By default the centroid.
    weights : shape (m,), optional
    steps : int
        The most steps to take, up to 100,000.

    Returns
    -------
    The start and then each iterate, a row to a point.

    Examples
    --------
    >>> path = weiszfeld_steps([[0, 0], [6, 0], [4, 3]])
    >>> path[[0, 1, -1]].round(3).tolist()
    [[3.333, 1.0], [3.598, 1.279], [3.833, 1.63]]
    """
    problem = as_problem(data, "l2", weights, any_scale=True)
    steps = as_count(steps, "steps", 0, 100_000)
    a, w = problem.points, problem.weights
    path = [LeastSquares().center(a, w) if start is None else _as_point(start, problem, "start")]
    for _ in range(steps):
        forces, _ = Forces.at(path[-1], a, w)
        if forces.held or forces.balanced:
            break
        following = LeastSquares().center(a, forces.shares)  # (2.25): weights wᵢ / ‖c − aⁱ‖
        if (following == path[-1]).all():
            break
        path.append(following)
    return problem.as_given(np.array(path))


class Pull(NamedTuple):
    """What `pull_at` finds.

    Attributes
    ----------
    force : the weighted sum of the unit vectors from the point to all other data points
    length : the length of that force
    weight : the weight of the data at the point itself; 0 if it is not a data point
    optimal : whether the point is a geometric median: length ≤ weight, rounding aside
    """

    force: Any
    length: float
    weight: float
    optimal: bool


def pull_at(data: Data, point: Data, *, weights: Weights = None) -> Pull:
    """Test a point: it is a geometric median if the others pull no harder than it weighs.

    Examples
    --------
    >>> pull = pull_at([[0, 0], [6, 0], [3, 1]], [3, 1])
    >>> round(pull.length, 3), pull.weight, pull.optimal
    (0.632, 1.0, True)
    """
    problem = as_problem(data, "l2", weights, any_scale=True)
    center, total = _as_point(point, problem, "point"), float(problem.weights.sum())
    forces, _ = Forces.at(center, problem.points, problem.weights)
    weight = float(problem.weights @ (forces.shares == 0))
    force = problem.as_given(total * forces.pull)
    return Pull(force, total * forces.strength, weight, forces.balanced)


def _as_point(point: Data, problem: Problem, name: str) -> Array:
    rows = as_centers(point, problem, name)
    if len(rows) > 1:
        raise ValueError(f"{name} must be a single point, not {len(rows)} points")
    return rows[0]
