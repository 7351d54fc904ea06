"""The kinds of table in chapter 3. Each computes its rows with the public functions."""

from collections.abc import Sequence
from fractions import Fraction
from math import isclose, log10
from typing import Any

import numpy as np

from ..distances import LeastSquares
from ..numerics import Array, Table, equal, numbered, point
from ..numerics.notation import as_center, as_point, as_set, as_sum, joined, power_of_ten, rounded
from ..partitions import Partition, assign, own_costs, partition
from ..representatives import objective
from ..topics.counting import count_consecutive, stirling, stirling_log10

MOST = 30  # a cluster of more points is shown as their count


def decimal(x: float, places: int) -> str:
    """Rounded, unless one more decimal makes it exact (0.625)."""
    if isclose(round(x, places + 1), x, rel_tol=1e-13):
        return rounded(x, places + 1)
    text = rounded(x, places)
    whole, _, decimals = text.partition(".")
    # 0.60 shows that it is rounded.
    return text if "e" in text else f"{whole}.{decimals:0<{places}}".rstrip(".")


def fraction(x: float, places: int) -> str:
    """8/3, if the number is a simple fraction; otherwise a decimal."""
    if abs(x) < 1e6 and isclose(simple := Fraction(x).limit_denominator(100), x, rel_tol=1e-13):
        return str(simple).replace("-", "−")
    return decimal(x, places)


def clusters(p: Partition, most: int = MOST) -> list[Any]:
    """Each cluster as a set, its points in rising order."""
    return [as_set(sorted(a.tolist()) if len(a) <= most else a, most) for a in p.clusters]


def centers(p: Partition) -> list[Any]:
    """Each centre as a point."""
    return list(map(as_center, p.centers, p.clusters, strict=True))


def counts(ms: Sequence[int], ks: Sequence[int], *, consecutive: bool) -> Table:
    """Tables 3.1 and 3.4. A count of over twelve digits becomes the nearest power of ten."""

    def cell(m: int, k: int) -> str:
        if k > m:
            return "–"
        if consecutive:
            count = count_consecutive(m, k)
            return str(count) if count < 10**12 else power_of_ten(round(log10(count)))
        size = stirling_log10(m, k)
        return str(stirling(m, k)) if size < 12 else power_of_ten(round(size))

    header = ["m", *(f"k = {k}" for k in ks)]
    return Table(header, [[str(m), *(cell(m, k) for k in ks)] for m in ms])


def listing(partitions: Sequence[Partition], places: int = 2, *, dual: bool = True) -> Table:
    """Tables 3.5 to 3.7: each partition with its centres, ℱ and, for least squares, 𝒢."""
    k, dual = len(partitions[0].centers), dual and _has_dual(partitions[0])
    # A long listing repeats a few clusters many times, so each is worked out once.
    known: dict[bytes, tuple[Any, ...]] = {}
    rows = []
    for i, p in enumerate(partitions, 1):
        keys = [(p.labels == j).tobytes() for j in range(k)]
        if not all(key in known for key in keys):
            terms = [p.terms, _dual_terms(p)] if dual else [p.terms]
            cells = zip(clusters(p), centers(p), *terms, strict=True)
            known.update(zip(keys, cells, strict=True))
        sets, points, *sums = zip(*(known[key] for key in keys), strict=True)
        rows.append([str(i), *sets, *points, *map(as_sum, sums)])
    return _ranked(["row", *numbered("π", k)], rows, partitions, places, dual)


def rivals(partitions: Sequence[Partition], places: int, *, by_point: bool = False) -> Table:
    """The results of 3.32, 3.33 and 3.36: given partitions side by side."""
    if len({len(p.centers) for p in partitions}) > 1:
        raise ValueError("the partitions in labels must all have the same number of clusters")
    dual, rows = _has_dual(partitions[0]), []
    for name, p in zip(numbered("Π", len(partitions)), partitions, strict=True):
        row = [name, *centers(p), _by_point(p) if by_point else as_sum(p.terms)]
        rows.append([*row, _dual_terms(p).sum()] if dual else row)
    return _ranked(["partition"], rows, partitions, places, dual)


def trials(data: Array, starts: Array, distance: Any, weights: Array, places: int) -> Table:
    """Tables 3.8 and 3.9: F(z) ≥ ℱ ≥ F(c) for the partition that each z induces (Lemma 3.44)."""
    k, rows = starts.shape[1], []
    for i, z in enumerate(starts, 1):
        labels = assign(data, z, distance)
        if not (sizes := np.bincount(labels, weights, k)).all():
            raise ValueError(
                f"in row {i} no point is nearest to the centre {point(z[sizes.argmin()], places)}: "
                "give centers= that leave no cluster empty"
            )
        p = partition(data, labels, distance, weights=weights)
        F_z, F_c = (objective(data, c, distance, weights=weights) for c in (z, p.centers))
        rows.append([str(i), *map(as_point, z), F_z, *clusters(p), *centers(p), p.objective, F_c])
    header = ["row", *numbered("z", k), "F(z)", *numbered("π", k), *numbered("c", k), "ℱ", "F(c)"]
    return Table(header, rows, places=places, write=decimal if (data % 1).any() else fraction)


def _ranked(first: list[str], rows: Any, ps: Sequence[Partition], places: int, dual: bool) -> Table:
    """A table that ends with the centres, ℱ and perhaps 𝒢; the rows of least ℱ are marked."""
    header = [*first, *numbered("c", len(ps[0].centers)), *(["ℱ", "𝒢"] if dual else ["ℱ"])]
    F = np.array([p.objective for p in ps])
    best = np.flatnonzero(equal(F, F.min())).tolist()
    return Table(header, rows, places=places, mark=best, write=decimal)


def _has_dual(p: Partition) -> bool:
    return isinstance(p.problem.distance, LeastSquares)


def _dual_terms(p: Partition) -> Array:
    """The terms of 𝒢, without what rounding left of a zero."""
    return np.where(p.dual_terms < 1e-20 * (p.objective + p.dual), 0, p.dual_terms)


def _by_point(p: Partition) -> Any:
    """ℱ with a term for each point, a bracket to a cluster."""
    if max(map(len, p.members)) > MOST:
        return as_sum(p.terms)
    d = own_costs(p.problem, p.labels, p.centers.reshape(len(p.centers), -1))
    brackets = [joined(d[rows], " + ", "(", ")") for rows in p.members]
    return joined([joined(brackets, " + "), p.objective], " = ")
