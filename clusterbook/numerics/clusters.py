"""Quick bookkeeping of who is in which cluster, and of who is nearest to which centre."""

from typing import Any

import numpy as np

from .arrays import EPS, MANY_NUMBERS, Array, Labels
from .progress import advance
from .rounding import first_least


def distance_table(metric: Any, centers: Array, points: Array) -> Array:
    """Shape (k, m): a metric that is a function of the gaps c − a, of shape (n, k, m)."""
    advance(0)  # nearly all long work comes by here
    if len(centers) * points.size > MANY_NUMBERS:
        from scipy.spatial.distance import cdist

        return cdist(centers, points, metric.scipy_name)
    return metric.of_gaps(centers.T[:, :, None] - np.ascontiguousarray(points.T)[:, None])


def longest_tie(length: Array, points: Array) -> Array:
    """For each point, the greatest length from it that only rounding sets apart from `length`."""
    # A coordinate is rounded in proportion to its own size, however short the distance is.
    # The cap keeps points apart where the data use up all the digits.
    blur = np.minimum(3 * EPS * (np.abs(points) @ np.ones(points.shape[1])), 1e-3 * length)
    return length * (1 + 1e-14) + blur


def first_true(table: np.ndarray) -> Labels:
    """Like `argmax(axis=0)` where each column has a True, but several times quicker."""
    k = len(table)
    countdown = np.arange(k, 0, -1, dtype=np.min_scalar_type(k))
    return k - (table * countdown[:, None]).max(axis=0).astype(np.intp)


def second_least(table: Array, labels: Labels) -> Array:
    """The least distance from each point to a centre other than its own. Overwrites `table`."""
    (k, m), flat = table.shape, table.ravel()
    flat[labels * m + np.arange(m)] = np.inf
    return flat.reshape(k, m).min(axis=0)


def members(labels: Labels, k: int) -> list[Labels]:
    """The row numbers of each cluster."""
    order = np.argsort(labels.astype(np.min_scalar_type(k)), kind="stable")  # a radix sort
    return np.split(order, np.cumsum(np.bincount(labels, minlength=k))[:-1])


def empty_clusters(labels: Labels, weights: Array, k: int) -> list[int]:
    """The clusters that have no point of positive weight."""
    stride = 1 + len(labels) // (100 * k)
    if np.count_nonzero(np.bincount(labels[::stride], weights[::stride])) == k:
        return []  # a sample nearly always settles it
    return np.flatnonzero(np.bincount(labels, weights, k) == 0).tolist()


def costliest_spare_point(points: Array, weights: Array, labels: Labels, costs: Array) -> Labels:
    """The rows of the costliest point that its cluster can spare, and of its repeats there."""
    k, counts = labels.max() + 1, weights > 0
    # Only a cluster of different points can spare one; otherwise it would be empty in its turn.
    sample = np.zeros(k, np.intp)
    sample[labels[counts]] = np.flatnonzero(counts)
    differs = counts & (points != points.take(sample[labels], axis=0)).any(axis=1)
    spare = counts & (np.bincount(labels, differs, k) > 0)[labels]
    i = first_least(-np.where(spare, costs, -1))
    return np.flatnonzero((labels == labels[i]) & (points == points[i]).all(axis=1))
