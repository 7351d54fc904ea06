"""The weighted median on a line (Lemma 2.14), found without sorting all the data."""

import numpy as np

from .arrays import Array

# 0.1 + 0.7 must balance 0.8, though floating point makes it a little less.
SLACK = 1e-13
FEW = 1_500  # up to here sorting is quickest, and a running sum's rounding stays within the slack


def median_interval(x: Array, w: Array) -> tuple[float, float]:
    """The ends of the interval on which the sum of w·|c − x| is least."""
    low, high = median_box(x[:, None], w)
    return low[0], high[0]


def median_box(points: Array, w: Array) -> tuple[Array, Array]:
    """The lower and upper ends of each coordinate's interval of medians."""
    if (w == w[0]).all():
        middle, columns = len(w) // 2, points.T.copy()
        columns.partition(middle)
        high = columns[:, middle].copy()
        return (high.copy() if len(w) % 2 else columns[:, :middle].max(axis=1)), high
    halves = w.sum() / 2 * np.array([1 - SLACK, 1 + SLACK])
    low, high = np.transpose([select(x, w, halves) for x in points.T])
    return low, high


def median(points: Array, w: Array) -> Array:
    """The median of each coordinate; the midpoint, where there is an interval of them."""
    low, high = median_box(points, w)
    return low + (high - low) / 2


def select(x: Array, w: Array, levels: Array) -> Array:
    """For each of the rising levels, the least x at which the weight so far reaches that level."""
    if len(x) <= FEW:
        order = x.argsort()
        return x[order.take(w[order].cumsum().searchsorted(levels), mode="clip")]
    lower, upper = np.array_split(x.argpartition(len(x) // 2), [len(x) // 2])
    below = w[lower].sum()
    halves = (lower, levels[levels <= below]), (upper, levels[levels > below] - below)
    return np.concatenate([select(x[i], w[i], wanted) for i, wanted in halves if len(wanted)])
