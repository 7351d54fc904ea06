"""The optimal partition on a line, exactly, under least squares or ℓ1.

Optimal clusters on a line are runs of consecutive points, so the task is to place k − 1 cuts,
which a dynamic programme does (cuts.py).

Many points have too many places for that, so we work from coarse to fine. The places are grouped
into cells, and the programme only picks a cell for each cut. It lets the points inside that cell
hand their weight to the cell's two ends, which can only lower the cost. A cell through which even
this lower bound is dearer than a known partition holds no optimal cut. We drop such cells, split
the rest, and go on until every cell is a single place.
"""

import numpy as np

from ..numerics import Array, Labels
from ..numerics.running_sums import NO_GAPS, TINY, Sums, WholeSums
from .cuts import Programme

TOLERANCE = 3e-10  # floating point is trusted if its error is at most this share of the objective
MAX_WORK = 150_000_000  # pairs of a cut and a cell, over all rounds
MAX_AT_ONCE = 25_000_000  # and in one round, for memory's sake

# Cell i lies between the points a[i] and b[i], and cut j in one of the cells windows[j].
Cells = tuple[Labels, Labels, list[Labels]]


def best_cuts(x: Array, w: Array, k: int, power: int) -> Labels | None:
    """Where the optimal clusters of distinct, ascending x begin and end: 0, …, len(x).

    Among tied optima each cut is as far right as it can be, so a tied point joins the first
    cluster. The result is None if the proof would take too much work.
    """
    if k in (1, len(x)):
        return np.arange(k + 1) * (len(x) // k)
    sums, work = Sums(x, w, k, power, NO_GAPS), 0
    a, b, windows = first_cells(x, k, NO_GAPS)
    while True:
        work += (size := sums.effort * sum(map(len, windows)))
        if work > MAX_WORK or size > MAX_AT_ONCE:
            return None
        programme = Programme(sums, a, b, windows)
        path, lower, finest = programme.path(), programme.to[-1][0], (b - a).max() == 1
        exact = isinstance(sums, WholeSums)
        precise = exact or sums.final_error <= TOLERANCE * (lower + sums.left_out)
        if finest and precise:
            return b[path]

        # A true partition near the path gives the upper bound.
        near = sums.W.searchsorted(programme.places.W[path]).clip(a[path] + 1, b[path])
        known = sums.cuts(near - 1, near)
        upper = sums.cost(known.at(np.s_[:-1]), known.at(np.s_[1:])).sum()
        hopeful = programme.within(upper + 2 * sums.error)
        most = max(map(len, hopeful))
        if finest and most == 1:
            return b[path]  # every rival is dearer by more than rounding could explain

        # Is it rounding, and no longer the coarseness of the cells, that keeps rivals alive?
        blurred = not precise and (finest or (most > 16 and upper - lower <= 2 * sums.error))
        if blurred and len(gaps := certain_gaps(x, w, power, near)) > len(sums.gaps):
            sums = Sums(x, w, k, power, gaps)
            a, b, windows = first_cells(x, k, gaps)
        elif blurred:
            del sums, programme  # the whole numbers need the room
            sums = WholeSums(x, w, k, power)
            a, b, windows = split(x, sums, a, b, hopeful, 1)
        else:
            a, b, windows = split(x, sums, a, b, hopeful, max(4, 96 // most))


def distinct_values(x: Array, w: Array) -> tuple[Array, Array]:
    """The values of positive weight, ascending, with the weights of repeats added up."""
    if w.min() == w.max():
        x = np.sort(x)  # much quicker than finding the order
    else:
        order = np.argsort(x)
        order = order[w[order] > 0]
        x, w = x[order], w[order]
    new = np.append(True, x[1:] > x[:-1])
    return (x, w) if new.all() else (x[new], np.add.reduceat(w, np.flatnonzero(new)))


def certain_gaps(x: Array, w: Array, power: int, cuts: Labels) -> Labels:
    """Those of a partition's cuts whose two neighbours, put together, cost more than all of it."""
    cuts, w = np.unique(cuts), w / w.max()
    starts, sizes, inner = cuts[:-1], np.diff(cuts), cuts[1:-1]
    offsets = x - x[starts].repeat(sizes)
    means = np.add.reduceat(w * offsets, starts) / np.add.reduceat(w, starts).clip(TINY)
    cost = np.sum(w * np.abs(offsets - means.repeat(sizes)) ** power)
    together = np.minimum(w[inner - 1], w[inner]) * (x[inner] - x[inner - 1]) ** power / 2
    return inner[together > 2 * cost + TINY]


def first_cells(x: Array, k: int, gaps: Labels) -> Cells:
    """Cells that are neither crowded nor wide, one for each gap, and one beyond each end."""
    m, count = len(x), max(24, 2 * k)
    if m <= 4 * count:
        edges = np.arange(-1, m + 1)
    else:
        by_count = np.arange(count + 1) * (m - 1) // count
        by_width = x.searchsorted(np.linspace(x[0], x[-1], count, endpoint=False))
        edges = np.unique(np.concatenate([[-1, m], by_count, by_width, gaps - 1, gaps]))
    every = np.arange(len(edges) - 1)
    # Cuts 0 and k are the two ends of the line.
    return edges[:-1], edges[1:], [every[:1], *[every[1:-1]] * (k - 1), every[-1:]]


def split(x: Array, sums: Sums, a: Labels, b: Labels, hopeful: list[Labels], parts: int) -> Cells:
    """The hopeful cells with the coarser ones split, and each cut's window among the new cells."""
    kept = np.bincount(np.concatenate(hopeful)).nonzero()[0]
    low, high = a[kept], b[kept]
    edges = np.where(np.arange(parts + 1) == 0, low[:, None], high[:, None])

    # A heavy, wide cell spoils the bound for all. Until it is split, finer ones can wait.
    coarse = (high - low > 1).nonzero()[0]
    if len(coarse) and parts > 1:
        i, j = low[coarse], high[coarse]
        spread = np.maximum(sums.W[j] - sums.W[i + 1], 0) * (sums.x[j] - sums.x[i]) ** sums.power
        coarse = coarse[spread * parts ** (sums.power + 1) >= spread.max()]
        edges[coarse, 1:-1] = inner_edges(x, low[coarse, None], high[coarse, None], parts)

    real = edges[:, :-1] < edges[:, 1:]
    new_a, new_b = edges[:, :-1][real], edges[:, 1:][real]
    starts = new_a.searchsorted(a[[cells[0] for cells in hopeful]])
    stops = new_a.searchsorted(b[[cells[-1] for cells in hopeful]])
    # No cut comes before the one before it, so every place in a window lies on some path.
    starts, stops = np.maximum.accumulate(starts), np.minimum.accumulate(stops[::-1])[::-1]
    every = np.arange(len(new_a))
    return new_a, new_b, [every[start:stop] for start, stop in zip(starts, stops, strict=True)]


def inner_edges(x: Array, low: Labels, high: Labels, parts: int) -> Labels:
    """Points that divide each cell into parts of about equal width."""
    shares = np.arange(1, parts) / parts
    # Rounding the lower edges down and the upper ones up gives a wide gap a cell of its own.
    edges = x.searchsorted(x[low] + shares * (x[high] - x[low])) - (shares < 0.5)
    edges[:, [parts // 2 - 1]] = (low + high) // 2  # and no part keeps more than half the points
    return np.sort(edges.clip(low, high), axis=1)
