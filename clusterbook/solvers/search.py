"""A seeded search for a good partition, where a proof is out of reach.

It is Fritzke's breathing k-means. In one breath, add a few centres where the cost is high, run
k-means, take as many away where they are least missed, and run k-means again. Keep what is better.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ..distances import LeastSquares, Manhattan
from ..k_means import iterate, quick_steps
from ..numerics import Array, Problem, below, equal, first_least
from ..numerics.clusters import second_least
from ..numerics.seeding import draw, spread_out
from ..partitions import Partition, own_costs
from .transfers import with_transfers

# Rounds of k-means (Step A, then Step B) in each half of a breath: enough to judge it by.
ROUNDS_IN, ROUNDS_OUT, ROUNDS_ON_ALL = 4, 5, 20
# Bounds on the work, in the units of `round_work`.
RESTART_WORK, BREATHING_WORK, FINISHING_WORK = 300_000, 2_000_000, 5_000_000
ENOUGH = 4  # if the first so many starts all end alike, further ones next to never do better


def search(problem: Problem, k: int, seed: int) -> Partition:
    """The best k-partition found. No cluster is empty, and each has its best centre."""
    rng, size = np.random.default_rng(seed), int(np.clip(200 * k, 4_000, 10_000))  # of a sample
    sample = condensed(problem, k, size, rng)
    m, breath_work = len(sample.points), (ROUNDS_IN + ROUNDS_OUT) * round_work(sample, k)
    breaths = int(np.clip(BREATHING_WORK / breath_work, 2, min(6 + k, 18 + k // 25)))
    # Small problems can afford fresh starts, and their readers expect the very best.
    wanted = min(18_000 // (m * max(k, 8)), 2 * k)
    starts = max(min(wanted, int(RESTART_WORK / (breaths * breath_work))), 1)
    found = [from_one_start(sample, min(k, m), breaths, rng) for _ in range(min(starts, ENOUGH))]
    if not all(equal(p.objective, found[0].objective) for p in found):
        found += [from_one_start(sample, min(k, m), breaths, rng) for _ in range(ENOUGH, starts)]
    best = found[first_least(np.array([p.objective for p in found]))]
    # If the sample had too few points, centres are repeated, and k-means re-seats them.
    centers = np.resize(best.centers, (k, problem.points.shape[1]))
    # A sample can rank two close arrangements wrongly, so breathe on all the data if it is cheap.
    # With few clusters of very many points, that would take long and gain next to nothing.
    breaths = min(12, int(RESTART_WORK / (ROUNDS_ON_ALL * round_work(problem, k))))
    if size < len(problem.points) <= 2_000 * k and m > k and breaths > 2:
        best = settle(replace(problem, flat=False), centers, 2 * ROUNDS_ON_ALL)
        centers = breathing(best, min(5, m - k), breaths, ROUNDS_ON_ALL, rng).centers
    return finish(problem, centers)


def finish(problem: Problem, centers: Array) -> Partition:
    """k-means on all the data, for as long as can be afforded."""
    rounds = 2 + int(FINISHING_WORK / round_work(problem, len(centers)))
    return settle(problem, centers, rounds)


def round_work(problem: Problem, k: int) -> float:
    """An estimate of the work in a round of k-means; a unit is about a microsecond."""
    (m, n), distance = problem.points.shape, problem.distance
    if isinstance(distance, LeastSquares):
        return 50 + m * (k + 10) * (n + 10) / 20_000
    slowness = 1 if isinstance(distance, Manhattan) else 5
    return slowness * (30 * k + m * (k + 20) * (n + 2) / 2_000)


def settle(problem: Problem, start: Array, rounds: int) -> Partition:
    """Where k-means stands when nothing changes, or after this many rounds."""
    for step in iterate(problem, start, None, *quick_steps(problem, start)):
        kind, labels, centers = step
        rounds -= kind == "B"
        if rounds == 0:
            break
    estimated = isinstance(problem.distance, LeastSquares)
    return Partition.of(problem, labels, None if estimated else centers)


def from_one_start(problem: Problem, k: int, breaths: int, rng: Generator) -> Partition:
    """A good partition of distinct points."""
    best = settle(problem, spread_out(problem, k, rng), ROUNDS_OUT)
    if spare := len(problem.points) - k:
        best = breathing(best, min(12, spare), breaths, ROUNDS_OUT, rng)
    return with_transfers(settle(problem, best.centers, 30), 20)


def breathing(best: Partition, most: int, breaths: int, rounds: int, rng: Generator) -> Partition:
    """The best partition after breaths that grow ever shallower, from `most` centres to one."""
    problem, k = best.problem, len(best.centers)
    for depth in np.linspace(min(most, 1 + k // 2), 1, breaths).round().astype(int):
        wider = settle(problem, breathe_in(best, depth, rng), ROUNDS_IN)
        trial = settle(problem, breathe_out(wider, depth, rng), rounds)
        if len(problem.points) <= 500:  # where one point counts for much
            trial = with_transfers(trial, 8)
        if below(trial.objective, best.objective):
            best = trial
    return best


def breathe_in(partition: Partition, count: int, rng: Generator) -> Array:
    """The centres, and a new one on a point of each of `count` costly clusters."""
    cost = partition.terms * rng.uniform(0.3, 1, len(partition.centers))
    costly = np.argsort(-cost, kind="stable")[:count]
    rows = [rng.choice(np.flatnonzero(partition.labels == j)) for j in costly]
    return np.vstack([partition.centers, partition.problem.points[rows]])


def breathe_out(partition: Partition, count: int, rng: Generator) -> Array:
    """The centres without the `count` whose points would lose least by going elsewhere."""
    problem, centers, labels = partition.problem, partition.centers, partition.labels
    elsewhere = second_least(problem.distance.table(centers, problem.points), labels)
    loss = np.bincount(labels, problem.weights * elsewhere) - partition.terms
    loss *= rng.uniform(0.7, 1, len(centers))
    between = problem.distance.table(centers, centers)
    np.fill_diagonal(between, np.inf)
    neighbor = first_least(between).tolist()
    # Two neighbours can each be spared, but seldom both: the second goes to the back of the queue.
    queue, dropped = np.argsort(loss, kind="stable").tolist(), []
    for _ in range(count):
        dropped.append(queue.pop(0))
        if (j := neighbor[dropped[-1]]) in queue:
            queue.remove(j)
            queue.append(j)
    return np.delete(centers, dropped, axis=0)


def condensed(problem: Problem, k: int, size: int, rng: Generator) -> Problem:
    """The distinct points of positive weight, or a weighted sample that stands in for many."""
    a, w = problem.points, problem.weights
    if len(a) > size:
        # Favour costly points and those of light clusters, so that no small far group is missed.
        rough = settle(problem, spread_out(problem, k, rng, tries=1), 1)
        chance = w / (k * np.bincount(rough.labels, w))[rough.labels]
        cost = own_costs(problem, rough.labels, rough.centers.reshape(k, -1))
        if cost.any():
            chance += cost / cost.sum()
        rows = draw(chance, size, rng)
        a, w = a[rows], w[rows] / chance[rows]
    points, place = np.unique(problem.distance.canonical(a[w > 0]), axis=0, return_inverse=True)
    weights = np.bincount(place.ravel(), w[w > 0]).astype(float)
    return Problem(points, weights, problem.distance, flat=False)
