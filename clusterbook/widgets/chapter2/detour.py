"""The triangle inequality: can a detour be shorter than the direct way?"""

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, below, number

from ..live import LS_L1_OR_L2, Caption, Choice, Explorer, Points, inputs


def detour(points: Data = ((0, 0), (2, 3), (4, 0)), distance: str = "ls") -> Explorer:
    """Drag three points x, y, z, and compare d(x, z) with d(x, y) + d(y, z)."""
    return Explorer(
        detour,
        alt="Three points, with bars for the direct distance and for the detour",
        points=Points(inputs.data_for_figure(points, 2, fewest=3, most=3), "point"),
        distance=Choice(distance, "Distance", LS_L1_OR_L2),
        box=stages.box_around(points, 0.3, shape=1.8),
    )


def stage(figure: Figure, box: Box) -> Axes:
    ax, bars = figure.subplots(1, 2, width_ratios=(2.6, 1))
    stages.graph(bars, (-0.6, 0, 1.6, 1.15)).set_yticks([])
    bars.set_xticks([0, 1], ["direct", "by way of y"])
    return stages.plane(ax, box), bars


def draw(axes: Panels, points: Array, distance: str) -> Caption:
    (ax, bars), (x, y, z) = axes, points
    direct, first, second = (cb.distance(a, b, distance) for a, b in [(x, z), (x, y), (y, z)])
    marks.segments(ax, x, z, style.BLUE, linewidth=3)
    marks.line(ax, points[:, 0], points[:, 1], style.ORANGE, linewidth=3, linestyle="--")
    marks.dots(ax, points)
    marks.names(ax, points, "xyz", points.mean(axis=0))
    for place, length, color in [(0, direct, style.BLUE), (1, first + second, style.ORANGE)]:
        height = length / (max(direct, first + second) or 1)
        marks.rectangle(bars, (place - 0.35, 0, place + 0.35, height), color, 0.8)
        marks.label(bars, (place, height), number(length), offset=(0, 12))
    sums = f"Direct: {number(direct)}. By way of y: {number(first)} + {number(second)}."
    if below(first + second, direct):
        return Caption("The detour is shorter: the triangle inequality is broken.", sums)
    return Caption("The detour is no shorter, as the triangle inequality demands.", sums)
