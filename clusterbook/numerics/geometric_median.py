"""The geometric median (Section 2.2.4): the point with the least sum of Euclidean distances.

Picture each data point pulling on the centre with a force as large as its weight. The centre is
best where the forces cancel, or on a data point that is heavy enough to hold against the others.
Weiszfeld's iteration crawls near a data point, so we take Newton's steps and keep his in reserve.
"""

import math

import numpy as np

from .arrays import EPS, Array
from .medians import median

# Where this share of the total weight is left unbalanced, the objective is within twice this
# share of the least.
TOLERANCE = 2e-10
MAX_STEPS = 200  # a safeguard: five are usual


class Forces:
    """The data as seen from a trial centre.

    `offsets`, shape (n, m), lead from the centre to the points, in units that keep their squares
    in range; the weights add up to 1. A move changes the offsets and no centre is stored, so even
    a move too short to show in the centre's coordinates counts.
    """

    def __init__(self, offsets: Array, weights: Array) -> None:
        self.offsets, self.weights = offsets, weights
        self.lengths = np.sqrt(np.einsum("ij,ij->j", offsets, offsets))
        self.nearest = int(self.lengths.argmin())
        # Points at the centre itself do not pull: they hold it, with their weight.
        self.held, lengths = 0.0, self.lengths
        if self.lengths[self.nearest] < 1e-150:
            here = self.lengths < 1e-150
            self.held, lengths = float(weights @ here), np.where(here, np.inf, lengths)
        self.shares = weights / lengths
        self.total = self.shares.sum()
        self.pull = offsets @ self.shares  # of all other points: minus the gradient of F
        self.strength = math.sqrt(self.pull @ self.pull)
        self.balanced = self.strength <= self.held + TOLERANCE

    @classmethod
    def at(cls, center: Array, points: Array, weights: Array) -> tuple[Forces, float]:
        """The forces on a centre, and the unit in which their offsets are measured."""
        offsets = np.subtract(points.T, center[:, None], order="C")
        unit = float(max(offsets.max(), -offsets.min())) or 1.0
        offsets /= unit
        return cls(offsets, weights / weights.sum()), unit

    def moved(self, step: Array) -> Forces:
        """The forces after the centre has taken a step."""
        return Forces(self.offsets - step[:, None], self.weights)

    def gain(self, step: Array, after: Forces) -> float:
        """How far a step lowered F."""
        # Rounding would hide a small gain, so d − e is taken as (d² − e²) / (d + e).
        squares = (2 * step) @ self.offsets - step @ step
        return float(self.weights @ (squares / (self.lengths + after.lengths + 1e-300)))

    def in_line(self, blur: float) -> bool:
        """Whether the forces cancel along one line, but for a blur in the coordinates."""
        if self.strength > min(blur * self.total, 1e-5):
            return False
        far = self.lengths.argmax()
        along = self.offsets[:, far] / self.lengths[far]
        return bool(np.abs(self.offsets - np.outer(along, along @ self.offsets)).max() <= blur)

    def weiszfeld_step(self) -> Array:
        """The step of (2.25); from a data point, shortened by what it holds (Vardi and Zhang)."""
        return self.pull * ((1 - self.held / self.strength) / self.total)

    def newton_step(self) -> tuple[Array, float]:
        """The step that solves Hessian · step = pull, and a bound on the pull left after it."""
        bends = self.shares / self.lengths / self.total
        roughness = float(bends.sum() / self.total)
        step, unsolved = self.solve(bends / self.lengths)
        # A unit vector strays from its linear estimate by at most 3 (step / length)².
        return step / self.total, unsolved + 3 * float(step @ step) * roughness

    def solve(self, bends: Array) -> tuple[Array, float]:
        """x with (I − Σ bend · offset · offsetᵀ) x = pull, and the size of the residual.

        That matrix is nearly a multiple of I in all directions but one, so in many dimensions
        a few rounds of conjugate gradients are enough.
        """
        n, one = len(self.pull), 1 + 1e-14  # keeps x finite along a line, where F does not curve
        x, rest, direction, size = np.zeros(n), self.pull, self.pull, self.strength**2
        enough = size * min(size, 1e-4)
        for _ in range(min(n, 10)):
            image = one * direction - self.offsets @ (direction @ self.offsets * bends)
            length = size / (direction @ image)
            x, rest = x + length * direction, rest - length * image
            size, before = rest @ rest, size
            if size <= enough:
                break
            direction = rest + size / before * direction
        return x, math.sqrt(size)


def geometric_median(points: Array, weights: Array) -> Array:
    """The geometric median: shapes (m, n) and (m,) give (n,). A data point is returned exactly."""
    if not weights.all():
        points, weights = points[weights > 0], weights[weights > 0]
    center = median(points, weights)  # no outlier spoils this start, and on a line it is the answer
    if len(center) == 1:
        return center
    forces, unit = Forces.at(center, points, weights)
    blur = min(4 * EPS * math.hypot(*center) / unit, 1e-5)  # the rounding in a coordinate
    if not forces.held and (forces.balanced or forces.in_line(blur)):
        return center
    nearest, offset = settle(forces)
    center = points[nearest] - unit * offset
    if 0 < math.hypot(*offset) < 1e4 * blur:
        # This close to the kink at a data point, rounding the answer can cost more than it gains.
        there, unit = Forces.at(points[nearest], points, weights)
        step = (center - points[nearest]) / unit
        if there.gain(step, there.moved(step)) <= 0:
            return points[nearest].copy()
    return center


def settle(forces: Forces) -> tuple[int, Array]:
    """Move until the forces balance: a data point near that place, and the offset to it."""
    for _ in range(MAX_STEPS):
        if forces.balanced:
            break
        if forces.held:
            forces = forces.moved(forces.weiszfeld_step())
            continue
        step, left = forces.newton_step()
        if left <= TOLERANCE:
            return forces.nearest, forces.offsets[:, forces.nearest] - step
        forces = descend(forces, step)
    return forces.nearest, forces.offsets[:, forces.nearest] * (not forces.held)


def descend(forces: Forces, step: Array) -> Forces:
    """The forces after Newton's step or, if that does not lower F enough, after one that does."""
    safe = forces.weiszfeld_step()
    # The median is at most twice the mean distance away.
    step *= min(1, 2 * (forces.weights @ forces.lengths) / math.hypot(*step))
    while step @ step > safe @ safe:
        after = forces.moved(step)
        gain = forces.gain(step, after)
        if after.balanced or gain > 0.3 * (forces.pull @ step):
            return after
        # F is not the smooth bowl that Newton expects: the kink at a data point is in the way.
        jump = forces.offsets[:, forces.nearest]
        there = forces.moved(jump)
        if there.balanced or forces.gain(jump, there) > max(gain, 0):
            return there
        step = step / 3
    return forces.moved(safe)
