"""Checks of what an explorer is given: a figure takes less than the mathematics does."""

from clusterbook.distances import as_problem
from clusterbook.numerics import Array, Data
from clusterbook.numerics.inputs import as_shaped

SHAPES = {1: "numbers", 2: "points (x, y)"}


def data_for_figure(data: Data, *features: int, fewest: int = 2, most: int) -> Array:
    """Numbers, shape (m,), or points, shape (m, 2), few enough for a figure."""
    points = as_problem(data, "ls", None).points
    m, n = points.shape
    if n not in features:
        allowed = " or ".join(SHAPES[n] for n in features)
        raise ValueError(f"this figure takes {allowed} as data, not a table of shape {(m, n)}")
    if not fewest <= m <= most:
        raise ValueError(f"this figure takes from {fewest} to {most:,} data, not {m:,}")
    return points[:, 0] if n == 1 else points


def two_numbers(value: Data, name: str) -> Array:
    """One point (x, y), or two numbers on a line."""
    return as_shaped(value, name, (2,), "two numbers")
