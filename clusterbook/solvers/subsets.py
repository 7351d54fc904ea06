"""The optimal partition of a few points, by a dynamic programme over their subsets.

The best way to split a set into j clusters is some cluster that holds its last point, together
with the best way to split the rest into j − 1. Solving this for every subset takes about 3ᵐ
steps for each j, far fewer than there are partitions (Theorem 3.2).

A subset is written as the number whose binary digit i tells whether point i belongs to it.
"""

import numpy as np

from ..distances import Distance, ItakuraSaito, KullbackLeibler, LeastSquares, Manhattan
from ..numerics import Array, Labels, first_least

# How many points take no more than a moment, for each distance whose centres have a formula.
MOST_POINTS = {LeastSquares: 15, Manhattan: 15, ItakuraSaito: 12, KullbackLeibler: 12}


def best_by_subsets(points: Array, weights: Array, k: int, distance: Distance) -> Labels:
    """The labels of an optimal k-partition, for k ≥ 2."""
    m = len(points)
    subsets = np.arange(2**m)
    holds = (subsets[:, None] >> np.arange(m)) & 1 == 1
    cost = np.append(np.inf, cluster_costs(points, weights, holds[1:], distance))

    # best[j][s] splits subset s into j + 1 clusters. The last point's cluster is chosen last.
    best = [cost[: 2 ** (m - 1)]]
    if k > 2:
        cluster, rest = splits(m - 1)
        union, own = cluster | rest, cost[cluster]
        for _ in range(k - 2):
            best.append(np.full(2 ** (m - 1), np.inf))
            np.minimum.at(best[-1], union, own + best[-2][rest])

    labels, left = np.zeros(m, np.intp), 2**m - 1
    for j in range(k - 1, 0, -1):
        last = 1 << (left.bit_length() - 1)
        choices = subsets[(subsets & left == subsets) & (subsets >= last)]
        totals = cost[choices] + best[j - 1][left - choices]
        chosen = int(choices[first_least(totals, 1e-12)])
        labels[holds[chosen]], left = j, left - chosen
    return labels


def splits(m: int) -> tuple[Labels, Labels]:
    """Every pair of disjoint subsets of m points in which the first holds the last point used."""
    cluster = rest = np.zeros(0, np.intp)
    for _ in range(m):
        # Each point so far moves up a digit. The new one joins the cluster, the rest or neither.
        cluster, rest = 2 * cluster, 2 * rest
        cluster = np.concatenate([cluster + 1, cluster, cluster, [1]])
        rest = np.concatenate([rest, rest + 1, rest, [0]])
    return cluster, rest


def cluster_costs(points: Array, weights: Array, holds: np.ndarray, distance: Distance) -> Array:
    """What each subset costs as one cluster; a row of `holds` marks its points."""
    w = holds * weights
    if isinstance(distance, LeastSquares):
        # The scatter is half the weighted mean of the distances between all pairs.
        shares = w / w.sum(axis=1, keepdims=True)
        return np.sum(shares * (w @ distance.table(points, points)), axis=1) / 2
    if isinstance(distance, Manhattan):
        # In each coordinate, one of the data is a median.
        costs = ((w @ distance.table(x, x)).min(axis=1) for x in points.T[:, :, None])
        return sum(costs, np.zeros(len(w)))
    clusters = ((points[row], weights[row]) for row in holds)
    return np.array([w @ distance.between(distance.center(a, w), a) for a, w in clusters])
