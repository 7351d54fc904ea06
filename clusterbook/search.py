"""A seeded search for a good partition, where a proof is out of reach."""

import numpy as np

from .arrays import Array
from .inputs import Problem
from .k_means import iterate
from .partitions import Partition
from .run import Run


def search(problem: Problem, k: int, seed: int) -> Partition:
    """The best k-partition that k-means finds from several spread-out starts."""
    rng = np.random.default_rng(seed)
    found = []
    for _ in range(min(20, 1 + 100_000 // len(problem.points))):
        run = Run(problem, spread_out(problem, k, rng))
        for _ in iterate(run):
            pass
        found.append(run.partition())
    least = min(partition.objective for partition in found)
    return next(p for p in found if p.objective <= least * (1 + 1e-9))


def spread_out(problem: Problem, k: int, rng: np.random.Generator) -> Array:
    """k data points, each drawn with a chance in proportion to what it costs so far."""
    a, w = problem.points, problem.weights
    centers, d = [], np.full(len(a), np.inf)
    for j in range(k):
        cost = w * d if j and w @ d > 0 else w
        centers.append(a[rng.choice(len(a), p=cost / cost.sum())])
        d = np.clip(problem.distance.between(centers[-1], a), 0, d)
    return np.array(centers)
