"""The dynamic programme that places cuts on a line.

The cheapest way to put cut j at a place is the cheapest way to put cut j − 1 somewhere before it,
plus the cost of the cluster between the two.
"""

from collections.abc import Callable

import numpy as np

from ..numerics import Labels, advance
from ..numerics.running_sums import Sums

Cost = Callable[[Labels, Labels], np.ndarray]  # from each source to its target
SMALL_TABLE = 2**15  # up to this many pairs of places it is quickest to try them all
KEPT_TABLES = 50  # of the forward pass, for the backward pass to use again


class Programme:
    """The cheapest choice of a place for each cut, with cut j at one of the places `windows[j]`.

    Place i lies between the points a[i] and b[i].

    Attributes
    ----------
    to : for each cut and each place in its window, the least cost of the line up to there
    """

    def __init__(self, sums: Sums, a: Labels, b: Labels, windows: list[Labels]) -> None:
        self.sums, self.places, self.windows = sums, sums.cuts(a, b), windows
        # A cluster that starts at a place ends at the next gap, if not before.
        next_gap = np.append(sums.gaps, b[-1])[sums.gaps.searchsorted(b, "right")]
        self.reach = b.searchsorted(next_gap)
        self.tables: dict[int, np.ndarray] = {}
        self.to = [np.zeros(1, sums.W.dtype)]
        for j in range(len(windows) - 1):
            self.to.append(self.extend(self.to[-1], j, backwards=False))

    def path(self) -> Labels:
        """The place of each cut, traced back from the end of the line; in a tie, the last."""
        path, slack = [self.windows[-1][0]], self.sums.noise
        for j in reversed(range(len(self.windows) - 1)):
            totals = self.to[j] + self.cost(self.windows[j], np.array(path[-1:]))
            excess = totals - totals.min()
            chosen = (excess <= slack).nonzero()[0][-1]
            slack -= excess[chosen]
            path.append(self.windows[j][chosen])
        return np.array(path[::-1])

    def within(self, bound: float) -> list[Labels]:
        """For each cut, the places through which some path costs at most `bound`."""
        hopeful, onward = [self.windows[-1]], self.to[0]  # the least cost of the rest of the line
        for j in reversed(range(len(self.windows) - 1)):
            onward = self.extend(onward, j, backwards=True)
            hopeful.append(self.windows[j][self.to[j] + onward <= bound])
        return hopeful[::-1]

    def cost(self, starts: Labels, ends: Labels) -> np.ndarray:
        """The cost of the cluster between two places."""
        costs = self.sums.cost(self.places.at(starts), self.places.at(ends))
        costs[(ends < starts) | (ends > self.reach[starts])] = self.sums.never
        return costs

    def extend(self, least: np.ndarray, j: int, *, backwards: bool) -> np.ndarray:
        """Carry the least costs across cluster j, from one of its two cuts to the other."""
        advance()
        starts, ends = self.windows[j : j + 2]
        if len(starts) * len(ends) <= SMALL_TABLE:
            table = self.tables[j] if j in self.tables else self.cost(starts[:, None], ends)
            if j < KEPT_TABLES:
                self.tables[j] = table
            return (least[:, None] + (table.T if backwards else table)).min(axis=0)
        if backwards:  # the same task in a mirror
            mirrored = monotone_minima(
                least[::-1], lambda s, t: self.cost(starts[~t], ends[~s]), len(starts)
            )
            return mirrored[::-1]
        return monotone_minima(least, lambda s, t: self.cost(starts[s], ends[t]), len(ends))


def monotone_minima(so_far: np.ndarray, cost: Cost, targets: int) -> np.ndarray:
    """For each target, the least of so_far[source] + cost(source, target).

    A later target never has an earlier best source. So solve the middle target: those before it
    need only the sources up to its best one, and those after it only the sources from there on.
    All the middles of one depth are solved together.
    """
    least = np.empty(targets + 1, so_far.dtype)
    best = np.zeros(targets + 2, np.intp)  # with targets counted from 1, between two sentinels
    best[-1] = len(so_far) - 1
    step = 1 << targets.bit_length()
    while step := step // 2:
        now = np.arange(step, targets + 1, 2 * step)
        low, high = best[now - step], best.take(now + step, mode="clip")
        counts = high - low + 1
        starts = counts.cumsum() - counts
        tried = np.arange(counts.sum()) + (low - starts).repeat(counts)
        totals = so_far[tried] + cost(tried, (now - 1).repeat(counts))
        least[now] = minima = np.minimum.reduceat(totals, starts)
        # Take the last of a tie, so that a target beyond every source's reach misleads no other.
        hits = (totals == minima.repeat(counts)).nonzero()[0]
        best[now] = tried[hits[hits.searchsorted(starts + counts) - 1]]
    return least[1:]
