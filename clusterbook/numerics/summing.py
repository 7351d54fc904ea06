"""The steps of k-means for least squares, by matrix products and running sums.

Both round more than the plain steps do, so they give only estimates. An estimate settles a point
whose nearest centre is beyond doubt. Any other point gets exact centres and the plain rule.
"""

import numpy as np

from .arrays import EPS, Array, Labels
from .clusters import first_true, second_least
from .inputs import Problem
from .means import cluster_means
from .skipping import SkippingSteps

SMALL_TABLE = 2**17  # up to this many distances, measuring all is quicker than skipping some


class SummingSteps(SkippingSteps):
    """They give the plain steps' labels and, if the run is `watched`, their centres too."""

    def __init__(self, problem: Problem, centers: Array, watched: bool = False) -> None:
        super().__init__(problem, centers)
        self.watched = watched
        (m, n), k = problem.points.shape, len(centers)
        self.width = 1 + k // 2  # a product needs less room than a table of gaps
        self.origin = problem.points[:: 1 + m // 100].mean(axis=0)
        # The product of the rows (a, 1, |a|²) and (−2c, |c|², 1) is |a − c|².
        self.lifted = lift(problem.points, self.origin)
        self.lifted_centers = np.ones((k, n + 2), order="F")  # this order halves the product's time
        self.radius = float(self.lifted[:, -1].max()) ** 0.5
        self.numbers = np.arange(k, dtype=np.min_scalar_type(k))[:, None]
        self.sums: Array | None = None  # of each cluster's weighted rows; None if out of date
        self.floor = np.zeros(k)  # the weight down to which each cluster's sum can be trusted
        self.labels = self.nearest  # those of the last Step B, once there has been one
        self.start_from(centers)

    def start_from(self, centers: Array) -> None:
        """Take on exact centres, and bound how far the estimates that follow can be off."""
        self.centers, self.exact = centers, True
        self.place(centers - self.origin)
        radius = max(self.radius, float(self.lifted_centers[:, -2].max()) ** 0.5)
        self.square_error = 8 * (len(self.origin) + 2) * EPS * radius**2  # through the product
        # Through the sums, and through the rounding of a coordinate, which also makes ties.
        self.length_error = 1e-10 * radius + 12 * EPS * float(np.abs(self.origin).sum())
        self.margin = 2 * self.square_error + (4 * radius + self.length_error) * self.length_error

    def place(self, offsets: Array) -> None:
        """Note where the centres are, measured from the origin."""
        self.lifted_centers[:, :-2] = -2 * offsets
        self.lifted_centers[:, -2] = np.vecdot(offsets, offsets)

    def step_a(self, centers: Array) -> Labels:
        small = len(self.lifted) * len(self.centers) <= SMALL_TABLE
        labels = self.measure_all() if small else super().step_a(centers)
        if self.sums is not None and (self.watched or not self.transfer(labels, self.sums)):
            self.make_exact()  # a cluster may be empty, and is refilled by these centres
            self.sums = None
        return labels

    def measure_all(self) -> Labels:
        """The nearest centre of every point."""
        table = self.lifted_centers @ self.lifted.T
        close = table <= table.min(axis=0) + self.margin
        if np.count_nonzero(close) == len(self.lifted):  # no second centre might be nearest
            return first_true(close)
        return self.measure(np.arange(len(self.lifted)))[0]

    def measure(self, rows: Labels) -> tuple[Labels, Array]:
        table = self.lifted_centers @ self.lifted.take(rows, axis=0).T
        least = table.min(axis=0)
        labels = first_true(table == least)
        second = np.maximum(second_least(table, labels) - self.square_error, 0)
        slack = np.sqrt(second) - np.sqrt(least + self.square_error)
        if slack.min() <= self.length_error:
            self.make_exact()
            doubtful = slack <= self.length_error
            labels[doubtful], slack[doubtful] = super().measure(rows[doubtful])
        return labels, slack - self.length_error

    def transfer(self, labels: Labels, sums: Array) -> bool:
        """Bring the sums up to these labels, if that is quicker than new ones and as good."""
        rows = (labels != self.labels).nonzero()[0]
        if len(rows) * len(sums) > 2 * len(labels) + 2**14:
            return False
        joins, leaves = self.numbers == labels.take(rows), self.numbers == self.labels.take(rows)
        signs = np.subtract(joins, leaves, dtype=float) * self.problem.weights.take(rows)
        sums += signs @ self.lifted.take(rows, axis=0)
        # What is left of a sum after most of it has gone is largely rounding.
        self.floor = np.maximum(self.floor, sums[:, -2] / 4)
        return not np.count_nonzero(sums[:, -2] <= self.floor)

    def step_b(self, labels: Labels) -> Array:
        self.labels = labels
        if self.sums is None:  # the plain Step B, from which the sums start afresh
            self.start_from(cluster_means(self.problem.points, self.problem.weights, labels))
            totals = np.bincount(labels, self.problem.weights)
            self.sums, self.floor = totals[:, None] * lift(self.centers, self.origin), totals / 4
        else:
            self.place(offsets := self.sums[:, :-2] / self.sums[:, -2:-1])
            self.centers, self.exact = self.origin + offsets, False
        return self.centers

    def make_exact(self) -> None:
        """Correct estimated centres in place, so that the caller too has the plain Step B's."""
        if not self.exact:
            self.centers[:] = cluster_means(self.problem.points, self.problem.weights, self.labels)
            self.exact = True


def lift(points: Array, origin: Array) -> Array:
    """The row (a, 1, |a|²) for each point, with a measured from the origin."""
    lifted = np.ones((len(points), len(origin) + 2))
    a = np.subtract(points, origin, out=lifted[:, :-2])
    lifted[:, -1] = np.einsum("ij,ij->i", a, a)
    return lifted
