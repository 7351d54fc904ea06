"""The graph of an objective on a line. Its scale is made of marks, so it can follow a drag."""

import numpy as np

from clusterbook.figures import Axes, Box, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, number


def round_ceiling(value: float) -> float:
    """The next of 1, 2, 5, 10, 20, …, which changes seldom."""
    steps = 10 ** np.floor(np.log10(value or 1)) * np.array([1, 2, 5, 10])
    return float(steps[steps >= value][0])


def under_the_data(figure: Figure, box: Box, above: str, below: str) -> Axes:
    """A panel for the data over one for the graph, which is 1 high."""
    upper, lower = figure.subplots(2, 1, sharex=True)
    stages.graph(lower, (box[0], 0, box[2], 1)).set_yticks([0, 0.5, 1], [])
    lower.set_ylabel(below, labelpad=32)
    return stages.graph(upper, box, "", above), lower


def graph(ax: Panel, x: Array, values: Array, highest: float) -> float:
    """Draw the graph with its scale. Returns the value at the top, by which heights are divided."""
    top = round_ceiling(highest)
    marks.line(ax, x, values / top)
    for height in (0, 0.5, 1):
        marks.label(ax, (ax.box[0], height), number(height * top), offset=(-21, 0), size=12)
    return top


def mark_medians(ax: Panel, low: float, high: float, y: float) -> None:
    """The bottom of an ℓ1 objective: one point, or a flat piece."""
    marks.segments(ax, (low, y), (high, y), style.ORANGE, linewidth=7, solid_capstyle="butt")
    marks.center(ax, ((low + high) / 2, y), **style.MEDIAN, markersize=11)
