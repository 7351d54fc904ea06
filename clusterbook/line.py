"""The optimal partition on a line, exactly, under least squares or ℓ1.

Optimal clusters on a line are runs of consecutive points, so the task is to place k − 1 cuts.
The cheapest way to put cut j at a place is the cheapest way to put cut j − 1 somewhere before it,
plus the cluster between the two: a dynamic programme.

Many points have too many places, so we work from coarse to fine. The places are grouped into
cells, and the programme only picks a cell for each cut. It lets the points inside that cell hand
their weight to the cell's two ends, which can only lower the cost. A cell through which even this
lower bound is dearer than a known partition holds no optimal cut. We drop such cells, split the
rest, and go on until every cell is a single place.
"""

from collections.abc import Callable, Iterator

import numpy as np

from .arrays import Array, Labels
from .running_sums import Cuts, Sums, WholeSums

TOLERANCE = 1e-9  # floating point is trusted if its error is at most this share of the objective
PARTS = 4  # into which a cell is split
MAX_CANDIDATES = {Sums: 20_000_000, WholeSums: 3_000_000}  # pairs of a cut and a cell, at a time
SMALL_TABLE = 2**15  # up to this many pairs of cells it is quickest to try them all

Cost = Callable[[Labels, Labels], np.ndarray]


def best_cuts(x: Array, w: Array, k: int, power: int) -> Labels | None:
    """Where the optimal clusters of distinct, ascending x begin and end: 0, …, len(x).

    Among tied optima each cut is as far right as it can be, so a tied point joins the first
    cluster. The result is None if the proof would take too much work.
    """
    sums = Sums(x, w, k, power)
    a, b = first_cells(x, k)  # cell i lies between the points a[i] and b[i]
    # Cut j may be in the cells windows[j]. Cuts 0 and k are the two ends of the line.
    windows = [range(1), *[range(1, len(a) - 1)] * (k - 1), range(len(a) - 1, len(a))]
    while sum(map(len, windows)) <= MAX_CANDIDATES[type(sums)]:
        cells, finest = sums.cuts(a, b), (b - a).max() == 1
        forward = list(sweep(sums, cells, windows))
        path, lower = cheapest_path(sums, cells, windows, forward), forward[-1][0]
        precise = isinstance(sums, WholeSums) or sums.error <= TOLERANCE * (lower + sums.left_out)
        if finest and precise:
            return b[path]

        cuts = np.clip(sums.W.searchsorted(cells.W[path]), a[path] + 1, b[path])
        known = sums.cuts(cuts - 1, cuts)
        upper = sums.cost(known.at(np.s_[:-1]), known.at(np.s_[1:])).sum()
        backward = sweep(sums, cells, windows, backwards=True)
        hopeful = [
            window.start + np.flatnonzero(to + onward <= upper + 2 * sums.error)
            for window, to, onward in zip(windows[::-1], forward[::-1], backward, strict=True)
        ][::-1]
        most = max(map(len, hopeful))
        if finest and most == 1:
            return b[path]  # every rival is dearer by more than rounding could explain
        if not precise and (finest or (most > 16 and upper - lower <= 2 * sums.error)):
            sums = WholeSums(x, w, k, power)  # rounding, not coarseness, keeps the rivals alive
        a, b, windows = split(a, b, hopeful)
    return None


def first_cells(x: Array, k: int) -> tuple[Labels, Labels]:
    """Cells that are neither crowded nor wide, and one more beyond each end of the line."""
    m, count = len(x), max(24, 2 * k)
    if m <= 4 * count:
        edges = np.arange(-1, m + 1)
    else:
        by_count = np.arange(count + 1) * (m - 1) // count
        by_width = x.searchsorted(np.linspace(x[0], x[-1], count, endpoint=False))
        edges = np.unique(np.concatenate([[-1, m], by_count, by_width]))
    return edges[:-1], edges[1:]


def split(a: Labels, b: Labels, hopeful: list[Labels]) -> tuple[Labels, Labels, list[range]]:
    """The parts of the cells that some cut may be in, and each cut's window among those parts."""
    kept = np.zeros(len(a), bool)
    kept[np.concatenate(hopeful)] = True
    edges = a[kept, None] + (b - a)[kept, None] * np.arange(PARTS + 1) // PARTS
    real = edges[:, :-1] < edges[:, 1:]
    new_a, new_b = edges[:, :-1][real], edges[:, 1:][real]
    starts = new_a.searchsorted(a[[cells[0] for cells in hopeful]])
    stops = new_a.searchsorted(b[[cells[-1] for cells in hopeful]])
    return new_a, new_b, list(map(range, starts, stops))


def sweep(
    sums: Sums, cells: Cuts, windows: list[range], *, backwards: bool = False
) -> Iterator[np.ndarray]:
    """For each cut in turn, the least cost from one end of the line to each cell of its window."""

    def cost(source: Labels, target: Labels) -> np.ndarray:
        start, end = (target, source) if backwards else (source, target)
        costs = sums.cost(cells.at(start), cells.at(end))
        costs[start > end] = sums.never
        return costs

    way = -1 if backwards else 1
    least = np.zeros(1, cells.W.dtype)
    yield least
    for sources, targets in zip(windows[::way], windows[::way][1:], strict=False):
        least = extend(least[::way], indices(sources)[::way], indices(targets)[::way], cost)[::way]
        yield least


def extend(so_far: np.ndarray, sources: Labels, targets: Labels, cost: Cost) -> np.ndarray:
    """For each target, the least of so_far + cost(source, target) over the sources.

    A later target never has an earlier best source. So we solve a few evenly spaced targets, and
    for those in between try only the sources between their neighbours' best ones.
    """
    if len(sources) * len(targets) <= SMALL_TABLE:
        return (so_far[:, None] + cost(sources[:, None], targets)).min(axis=0)
    n = len(targets)
    least, best = np.empty(n + 1, so_far.dtype), np.zeros(n + 2, np.intp)  # counted from 1
    best[-1] = len(sources) - 1
    step = 1 << n.bit_length()
    while step := step // 2:
        now = np.arange(step, n + 1, 2 * step)
        low, high = best[now - step], best[np.minimum(now + step, n + 1)]
        counts = high - low + 1
        starts = np.cumsum(counts) - counts
        tried = np.arange(counts.sum()) + np.repeat(low - starts, counts)
        totals = so_far[tried] + cost(sources[tried], np.repeat(targets[now - 1], counts))
        least[now] = np.minimum.reduceat(totals, starts)
        hits = np.flatnonzero(totals == np.repeat(least[now], counts))
        best[now] = tried[hits[hits.searchsorted(starts)]]
    return least[1:]


def cheapest_path(
    sums: Sums, cells: Cuts, windows: list[range], forward: list[np.ndarray]
) -> Labels:
    """The cell of each cut, traced back from the end of the line."""
    path = [windows[-1].start]
    for window, least in zip(windows[-2::-1], forward[-2::-1], strict=True):
        sources = slice(window.start, min(window.stop, path[-1] + 1))
        last = sums.cost(cells.at(sources), cells.at(slice(path[-1], path[-1] + 1)))
        totals = least[: len(last)] + last
        path.append(window.start + np.flatnonzero(totals <= totals.min() + sums.noise)[-1])
    return np.array(path[::-1])


def indices(window: range) -> Labels:
    """The same numbers as an array."""
    return np.arange(window.start, window.stop)
