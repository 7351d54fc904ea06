"""The calls of notebook E beside scikit-learn's: k-means from k alone, and what follows it."""

import io
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.preprocessing import MinMaxScaler

import clusterbook as cb

from .kmeans import sample
from .timing import Row, compare

SEEDS = range(5)  # the length of a run depends on its start, and the peer's starts are not ours


def from_k(shape: str, m: int, n: int, k: int) -> Row:
    data, _ = sample(shape, m, n, k)

    def peer() -> list[float]:
        return [KMeans(k, tol=0, max_iter=10_000, random_state=s).fit(data).inertia_ for s in SEEDS]

    return compare(
        f"k-means++ and k-means, five seeds, {shape}, {m:,} × {n}, k = {k}",
        lambda: [cb.kmeans(data, k, seed=s).objective for s in SEEDS],
        {"scikit-learn, tol=0": peer},
        lambda ours, theirs: f"their mean objective {np.mean(theirs) / np.mean(ours) - 1:+.1%}",
    )


def uses(m: int, n: int) -> Iterator[Row]:
    """Each score is asked of a new partition, since a partition remembers them."""
    data, start = sample("blobs", m, n, 8)
    model = KMeans(8, init=start, tol=0).fit(data)
    labels, found = model.labels_, cb.partition(data, model.labels_)
    jobs: dict[str, Any] = {
        "predict": (lambda: found.predict(data), lambda: model.predict(data)),
        "rescale": (
            lambda: cb.rescale(data, like=data),
            lambda: MinMaxScaler().fit(data).transform(data),
        ),
        "calinski_harabasz": (
            lambda: cb.partition(data, labels).calinski_harabasz,
            lambda: metrics.calinski_harabasz_score(data, labels),
        ),
        "silhouettes": (
            lambda: cb.partition(data, labels).silhouettes,
            lambda: metrics.silhouette_samples(data, labels),
        ),
    }
    for name, (ours, theirs) in jobs.items():
        if name != "silhouettes" or m <= 20_000:
            yield compare(f"{name}, {m:,} × {n}, k = 8", ours, {"scikit-learn": theirs}, difference)


def shown(m: int) -> Iterator[Row]:
    """From text labels to a table of centres, and a partition's picture."""
    data, start = sample("blobs", m, 2, 8)
    frame, found = pd.DataFrame(data, columns=["x", "y"]), cb.kmeans(data, start)
    names = pd.Series(found.labels).map("group {}".format)
    yield compare(
        f"to_frame from text labels, {m:,} × 2, k = 8",
        lambda: cb.partition(frame, names).to_frame()[["x", "y"]].to_numpy(),
        {"pandas' groupby": lambda: frame.groupby(names).mean().to_numpy()},
        difference,
    )
    yield compare(
        f"plot as PNG, {m:,} × 2, k = 8",
        lambda: png(found.plot),
        {"matplotlib's scatter": lambda: png(lambda ax: ax.scatter(*data.T, 16, found.labels))},
        lambda ours, theirs: "",
    )


def png(plot: Callable[[Any], object]) -> None:
    plot((figure := Figure()).subplots())
    figure.savefig(io.BytesIO())


def difference(ours: Any, theirs: Any) -> str:
    return f"differ by {np.abs(ours - theirs).max() / np.abs(theirs).max():.0e}"


def rows() -> Iterator[Row]:
    yield from_k("blobs", 1200, 2, 8)
    for case in [("blobs", 2, 8), ("uniform", 2, 20), ("skewed", 3, 5), ("blobs", 8, 10)]:
        yield from_k(case[0], 100_000, *case[1:])
    for m, n in (1200, 2), (20_000, 2), (1_000_000, 2), (10_000, 50):
        yield from uses(m, n)
    for m in (1200, 100_000):
        yield from shown(m)
