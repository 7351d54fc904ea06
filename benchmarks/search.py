"""The search for the best partition beside bkmeans and scikit-learn's restarts.

Each side runs with several seeds. Its excess is the mean, over the seeds, of how far its objective
lies above the least that anyone found, including further runs of ours that are not timed.
"""

from collections.abc import Callable, Iterator

import numpy as np
from bkmeans import BKMeans
from sklearn.cluster import KMeans

import clusterbook as cb

from .kmeans import sample
from .timing import Row, compare

SEEDS = range(4)
PEERS = {
    "bkmeans": lambda k, seed: BKMeans(n_clusters=k, random_state=seed),
    "scikit-learn, n_init=10": lambda k, seed: KMeans(k, n_init=10, random_state=seed),
}


def against(peer: str, name: str, data: np.ndarray, k: int) -> Row:
    def over(seeds: range, objective: Callable[[int], float]) -> list[float]:
        return [objective(seed) for seed in seeds]

    def our(seed: int) -> float:
        return cb.best_partition(data, k, seed=seed).objective

    def their(seed: int) -> float:
        return PEERS[peer](k, seed).fit(data).inertia_

    def excess(ours: list[float], theirs: list[float]) -> str:
        least = min(ours + theirs + over(range(100, 104), our))
        return f"excess {np.mean(ours) / least - 1:.2%}, theirs {np.mean(theirs) / least - 1:.2%}"

    job = f"{len(SEEDS)} searches, {name}, {len(data):,} × {data.shape[1]}, k = {k}"
    return compare(job, lambda: over(SEEDS, our), {peer: lambda: over(SEEDS, their)}, excess)


def rows() -> Iterator[Row]:
    quakes = cb.data.earthquakes()[["longitude", "latitude"]].to_numpy()
    penguins = cb.data.penguins().select_dtypes("float").to_numpy()
    for k in (10, 30, 100):
        yield against("bkmeans", "earthquakes", quakes, k)
    yield against("bkmeans", "penguins", penguins / penguins.std(axis=0), 10)
    for shape, m, n, k in [
        ("blobs", 1200, 2, 8),
        ("uniform", 1000, 2, 50),
        ("skewed", 3000, 5, 20),
        ("blobs", 30_000, 2, 25),
        ("whole numbers", 10_000, 3, 12),
    ]:
        yield against("bkmeans", shape, sample(shape, m, n, k)[0], k)
    yield against("scikit-learn, n_init=10", "earthquakes", quakes, 30)
