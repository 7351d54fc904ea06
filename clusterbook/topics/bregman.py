"""Bregman divergences (Section 2.1.4), summed over the features (Remark 2.21).

They are not symmetric. As everywhere in the package, the order is d(centre, datum).
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..distances import Distance
from ..numerics import EPS, Array
from ..numerics.divergences import counted
from ..numerics.inputs import check_inside

Function = Callable[[Any], Any]  # of one number, or of a whole array
# The three-point Gauss rule for an integral over [0, 1].
NODES, NODE_WEIGHTS = 0.5 + np.sqrt(0.15) * np.array([-1, 0, 1]), np.array([5, 8, 5]) / 18


class Bregman(Distance):
    """The divergence φ(x) − φ(y) − φ′(y)(x − y) of a strictly convex function φ, (2.14).

    Parameters
    ----------
    phi, derivative : functions of one number
        φ and φ′. Those written with numpy, which take whole arrays, are much the quicker.
    domain : (low, high)
        The open interval on which φ is defined; by default the whole line.

    Examples
    --------
    >>> import clusterbook as cb
    >>> d = Bregman(lambda x: 1 / x, lambda x: -1 / x**2, domain=(0, np.inf))
    >>> cb.distance(1, 2, d), round(cb.representative([1, 7], d), 6)
    (0.25, 1.4)
    """

    def __init__(
        self, phi: Function, derivative: Function, domain: tuple[float, float] = (-np.inf, np.inf)
    ) -> None:
        if not (callable(phi) and callable(derivative)):
            raise TypeError("phi and derivative must be functions, such as lambda x: x**2")
        try:
            low, high = map(float, domain)
        except TypeError, ValueError:
            raise TypeError(f"domain must be two numbers (low, high), not {domain!r:.60}") from None
        if not low < high:
            raise ValueError(f"domain must be (low, high) with low < high, not {domain!r}")
        self.phi, self.derivative, self.domain = phi, derivative, (low, high)

    def between(self, center: Array, points: Array) -> Array:
        at_center, at_points = self._values("phi", center), self._values("phi", points)
        slopes, gaps = self._values("derivative", points), center - points
        d = at_center - at_points - slopes * gaps
        size = np.abs(at_center) + np.abs(at_points)
        # Where the terms nearly cancel, integrating φ′(t) − φ′(y) from y to x keeps more digits.
        close = d < 1e-5 * size
        if close.any():
            y, gap, slack = points[close, None], gaps[close, None], 1e-12 * (1 + size[close])
            rises = self._values("derivative", y + gap * NODES) - slopes[close, None]
            d[close] = np.clip((gap * rises) @ NODE_WEIGHTS, d[close] - slack, d[close] + slack)
            if (d[close] < -slack).any():
                raise _not_convex(min(center.min(), points.min()), max(center.max(), points.max()))
        return np.maximum(d, 0).sum(axis=1)

    def center(self, points: Array, weights: Array) -> Array:
        # F′(c) = 0 says that φ′(c) is the weighted mean of the φ′(aⁱ).
        points, shares = counted(points, weights)
        slopes = shares @ self._values("derivative", points)
        return np.array([self._invert(*pair) for pair in zip(slopes, points.T, strict=True)])

    def tied_up_to(self, least: Array, points: Array) -> Array:
        return least * (1 + 1e-10)

    def check(self, points: Array, name: str) -> None:
        check_inside(points, name, *self.domain, "this Bregman divergence")
        # The chord of a convex function is steeper than the tangent on its left, and less steep
        # than the one on its right. A wrong derivative fails this test too.
        x = np.linspace(points.min(), points.max(), 65)
        values, slopes = self._values("phi", x), self._values("derivative", x)
        runs, rises = np.diff(x), np.diff(values)
        excess = np.maximum(slopes[:-1] * runs - rises, rises - slopes[1:] * runs)
        # Over a range that rounding cannot blur, the derivative must be seen to rise.
        wide = x[-1] - x[0] > 1e-6 * (1 + abs(x[0]))
        rising = slopes[0] < slopes[-1] and np.diff(slopes).min() > -1e-9 * np.abs(slopes).max()
        if (wide and not rising) or excess.max() > 1e-12 * (1 + np.abs(values).max()):
            raise _not_convex(x[0], x[-1])

    def _invert(self, slope: float, x: Array) -> float:
        """Where, between the least and the greatest x, the derivative has this value."""
        low, high = x.min(), x.max()
        precision = max(EPS * np.abs(x).min(), 1e-300)
        while high - low > 2 * max(precision, EPS * abs(high)):
            grid = np.linspace(low, high, 129)  # like bisection, but in far fewer calls
            i = np.count_nonzero(self._values("derivative", grid[1:-1]) < slope)
            low, high = grid[i], grid[i + 1]
        misses = np.abs(self._values("derivative", np.array([low, high])) - slope)
        return high if misses[1] <= misses[0] else low

    def _values(self, name: str, x: Array) -> Array:
        """The reader's φ or φ′ at every x."""
        function = getattr(self, name)
        with np.errstate(all="ignore"):
            try:
                values = np.broadcast_to(function(x), x.shape).astype(float, casting="same_kind")
            except TypeError, ValueError:  # written for one number, with `math` or `if`
                values = np.reshape([_value(function, name, t) for t in x.flat], x.shape)
        if not np.isfinite(values).all():
            raise ValueError(
                f"{name} is not finite at {x[~np.isfinite(values)][0]:g}: the data and centres "
                "must lie where it is, in an interval that you can state as domain=(low, high)"
            )
        return values


def _value(function: Function, name: str, x: float) -> float:
    try:
        return float(function(float(x)))
    except ArithmeticError, ValueError:
        return np.nan
    except TypeError as error:
        raise TypeError(f"{name} must take one number and return one real number") from error


def _not_convex(low: float, high: float) -> ValueError:
    rules = "phi must be strictly convex and derivative must be its derivative"
    return ValueError(f"{rules}, but between {low:g} and {high:g} one of the two fails")
