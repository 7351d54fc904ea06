"""The steps of k-means for a metric, leaving out the work that cannot change anything.

A point's *slack* is how much farther its second-nearest centre is than its own. By the triangle
inequality, a move of the centres shrinks the slack by no more than the two longest moves together.
So a point need not be measured again until its slack is used up (Hamerly, 2010).
"""

from typing import Any

import numpy as np

from .arrays import EPS, Array, Labels, blocks
from .clusters import first_true, members, second_least
from .inputs import Problem

# Lengths that count as tied differ by a thousandth at most (`Metric.tied_up_to`). Stretching the
# shorter by more than that keeps a point from being skipped while it could be part of a tie.
STRETCH = 1.002


class SkippingSteps:
    """Step A and Step B for one run from these centres. They give what the plain steps give."""

    def __init__(self, problem: Problem, centers: Array) -> None:
        self.problem, self.centers = problem, centers
        self.metric: Any = problem.distance
        self.measured_at = centers  # the centres for which `nearest` holds
        self.nearest: Any = np.zeros(len(problem.points), np.int16)  # short, so quick to copy
        self.used = 0.0  # the most slack that a point can have lost since the run began
        self.due_at = np.zeros(len(problem.points))  # what `used` is when a point's slack is gone
        self.members = [self.nearest[:0]] * len(centers)  # of each cluster, at the last Step B
        self.width = len(centers)  # of a table, for `blocks`

    def step_a(self, centers: Array) -> Labels:
        """The nearest of the centres that the run began with, or that Step B last gave."""
        shifts = np.abs(self.centers - self.measured_at)
        moves = self.metric.length(self.metric.between(0 * shifts[0], shifts))
        # Rounded up, so that neither a short move nor a small slack is lost in a large total.
        self.used = (self.used + STRETCH * np.sort(moves)[-2:].sum()) * (1 + 4 * EPS)
        self.measured_at = self.metric.canonical(self.centers).copy()
        due = (self.due_at <= self.used).nonzero()[0]
        for part in blocks(len(due), self.width):
            self.nearest[due[part]], slack = self.measure(due[part])
            self.due_at[due[part]] = self.used + slack
        return self.nearest.copy()

    def measure(self, rows: Labels) -> tuple[Labels, Array]:
        """The nearest centre of these points, and their slack."""
        points, length = self.problem.points.take(rows, axis=0), self.metric.length
        table = self.metric.table(self.centers, points)
        least = table.min(axis=0)
        labels = first_true(table <= self.metric.tied_up_to(least, points))
        return labels, length(second_least(table, labels)) - STRETCH * length(least)

    def step_b(self, labels: Labels) -> Array:
        """The best centres of these clusters. One that has kept its members keeps its centre."""
        a, w, self.centers = self.problem.points, self.problem.weights, self.centers.copy()
        for j, i in enumerate(members(labels, len(self.centers))):
            if not np.array_equal(i, self.members[j]):
                self.members[j], self.centers[j] = i.copy(), self.metric.center(a.take(i, 0), w[i])
        return self.centers
