"""The Fermat point, built step by step (Figure 2.5)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panel, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, number, point
from clusterbook.topics.fermat import Construction

from ..live import Caption, Choice, Explorer, Points
from ..shared import triangles

VERTICES, TIPS, SIDES = "ABC", ("A₁", "B₁", "C₁"), ("BC", "CA", "AB")
TINTS = (style.BLUE, style.ORANGE, style.PINK)
METHODS = {"Simpson's lines": "lines", "Torricelli's circles": "circles"}
LAST = 7  # after the triangle, three equilateral triangles, and three lines or circles


def fermat(triangle: Data = triangles.BOOK, method: str = "lines", step: int = 0) -> Explorer:
    """Drag a triangle; build its Fermat point by "lines" (Simpson) or "circles" (Torricelli)."""
    cb.fermat_construction(triangle)  # refuses what is no triangle
    return Explorer(
        fermat,
        alt="A triangle with equilateral triangles on its sides, and lines or circles that meet",
        size=(860, 400),
        still_step=6,
        triangle=Points(triangle, "vertex"),
        method=Choice(method, "Construction", METHODS),
        box=stages.box_around(triangle, 0.15, shape=1.1),
        steps=range(LAST + 1),
        step=step,
    )


def stage(figure: Figure, box: Box) -> Axes:
    close, whole = figure.subplots(1, 2, width_ratios=(1, 1))
    stages.plane(whole, (-1.2, -1.2, 1.2, 1.2)).set_axis_off()
    return stages.plane(close, box), whole


def draw(axes: Panels, triangle: Array, method: str, step: int) -> Caption:
    """The triangle from close by, and beside it the whole construction, scaled to fit."""
    (close, whole), built = axes, cb.fermat_construction(triangle)
    outline = np.vstack([triangle, built.apexes])
    if method == "circles":
        reach = built.radii[:, None]
        outline = np.vstack([built.circle_centers - reach, built.circle_centers + reach])
    middle = (outline.min(axis=0) + outline.max(axis=0)) / 2
    scale = np.abs(outline - middle).max() or 1
    construct(close, triangle, method, step)
    construct(whole, (triangle - middle) / scale, method, step)
    marks.names(whole, (built.apexes[:step] - middle) / scale, TIPS[:step], np.zeros(2))
    if step < LAST:
        return explain(triangle, built, method, step)
    triangles.roads(close, built.point, triangle, style.GREEN)
    return conclude(triangle, built)


def construct(ax: Panel, triangle: Array, method: str, step: int) -> None:
    built = cb.fermat_construction(triangle)
    strays = step == LAST and built.meeting is not None and built.at_vertex is not None
    triangles.abc(ax, triangle, built.meeting if strays else None)
    for i in range(min(step, 3)):
        corners = [*np.delete(triangle, i, axis=0), built.apexes[i]]
        marks.area(ax, corners, TINTS[i], 0.13, edgecolor=TINTS[i], linewidth=1.2)
    for i in range(min(step - 3, 3)):
        if method == "lines":
            marks.segments(ax, triangle[i], built.apexes[i], TINTS[i], linewidth=2.4)
        else:
            marks.circle(ax, built.circle_centers[i], built.radii[i], TINTS[i], linewidth=2.4)
            marks.dots(ax, [built.circle_centers[i]], TINTS[i], "P")
    if step == LAST:
        marks.center(ax, built.point, **style.GEOMETRIC)
    if strays:
        marks.center(ax, built.meeting, **style.TRIAL, zorder=5)
        marks.segments(ax, built.meeting, triangle, linestyle=":")


def explain(triangle: Array, built: Construction, method: str, step: int) -> Caption:
    if step == 0:
        angles = ", ".join(f"{number(x, 1)}°" for x in built.angles)
        shape = "is flat" if built.meeting is None else f"has the angles {angles}"
        return Caption(f"The triangle ABC {shape}.", hint="Drag a vertex, or press Next to build.")
    i = (step - 1) % 3
    vertex, tip, side = VERTICES[i], TIPS[i], SIDES[i]
    if step <= 3:
        text = f"It points away from {vertex}; its tip is {tip} = {point(built.apexes[i], 3)}."
        return Caption(f"An equilateral triangle on {side}.", text)
    if method == "lines":
        length = number(cb.distance(triangle[i], built.apexes[i], "l2"), 3)
        text = f"It joins {vertex} to the tip opposite, and its length is {length}."
        return Caption(f"Simpson's line {vertex}{tip}.", text)
    circle = f"centre {point(built.circle_centers[i], 3)} and radius {number(built.radii[i], 3)}"
    text = f"It passes through {side[0]}, {side[1]} and {tip}, with {circle}."
    return Caption(f"Torricelli's circle on {side}.", text)


def conclude(triangle: Array, built: Construction) -> Caption:
    total = f"The distances add up to {number(cb.objective(triangle, built.point, 'l2'), 3)}"
    widest = f"{number(built.angles.max(), 1)}°"
    if built.at_vertex is None:
        text = f"{total}, and the three roads meet at 120°. "
        text += f"The triangle's widest angle is {widest}."
        return Caption(f"All three meet at the Fermat point ★ {point(built.point, 3)}.", text)
    heading = f"The Fermat point ★ is the vertex {VERTICES[built.at_vertex]}."
    if built.meeting is None:
        return Caption(heading, f"The construction fails for a flat triangle. {total}.")
    rival = f"against {number(cb.objective(triangle, built.meeting, 'l2'), 3)} at the constructed ✕"
    text = f"Its angle is {widest}, and beyond 120° the construction fails."
    return Caption(heading, f"{text} {total} there, {rival}.")
