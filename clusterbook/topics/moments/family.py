"""Every minimiser of Lipovetsky's objective (8), F = ‖S_tot − S_between‖².

S_between has rank at most k − 1, so at best it is the part of S_tot along the first k − 1 principal
axes. Let z^q be centre q on those axes, in standard deviations, and pq its share of the count.
The best is reached just when the k vectors √pq (1, z^q) are orthonormal: a member of the family
is an orthonormal basis of ℝᵏ.
"""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from ...numerics import Array, Data, as_count, as_numbers, below, frozen, names_of
from ...numerics.notation import Table, Tabular, indexed, number
from . import chunks
from .summary import Moments

MAX_K = 20
FLAT = 1e-12  # an axis with less of the largest variance than this is only rounding


@dataclass(frozen=True, eq=False, repr=False)
class Family(Tabular):
    """What the second moments determine. Sizes and centres are not among that: pick a member.

    Attributes
    ----------
    variances : shape (n,)
        The eigenvalues of S_tot / count, largest first.
    axes : shape (n, n)
        The principal axes, one to a row.
    """

    moments: Moments
    k: int
    variances: Array
    axes: Array

    @property
    def objective(self) -> float:
        """The least F: the squared eigenvalues of S_tot after the first k − 1, added up."""
        return float(np.sum((self.moments.count * self.variances[self.k - 1 :]) ** 2))

    @property
    def r_squared(self) -> float:
        """1 − F / ‖S_tot‖²."""
        return 1 - self.objective / float(np.sum(self.moments.scatter**2))

    @property
    def between(self) -> Array:
        """S_between, the same for all members."""
        return self.moments.count * self._steps.T @ self._steps

    @property
    def residuals(self) -> Array:
        """S_tot − S_between."""
        return self.moments.scatter - self.between

    @property
    def free_parameters(self) -> int:
        """k − 1 for the sizes and the rest for turning the centres. Tied axes would add more."""
        return self.k * (self.k - 1) // 2

    @property
    def tied(self) -> bool:
        """Is the last axis kept no longer than the next? Then even `between` is one of many."""
        pair = self.variances[max(self.k - 2, 0) : self.k]
        return len(pair) == 2 and not below(pair[1], pair[0])

    @property
    def _steps(self) -> Array:
        """One standard deviation along each axis that is kept, shape (k − 1, n)."""
        return (np.sqrt(self.variances)[:, None] * self.axes)[: self.k - 1]

    def member(self, sizes: Data, turn: Data | None = None) -> MomentFit:
        """The member with these sizes, or shares. Any positive ones will do.

        `turn` holds the other free parameters: an angle in degrees for each pair of the k − 1
        axes, so one number for k = 3.
        """
        root, planes = np.sqrt(self._shares(sizes)), list(combinations(range(1, self.k), 2))
        angles = np.zeros(len(planes)) if turn is None else as_numbers(turn, "turn").ravel()
        if len(angles) != len(planes):
            raise ValueError(f"turn must hold {len(planes)} angle(s) for k = {self.k}")
        mirror = root + np.eye(self.k)[0]
        basis = np.outer(mirror, mirror) / mirror[0] - np.eye(self.k)  # its first column is √p
        for (i, j), angle in zip(planes, np.radians(angles), strict=True):
            cos, sin = np.cos(angle), np.sin(angle)
            basis[:, [i, j]] = basis[:, [i, j]] @ [[cos, sin], [-sin, cos]]
        return self.of_basis(basis)

    def fit(self, start: Data, sizes: Data | None = None) -> MomentFit:
        """The member that the paper's Newton fit reaches. Another start reaches another.

        Parameters
        ----------
        start : shape (k, n), or a whole number
            Starting centres, or a seed for random centres and sizes. The centres are first moved
            and scaled together, to suit the mean and the spread of the data.
        sizes : shape (k,), optional
            Starting sizes. With given centres they are equal by default.
        """
        from .multinomial import newton_fit  # scipy.optimize is slow to load

        if np.isscalar(start):
            random = np.random.default_rng(as_count(start, "start, as a seed,", 0))
            gaps = random.normal(size=(self.k, len(self.axes))) * np.sqrt(self.variances)
            gaps = gaps @ self.axes
            shares = random.dirichlet(np.full(self.k, 2)) if sizes is None else self._shares(sizes)
        else:
            gaps = self._start_gaps(start)
            shares = self._shares(np.ones(self.k) if sizes is None else sizes)
        if self.k == 1:
            return self.member([1])
        shares, gaps = newton_fit(self.moments.scatter / self.moments.count, shares, gaps)
        # F hardly feels a short axis, so Newton leaves it rough: take the nearest exact member.
        left, _, right = np.linalg.svd(self.basis_of(shares, gaps))
        return self.of_basis(left @ right)

    def basis_of(self, sizes: Array, gaps: Array) -> Array:
        """The vectors √pq (1, z^q) as rows, from sizes and from centres less the mean."""
        z = gaps @ self._steps.T / self.variances[: self.k - 1]
        return np.sqrt(sizes / sizes.sum())[:, None] * np.insert(z, 0, 1, axis=1)

    def of_basis(self, basis: Array) -> MomentFit:
        """The member whose vectors √pq (1, z^q) are the rows of an orthogonal matrix."""
        sizes = self.moments.count * basis[:, 0] ** 2
        gaps = basis[:, 1:] / basis[:, :1] @ self._steps
        return MomentFit(self, frozen(sizes), frozen(gaps))

    def _shares(self, sizes: Data) -> Array:
        values = as_numbers(sizes, "sizes")
        if values.shape != (self.k,) or values.min() <= 1e-12 * values.max():
            raise ValueError(
                f"sizes must be {self.k} positive numbers, none below 1e-12 of the largest"
            )
        values = values / values.max()
        return values / values.sum()

    def _start_gaps(self, start: Data) -> Array:
        chunks.check_names(self.moments.names, names_of(start))
        centers, shape = as_numbers(start, "start"), (self.k, len(self.axes))
        centers = centers.reshape(len(centers), -1) if centers.ndim else centers
        if centers.shape != shape:
            raise ValueError(f"start must be a seed or centres of shape {shape}: {centers.shape}")
        centers = centers / (np.abs(centers).max() or 1)  # only their pattern matters
        gaps = centers - centers[0]
        rank = np.linalg.matrix_rank(gaps @ self.axes[: self.k - 1].T, 1e-14) if self.k > 1 else 0
        if rank < self.k - 1:
            raise ValueError(
                f"the starting centres must spread out along the first {self.k - 1} principal "
                "axes: Newton's method cannot part centres that coincide there, or lie in line"
            )
        return gaps

    def _table(self) -> Table:
        rows = [("least F", number(self.objective)), ("R²", number(self.r_squared, 4))]
        more = ", and tied axes" if self.tied else ""
        rows += [("free parameters", f"{self.free_parameters}{more}")]
        if self.k > 1:
            rows += [("sizes and centres", "not determined: pick .fit(start) or .member(sizes)")]
        return Table([], rows)


@dataclass(frozen=True, eq=False, repr=False)
class MomentFit:
    """One member of the family. It cannot be changed, and shows itself as a table.

    Attributes
    ----------
    sizes : shape (k,)
        Counts, not whole ones. They are estimates only if `fit_moments` picked the member.
    gaps : shape (k, n)
        Each centre less the mean.
    third_r_squared : float, or None if the caller picked the member
        How well the third moments fit: 1 for k clusters that are single points.
    blob_r_squared : float, or None likewise
        What one normal cloud with this covariance would score: the figure to compare with.
    """

    family: Family
    sizes: Array
    gaps: Array
    third_r_squared: float | None = None
    blob_r_squared: float | None = None

    @property
    def centers(self) -> Array:
        """Shape (k, n)."""
        return frozen(self.family.moments.mean + self.gaps)

    @property
    def residuals(self) -> Array:
        """S_tot − S_between, from this member's own sizes and centres."""
        return self.family.moments.scatter - (self.sizes * self.gaps.T) @ self.gaps

    @property
    def objective(self) -> float:
        """F, objective (8)."""
        return float(np.sum(self.residuals**2))

    @property
    def r_squared(self) -> float:
        """1 − F / ‖S_tot‖²."""
        return 1 - self.objective / float(np.sum(self.family.moments.scatter**2))

    def assign(self, data: Any) -> Any:
        """Each row's nearest centre, in one more pass over anything that `Moments.of` takes.

        A Dask array gives a lazy Dask array, and an iterator of chunks an iterator of labels.
        """
        return chunks.labels(data, self.centers, self.family.moments.names)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self._tables()))

    def _repr_html_(self) -> str:
        return "".join(table._repr_html_() for table in self._tables())

    def _tables(self) -> tuple[Table, Table]:
        quality = [("F", number(self.family.objective)), ("R²", number(self.r_squared, 4))]
        if self.third_r_squared is None or self.blob_r_squared is None:
            size = "size (arbitrary)"
            quality += [("picked by", "you: other sizes and centres fit just as well")]
        else:
            size = "size (if tight)"
            quality += [("R² of third moments", number(self.third_r_squared, 4))]
            quality += [("the same for one blob", number(self.blob_r_squared, 4))]
        rows = [(indexed("π", q), self.sizes[q], *c) for q, c in enumerate(self.centers)]
        return Table(["cluster", size, *self.family.moments.features], rows), Table([], quality)


def moment_family(moments: Moments, k: int) -> Family:
    """All sizes and centres of k clusters that minimise objective (8). k − 1 is at most the rank.

    Examples
    --------
    >>> family = moment_family(Moments.from_covariance(101, [0, 0], [[4, 0], [0, 1]]), 2)
    >>> family
    least F            10000
    R²                 0.9412
    free parameters    1
    sizes and centres  not determined: pick .fit(start) or .member(sizes)
    >>> family.member([1, 4])
    cluster  size (arbitrary)  x₁    x₂
    π₁       20.2              3.98  0
    π₂       80.8              −1    0
    F          10000
    R²         0.9412
    picked by  you: other sizes and centres fit just as well
    """
    if not isinstance(moments, Moments):
        raise TypeError(
            "moments must come from cb.Moments.of(data) or cb.Moments.from_covariance(…), "
            f"not be of type {type(moments).__name__}"
        )
    k = as_count(k, "k, the number of clusters,", 1, min(MAX_K, moments.count))
    values, vectors = np.linalg.eigh(moments.scatter / moments.count)
    variances, axes = values[::-1], vectors.T[::-1]
    if variances[0] < 1e-100:
        raise ValueError("the covariance matrix has rank 0: the data vary by less than 1e-50")
    variances = np.where(variances > FLAT * variances[0], variances, 0)
    if k - 1 > (rank := np.count_nonzero(variances)):
        raise ValueError(
            f"k − 1 = {k - 1} is above the rank of the covariance matrix, {rank}, so k can be at "
            f"most {rank + 1} (a spread below a millionth of the largest counts as none)"
        )
    leading = axes[np.arange(len(axes)), np.argmax(np.abs(axes) > 1e-6, axis=1)]
    axes = axes * np.sign(leading)[:, None]  # the same signs on every machine
    return Family(moments, k, frozen(variances), frozen(axes))
