"""Where k-means starts: k-means++ (Arthur and Vassilvitskii, 2007), for any distance."""

from typing import Any

import numpy as np
from numpy.random import Generator

from .arrays import Array, Labels
from .inputs import Problem, as_centers, as_count, as_k, as_labels
from .rounding import first_least


def as_start(
    problem: Problem, centers: Any, labels: Any, k: Any = None, seed: int = 0
) -> tuple[Array, Any]:
    """The centres and labels from which k-means starts. Given labels, the centres are blank."""
    if sum(start is not None for start in (centers, labels, k)) != 1:
        raise ValueError("k-means needs exactly one start: give k, centers or labels")
    rng = np.random.default_rng(as_count(seed, "seed", 0))
    if labels is not None:
        labels = as_labels(labels, problem)
        return np.zeros((as_k(labels.max() + 1, problem), problem.points.shape[1])), labels
    if centers is None or np.isscalar(centers):  # a lone number is k
        return spread_out(problem, as_k(k if centers is None else centers, problem), rng), None
    centers = as_centers(centers, problem)
    as_k(len(centers), problem)
    return centers, None


def spread_out(
    problem: Problem, k: int, rng: Generator, first: Array | None = None, tries: int | None = None
) -> Array:
    """k centres: the `first` ones, if any, then points drawn by what they cost so far.

    Each is the best of a few `tries`, by default 2 + ln k, as in scikit-learn.
    """
    a, w, distance = problem.points, problem.weights, problem.distance
    centers = list(a[draw(w, 1, rng)] if first is None else first[:k])
    d = distance.table(np.array(centers), a).min(axis=0)
    while len(centers) < k:
        drawn = a[draw(w * d, tries or 2 + int(np.log(k)), rng)]
        table = distance.table(drawn, a)
        best = first_least(np.minimum(table, d, out=table) @ w)
        centers.append(drawn[best])
        d = table[best]
    return np.array(centers)


def draw(chances: Array, count: int, rng: Generator) -> Labels:
    """Row numbers, drawn with replacement in proportion to these chances."""
    so_far = np.empty(len(chances), np.int64)  # whole numbers add up much faster
    np.divide(chances, max(chances.sum() / 2**60, 5e-324), out=so_far, casting="unsafe")
    levels = rng.random(count) * so_far.cumsum(out=so_far)[-1]
    return so_far[:-1].searchsorted(levels.astype(np.int64), "right")
