"""Weights, slopes and the three cases of Lemma 2.14."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, as_weights, number

from ..live import Caption, Explorer, Heights, inputs
from ..shared import objectives


def weighted_median(data: Data = (1, 3, 4, 5, 9), weights: Data = (1, 3, 3, 2, 2)) -> Explorer:
    """Drag the weights of a few distinct numbers up and down."""
    a, w = inputs.data_for_figure(data, 1, most=12), as_weights(weights, data)
    if len(np.unique(a)) < len(a):
        raise ValueError("data must be different numbers: give a repeated one more weight instead")
    low, high = stages.span(a, 0.15)
    return Explorer(
        weighted_median,
        alt="Weights as stems, above the piecewise linear objective with its slopes",
        size=(860, 400),
        data=a,
        weights=Heights(w, "weight", at=a, snap=1, limits=(1, np.inf)),
        box=(low, 0, high, max(13, 1.2 * w.sum())),
    )


def stage(figure: Figure, data: Array, box: Box) -> Axes:
    stages.legend(figure, {"weighted mean": style.MEAN, "weighted median": style.MEDIAN})
    stems, curve = objectives.under_the_data(figure, box, "weight", "F(x), with slopes")
    curve.set_xticks(data)
    return stems, curve


def draw(axes: Panels, data: Array, weights: Array, box: Box) -> Caption:
    (stems, curve), tips = axes, np.column_stack([data, weights])
    marks.segments(stems, tips * (1, 0), tips, linewidth=4)
    marks.dots(stems, tips)
    for tip in tips:
        marks.label(stems, tip, number(tip[1]), offset=(21, 0))
    x = np.sort([box[0], *data, box[2]])  # the graph is straight between these
    values = cb.objective_curve(data, x, "l1", weights=weights)
    top = objectives.graph(curve, x, values, 1.1 * values.max())
    corners = np.column_stack([x, values / top])
    marks.dots(curve, corners, markersize=6)
    for middle in (corners[1:] + corners[:-1]) / 2:
        slope = np.sign(middle[0] - data) @ weights  # the weight on the left less that on the right
        marks.label(curve, middle, f"+{number(slope)}" if slope > 0 else number(slope), size=13)
    mean = cb.representative(data, weights=weights)
    low, high = cb.median_set(data, weights=weights)
    marks.center(stems, (mean, 0), **style.MEAN, markersize=11, clip_on=False)
    objectives.mark_medians(curve, low, high, values.min() / top)
    left, own, right = (number(weights @ side) for side in (data < low, data == low, data > low))
    if low < high:
        heading = f"Case (iii): every point from {number(low)} to {number(high)} is a median."
        text = f"The weights balance there, {right} on each side."
    elif low == data.min():
        heading = f"Case (i): the median is the first datum, {number(low)}."
        text = f"Its weight {own} is more than all the rest, {right}."
    else:
        heading = f"Case (ii): the median is {number(low)}."
        text = f"It has the weight {own}, with {left} on its left and {right} on its right. "
        text += "Each side has less than half of the total."
    return Caption(heading, f"{text} The weighted mean is {number(mean)}.")
