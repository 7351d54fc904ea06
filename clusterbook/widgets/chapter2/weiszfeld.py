"""Weiszfeld's iteration, a step at a time (Remark 2.29)."""

from dataclasses import dataclass

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, number, point

from ..live import Caption, Derived, Explorer, Points, inputs
from ..shared import levels, triangles

MOST_STEPS, DIGITS = 30, 6
SHARE: style.Look = {"color": style.BLUE, "marker": "o", "alpha": 0.3}


@dataclass
class Magnetic(Points):
    """A point that jumps onto a target when it is dropped close by."""

    targets: Array

    def dragged(self, value: Array, i: int, x: float, y: float, box: Array) -> Array:
        gaps = cb.distance((x, y), self.targets, "l2")
        if gaps.min() < np.ptp(box[:, 0]) / 60:
            return self.targets[gaps.argmin()]
        return super().dragged(value, i, x, y, box)


def weiszfeld(data: Data = triangles.BOOK, start: Data = (1, 2), step: int = 0) -> Explorer:
    """Step towards the geometric median from a `start` that can be dragged, also onto a datum."""
    points = inputs.data_for_figure(data, 2, fewest=1, most=500)
    box = stages.box_around(points, 0.17, shape=1.65)
    return Explorer(
        weiszfeld,
        alt="The path of Weiszfeld's iteration over a contour map, and its shrinking error",
        still_step=6,
        data=points,
        start=Magnetic(inputs.two_numbers(start, "start"), "start", targets=points),
        best=cb.representative(points, "l2"),
        box=box,
        near=10.0 ** (np.ceil(np.log10(box[3] - box[1])) - DIGITS),
        steps=Derived(path_of),
        step=step,
    )


def path_of(data: Array, start: Array, best: Array, near: float) -> Array:
    """The iterates, up to the first that is `near` the goal."""
    path = cb.weiszfeld_steps(data, start, steps=MOST_STEPS)
    return path[: np.append(cb.distance(best, path, "l2") < near, True).argmax() + 1]


def stage(figure: Figure, data: Array, box: Box, near: float) -> Axes:
    ax, errors = figure.subplots(1, 2, width_ratios=[2.4, 1])
    keys = {"start": style.TRIAL, "share in the next mean": SHARE}
    stages.legend(figure, {**keys, "geometric median": style.GEOMETRIC})
    levels.contours(ax, *levels.landscape(data, "l2", None, box))
    stages.graph(errors, (-1, near / 5, MOST_STEPS + 1, near * 10**DIGITS), "step")
    errors.set(yscale="log", ylabel="distance from ★")
    errors.minorticks_off()
    return stages.plane(ax, box), errors


def draw(axes: Panels, data: Array, best: Array, near: float, steps: Array, step: int) -> Caption:
    (ax, errors), path, c = axes, steps[: step + 1], steps[step]
    off = cb.distance(best, path, "l2")
    curve = np.column_stack([range(step + 1), off.clip(near / 4)])
    for panel, at, name in [(ax, path, "path"), (errors, curve, "error")]:
        marks.line(panel, at[:, 0], at[:, 1], style.RED, zorder=5, key=name)
        marks.dots(panel, at, style.RED, markersize=6, zorder=5, key=f"dots of the {name}")
    marks.dots(ax, data)
    marks.center(ax, best, **style.GEOMETRIC, zorder=3.5)
    marks.center(ax, path[0], **style.TRIAL)
    pull, value = cb.pull_at(data, c), number(cb.objective(data, c, "l2"), 4)
    heading = f"{f'Step {step}' if step else 'Start'}: {point(c, 3)}, where F = {value}."
    if pull.weight > 0:
        unit = (ax.box[2] - ax.box[0]) / 2 / len(data)  # the drawn length of a pull
        marks.circle(ax, c, unit * pull.weight, style.INK, linestyle="--", linewidth=1.4)
        marks.arrow(ax, c, c + unit * pull.force)
        text = "This is a data point, so the formula divides by zero. The others pull with "
        text += f"strength {number(pull.length, 3)} (arrow) against its weight "
        text += f"{number(pull.weight)} (circle): it is {'a' if pull.optimal else 'not a'} "
        return Caption(heading, text + "geometric median.")
    nearness = 1 / cb.distance(c, data, "l2")
    shares = nearness / nearness.sum()
    marks.segments(ax, c, data, linewidth=0.8, key="spokes")
    levels.weighted_dots(ax, data, shares, 60 * np.sqrt(shares.max()), **SHARE, zorder=2)
    if pull.optimal:
        return Caption(heading, "The pulls cancel: this is a geometric median.")
    if off[-1] < near:
        return Caption(heading, f"It is within {number(near, 12)} of ★, and there we stop.")
    most = f"{point(data[shares.argmax()])} has the largest share, {shares.max():.0%}"
    gap = np.format_float_positional(off[-1], 2, fractional=False, trim="-")
    return Caption(heading, f"It is {gap} from ★. The point {most}.")
