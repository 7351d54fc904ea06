"""The k-means algorithm (Algorithm 3.9), once for every distance. `iterate` is the algorithm."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np

from .distances import Distance, LeastSquares, Metric, as_problem
from .numerics import Array, Data, Labels, Problem, Weights, advance, long_work
from .numerics.clusters import costliest_spare_point, empty_clusters
from .numerics.seeding import as_start
from .numerics.skipping import SkippingSteps
from .numerics.summing import SummingSteps
from .partitions import Partition, best_centers, nearest, own_costs

Kind = Literal["A", "reseat", "B"]
StepA = Callable[[Array], Labels]  # from centres to labels
StepB = Callable[[Labels], Array]  # and back
# A record of the steps keeps the label of every point at every step, in 8 bytes.
MAX_TRACED_POINTS, MAX_TRACED_LABELS = 100_000, 30_000_000


def iterate(
    problem: Problem, centers: Array, labels: Any, step_a: StepA, step_b: StepB
) -> Iterator[tuple[Kind, Labels, Array]]:
    """Take the two steps in turn until no point changes cluster, reporting after each."""
    if labels is not None:  # a start from clusters needs their centres first
        centers = step_b(labels)
        yield "B", labels, centers
    seen = set()
    while True:
        before, labels = labels, step_a(centers)  # each point joins its nearest centre
        yield "A", labels, centers
        if np.array_equal(labels, before):
            return

        visited = centers.tobytes()
        for j in empty_clusters(labels, problem.weights, len(centers)):
            labels, centers = reseat(problem, labels, centers, j)
            yield "reseat", labels, centers

        centers = step_b(labels)  # each centre becomes its cluster's best representative
        yield "B", labels, centers
        if visited in seen:  # rounding, or a reader's own step, could go round for ever
            return
        seen.add(visited)
        advance()  # a long run shows its progress


def reseat(problem: Problem, labels: Labels, centers: Array, j: int) -> tuple[Labels, Array]:
    """Put the centre of empty cluster j on the costliest point, which joins it."""
    points, costs = problem.distance.canonical(problem.points), own_costs(problem, labels, centers)
    rows = costliest_spare_point(points, problem.weights, labels, costs)
    labels, centers = labels.copy(), centers.copy()
    labels[rows], centers[j] = j, points[rows[0]]
    return labels, centers


def plain_steps(problem: Problem) -> tuple[StepA, StepB]:
    """Step A and Step B as the book has them."""
    return partial(nearest, problem.distance, points=problem.points), partial(best_centers, problem)


def quick_steps(problem: Problem, centers: Array, *, watched: bool = False) -> tuple[StepA, StepB]:
    """Steps that give the same labels sooner. Centres are exact on the way only if `watched`."""
    if len(problem.points) < 100 or not isinstance(problem.distance, Metric):
        return plain_steps(problem)
    summing = type(problem.distance) is LeastSquares
    steps = SummingSteps(problem, centers, watched) if summing else SkippingSteps(problem, centers)
    return steps.step_a, steps.step_b


@long_work("kmeans")
def kmeans(
    data: Data,
    centers: Data | None = None,
    distance: str | Distance = "ls",
    *,
    k: int | None = None,
    labels: Data | None = None,
    weights: Weights = None,
    seed: int = 0,
) -> Partition:
    """Run k-means until nothing changes. The result depends on the start and may not be optimal.

    Parameters
    ----------
    data : shape (m,) or (m, n)
    centers : shape (k,) or (k, n), or the number k
        The starting centres. Give these, or `k`, or `labels`.
    distance : str or Distance
    k : int
        The number of clusters. The start is then drawn by k-means++.
    labels : shape (m,)
        The starting partition, as cluster numbers from 0 to k − 1.
    weights : shape (m,), optional
    seed : int
        For k-means++. Another seed gives another start.

    Examples
    --------
    >>> kmeans([2, 3, 10, 13], 2).objective
    5.0
    >>> kmeans([2, 3, 10, 13], [0, 5]).centers.tolist()
    [2.5, 11.5]
    """
    problem = as_problem(data, distance, weights)
    start, found = as_start(problem, centers, labels, k, seed)
    for _, latest, _ in iterate(problem, start, found, *quick_steps(problem, start)):
        found = latest
    return Partition.of(problem, found)


@dataclass(frozen=True)
class Step:
    """The state of k-means after one step.

    Attributes
    ----------
    kind : "A" (assign), "reseat" (refill an emptied cluster) or "B" (update the centres)
    partition : the clusters and centres; after Step A the centres are still the old ones
    changed : the rows of the points that this step moved to another cluster
    """

    kind: Kind
    partition: Partition
    changed: Labels


@long_work("kmeans_steps")
def kmeans_steps(
    data: Data,
    centers: Data | None = None,
    distance: str | Distance = "ls",
    *,
    k: int | None = None,
    labels: Data | None = None,
    weights: Weights = None,
    seed: int = 0,
) -> list[Step]:
    """The run of `kmeans`, a step at a time. It ends with the Step A that changes nothing.

    Every step is kept, so there may be at most 100,000 points, and 30 million points × steps.

    Examples
    --------
    >>> [(step.kind, step.partition.objective) for step in kmeans_steps([1, 3, 8], [1, 7])]
    [('A', 5.0), ('B', 2.0), ('A', 2.0)]
    """
    problem = as_problem(data, distance, weights)
    start, before = as_start(problem, centers, labels, k, seed)
    steps, m = [], len(problem.points)
    advice = "take a sample of the data, or use cb.kmeans, which keeps only the result"
    if m > MAX_TRACED_POINTS:
        raise ValueError(f"steps are kept for at most {MAX_TRACED_POINTS:,} points: {advice}")
    step_a, step_b = quick_steps(problem, start, watched=True)
    for kind, after, z in iterate(problem, start, before, step_a, step_b):
        steps.append(Step(kind, Partition.of(problem, after, z), np.flatnonzero(after != before)))
        before = after
        if len(steps) * m > MAX_TRACED_LABELS:
            raise ValueError(f"over {len(steps):,} steps of {m:,} points fill the memory: {advice}")
    return steps
