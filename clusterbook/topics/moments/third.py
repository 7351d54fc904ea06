"""Third moments pick one member of the family. This goes beyond Lipovetsky's paper.

Let u = (1, z), with z a point on the first k − 1 principal axes, in standard deviations. If each
cluster is a single point, the mean of u ⊗ u ⊗ u is Σ λq v^q ⊗ v^q ⊗ v^q, where the vectors
v^q = √pq (1, z^q) are orthonormal. So we look for the basis in which that tensor is most nearly
diagonal.
"""

from dataclasses import replace
from itertools import combinations

import numpy as np

from ...numerics import Array, first_least
from .family import Family, MomentFit, moment_family
from .summary import MAX_THIRD_FEATURES, Moments

STARTS, MAX_SWEEPS = 8, 50


def fit_moments(moments: Moments, k: int) -> MomentFit:
    """The sizes and centres that k tight clusters would need, to have these moments.

    It finds k clusters whether or not the data have any. Read `.third_r_squared`, and take the
    real sizes from the clustering that follows: ``cb.kmeans(data, fit.centers)``.

    Parameters
    ----------
    moments : Moments
        From `Moments.of`, for at most 50 features.
    k : int
        At most 20, and at most the rank of the covariance matrix plus 1.

    Returns
    -------
    MomentFit, with its clusters in order along the first principal axis.

    Examples
    --------
    >>> fit = fit_moments(Moments.of([1, 1, 1, 9]), 2)
    >>> fit.sizes.round(9).tolist(), fit.centers.round(9).tolist()
    ([3.0, 1.0], [[1.0], [9.0]])
    >>> fit.assign([0, 4, 6]).tolist()
    [0, 0, 1]
    """
    family = moment_family(moments, k)
    k, tensor = family.k, third_tensor(family)
    basis = diagonalise(tensor[:k, :k, :k])
    if moments.count * np.min(basis[:, 0] ** 2) < 1e-6:
        raise ValueError(f"the third moments leave one of {k} clusters empty: try a smaller k")
    places = (basis / basis[:, :1]).round(6)
    basis = basis[np.lexsort(places.T[::-1])]
    # A normal cloud has no skew, so only the faces with an index 0 are left; equal shares win.
    blob = float((3 - 2 / k) ** 2 / (3 * np.sum(tensor[0] ** 2) - 2))
    fit = family.of_basis(basis)
    return replace(fit, third_r_squared=explained(tensor, basis), blob_r_squared=blob)


def third_tensor(family: Family) -> Array:
    """The mean of u ⊗ u ⊗ u, shape (n + 1,) * 3.

    The axes after the first k − 1 are there too, in units of the last of those, so that the spread
    which the clusters leave unexplained counts against the fit.
    """
    moments, n = family.moments, len(family.axes)
    if moments.third is None:
        raise ValueError(
            "these moments have no third moments, which Moments.of gathers from data of at most "
            f"{MAX_THIRD_FEATURES} features. A covariance matrix alone does not determine sizes "
            "and centres: see cb.moment_family(moments, k), whose .fit(start) picks one answer"
        )
    units = np.maximum(family.variances, family.variances[max(family.k - 2, 0)])
    tensor = np.zeros((n + 1,) * 3)
    tensor[0] = tensor[:, 0] = tensor[:, :, 0] = np.diag([1, *family.variances / units])
    tensor[1:, 1:, 1:] = _in_basis(moments.third, family.axes / np.sqrt(units)[:, None])
    tensor[1:, 1:, 1:] /= moments.count
    return tensor


def explained(tensor: Array, basis: Array) -> float:
    """The share of the tensor's sum of squares that lies on its diagonal in this basis."""
    k = len(basis)
    diagonal = np.einsum("qqq->q", _in_basis(tensor[:k, :k, :k], basis))
    return min(1.0, float(np.sum(diagonal**2) / np.sum(tensor**2)))


def diagonalise(tensor: Array) -> Array:
    """The orthonormal rows that put most on a symmetric tensor's diagonal, as far as we can find.

    Jacobi's method: turn each pair of rows by the best angle, until none turns. It can stop at a
    local best, so several starts run side by side, along the last axis of the arrays.
    """
    k = len(tensor)
    starts = np.linalg.qr(np.random.default_rng(0).normal(size=(STARTS, k, k))).Q
    bases = np.moveaxis(starts, 0, -1).copy()
    t = np.stack([_in_basis(tensor, start) for start in starts], axis=-1)
    sides = bases, t, t.swapaxes(0, 1), t.swapaxes(0, 2)
    for _ in range(MAX_SWEEPS):
        largest = 0.0
        for i, j in combinations(range(k), 2):
            a, b, c, d = t[i, i, i], t[i, i, j], t[i, j, j], t[j, j, j]
            # As the pair turns by θ, a² + d² is a constant plus a wave in 4θ. This is its crest.
            angle = np.angle((a + c + 1j * (b + d)) * (a - 3 * c + 1j * (3 * b - d))) / 4
            cos, sin = np.cos(angle), np.sin(angle)
            for side in sides:
                side[i], side[j] = cos * side[i] + sin * side[j], cos * side[j] - sin * side[i]
            largest = max(largest, np.abs(angle).max())
        if largest < 1e-9:
            break
    scores = np.sum(np.einsum("qqqs->qs", t) ** 2, axis=0)
    return bases[:, :, first_least(-scores, 1e-12)]


def _in_basis(tensor: Array, rows: Array) -> Array:
    """T(v, v′, v″) for all triples of rows."""
    return np.einsum("ijk,ai,bj,ck->abc", tensor, rows, rows, rows, optimize=True)
