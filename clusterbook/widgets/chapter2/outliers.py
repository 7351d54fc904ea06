"""Which data are outliers? The MAD rule beside the same rule with mean and deviation."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, braces, number

from ..live import Caption, Explorer, Numbers, inputs

LIMIT = 2.5
OUTLIER: style.Look = {"color": style.RED, "marker": "^", "markersize": 14}


def outliers(data: Data = (9.05, 2.83, 3.00, 3.16, 4.12, 3.00, 3.50)) -> Explorer:
    """Drag the data, and see which fall outside 2.5 MADs, or 2.5 standard deviations."""
    a = inputs.data_for_figure(data, 1, most=12)
    low, high = stages.span(a, 0.9)
    return Explorer(
        outliers,
        alt="Data with a narrow band about their median and a wide one about their mean",
        size=(860, 290),
        data=Numbers(a, "datum", at=np.arange(1, len(a) + 1)),
        box=(low, -1.7, high, len(a) + 0.8),
    )


def stage(figure: Figure, box: Box) -> Axes:
    bands = {"median ± 2.5 MAD": style.MEDIAN, "mean ± 2.5 s": style.MEAN}
    stages.legend(figure, {**bands, "MAD outlier": OUTLIER})
    ax = stages.graph(figure.subplots(), box, "", "datum")
    ax.set_yticks(np.arange(1, box[3]))
    return ax


def draw(ax: Panel, data: Array) -> Caption:
    at, found = np.column_stack([data, np.arange(1, len(data) + 1)]), []
    mad, s = cb.mad(data), np.sqrt(cb.variance(data))
    for distance, spread, look, y in [("l1", mad, style.MEDIAN, -0.1), ("ls", s, style.MEAN, -1)]:
        middle = cb.representative(data, distance)
        low, high = middle - LIMIT * spread, middle + LIMIT * spread
        marks.rectangle(ax, (low, y, high, ax.box[3]), look["color"], 0.13)
        marks.segments(ax, (low, y), (high, y), look["color"], linewidth=3)
        marks.center(ax, (middle, y), **look, markersize=10)
        found.append((data < low) | (data > high))
    marks.dots(ax, at[~found[0]])
    marks.dots(ax, at[found[0]], **OUTLIER)
    by_mad, by_s = (braces(data[outside]) if outside.any() else "none" for outside in found)
    spreads = f"MAD = {number(mad, 3)} and s = {number(s, 3)}."
    text = f"By the mean and standard deviation: {by_s}. {spreads}"
    return Caption(f"Outliers by the MAD rule: {by_mad}.", text)
