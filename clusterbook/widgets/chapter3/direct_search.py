"""Where the global optimiser DIRECT looks on the map of F(c₁, c₂) (Section 3.4)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, number

from ..live import Caption, Explorer
from ..shared.landscapes import BOUND, EIGHT, contour_map, numbers

COUNTS = (1, 5, 10, 20, 40, 80, 150, 250, 400)  # how many values of F each step has seen


def direct_search(data: Data = EIGHT, step: int = 0) -> Explorer:
    """Step through the pairs of centres at which DIRECT tries the LS objective."""
    a = numbers(data)
    return Explorer(
        direct_search,
        alt="Trial points that gather in the deepest valleys of F, and the least value so far",
        size=(860, 390),
        data=a,
        trials=trials_of(a),
        least=cb.best_partition(a, 2).objective,
        steps=COUNTS,
        step=step,
    )


def trials_of(data: Array) -> Array:
    """Rows (c₁, c₂, F), in the order in which DIRECT asks for them."""
    from scipy.optimize import direct  # slow to load, and only needed here

    trials = []

    def F(c: Array) -> float:
        trials.append((*c, cb.objective(data, c)))
        return trials[-1][2]

    direct(F, [(data.min(), data.max())] * 2, maxfun=COUNTS[-1], locally_biased=False)
    return np.array(trials)


def stage(figure: Figure, data: Array, trials: Array, least: float) -> tuple[Axes, Axes]:
    ax, falling = figure.subplots(1, 2, width_ratios=(1, 1.2))
    box = (0.9, 0, 1.2 * COUNTS[-1], 1.1 * trials[0, 2])
    stages.graph(falling, box, "values of F computed", "least so far").set_xscale("log")
    falling.set_xticks([1, 10, 100], ["1", "10", "100"])
    falling.axhline(least, **BOUND)
    tried = {"color": style.INK, "marker": "."}
    stages.legend(figure, {"tried": tried, "best so far": style.TRIAL, "true minimum": BOUND})
    return contour_map(ax, data), falling


def draw(axes: Panels, trials: Array, least: float, step: int) -> Caption:
    seen = trials[: COUNTS[step]]
    best, record = seen[seen[:, 2].argmin()], np.minimum.accumulate(seen[:, 2])
    marks.dots(axes[0], seen[:, :2], markersize=4.5)
    marks.center(axes[0], best[:2], **style.TRIAL, markersize=11)
    marks.line(axes[1], np.arange(1, len(seen) + 1).repeat(2)[1:], record.repeat(2)[:-1])  # stairs
    marks.center(axes[1], (len(seen), best[2]), **style.TRIAL, markersize=11)
    values = "1 value" if len(seen) == 1 else f"{len(seen)} values"
    heading = f"After {values} of F, the least is {number(best[2], 1)}."
    return Caption(heading, f"The true minimum is {number(least, 1)}.")
