"""k-means and k-medians to convergence, from the same start as the peer."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from pyclustering.cluster.kmedians import kmedians
from pyclustering.utils.metric import distance_metric, type_metric
from sklearn.cluster import KMeans

import clusterbook as cb

from .timing import Row, compare


def sample(shape: str, m: int, n: int, k: int) -> tuple[np.ndarray, np.ndarray]:
    """m points with n features, and k of them as a start."""
    rng = np.random.default_rng([m, n, k])
    noise, group = rng.normal(size=(m, n)), rng.integers(k, size=m)
    blobs = noise + rng.uniform(-8, 8, (k, n))[group]
    data = {
        "blobs": lambda: blobs,
        "uniform": lambda: rng.random((m, n)),
        "skewed": lambda: np.exp(noise / 2),
        "whole numbers": lambda: np.round(10 * blobs),
        "groups 1,000 apart": lambda: noise + 1000 * (group[:, None] % 2),
        "blobs plus 1e9": lambda: blobs + 1e9,
    }[shape]()
    return data, data[rng.choice(m, k, replace=False)]


def agreement(ours: cb.Partition, labels: np.ndarray) -> str:
    if (ours.labels == labels).all():
        return "same labels"
    theirs = cb.partition(ours.problem.points, labels, ours.problem.distance)
    return f"their objective {theirs.objective / ours.objective - 1:+.1e}"


def against_scikit_learn(shape: str, m: int, n: int, k: int, tol: float = 0) -> Row:
    return from_start(shape, *sample(shape, m, n, k), tol)


def many_clusters() -> Row:
    """The case for memory. It starts near the answer, or the peer would take minutes."""
    sites = 4.0 * np.mgrid[:10, :10].reshape(2, -1).T
    noise = np.random.default_rng(0).normal(size=(1_000_000, 2))
    return from_start("a lattice of blobs", np.tile(sites, (10_000, 1)) + noise, sites + 1, 0)


def from_start(shape: str, data: np.ndarray, start: np.ndarray, tol: float) -> Row:
    (m, n), k = data.shape, len(start)
    peer = KMeans(k, init=start, n_init=1, tol=tol, max_iter=10_000)
    return compare(
        f"k-means, {shape}, {m:,} × {n}, k = {k}",
        partial(cb.kmeans, data, start),
        {f"scikit-learn, tol={tol:g}": lambda: peer.fit(data).labels_},
        agreement,
    )


def against_pyclustering(shape: str, m: int, n: int, k: int) -> Row:
    data, start = sample(shape, m, n, k)

    def peer() -> np.ndarray:
        metric = distance_metric(type_metric.MANHATTAN)
        run = kmedians(data.tolist(), start.tolist(), 1e-12, ccore=False, metric=metric)
        labels = np.empty(m, int)
        for j, rows in enumerate(run.process().get_clusters()):
            labels[rows] = j
        return labels

    job = f"k-medians, {shape}, {m:,} × {n}, k = {k}"
    return compare(job, partial(cb.kmeans, data, start, "l1"), {"pyclustering": peer}, agreement)


CLASSROOM = [("blobs", 1200, 2, 3), ("blobs", 1200, 2, 8), ("uniform", 1200, 2, 5)]
LARGE = [
    ("blobs", 100_000, 2, 8),
    ("uniform", 100_000, 2, 20),
    ("skewed", 100_000, 3, 5),
    ("whole numbers", 100_000, 3, 16),
    ("groups 1,000 apart", 100_000, 2, 6),
    ("blobs plus 1e9", 100_000, 2, 8),
    ("uniform", 100_000, 4, 10),
    ("blobs", 100_000, 8, 10),
    ("blobs", 1_000_000, 2, 10),
]
WIDE = [("blobs", 50_000, 32, 10), ("skewed", 20_000, 32, 8)]


def rows() -> Iterator[Row]:
    for case in CLASSROOM + LARGE + WIDE:
        yield against_scikit_learn(*case)
    yield many_clusters()
    for case in LARGE[:5]:  # its default stops early, short of the answer
        yield against_scikit_learn(*case, tol=1e-4)
    for case in [*CLASSROOM[1:], ("skewed", 5000, 4, 5)]:
        yield against_pyclustering(*case)
