"""The points at distance 1 from the origin, under each ℓp distance."""

import numpy as np

from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, number, point

from ..live import Caption, Explorer, Points, Slider, inputs

DOTTED: style.Look = {"color": style.GREY, "linestyle": ":", "linewidth": 1.5}


def unit_ball(p: float = 2, x: Data = (0.8, 0.6)) -> Explorer:
    """Slide p, and drag a point x to read its ℓp distance from the origin."""
    return Explorer(
        unit_ball,
        alt="The unit ball of the ℓp distance, between a diamond and a square",
        p=Slider(p, "p", 1, 16, 0.1),
        x=Points(inputs.two_numbers(x, "x"), "point"),
    )


def stage(figure: Figure) -> Axes:
    stages.legend(figure, {"distance 1 from the origin": {"color": style.BLUE}, "p = 2": DOTTED})
    return stages.plane(figure.subplots(), (-3, -1.3, 3, 1.3))


def draw(ax: Panel, p: float, x: Array) -> Caption:
    ball = marks.ROUND / np.linalg.norm(marks.ROUND, p, axis=1, keepdims=True)
    marks.area(ax, ball, style.BLUE, 0.15, edgecolor=style.BLUE, linewidth=2.5)
    marks.circle(ax, (0, 0), 1, **DOTTED)
    marks.line(ax, [0, x[0], x[0]], [0, 0, x[1]], style.RED, linewidth=1.5, linestyle="--")
    marks.dots(ax, [(0, 0)])
    marks.center(ax, x, **style.TRIAL)
    d = {q: number(float(np.linalg.norm(x, q)), 3) for q in (p, 1, 2, np.inf)}
    text = f"Along the dashed streets (ℓ₁) it is {d[1]}, in a straight line (ℓ₂) {d[2]}, "
    text += f"and along the longer street alone (ℓ∞) {d[np.inf]}."
    return Caption(f"With p = {number(p)}, the point {point(x)} is {d[p]} from the origin.", text)
