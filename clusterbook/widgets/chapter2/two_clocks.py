"""The two distances on a clock, side by side (Examples 2.33 and 2.34, Figure 2.8)."""

import numpy as np

from clusterbook.figures import Axes, Figure, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, number

from ..live import Angles, Button, Caption, Explorer, inputs


def two_clocks(hours: Data = (7, 2)) -> Explorer:
    """Drag two `hours`, t₁ and t₂, and compare the elapsed time with the shorter arc."""
    hours = inputs.two_numbers(hours, "hours") % 12
    return Explorer(
        two_clocks,
        alt="Two clock faces: the clockwise arc from one hour to another, and the shorter arc",
        size=(860, 340),
        hours=Angles(hours, "hour", period=12, clock=True, snap=1),
        swap=Button("Swap t₁ and t₂", lambda hours: {"hours": hours[::-1]}),
    )


def on_face(hours: Data, radius: float = 1) -> Array:
    return marks.polar(np.asarray(hours) * np.pi / 6, radius)[..., ::-1]  # clockwise from the top


def stage(figure: Figure) -> Axes:
    for ax, title in zip(figure.subplots(1, 2), ["elapsed time", "shorter arc"], strict=True):
        stages.plane(ax, (-1.6, -1.45, 1.6, 1.45), title=title).set_axis_off()
        marks.circle(ax, (0, 0), 1)
        marks.dots(ax, on_face(range(12)), markersize=5)
        for hour in range(1, 13):
            marks.label(ax, on_face(hour, 0.77), str(hour), offset=(0, 0))
    return figure.axes


def draw(axes: Panels, hours: Array) -> Caption:
    t1, t2 = hours
    elapsed, back = (t2 - t1) % 12, (t1 - t2) % 12
    arcs = [elapsed, elapsed if elapsed <= back else -back]
    for ax, arc, color in zip(axes, arcs, [style.BLUE, style.ORANGE], strict=True):
        x, y = on_face(t1 + np.linspace(0, arc, 60)).T
        marks.line(ax, x, y, color, linewidth=8, solid_capstyle="butt")
        marks.label(ax, (0, 0), number(abs(arc)), color, offset=(0, 0), size=34)
        marks.dots(ax, on_face(hours), markersize=13)
        marks.names(ax, on_face(hours), ["t₁", "t₂"] if elapsed else ["t₁, t₂", ""], np.zeros(2))
    a, b = (number(hour or 12) for hour in hours)
    heading = f"From {a} o'clock to {b} o'clock, the elapsed time is {number(elapsed)}."
    return Caption(heading, f"The shorter arc is {number(abs(arcs[1]))}.")
