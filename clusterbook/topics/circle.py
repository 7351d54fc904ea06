"""Periodic data (Section 2.4): the distance along a circle, and the circular median."""

from collections.abc import Callable

import numpy as np

from ..distances import Metric
from ..numerics import EPS, Array, Labels, advance
from ..numerics.inputs import as_number, check_scale
from ..numerics.medians import median_box
from ..numerics.running_sums import running_sum

MAX_TURNS = 1e12  # beyond this, rounding leaves too little of the place on the circle


class Circle(Metric):
    """The length of the shorter arc between two points of a circle, (2.33).

    Its representative is the circular median, the exact global minimum of (2.37), always in
    [0, period). An arc of minimisers gives its midpoint, and separate minimisers the first.

    Parameters
    ----------
    period : float
        The length of the circle: 2π for radians, 360 for degrees, 24 for hours.

    Examples
    --------
    >>> import clusterbook as cb
    >>> cb.distance(2, 9, Circle(12)), cb.representative([350, 20], Circle(360))
    (5.0, 5.0)
    """

    def __init__(self, period: float = 2 * np.pi) -> None:
        self.period = as_number(period, "period", positive=True)
        check_scale(np.array(self.period), "period")

    def __repr__(self) -> str:
        return f"Circle({self.period:g})"

    def table(self, centers: Array, points: Array) -> Array:
        advance(0)
        gaps = np.abs(self.canonical(centers) - self.canonical(points).T)
        return np.minimum(gaps, self.period - gaps)

    def tied_up_to(self, least: Array, points: Array) -> Array:
        # An arc across zero is rounded like a number as large as the period.
        return super().tied_up_to(least, np.abs(points) + self.period)

    def check(self, points: Array, name: str) -> None:
        if points.shape[1] != 1:
            raise ValueError(
                f"on a circle, {name} must be one number (an angle or a time) for each point, "
                f"not {points.shape[1]}"
            )
        if np.abs(points).max() > MAX_TURNS * self.period:
            raise ValueError(f"{name} must be within {MAX_TURNS:g} periods of 0 on {self!r}")

    def canonical(self, points: Array) -> Array:
        if not np.signbit(points).any() and (points < self.period).all():
            return points
        angles = points % self.period
        return np.where(angles < self.period, angles, 0)  # −1e-20 rounds up to a full turn

    def center(self, points: Array, weights: Array) -> Array:
        given, w = points[:, 0][weights > 0], weights[weights > 0]
        t = self.canonical(given)
        order = t.argsort()
        t, w = t[order], w[order]
        # Φ is concave between neighbouring data. So it is least at a datum, and it stays that
        # low up to the next datum only if it is as low halfway there.
        phi = self._objective(t, w / w.sum())
        at_data = phi(t, np.arange(len(t)))
        rounding = EPS * (32 * self.period + 2 * np.abs(given).max())
        level = at_data.min() + rounding
        least = np.flatnonzero(at_data <= level)
        following = np.append(t, t[0] + self.period)[least + 1]
        flat = phi((t[least] + following) / 2, least + 1) <= level
        flat &= at_data.take(least + 1, mode="wrap") <= level
        midpoints = self._midpoints(t[least], flat)
        # Take the first. One that rounding left just short of a full turn counts as 0.
        best = np.where(midpoints < self.period - rounding, midpoints, 0).min()
        # Cut the circle opposite that point. The medians of the line that results are minimisers
        # too, and comparing weights tells apart close neighbours that comparing Φ cannot.
        if best > self.period / 2:
            best -= self.period
        line = np.where(t > best + self.period / 2, t - self.period, t)
        return self.canonical(np.clip([best], *median_box(line[:, None], w)))

    def _objective(self, t: Array, w: Array) -> Callable[[Array, Labels], Array]:
        """Φ(τ, i) for many angles at once, where t[i] is the next of the sorted data from τ on."""
        m, t, w = len(t), np.append(t, t + self.period), np.append(w, w)  # two turns
        weight, moment = running_sum(w), running_sum(w * t)

        def phi(tau: Array, i: Labels) -> Array:
            # Data i to j − 1 are nearest going forwards; the others going backwards.
            j = t.searchsorted(tau + self.period / 2)
            W, S = weight[j] - weight[i], moment[j] - moment[i]
            turn = moment[m] + self.period * weight[i]  # the moment of all m data from i on
            return (S - tau * W) + ((tau + self.period) * (weight[m] - W) - (turn - S))

        return phi

    def _midpoints(self, t: Array, joined: np.ndarray) -> Array:
        """The midpoints of the arcs that arise when some angles are joined to the next."""
        if joined.all() or not joined.any():
            return t
        starts, ends = t[~np.roll(joined, 1)], t[~joined]
        if joined[-1]:  # the last arc runs on across zero
            ends = np.append(ends[1:], ends[0] + self.period)
        return self.canonical((starts + ends) / 2)
