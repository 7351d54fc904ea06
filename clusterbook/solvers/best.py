"""The globally optimal partition (3.5): proved where that can be done, else searched for."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from ..distances import Distance, Euclidean, LeastSquares, Manhattan, Own, as_problem
from ..numerics import EPS, Array, Data, Labels, Weights, long_work
from ..numerics.inputs import MAX_CLUSTERS, Problem, as_count, as_k
from ..partitions import Partition, best_centers, nearest
from ..topics.circle import Circle
from .arcs import MOST_ANGLES, best_arcs, good_arcs
from .branch_and_bound import MAX_POINTS, best_by_branching
from .line import best_cuts, distinct_values
from .search import finish, search
from .subsets import MOST_POINTS, best_by_subsets


@long_work("best_partition")
def best_partition(
    data: Data, k: int, distance: str | Distance = "ls", *, weights: Weights = None, seed: int = 0
) -> Partition:
    """The k-partition with the least objective, or the best that a strong search finds.

    Parameters
    ----------
    data : shape (m,) or (m, n)
    k : int
        The number of clusters.
    distance : str or Distance
    weights : shape (m,), optional
        A point of weight zero joins its nearest centre.
    seed : int
        For the search. A proved result does not depend on it.

    Returns
    -------
    A partition with its centres in ascending order, by first coordinate, then second, and so on.
    If `.proved` is true, no partition is better, rounding aside (a billionth of the objective at
    most). A proof is found

    - on a line, under "ls", "l1" and "l2", for any number of points (it may give up if
      there are hundreds of clusters and the weights or sizes also differ enormously);
    - on a circle, for 400 distinct points;
    - for 15 distinct points under "ls" or "l1", and 12 under "kl" or "itakura-saito";
    - under "ls" for 30 points in the plane with k ≤ 5, and up to 160 if the clusters are clear;
    - for k = 1, and when every distinct point has a cluster to itself.

    A proof needs exact centres. So with a `Distance` of your own, only an objective of 0 is proved.

    Examples
    --------
    >>> best_partition([0, 2, 4, 8, 9, 10, 12, 16], 3)
    cluster  points          centre  cost
    π₁       {0, 2, 4}       2       8
    π₂       {8, 9, 10, 12}  9.75    8.75
    π₃       {16}            16      0
    ℱ        proved optimal          16.75
    """
    problem = as_problem(data, distance, weights)
    k, seed = as_k(k, problem), as_count(seed, "seed", 0)
    on_line = problem.points.shape[1] == 1
    if on_line and isinstance(problem.distance, LeastSquares | Manhattan | Euclidean):
        optimum = optimum_on_line(problem, k, problem.distance.power)
    elif isinstance(problem.distance, Circle) and k > 1:
        optimum = optimum_on_circle(problem, k, problem.distance.period)
    else:
        optimum = optimum_in_space(problem, k)
    if optimum is not None:
        return optimum
    found = search(problem, k, seed)
    proved = isinstance(problem.distance, Own) and found.objective == 0
    return in_order(problem, found.labels, found.centers.reshape(k, -1), proved)


def optimum_on_line(problem: Problem, k: int, power: int) -> Partition | None:
    """The optimal partition of numbers under a power of |c − a|."""
    values = problem.points[:, 0]
    x, w = distinct_values(values, problem.weights)
    if (cuts := best_cuts(x, w, k, power)) is None:
        return None
    centers = [problem.distance.center(x[i:j, None], w[i:j]) for i, j in pairwise(cuts)]
    labels = np.zeros(len(values), np.min_scalar_type(k))
    for first_of_cluster in x[cuts[1:-1]]:
        labels += values >= first_of_cluster
    return in_order(problem, labels, np.array(centers), proved=True)


def optimum_on_circle(problem: Problem, k: int, period: float) -> Partition | None:
    """The optimal arcs of a few angles, or nearly optimal ones of many."""
    angles = problem.distance.canonical(problem.points)[:, 0]
    t, w = distinct_values(angles, problem.weights)
    proved = len(t) <= max(k, MOST_ANGLES)
    firsts = (best_arcs if proved else good_arcs)(t, w, k, period)
    if firsts is None:
        return None
    labels = t[firsts].searchsorted(angles, "right") % k
    centers = best_centers(problem, labels)
    if not proved:
        found = finish(problem, centers)
        labels, centers = found.labels, found.centers.reshape(k, -1)
    return in_order(problem, labels, centers, proved)


def optimum_in_space(problem: Problem, k: int) -> Partition | None:
    """The optimal partition in any dimension, if a proof is within reach."""
    d, counted = problem.distance, problem.weights > 0
    if isinstance(d, Own):
        return None
    labels = np.zeros(len(counted), np.intp)
    if k > 1:
        # Equal points may as well share a cluster, so each place counts once.
        given = d.canonical(problem.points[counted])
        if len(np.unique(given[: 2 * MAX_CLUSTERS], axis=0)) > max(k, MAX_POINTS):
            return None  # the first rows already show that there are too many
        points, place = np.unique(given, axis=0, return_inverse=True)
        weights = np.bincount(place.ravel(), problem.weights[counted]).astype(float)
        if (found := optimal_labels(points, weights, k, d)) is None:
            return None
        labels[counted] = found[place.ravel()]
    return in_order(problem, labels, best_centers(problem, labels), proved=True)


def optimal_labels(points: Array, weights: Array, k: int, d: Distance) -> Labels | None:
    """The labels of an optimal partition of distinct points, by the first method that applies."""
    if k == len(points):
        return np.arange(k)
    if len(points) <= MOST_POINTS.get(type(d), 0):
        return best_by_subsets(points, weights, k, d)
    return best_by_branching(points, weights, k) if isinstance(d, LeastSquares) else None


def in_order(problem: Problem, labels: np.ndarray, centers: Array, proved: bool) -> Partition:
    """The partition with its centres ascending, and weightless points at their nearest."""
    # Coordinates that only rounding sets apart count as equal, so that the next one decides.
    keys = []
    for column, data in zip(centers.T[:-1], problem.points.T, strict=False):
        ascending, rounding = np.sort(column), 4 * EPS * np.abs(data[problem.weights > 0]).max()
        keys.append(ascending[1:][np.diff(ascending) > rounding].searchsorted(column, "right"))
    order = np.lexsort([*keys, centers[:, -1], *centers.T][::-1])
    labels, centers = np.argsort(order)[labels], centers[order]
    if (idle := problem.weights == 0).any():
        labels[idle] = nearest(problem.distance, centers, problem.points[idle])
    return replace(Partition.of(problem, labels, centers), proved=proved)
