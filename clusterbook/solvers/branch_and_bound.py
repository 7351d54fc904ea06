"""The optimal least-squares partition of a few dozen points, by branch and bound.

Put the points into clusters one at a time, in every possible way. Adding a point never lowers
the cost, and the points still to come will cost at least their own optimum. When these two
together exceed the cost of a known partition, the whole branch can be dropped.

To know those optima, solve the problem for the last k + 1 points, then the last k + 2, and so on
(Brusco's repetitive branch and bound). Branches are grown thousands at a time, for numpy's sake.
"""

from typing import NamedTuple

import numpy as np

from ..distances import LeastSquares
from ..numerics import Array, Labels, first_least

MAX_POINTS = 160
MAX_WORK = 80_000_000  # coordinates of centres, over all branches
MAX_WEIGHT_RATIO = 1e12  # beyond it, rounding in a heavy point could outweigh a light one
BATCH_SIZE = 2**17  # the most coordinates of centres that growing one batch may make
BATCH_WORK = 4000  # what handling a batch costs, counted like its coordinates of centres


class Branches(NamedTuple):
    """Ways to cluster the points so far, a row to each.

    A mean is measured from the cluster's first point, so that far-off groups lose no digits.
    """

    cost: np.ndarray  # (rows,)
    labels: np.ndarray  # (rows, m)
    weight: np.ndarray  # (rows, k)
    first: np.ndarray  # (rows, k)
    mean: np.ndarray  # (rows, k, n)


def best_by_branching(points: Array, weights: Array, k: int) -> Labels | None:
    """The labels of an optimal k-partition of distinct points, or None if that is too much work."""
    m = len(points)
    promised = m <= 30 and k <= 5
    allowed = MAX_WORK * (4 if promised else 1)
    too_large = m > MAX_POINTS or k * k * points.size > allowed  # the last bound alone takes that
    if too_large or weights.max() > MAX_WEIGHT_RATIO * weights.min():
        return None
    order = spread_out(points, weights)
    a, w = points[order], weights[order] / weights.max()
    optima, labels = np.zeros(m + 1), np.arange(k)  # optima[i] is that of the points from i on
    for i in range(m - k - 1, -1, -1):
        bound = good_cost(a[i:], w[i:], labels, k)
        found = solve(a[i:], w[i:], k, optima[i:], bound, allowed)
        if found is None:
            return None
        optima[i], labels, work = found
        allowed -= work
        if not promised and i * work > 4 * allowed:
            return None  # the i problems to come are larger than this one
    return labels[np.argsort(order)]


def solve(
    a: Array, w: Array, k: int, optima: Array, bound: float, allowed: int
) -> tuple[float, Labels, int] | None:
    """The least cost, which is at most `bound`, its labels, and the work that it took."""
    m, n = a.shape
    labels, first = np.zeros((1, m), np.uint8), np.zeros((1, k), np.intp)
    root = Branches(np.zeros(1), labels, np.zeros((1, k)), first, np.zeros((1, k, n)))
    stack, best, rows = [(0, root)], None, 1 + BATCH_SIZE // (k * k * n)
    work = k * k * m * n  # for finding the bound
    bound *= 1 + 1e-6  # so that the known partition, or a better one, is found again
    while stack:
        i, branches = stack.pop()
        work += BATCH_WORK + branches.mean.size
        if work > allowed:
            return None
        grown = grow(branches, a, w, i, bound - optima[i + 1])
        if i + 1 < m:
            for start in range(0, len(grown.cost), rows):
                stack.append((i + 1, Branches(*(part[start : start + rows] for part in grown))))
        elif len(grown.cost):
            row = first_least(grown.cost, 1e-12)
            best = float(grown.cost[row]), grown.labels[row].astype(np.intp)
            bound = best[0] * (1 - 1e-12)
    return None if best is None else (*best, work)


def grow(branches: Branches, a: Array, w: Array, i: int, bound: float) -> Branches:
    """Every way to add point i to a cluster of a branch that keeps the cost below `bound`."""
    cost, labels, weight, first, mean = branches
    gap = (a[i] - a).take(first, axis=0) - mean
    new_cost = cost[:, None] + w[i] * weight / (weight + w[i]) * np.einsum("rjn,rjn->rj", gap, gap)
    cheap = new_cost < bound
    cheap[:, 1:] &= weight[:, :-1] > 0  # empty clusters are alike: try only the first
    parent, j = np.nonzero(cheap)

    labels, weight, first, mean = (part.take(parent, axis=0) for part in branches[1:])
    joined = np.arange(len(j)), j
    before = weight[joined]
    labels[:, i] = j
    weight[joined] = before + w[i]
    first[joined] = np.where(before > 0, first[joined], i)
    mean[joined] += ((before > 0) * w[i] / (before + w[i]))[:, None] * gap[parent, j]
    return Branches(new_cost[parent, j], labels, weight, first, mean)


def good_cost(a: Array, w: Array, labels: Labels, k: int) -> float:
    """The cost of a good partition, from the optimal labels of all points but the first.

    The new point's place is a (k + 1)th centre. Drop each centre in turn and run a little k-means.
    """
    centers = np.vstack([means(a[1:], w[1:], labels[None], k)[0], a[0]])
    trials = np.array([np.delete(centers, j, axis=0) for j in range(k + 1)])
    for _ in range(4):
        table = LeastSquares().table(trials.reshape(-1, a.shape[1]), a).reshape(k + 1, k, -1)
        trials = means(a, w, table.argmin(axis=1), k)
    return float((table.min(axis=1) * w).sum(axis=1).min())


def means(a: Array, w: Array, labels: Labels, k: int) -> Array:
    """The k centroids for each row of labels; the origin for an empty cluster."""
    held = (labels[:, None] == np.arange(k)[:, None]) * w
    return held @ a / np.maximum(held.sum(axis=2, keepdims=True), w.min())


def spread_out(points: Array, weights: Array) -> Labels:
    """An order in which each point is far from those before it, so bad branches soon cost much."""
    table = LeastSquares().table(points, points) * weights
    order, away = [], table.sum(axis=0)
    for _ in points:
        order.append(first_least(-away))
        away = table[order].min(axis=0)
        away[order] = -1
    return np.array(order)
