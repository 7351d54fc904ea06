"""Scores that compare partitions with different numbers of clusters."""

import numpy as np

from .arrays import MANY_NUMBERS, Array, Labels
from .inputs import Problem
from .progress import advance, long_work

MAX_SILHOUETTES = 50_000  # every pair of points is measured


def counts(problem: Problem, labels: Labels) -> tuple[int, int]:
    """m and k, without what has no weight, if there is something to compare."""
    counted = labels[problem.weights > 0]
    m, k = len(counted), int(np.count_nonzero(np.bincount(counted)))
    if not 1 < k < m:
        raise ValueError(f"this score needs 2 or more clusters, and more points: k = {k}, m = {m}")
    return m, k


def silhouettes(problem: Problem, labels: Labels) -> Array:
    """Rousseeuw's silhouette of each point."""
    w, m = problem.weights, len(labels)
    if m > MAX_SILHOUETTES:
        raise ValueError(f"silhouettes take at most {MAX_SILHOUETTES:,} points: use a sample")
    _, k = counts(problem, labels)
    totals, inside, outside = np.bincount(labels, w), np.zeros(m), np.full(m, np.inf)
    with long_work("silhouettes", k):
        for j in np.flatnonzero(totals):
            sums = summed_lengths(problem, own := labels == j)
            inside[own], sums[own] = sums[own], np.inf
            outside = np.minimum(outside, sums / totals[j])
            advance()
    company = totals[labels] - w
    inside /= np.where(company > 0, company, 1)
    larger = np.maximum(inside, outside)
    return np.divide(outside - inside, larger, out=np.zeros(m), where=(company > 0) & (larger > 0))


def summed_lengths(problem: Problem, chosen: np.ndarray) -> Array:
    """From each point, the weighted sum of the lengths to the chosen ones."""
    a, others, w = problem.points, problem.points[chosen], problem.weights[chosen]
    length = getattr(problem.distance, "length", np.asarray)  # only a metric can be a square
    # Few points take tables so small that scipy is not loaded.
    stride = max(1, MANY_NUMBERS // (others.size if len(a) <= 2000 else len(w)))
    parts = np.split(a, range(stride, len(a), stride))
    return np.concatenate([length(problem.distance.table(part, others)) @ w for part in parts])
