"""The weighted median on a line (Lemma 2.14), found without sorting all the data."""

import numpy as np

from .arrays import Array
from .running_sums import running_sum
from .seeding import draw

# 0.1 + 0.7 must balance 0.8, though floating point makes it a little less.
SLACK = 1e-13
MANY = 5_000  # up to here it is quickest to sort them all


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
    if len(x) > MANY:
        x, w, levels = narrow(x, w, levels)
    order = x.argsort()
    so_far = running_sum(w[order])[1:]
    return x[order.take(so_far.searchsorted(levels), mode="clip")]


def narrow(x: Array, w: Array, levels: Array) -> tuple[Array, Array, Array]:
    """The same selection among fewer values: those that a sample puts near the levels."""
    size, total = int(len(x) ** (2 / 3) / 2), w.sum()
    sample = np.sort(x[draw(w, size, np.random.default_rng(0))])
    margins = np.array([-2, 2]) * size**0.5  # four standard deviations of a rank, or more
    low, high = sample.take((levels[[0, -1]] / total * size + margins).astype(int), mode="clip")
    left = x < low
    near = np.flatnonzero(~left & (x <= high))
    rest = levels - np.sum(w * left)
    if rest[0] > 0 and rest[-1] <= w[near].sum():
        return x[near], w[near], rest
    return x, w, levels  # the sample misled us, which costs only time
