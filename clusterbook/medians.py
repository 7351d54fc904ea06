"""The weighted median on a line (Lemma 2.14)."""

import numpy as np

from .arrays import Array


def median_interval(x: Array, w: Array) -> tuple[float, float]:
    """The ends of the interval on which the sum of w·|c − x| is least."""
    order = np.argsort(x)
    so_far = np.cumsum(w[order])
    half = so_far[-1] / 2
    # 0.1 + 0.7 must balance 0.8, though floating point makes it a little less.
    low, high = np.searchsorted(so_far, [half * (1 - 1e-13), half * (1 + 1e-13)])
    return x[order[low]], x[order[high]]
