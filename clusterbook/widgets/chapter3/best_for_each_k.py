"""The best partition found for each number of clusters (Example 3.5, Theorem 3.6)."""

import clusterbook as cb
from clusterbook.distances import as_problem
from clusterbook.figures import View
from clusterbook.numerics import Data, as_count

from ..live import Explorer
from ..shared.elbow import best_for_each, elbow


def best_for_each_k(k: int = 5, data: Data | None = None) -> Explorer:
    """The best LS partitions into 1 to 8 clusters, of `cb.data.blobs()` or of any `data`."""
    problem = as_problem(cb.data.blobs() if data is None else data, "ls", None)
    k, found = as_count(k, "k", 1, 8), best_for_each(lambda k: cb.best_partition(problem.points, k))
    view = View.of(problem.points, problem.points[:0], problem.names or ())
    return elbow(best_for_each_k, found, view, min(k, len(found)), data=problem.points)
