"""The cost of consecutive points on a line, from two running sums.

Let W and S be the running sums of w and w·x along the sorted points. A cut between two
neighbours has its pair (W, S), and the cost of a cluster follows from the pairs at its two ends,
however many points lie between. Under least squares we leave out Σ w·x², which is the same for
every partition: what remains is minus the dual objective (Section 3.2.2).

Differences of large sums lose digits when groups lie far apart or weights differ hugely. So the
sums come in two kinds with the same formulas: in floating point, which is fast and states how
wrong it may be, and in Python's whole numbers, which have as many digits as it takes. Floating
point goes further if it is told of gaps too wide for a cluster to span: then each group of points
between two gaps is measured from an origin of its own.
"""

import math
from collections.abc import Iterator
from itertools import accumulate
from operator import lshift, mul
from typing import Any, NamedTuple

import numpy as np

from .arrays import EPS, Array, Labels, blocks

TINY = 1e-280  # not far below this, numbers begin to lose digits
NO_GAPS = np.zeros(0, np.intp)


class Cuts(NamedTuple):
    """Cuts, each with its running sums and the places of the points before and after it."""

    W: np.ndarray
    S: np.ndarray
    before: np.ndarray
    after: np.ndarray

    def at(self, index: Any) -> Cuts:
        """Some of the cuts."""
        return Cuts(self.W[index], self.S[index], self.before[index], self.after[index])


class Sums:
    """Running sums of distinct, ascending x, for the distance |c − x| to the `power` 1 or 2.

    Attributes
    ----------
    gaps : the first point after each gap that no cluster may span
    left_out : what the objective has beyond the sum of its clusters' `cost`
    noise : the usual rounding in such a sum
    error : the most rounding in such a sum
    final_error : the same once every cut is between neighbouring points
    never : more than any such sum
    effort : how much time and memory a number takes, in floating-point numbers
    """

    never: Any = np.inf
    effort = 1

    def __init__(self, x: Array, w: Array, k: int, power: int, gaps: Labels) -> None:
        x, self.gaps = x.copy(), gaps
        for group in np.split(x, gaps):
            group -= group[len(group) // 2]
        x /= max(-x.min(), x.max())  # with sizes up to 1, nothing can overflow
        if counts := w.min() == w.max():
            wx, self.W = x, np.arange(len(x) + 1.0)
        else:
            counts = w.sum() < 2**53 and (w == w.round()).all()
            w = w / 2.0 ** math.frexp(w.max())[1]
            wx, self.W = w * x, running_sum(w)
        self.power, self.x, self.S = power, x, running_sum(wx)
        if power == 2:
            self.left_out = np.einsum("i,i", wx, x)
            self.noise = 16 * EPS * self.left_out
            # Counts add up exactly, which leaves the rounding in S, and |S|² ≤ W · Σ w·x².
            sizes = np.array([self.W[-1], (self.W[-1] * self.left_out) ** 0.5])
            errors = EPS * (8 * (len(gaps) + 1) * sizes + 2 * (k + 8) * self.left_out)
            self.error, self.final_error = errors[0], errors[int(counts)]
        else:
            self.left_out = np.float64(0)
            self.noise = 16 * EPS * np.abs(wx).sum()
            self.error = self.final_error = 8 * EPS * k * self.W[-1]

    def divide(self, top: np.ndarray, bottom: np.ndarray | int) -> np.ndarray:
        """top / bottom; where the bottom is not positive, some finite number."""
        return top / np.maximum(bottom, TINY)

    def cuts(self, a: Labels, b: Labels) -> Cuts:
        """A cut between the points a and b, for each such pair.

        The weight of any points in between is handed to those two, keeping its mean.
        """
        before, after = self.x.take(a, mode="clip"), self.x.take(b, mode="clip")
        W, S = self.W[a + 1], self.S[a + 1]
        weight, moment = self.W[b] - W, self.S[b] - S
        share = np.clip(self.divide(after * weight - moment, after - before), 0, weight)
        return Cuts(W + share, S + share * before, before, after)

    def cost(self, start: Cuts, end: Cuts) -> np.ndarray:
        """The cost of the cluster between two cuts."""
        if self.power == 2:
            weight, moment = end.W - start.W, end.S - start.S
            # Rounding must not carry the mean of a very light cluster outside it.
            mean = np.minimum(np.maximum(self.divide(moment, weight), start.after), end.before)
            return mean * (mean * weight - moment - moment)
        half = self.divide(start.W + end.W, 2)
        median = self.W[1:-1].searchsorted(half)
        return start.S + end.S - 2 * (self.S[median] + (half - self.W[median]) * self.x[median])


class WholeSums(Sums):
    """The same in whole numbers, in units so small that rounding a quotient changes nothing."""

    effort = 8

    def __init__(self, x: Array, w: Array, k: int, power: int) -> None:
        # A partition costs at least about the least weight times the narrowest gap, to the power.
        # The spare digits make that more than 2⁴⁰ times the error below.
        x_spare = 32 + (binades(w) + len(w).bit_length()) // 2
        w_spare = 16 + power * (binades(x) + 54)
        self.power, self.gaps = power, NO_GAPS
        self.x = np.fromiter(whole(x, x_spare), object, len(x))
        moments = map(mul, whole(w, w_spare), self.x, strict=True)
        self.W = np.fromiter(accumulate(whole(w, w_spare), initial=0), object, len(x) + 1)
        self.S = np.fromiter(accumulate(moments, initial=0), object, len(x) + 1)
        size = (2 * max(-self.x[0], self.x[-1])) ** power
        self.noise = self.error = 8 * k * size + (power - 1) * self.W[-1]
        self.never = 8 * k * size * self.W[-1]

    def divide(self, top: np.ndarray, bottom: np.ndarray | int) -> np.ndarray:
        return top // np.maximum(bottom, 1)


def running_sum(terms: Array) -> Array:
    """0, t₁, t₁ + t₂, …, added as whole numbers, which is quicker and gathers no rounding."""
    sums = np.zeros(len(terms) + 1)
    total = np.abs(terms, out=sums[1:]).sum() + TINY
    unit = 2.0 ** (math.frexp(total)[1] - 62)  # so that the total fits in 64 bits
    units = fractions = np.zeros(1, np.int64)
    for part in blocks(len(terms), 8):
        scaled = terms[part] / unit
        rounded = np.trunc(scaled)
        units = units[-1] + rounded.astype(np.int64).cumsum()
        fractions = fractions[-1] + ((scaled - rounded) * 2**30).astype(np.int64).cumsum()
        sums[1:][part] = (units + fractions * 2**-30) * unit
    return sums


def binades(values: Array) -> int:
    """How many powers of 2 the sizes of the values span."""
    return int(np.ptp(np.frexp(values)[1]))


def whole(values: Array, spare: int) -> Iterator[int]:
    """The values times a power of 2 that makes them all whole, with `spare` more binary zeros."""
    fractions, exponents = np.frexp(values)
    digits = np.ldexp(fractions, 53).astype(np.int64)
    return map(lshift, digits.data, (exponents - exponents.min() + spare).data, strict=True)
