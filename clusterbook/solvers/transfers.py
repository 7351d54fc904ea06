"""Hartigan's single-point transfers, which improve on many a partition where k-means stalls.

Step A compares a point's distances from the centres as they are. A transfer also counts that the
old mean will draw away from the point and the new one come closer. For least squares only.
"""

import numpy as np

from ..distances import LeastSquares
from ..numerics import TOLERANCE, Array, Labels, Problem, first_least
from ..numerics.clusters import second_least
from ..partitions import Partition


def with_transfers(partition: Partition, rounds: int) -> Partition:
    """A partition with positive weights, improved by moving single points."""
    problem = partition.problem
    for _ in range(rounds if isinstance(problem.distance, LeastSquares) else 0):
        labels = transferred(problem, partition.labels.copy(), partition.centers)
        if np.array_equal(labels, partition.labels):
            break
        partition = Partition.of(problem, labels)
    return partition


def transferred(problem: Problem, labels: Labels, centers: Array) -> Labels:
    """The labels after a round of transfers."""
    w, totals = problem.weights, np.bincount(labels, problem.weights)
    table = problem.distance.table(centers, problem.points)
    # Leaving a cluster of weight W saves w·d·W / (W − w); joining it costs w·d·W / (W + w).
    own, rest = table[labels, np.arange(len(w))], totals[labels] - w
    saved = np.divide(own * totals[labels], rest, out=np.zeros(len(w)), where=rest > 1e-6 * w)
    table *= totals[:, None] / (totals[:, None] + w)
    gain = saved - second_least(table, labels)
    rows = np.flatnonzero(gain > TOLERANCE * saved)
    # The best first, and one to a cluster, since a transfer changes the gains of the others.
    gain = (w * gain)[rows]
    rows = rows[np.argsort(-np.round(gain / gain.max(initial=0) / TOLERANCE), kind="stable")]
    touched: set[int] = set()
    for i, j in zip(rows, first_least(table[:, rows]), strict=True):
        if touched.isdisjoint((labels[i], j)):
            touched |= {labels[i], j}
            labels[i] = j
    return labels
