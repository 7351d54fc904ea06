"""Why Simpson's line is the shortest total: a turn by 60° lays the three roads end to end."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, number

from ..live import Caption, Explorer, Points, Slider, inputs
from ..shared import triangles

A, B, C = ABC = np.array([(0, 0), (7, 0), (2, 4)], dtype=float)
PA, PB, PC = style.BLUE, style.ORANGE, style.PINK  # a road keeps its colour when it is turned


class Inside(Points):
    """A point that stays under the sides AC and CB."""

    def _with(self, value: Array, i: int, new: Array, box: Array) -> Array:
        x, y = super()._with(value, i, new, box)
        return np.array([x, min(y, np.interp(x, *ABC[[0, 2, 1]].T).round(2))])


def fermat_proof(p: Data = (3.5, 0.8), turn: int = 60) -> Explorer:
    """Turn the triangle BPC about B by `turn` degrees, and drag the point `p`."""
    return Explorer(
        fermat_proof,
        alt="A part of a triangle is turned about B, and the roads from P become one broken path",
        size=(680, 400),
        p=Inside(inputs.two_numbers(p, "p"), "point P", snap=0.05, limits=(0, B[0])),
        turn=Slider(turn, "Turn, in degrees", 0, 60),
    )


def stage(figure: Figure) -> Axes:
    return stages.plane(figure.subplots(), (-1, -0.8, 10, 7))


def draw(ax: Panel, p: Array, turn: int) -> Caption:
    cos, sin = marks.polar(np.radians(turn))
    q, tip = B + (np.array([p, C]) - B) @ [(cos, -sin), (sin, cos)]  # clockwise
    triangles.abc(ax, ABC)
    marks.area(ax, [(B, p, C), (B, q, tip)], style.GREEN, 0.15, edgecolor=style.GREY, linewidth=1)
    for start, end, color in [(A, p, PA), (p, B, PB), (p, C, PC), (q, tip, PC)]:
        marks.segments(ax, start, end, color, linewidth=4, zorder=2.5)
    marks.center(ax, p, **style.TRIAL)
    marks.label(ax, p, "P", offset=(0, -20), size=16)
    roads = f"PA + PB + PC = {number(cb.objective(ABC, p, 'l2'))}."
    if turn < 60:
        return Caption(roads, f"The triangle BPC has turned by {turn}°.", hint="Turn it to 60°.")
    marks.segments(ax, p, q, PB, linewidth=4)
    marks.names(ax, [q, tip], ["P′", "A₁"], B)
    marks.segments(ax, A, tip, style.INK, linestyle="--")
    text = f"The path APP′A₁ is just as long. The line AA₁ is {number(np.hypot(*tip))}."
    return Caption(roads, text, hint="Drag P to straighten the path.")
