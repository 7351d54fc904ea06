"""Weighted means that keep their digits, however far the data are from the origin."""

import math

import numpy as np

from .arrays import MANY_NUMBERS, Array, Labels


def weighted_mean(points: Array, weights: Array) -> Array:
    """Σ wᵢ aⁱ / Σ wᵢ: shapes (m, n) and (m,) give (n,)."""
    # Scaled by a power of 2, nothing overflows, and whole numbers still add up exactly.
    total, exponent = math.frexp(weights.sum())
    w = weights * 2.0**-exponent
    mean = w @ points / total
    return mean + w @ (points - mean) / total  # the second pass takes out the first's rounding


def cluster_means(points: Array, weights: Array, labels: Labels) -> Array:
    """The means of all clusters at once, which is much quicker, in the same two passes."""
    totals, (m, n) = np.bincount(labels, weights), points.shape
    share, k = weights / totals.take(labels), len(totals)
    if points.size <= MANY_NUMBERS:  # each coordinate is added to its place among the k × n
        places = np.arange(k * n).reshape(k, n).take(labels, axis=0).ravel()
        share, x = share.repeat(n), points.ravel()
        rough = np.bincount(places, share * x)
        return (rough + np.bincount(places, share * (x - rough[places]))).reshape(k, n)
    from scipy.sparse import csc_array

    shares = csc_array((share, labels, np.arange(m + 1)), (k, m))  # column i has point i's share
    rough = shares @ points
    residuals = rough.take(labels, axis=0)
    return rough + shares @ np.subtract(points, residuals, out=residuals)
