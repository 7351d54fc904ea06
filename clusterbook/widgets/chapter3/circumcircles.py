"""The corners of a Voronoi diagram are the middles of empty circles (Exercise 3.8)."""

from itertools import combinations

import numpy as np

from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, below, indexed, number, point
from clusterbook.topics.voronoi import circumcenter

from ..live import Caption, Derived, Explorer, Toggle
from ..shared import diagrams

BISECTOR: style.Look = {"color": style.GREY, "linestyle": "--"}


def circumcircles(
    centers: Data = ((9, 3), (17, 3), (12, 9)), circle: bool = True, step: int = 0
) -> Explorer:
    """Step through the triples of centres, each with its bisectors and its `circle`.

    Centres have whole coordinates, from (0, 0) to (26, 10).
    """
    return Explorer(
        circumcircles,
        alt="A Voronoi diagram, with the bisectors of three centres and the circle through them",
        still_step=0,
        click=diagrams.add_center,
        centers=diagrams.Centers(centers, "centre", fewest=3, snap=1, removable=True),
        circle=Toggle(circle, "Show the circle"),
        steps=Derived(lambda centers: list(map(list, combinations(range(len(centers)), 3)))),
        step=step,
    )


def stage(figure: Figure, circle: bool) -> Axes:
    keys = {"Voronoi diagram": {"color": style.INK}, "bisector": BISECTOR}
    stages.legend(figure, keys | ({"circumcircle": {"color": style.RED}} if circle else {}))
    return diagrams.board(figure.subplots())


def draw(ax: Panel, centers: Array, circle: bool, steps: list[list[int]], step: int) -> Caption:
    triangle, names = centers[steps[step]], ", ".join(indexed("c", j) for j in steps[step])
    following = np.roll(triangle, 1, axis=0)
    middles, across = (triangle + following) / 2, (following - triangle) @ [[0, 1], [-1, 0]]
    # Long enough to cross the board, even for centres that are one step apart.
    marks.segments(ax, middles - 30 * across, middles + 30 * across, **BISECTOR)
    marks.segments(ax, triangle, following, style.GREY, linewidth=1)
    diagrams.polygons(ax, centers)
    diagrams.named_centers(ax, centers)
    middle = circumcenter(triangle)
    if middle is None:
        return Caption(f"{names} lie on one line.", "They make no triangle, and so no corner.")

    gaps = np.linalg.norm(centers - middle, axis=1)
    radius = gaps[steps[step][0]]
    inside = np.flatnonzero(below(gaps, radius))
    if circle:
        marks.circle(ax, middle, radius, style.RED)
    marks.dots(ax, [middle], style.RED, markersize=11, zorder=5)
    edge = np.clip(middle, 0, diagrams.BOARD[2:])
    if beyond := np.linalg.norm(middle - edge):  # off the board, so point to it
        marks.arrow(ax, edge - 1.5 * (middle - edge) / beyond, edge, style.RED)
    marks.rings(ax, centers[inside], style.RED, markersize=26)
    verdict = "No centre is nearer, so this is a corner of the diagram."
    if len(inside):
        nearest = indexed("c", gaps.argmin())
        verdict = f"But {nearest} is nearer still, so this is no corner of the diagram."
    where = f"{point(middle)}, {number(radius)} from each"
    return Caption(f"The bisectors of {names} meet at {where}.", verdict)
