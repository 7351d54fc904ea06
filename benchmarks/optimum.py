"""Proved optima: on a line against ckmeans and ckwrap, in the plane against listing and search."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import ckmeans
import ckwrap
import numpy as np
from sklearn.cluster import KMeans

import clusterbook as cb

from .timing import Row, compare

SHAPES = {
    "normal": lambda rng, m: rng.normal(size=m),
    "uniform": lambda rng, m: rng.random(m),
    "log-normal": lambda rng, m: rng.lognormal(size=m),
    "mixture": lambda rng, m: rng.normal(size=m) + 40 * rng.random(8)[rng.integers(8, size=m)],
    "rounded": lambda rng, m: rng.gamma(2, 10, m).round(2),
    "Cauchy": lambda rng, m: rng.standard_cauchy(m),
    "groups 1e9 apart": lambda rng, m: rng.normal(size=m) + 1e9 * rng.integers(3, size=m),
}


def on_line(shape: str, m: int, k: int, distance: str = "ls", *, weighted: bool = False) -> Row:
    rng = np.random.default_rng(0)
    x = SHAPES[shape](rng, m)
    w = rng.uniform(0.1, 2, m) if weighted else None
    if distance == "l1":
        peers = {"ckwrap": partial(ckwrap.ckmedians, x, k)}
    elif weighted:
        peers = {"ckwrap": partial(ckwrap.ckmeans, x, k, weights=w)}
    else:
        peers = {"ckwrap": partial(ckwrap.ckmeans, x, k), "ckmeans": partial(ckmeans.ckmeans, x, k)}

    def judge(ours: cb.Partition, theirs: Any) -> str:
        if isinstance(theirs, list):  # ckmeans returns the sorted clusters
            labels = np.searchsorted([cluster[-1] for cluster in theirs], x)
        else:
            labels = np.unique(theirs.labels, return_inverse=True)[1]
        excess = cb.partition(x, labels, distance, weights=w).objective / ours.objective - 1
        verdict = "same objective" if abs(excess) < 1e-9 else f"peer's objective {excess:+.1e}"
        return verdict if ours.proved else f"not proved; {verdict}"

    job = f"line, {shape}, {m:,} points, k = {k}, {distance}{', weighted' * weighted}"
    return compare(job, partial(cb.best_partition, x, k, distance, weights=w), peers, judge)


def in_plane(m: int, k: int, distance: str) -> Row:
    a = np.random.default_rng(0).random((m, 2))

    def listing() -> float:
        return min(partition.objective for partition in cb.all_partitions(a, k, distance))

    def judge(ours: cb.Partition, least: float) -> str:
        return (
            "same objective" if ours.proved and np.isclose(ours.objective, least) else "DIFFERENT"
        )

    job = f"plane, {m} points, k = {k}, {distance}"
    return compare(job, partial(cb.best_partition, a, k, distance), {"listing": listing}, judge)


def thirty_points(shape: str, a: np.ndarray, k: int) -> Row:
    """Listing is out of reach here, so the yardstick is a search that proves nothing."""

    def judge(ours: cb.Partition, theirs: KMeans) -> str:
        excess = theirs.inertia_ / ours.objective - 1
        return f"{'proved' if ours.proved else 'not proved'}; peer's objective {excess:+.1%}"

    peer = partial(KMeans(k, n_init=10, random_state=0).fit, a)
    job = f"plane, {shape}, 30 points, k = {k}, ls"
    return compare(job, partial(cb.best_partition, a, k), {"scikit-learn": peer}, judge)


def rows() -> Iterator[Row]:
    for m in (7, 1200):
        yield on_line("normal", m, 3)
    yield on_line("normal", 100_000, 2)
    for shape in SHAPES:
        for k in (5, 20):
            yield on_line(shape, 100_000, k)
    for k in (2, 5, 20):
        yield on_line("normal", 1_000_000, k)
        yield on_line("mixture", 100_000, k, weighted=True)
        yield on_line("mixture", 100_000, k, "l1")
    yield on_line("normal", 100_000, 100)
    for distance in ("ls", "l1"):
        yield in_plane(9, 3, distance)
    yield thirty_points("uniform", np.random.default_rng(0).random((30, 2)), 5)
    yield thirty_points("lattice", np.indices((5, 6)).reshape(2, -1).T, 5)
