"""Partitions (Definition 3.1), their objectives, and the minimal distance principle (3.39)."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from .distances import Distance, LeastSquares, as_problem
from .figures.plotting import plot_clusters
from .numerics import Array, Data, Labels, Weights, blocks, frozen, long_work, scores
from .numerics.clusters import first_true, members
from .numerics.frames import cluster_frame
from .numerics.inputs import Problem, as_centers, as_labels, as_new_points, numbered_labels
from .numerics.means import cluster_means
from .numerics.notation import Table, Tabular, as_center, as_set, numbered, rounded


@dataclass(frozen=True, eq=False, repr=False)
class Partition(Tabular):
    """Clusters with their centres. It cannot be changed, and shows itself as a table.

    Attributes
    ----------
    labels : shape (m,)
        The cluster of each point, from 0 to k − 1.
    centers : shape (k,) or (k, n), like the data
    proved : bool
        True only if no k-partition of these data has a smaller objective, for certain.
    names : shape (k,), or None
        The name of each cluster, if the labels were given as text.
    """

    problem: Problem = field(repr=False)
    labels: Labels
    centers: Array
    proved: bool = False
    known_terms: Array | None = None  # from a maker that has computed `terms` anyway
    names: Any = None

    @classmethod
    def of(cls, problem: Problem, labels: Labels, centers: Array | None = None) -> Partition:
        """From checked input. Without `centers`, shape (k, n), each cluster gets its best one."""
        centers = best_centers(problem, labels) if centers is None else centers.copy()
        return cls(problem, frozen(labels.astype(np.intp)), problem.as_given(frozen(centers)))

    @cached_property
    def members(self) -> tuple[Labels, ...]:
        """The row numbers of each cluster's points."""
        return tuple(frozen(rows) for rows in members(self.labels, len(self.centers)))

    @cached_property
    def clusters(self) -> tuple[Array, ...]:
        """The points of each cluster."""
        return tuple(frozen(self.problem.as_given(self.problem.points[i])) for i in self.members)

    @property
    def sizes(self) -> Labels:
        """The number of points in each cluster, whatever their weights."""
        return np.bincount(self.labels, minlength=len(self.centers))

    @cached_property
    def terms(self) -> Array:
        """What each cluster adds to the objective."""
        if self.known_terms is not None:
            return self.known_terms
        k = len(self.centers)
        d = own_costs(self.problem, self.labels, self.centers.reshape(k, -1))
        return frozen(np.bincount(self.labels, d, k).astype(float))

    @property
    def objective(self) -> float:
        """𝓕: the weighted sum of distances from each point's own centre, (3.5) and (3.21)."""
        return float(self.terms.sum())

    @cached_property
    def dual_terms(self) -> Array:
        """Each cluster's weight times the LS distance of its centre from the centroid of all."""
        a, w, d = self.problem.points, self.problem.weights, self.problem.distance
        if not isinstance(d, LeastSquares):
            raise ValueError(f"the dual objective exists for the distance 'ls' only, not {d!r}")
        k = len(self.centers)
        spread = d.between(d.center(a, w), self.centers.reshape(k, -1))
        return frozen(np.bincount(self.labels, w, k) * spread)

    @property
    def dual(self) -> float:
        """𝓖, the dual objective (3.33); least squares only."""
        return float(self.dual_terms.sum())

    @property
    def calinski_harabasz(self) -> float:
        """(𝓖 / (k − 1)) / (𝓕 / (m − k)), for least squares. Larger is better."""
        m, k = scores.counts(self.problem, self.labels)
        between, within = self.dual / (k - 1), self.objective / (m - k)
        return between / within if within else np.inf

    @cached_property
    def silhouettes(self) -> Array:
        """For each of up to 50,000 points, from −1 to 1: how well it sits in its cluster.

        It is (b − a) / max(a, b), where a is the point's mean distance from the others of its
        cluster, and b that from the next nearest cluster. Under "ls" these are lengths, not
        squares. The means are weighted, and a point that is alone has 0.
        """
        return frozen(scores.silhouettes(self.problem, self.labels))

    @long_work("predict")
    def predict(self, new: Data) -> Labels:
        """The number of the nearest centre for each new point. Columns are matched by name."""
        points = as_new_points(new, self.problem, "new")
        return nearest(self.problem.distance, self.centers.reshape(len(self.centers), -1), points)

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row to a cluster: its size, centre and cost."""
        return cluster_frame(self.names, self.sizes, self.centers, self.terms, self.problem.names)

    def plot(self, ax: Any = None) -> Any:
        """Draw with matplotlib and return the Axes. More than two features are projected."""
        return plot_clusters(ax, self.problem, self.labels, self.centers, self._titles())

    def _titles(self) -> list[str]:
        return numbered("π", len(self.centers)) if self.names is None else list(self.names)

    def _table(self) -> Table:
        parts = zip(self._titles(), self.clusters, self.centers, self.terms, strict=True)
        rows = [
            (title, as_set(cluster), as_center(center, cluster), term)
            for title, cluster, center, term in parts
        ]
        total = ("ℱ", "proved optimal" if self.proved else "", "", self.objective)
        header = ["cluster", "points", "centre", "cost"]
        return Table(header, [*rows, total], mark=len(rows), write=rounded)


@long_work("assign")
def assign(data: Data, centers: Data, distance: str | Distance = "ls") -> Labels:
    """The number of each point's nearest centre, from 0; a tie goes to the first (Remark 3.10).

    Examples
    --------
    >>> assign([0, 2, 3], [1, 3]).tolist()
    [0, 0, 1]
    """
    problem = as_problem(data, distance, None)
    return nearest(problem.distance, as_centers(centers, problem), problem.points)


def partition(
    data: Data, labels: Data, distance: str | Distance = "ls", *, weights: Weights = None
) -> Partition:
    """The partition with these labels (0 to k − 1), each cluster with its best centre.

    Labels may be text. They are numbered in alphabetical order, and kept as `.names`.

    Examples
    --------
    >>> partition([0, 2, 3], [0, 1, 1])
    cluster  points  centre  cost
    π₁       {0}     0       0
    π₂       {2, 3}  2.5     0.5
    ℱ                        0.5
    """
    problem = as_problem(data, distance, weights)
    found = Partition.of(problem, as_labels(labels, problem))
    return replace(found, names=numbered_labels(labels)[1])


def nearest(distance: Distance, centers: Array, points: Array) -> Labels:
    """The first centre among those nearest to each point."""
    labels = np.empty(len(points), np.intp)
    for rows in blocks(len(points), len(centers)):
        labels[rows] = first_true(closest(distance, centers, points[rows]))
    return labels


def closest(distance: Distance, centers: Array, points: Array) -> np.ndarray:
    """Shape (k, m): whether centre j is a nearest one to point i, rounding aside."""
    table = distance.table(centers, points)
    return table <= distance.tied_up_to(table.min(axis=0), points)


def best_centers(problem: Problem, labels: Labels) -> Array:
    """The best representative of each cluster, shape (k, n)."""
    a, w = problem.points, problem.weights
    if type(problem.distance) is LeastSquares:  # all clusters at once
        return cluster_means(a, w, labels)
    clusters = members(labels, int(labels.max()) + 1)
    return np.array([problem.distance.center(a.take(i, axis=0), w[i]) for i in clusters])


def own_costs(problem: Problem, labels: Labels, centers: Array) -> Array:
    """Each point's weighted distance from the centre of its own cluster."""
    a, w = problem.points, problem.weights
    if type(problem.distance) is LeastSquares:  # all clusters at once
        return w * ((centers.take(labels, axis=0) - a) ** 2 @ np.ones(a.shape[1]))
    d = np.zeros(len(a))
    for i, center in zip(members(labels, len(centers)), centers, strict=True):
        if len(i):
            d[i] = problem.distance.between(center, a.take(i, axis=0))
    return w * d
