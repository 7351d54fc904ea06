"""The median set in the plane: where two bands of medians cross (Figure 2.6)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, number, point

from ..live import Caption, Click, Explorer, Points, inputs


def median_rectangle(data: Data = ((1, 1), (1, 3), (2, 2), (3, 1), (3, 4), (4, 3))) -> Explorer:
    """Drag, add and remove points, and watch the set of all medians."""
    points = inputs.data_for_figure(data, 2, fewest=1, most=500)
    box = stages.box_around(points, 0.35, shape=2.2)
    snap = 0.5 * 10.0 ** np.floor(np.log10((box[3] - box[1]) / 3))  # coarse, so ties are easy

    def added(click: Click, data: Array) -> dict[str, Array]:
        return {"data": np.vstack([data, snap * np.round(np.array([click.x, click.y]) / snap)])}

    return Explorer(
        median_rectangle,
        alt="Points in the plane, a band of medians for each coordinate, and where the bands cross",
        click=added,
        data=Points(points, "data point", snap=snap, removable=True),
        box=box,
    )


def stage(figure: Figure, box: Box) -> Axes:
    bands = {"medians of the x": {"color": style.BLUE}, "medians of the y": {"color": style.PINK}}
    stages.legend(figure, {**bands, "median set": style.MEDIAN})
    return stages.plane(figure.subplots(), box, "x", "y")


def draw(ax: Panel, data: Array) -> Caption:
    (left, low), (right, high) = first, last = cb.median_set(data)
    upright, level = (left, ax.box[1], right, ax.box[3]), (ax.box[0], low, ax.box[2], high)
    for band, color in [(upright, style.BLUE), (level, style.PINK)]:
        marks.rectangle(ax, band, color, 0.13, edgecolor=color, linewidth=1.5)
    marks.rectangle(ax, (*first, *last), style.ORANGE, 0.7, edgecolor=style.ORANGE, linewidth=7)
    marks.dots(ax, data)
    places, copies = np.unique(data, axis=0, return_counts=True)
    for place, count in zip(places[copies > 1], copies[copies > 1], strict=True):
        marks.label(ax, place, f"×{count}", offset=(20, 14))
    if left < right and low < high:
        shape = f"rectangle [{number(left)}, {number(right)}] × [{number(low)}, {number(high)}]"
    elif left < right or low < high:
        shape = f"segment from {point(first)} to {point(last)}"
    else:
        shape = f"single point {point(first)}"
        marks.center(ax, first, **style.MEDIAN, markersize=19, zorder=2.5)
    text = f"There F = {number(cb.objective(data, first, 'l1'))}."
    if len(data) <= 12:
        x, y = (", ".join(map(number, np.sort(column))) for column in data.T)
        text += f" In order, the x are {x} and the y are {y}."
    return Caption(f"The median set is the {shape}.", text)
