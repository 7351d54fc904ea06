"""Moments of 1e5 to 1e8 rows of 8 features, made chunk by chunk, and the fits that follow."""

import time
import tracemalloc
from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

import clusterbook as cb

from .timing import Row, compare

CHUNK = 50_000
CENTERS, SHARES = np.random.default_rng(0).normal(0, 6, (4, 8)), np.array([0.1, 0.2, 0.3, 0.4])


def chunks(count: int, spent: list[float]) -> Iterator[np.ndarray]:
    """Four clusters, never all in memory. The time that making them takes is added to `spent`."""
    random = np.random.default_rng(1)
    for _ in range(count // CHUNK):
        before = time.process_time()
        chunk = random.standard_normal((CHUNK, 8)) + CENTERS[random.choice(4, CHUNK, p=SHARES)]
        spent[0] += time.process_time() - before
        yield chunk


def one_pass(count: int) -> Row:
    """A single run, with memory traced as it goes: the longest is too long to repeat."""
    gather, fit_moments, spent = cb.Moments.of, cb.fit_moments, [0.0]
    tracemalloc.start()
    before = time.process_time()
    moments = gather(chunks(count, spent))
    seconds, memory = time.process_time() - before - spent[0], tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    before = time.process_time()
    fit = fit_moments(moments, 4)
    fitting = time.process_time() - before
    error = np.abs(np.sort(fit.sizes) / count - SHARES).max()
    note = f"{seconds / count * 1e9:.0f} ns a row; fit {fitting * 1e3:.1f} ms; shares ±{error:.3f}"
    return Row(f"Moments.of, {count:,} × 8", "making the rows", seconds, spent[0], note, memory)


def from_moments(data: np.ndarray, k: int) -> float:
    return cb.objective(data, cb.fit_moments(cb.Moments.of(data), k).centers)


def from_k_means(data: np.ndarray, k: int) -> float:
    return KMeans(k, n_init=1, random_state=0).fit(data).inertia_


def rows() -> Iterator[Row]:
    yield from map(one_pass, (10**5, 10**6, 10**7, 10**8))
    yield from against_k_means()
    yield from map(mixtures, (6, 4, 2, 1))


def mixtures(spread: float) -> Row:
    """Unit normal clusters, k = 2 to 5, about centres with this standard deviation."""
    random, errors, seconds = np.random.default_rng(3), [], np.zeros(2)
    for k in np.repeat([2, 3, 4, 5], 15):
        centers = random.normal(0, spread, (k, 6))
        labels = random.choice(k, 20_000, p=random.dirichlet([4] * k))
        data, before = random.normal(centers[labels]), time.process_time()
        fit = cb.fit_moments(cb.Moments.of(data), k)
        between = time.process_time()
        from_k_means(data, k)
        seconds += between - before, time.process_time() - between
        _, match = linear_sum_assignment(cdist(centers, fit.centers, "sqeuclidean"))
        errors.append(np.abs(fit.sizes[match] - np.bincount(labels)).max() / 20_000)
    note = f"worst share off by {np.median(errors):.3f} (median), {max(errors):.2f} at most"
    job = f"60 mixtures of 20,000 × 6, spread {spread}"
    return Row(job, "scikit-learn KMeans", seconds[0] / 60, seconds[1] / 60, note)


def against_k_means() -> Iterator[Row]:
    random = np.random.default_rng(2)
    shapes = {
        "4 clusters, 1,000,000 × 8": (np.vstack(list(chunks(10**6, [0.0]))), 4),
        "one blob, 100,000 × 8": (random.normal(size=(10**5, 8)), 9),
        "skewed, 20,000 × 50": (random.exponential(size=(20_000, 50)), 5),
        "survey, 944 × 4": (cb.data.survey()[["selfLR", "ClinLR", "DoleLR", "PID"]].to_numpy(), 3),
    }
    for name, (data, k) in shapes.items():
        yield compare(
            f"moments, fit and cost: {name}, k = {k}",
            partial(from_moments, data, k),
            {"scikit-learn KMeans": partial(from_k_means, data, k)},
            lambda ours, theirs: f"our centres cost {ours / theirs:.3f} of theirs",
        )
