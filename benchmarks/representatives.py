"""The weighted, geometric and circular medians, beside numpy, geomad and scipy."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from geomad import nangeomedian_pcm
from scipy.optimize import direct, minimize

import clusterbook as cb

from .timing import Row, compare


def rows() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    for m in (10, 1_200, 100_000, 1_000_000):
        yield weighted_median("normal", rng.normal(size=m), rng.random(m))
    m = 1_000_000
    yield weighted_median("sorted, wild weights", np.sort(rng.random(m)), rng.pareto(1, m))
    yield weighted_median("20 values", rng.integers(20, size=m) / 1, rng.random(m))

    for m, n in (10, 2), (1_200, 2), (100_000, 2), (1_000_000, 2), (100_000, 8), (5_000, 200):
        yield geometric_median("normal", rng.normal(size=(m, n)))
    for m in (1_200, 100_000):
        yield geometric_median("normal", rng.normal(size=(m, 2)), hindsight=True)
        yield geometric_median("skewed", rng.lognormal(size=(m, 3)))
        groups = rng.normal(size=(m, 2)) + rng.integers(2, size=(m, 1)) * [30, 10]
        yield geometric_median("two groups", groups)
        a = rng.normal(size=(m, 2))
        a[: m // 4] = 0.3
        yield geometric_median("on a data point", a)

    for m in (10, 1_200, 100_000):
        yield circular_median("one season", rng.normal(4, 1.2, m) % (2 * np.pi), rng.random(m))
    yield circular_median("uniform", rng.uniform(0, 2 * np.pi, 1_200), rng.random(1_200))


def weighted_median(shape: str, x: np.ndarray, w: np.ndarray) -> Row:
    return compare(
        f"Weighted median, {len(x):,}, {shape}",
        lambda: cb.representative(x, "l1", weights=w),
        {"numpy.quantile": lambda: np.quantile(x, 0.5, weights=w, method="inverted_cdf")},
        lambda ours, theirs: "same" if ours == theirs else "DIFFERENT",
    )


def geometric_median(shape: str, a: np.ndarray, *, hindsight: bool = False) -> Row:
    """A peer counts if it comes within 1e-9 of the least F.

    It runs at one tight tolerance or, with hindsight, at the loosest that gets there on these data.
    """
    objective = partial(cb.objective, a, distance="l2")
    least = objective(cb.representative(a, "l2"))
    peers = {}
    for name, solve, tight in ("geomad", by_geomad, 1e-6), ("L-BFGS-B", by_lbfgsb, 1e-14):
        for tolerance in 10.0 ** -np.arange(3, 16) if hindsight else [tight]:
            if objective(solve(a, tolerance)) <= least * (1 + 1e-9):
                peers[name + ", tuned to these data" * hindsight] = partial(solve, a, tolerance)
                break
    return compare(
        f"Geometric median, {len(a):,} × {a.shape[1]}, {shape}",
        lambda: cb.representative(a, "l2"),
        peers,
        lambda ours, theirs: excess(objective(ours), objective(theirs)),
    )


def by_geomad(a: np.ndarray, tolerance: float) -> np.ndarray:
    pixel = np.ascontiguousarray(a.T[None, None], dtype=np.float32)  # it takes no doubles
    return nangeomedian_pcm(pixel, eps=tolerance, num_threads=1)[0, 0]


def by_lbfgsb(a: np.ndarray, tolerance: float) -> np.ndarray:
    columns = a.T.copy()

    def value_and_gradient(c: np.ndarray) -> tuple[float, np.ndarray]:
        offsets = c[:, None] - columns
        lengths = np.sqrt(np.einsum("ij,ij->j", offsets, offsets))
        return lengths.sum(), offsets @ (1 / np.maximum(lengths, 1e-300))

    start, options = columns.mean(axis=1), {"ftol": tolerance, "gtol": 0}
    return minimize(value_and_gradient, start, jac=True, method="L-BFGS-B", options=options).x


def circular_median(shape: str, t: np.ndarray, w: np.ndarray) -> Row:
    def phi(tau: float) -> float:
        return w @ (np.pi - np.abs(np.abs(tau - t) - np.pi))

    return compare(
        f"Circular median, {len(t):,}, {shape}",
        lambda: cb.representative(t, cb.Circle(), weights=w),
        {"scipy DIRECT": lambda: direct(phi, [(0, 2 * np.pi)]).x[0]},
        lambda ours, theirs: excess(phi(ours), phi(theirs)),
    )


def excess(ours: float, theirs: float) -> str:
    return f"their relative excess: {theirs / ours - 1:.0e}"
