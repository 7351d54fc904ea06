"""Data, residuals and the objective on a line (Figures 2.1 and 2.2)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, as_number, number

from ..live import LS_OR_L1, Caption, Choice, Explorer, Numbers, inputs
from ..shared import objectives


def residuals(data: Data = (2, 1.5, 2, 2.5, 5), x: float = 4, distance: str = "ls") -> Explorer:
    """Drag the data and a trial centre x, under the distance "ls" or "l1"."""
    a, x = inputs.data_for_figure(data, 1, fewest=1, most=12), as_number(x, "x")
    low, high = stages.span(np.append(a, x))
    width, snap = high - low, None if high - low > 70 else 0.1
    return Explorer(
        residuals,
        alt="Each datum's residual from a trial centre, above the graph of the objective",
        size=(860, 390),
        data=Numbers(a, "datum", at=np.arange(1, len(a) + 1), snap=snap),
        x=Numbers(x, "trial centre", snap=snap),
        distance=Choice(distance, "Distance", LS_OR_L1),
        box=(low - 0.3 * width, -0.7, high + 1.2 * width, len(a) + 0.6),  # room for an outlier
    )


def stage(figure: Figure, box: Box, distance: str) -> Axes:
    keys = {"trial centre x": style.TRIAL, "residual": {"color": style.RED}, "mean": style.MEAN}
    stages.legend(figure, keys | ({"median": style.MEDIAN} if distance == "l1" else {}))
    rows, curve = objectives.under_the_data(figure, box, "datum", "F(x)")
    rows.set_yticks(np.arange(1, box[3]))
    return rows, curve


def draw(axes: Panels, data: Array, x: float, distance: str) -> Caption:
    (rows, curve), at = axes, np.column_stack([data, np.arange(1, len(data) + 1)])
    mean, (low, high) = cb.representative(data), cb.median_set(data)
    marks.segments(rows, at, at * (0, 1) + (x, 0), style.RED, linewidth=3)
    marks.segments(rows, (x, 0), (x, rows.box[3]), style.RED)
    marks.segments(rows, (mean, rows.box[1]), (mean, rows.box[3]), style.BLUE, linestyle=":")
    marks.dots(rows, at)
    marks.center(rows, (x, 0), **style.TRIAL)
    here, at_mean, at_median = cb.objective_curve(data, [x, mean, low], distance)
    grid = np.union1d(np.linspace(rows.box[0], rows.box[2], 200), data)
    highest = max(3 * min(at_mean, at_median), 1.05 * here)
    top = objectives.graph(curve, grid, cb.objective_curve(data, grid, distance), highest)
    marks.center(curve, (mean, at_mean / top), **style.MEAN, markersize=11)
    marks.segments(curve, (x, 0), (x, here / top), style.RED)
    marks.dots(curve, [(x, here / top)], style.RED, markersize=9, zorder=7)
    if distance == "ls":
        text = f"The residuals x − aⁱ add up to {number((x - data).sum())}. "
        text += f"The least F is {number(at_mean)}, at the mean {number(mean)}."
    else:
        objectives.mark_medians(curve, low, high, at_median / top)
        where = f"at the median {number(low)}"
        if low < high:
            where = f"anywhere from {number(low)} to {number(high)}"
        text = f"Data left of x: {(data < x).sum()}; right of x: {(data > x).sum()}. "
        text += f"The least F is {number(at_median)}, {where}. The mean is {number(mean)}."
    return Caption(f"F({number(x)}) = {number(here)}.", text)
