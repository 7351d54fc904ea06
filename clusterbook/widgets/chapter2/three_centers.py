"""The centroid, median and geometric median of a triangle, against a trial centre (Figure 2.4)."""

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, number, point

from ..live import Caption, Explorer, Points, Toggle, inputs
from ..shared import centers, triangles

CENTERS = {"centroid": style.MEAN, "median": style.MEDIAN, "Fermat point": style.GEOMETRIC}


def three_centers(
    triangle: Data = triangles.BOOK, trial: Data = (2, 0.7), reveal: bool = True
) -> Explorer:
    """Drag a trial centre and a triangle; `reveal` shows the best point under each distance."""
    return Explorer(
        three_centers,
        alt="A triangle, a trial centre joined to its vertices, and its three representatives",
        triangle=Points(inputs.data_for_figure(triangle, 2, fewest=3, most=3), "vertex"),
        trial=Points(inputs.two_numbers(trial, "trial"), "trial centre"),
        reveal=Toggle(reveal, "Show the three best points"),
        box=stages.box_around(triangle, 0.16, shape=2.5),
    )


def stage(figure: Figure, box: Box, reveal: bool) -> Axes:
    stages.legend(figure, {"trial centre": style.TRIAL} | (CENTERS if reveal else {}))
    return stages.plane(figure.subplots(), box)


def draw(ax: Panel, triangle: Array, trial: Array, reveal: bool) -> Caption:
    triangles.abc(ax, triangle)
    triangles.roads(ax, trial, triangle, style.RED)
    marks.center(ax, trial, **style.TRIAL, zorder=7)
    total = number(cb.objective(triangle, trial, "l2"), 3)
    heading = f"From {point(trial)} the roads add up to {total}."
    if not reveal:
        return Caption(heading, hint="Drag ✕ to make them shorter.")
    best = centers.all_three(triangle)
    centers.mark(ax, best)
    places = zip(["trial centre", *CENTERS], [trial, *best.values()], strict=True)
    rows = [[name, c, *(cb.objective(triangle, c, d) for d in best)] for name, c in places]
    table = cb.Table(["", "at", "squares", "ℓ₁ sum", "ℓ₂ sum"], rows, places=3)
    return Caption(heading, "Each of the three has the least sum under its own distance.", table)
