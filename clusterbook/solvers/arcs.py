"""Optimal partitions on a circle. Their clusters are arcs, each with a data point for its centre.

The points between two neighbouring centres go to the nearer one. So the objective is a sum over
the k legs of a tour from centre to centre, and a dynamic programme finds the cheapest tour.
"""

from itertools import pairwise

import numpy as np

from ..numerics import Array, Labels
from .line import best_cuts, distinct_values

MOST_ANGLES = 400  # for `best_arcs`, whose time grows with the cube of their number
MOST_ARCS = 100  # for `good_arcs`; beyond it the general search is quicker


def best_arcs(t: Array, w: Array, k: int, period: float) -> Labels:
    """The first point of each optimal arc, ascending, for distinct ascending angles and k ≥ 2."""
    if k == (m := len(t)):
        return np.arange(m)
    costs, kept = legs(t, w, period)
    through_0 = cheapest_tour(costs, [np.arange(1), *[np.arange(1, m)] * (k - 1)])
    # Two tours that cross can trade legs at no loss. So some optimal tour stops once on each leg
    # of that one, and we start it on the shortest.
    stops = np.append(through_0, through_0 + m)
    shortest = np.diff(stops).argmin()
    windows = [np.arange(i, j + 1) for i, j in pairwise(stops[shortest : shortest + k + 1])]
    centers = cheapest_tour(costs, windows) % m
    return np.sort((centers + kept[centers, (np.roll(centers, -1) - centers) % m]) % m)


def good_arcs(t: Array, w: Array, k: int, period: float) -> Labels | None:
    """The same for many angles, without a proof.

    Opened between two optimal arcs, the circle is a line under ℓ₁, which we can solve. The arcs
    of a coarse copy of the data show where to open it, and a second opening corrects the first.
    """
    if k > MOST_ARCS:
        return None
    m = len(t)
    by_weight = w.cumsum().searchsorted(np.linspace(0, w.sum(), 120, endpoint=False))
    by_width = t.searchsorted(np.linspace(t[0], t[-1], 40))
    bins = np.union1d(by_weight, by_width)
    totals = np.add.reduceat(w, bins)
    means = np.add.reduceat(w * t, bins) / totals
    firsts = bins[best_arcs(np.sort(means), totals, min(k, len(bins)), period)]
    start = firsts[np.argmax((t[firsts] - t[firsts - 1]) % period)]
    for _ in range(2):
        line = np.append(t[start:], t[:start] + period)
        x, weights = distinct_values(line, np.roll(w, -start))  # adding a turn can merge angles
        if len(x) <= k or (cuts := best_cuts(x, weights, k, 1)) is None:
            return None
        firsts = (start + line.searchsorted(x[cuts[:-1]])) % m
        if line[-1] - line[0] <= period / 2:
            break  # no shortest arc crosses the opening
        start = firsts[k // 2]
    return np.sort(firsts)


def legs(t: Array, w: Array, period: float) -> tuple[Array, Labels]:
    """For a leg from point i to the n-th point after it: its cost, and how many points i keeps."""
    m = len(t)
    i, n = np.ogrid[:m, :m]
    ahead, behind = (i + n) % m, (i - n) % m
    # Each centre has running sums of its own, so that nothing is lost in a difference.
    lengths = t[ahead] - t[i] + period * (ahead < i)
    forwards = np.cumsum(w[ahead] * lengths, axis=1)
    backwards = np.cumsum(w[behind] * (t[i] - t[behind] + period * (behind > i)), axis=1)
    kept = np.array([row.searchsorted(row / 2, "right") for row in lengths]).clip(1, n)
    costs = forwards[i, kept - 1] + backwards[ahead, n - kept]
    costs[:, 0] = np.inf
    return costs, kept


def cheapest_tour(costs: Array, windows: list[Labels]) -> Labels:
    """A stop in each window, once round the circle. Point numbers run on into the next turn."""
    m, starts = len(costs), windows[0]

    def leg(i: Labels, j: Labels) -> Array:
        return costs[i % m, np.where((i < j) & (j < i + m), j - i, 0)]

    # For each start and each stop in a window, the least cost of getting there.
    least = [leg(starts[:, None], windows[1])]
    for before, after in pairwise(windows[1:]):
        least.append((least[-1][:, :, None] + leg(before[:, None], after)).min(axis=1))
    start = (least[-1] + leg(windows[-1], starts[:, None] + m)).min(axis=1).argmin()
    tour = [starts[start] + m]
    for window, so_far in zip(windows[:0:-1], least[::-1], strict=True):
        tour.append(window[np.argmin(so_far[start] + leg(window, tour[-1]))])
    return np.array([starts[start], *tour[:0:-1]])
