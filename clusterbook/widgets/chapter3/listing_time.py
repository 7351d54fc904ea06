"""How long it would take to try every k-partition (Example 3.4)."""

from math import log10

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array
from clusterbook.numerics.notation import number, power_of_ten

from ..live import Caption, Choice, Derived, Explorer, Slider

MOST, YEAR = 100, 365.25 * 86400
UNIVERSE = 13.8e9 * YEAR
BOX = (0, -10, MOST + 2, 26)  # heights are log₁₀ of seconds
LANDMARKS = {"a microsecond": 1e-6, "a second": 1, "an hour": 3600, "a year": YEAR}
UNITS = {"years": YEAR, "days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}
RATES = {"a billion": 10**9, "a billion billion": 10**18}


def listing_time(m: int = 20, k: int = 3, rate: int = 10**9) -> Explorer:
    """The time to try all k-partitions of m elements, at `rate` partitions a second."""
    return Explorer(
        listing_time,
        alt="The time to try every partition, rising with m past the age of the universe",
        size=(860, 340),
        m=Slider(m, "elements m", 10, MOST),
        k=Slider(k, "clusters k", 2, 10),
        rate=Choice(rate, "Per second", RATES),
        sizes=Derived(lambda k: np.array([log10(cb.stirling(m, k)) for m in range(k, MOST + 1)])),
    )


def stage(figure: Figure) -> Axes:
    ax = stages.graph(figure.subplots(), BOX, "number of elements m", "time (logarithmic)")
    landmarks = LANDMARKS | {"age of the universe": UNIVERSE}
    ax.set_yticks([log10(seconds) for seconds in landmarks.values()], list(landmarks))
    ax.grid(axis="y", color=style.FAINT)
    return ax


def draw(ax: Panel, m: int, k: int, rate: int, sizes: Array) -> Caption:
    heights, count = sizes - log10(rate), cb.stirling(m, k)
    marks.line(ax, np.arange(k, m + 1), heights[: m - k + 1], style.BLUE, linewidth=3)
    shown = np.clip(heights[m - k], BOX[1], BOX[3])
    beyond = {"marker": "^" if shown > 0 else "v"} if shown != heights[m - k] else {}
    marks.center(ax, (m, shown), **style.TRIAL | beyond, clip_on=False)
    return Caption(f"S({m}, {k}) is {rough(count)}.", f"Trying all takes {duration(count / rate)}.")


def rough(x: float) -> str:
    """A whole number, or the nearest power of ten if it is long."""
    return f"{round(x):,}" if x < 1e12 else f"about {power_of_ten(round(log10(x)))}"


def duration(seconds: float) -> str:
    if seconds > 2 * UNIVERSE:
        return f"{rough(seconds / UNIVERSE)} times the age of the universe"
    for unit, length in UNITS.items():
        if seconds >= 2 * length:
            amount = seconds / length
            return f"{number(amount, 1) if amount < 100 else rough(amount)} {unit}"
    return f"{number(seconds)} seconds" if seconds > 0.01 else "at most 0.01 seconds"
