"""The objective F of one centre in the plane, as a contour map under the data (Section 2.2)."""

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, Weights, as_weights, below, number, point

from ..live import LS_L1_OR_L2, Caption, Choice, Derived, Explorer, Points, inputs
from ..shared import centers, levels

MOST_DRAGGED = 20


def contours(
    data: Data = ((0, 0), (6, 0), (4, 3), (1, 4), (8, 3)),
    distance: str = "ls",
    *,
    weights: Weights = None,
    trial: Data | None = None,
    reveal: str = "best",
) -> Explorer:
    """Drag a trial centre and the data over F's contours; `reveal` is "none", "best" or "all"."""
    points = inputs.data_for_figure(data, 2, fewest=1, most=500)
    if trial is None:
        trial = 0.7 * points.min(axis=0) + 0.3 * points.max(axis=0)
    return Explorer(
        contours,
        alt="Points in the plane over the contour lines of their objective, and a trial centre",
        data=Points(points, "data point", when=lambda data: len(data) <= MOST_DRAGGED),
        trial=Points(inputs.two_numbers(trial, "trial"), "trial centre"),
        distance=Choice(distance, "Distance", LS_L1_OR_L2),
        reveal=Choice(reveal, "Show", {"no centre": "none", "the best": "best", "all 3": "all"}),
        weights=as_weights(weights, data),
        box=stages.box_around(points, 0.2 if len(points) <= MOST_DRAGGED else 0.04, shape=2.4),
        land=Derived(levels.landscape),
    )


def shown(distance: str, reveal: str) -> list[str]:
    return {"none": [], "best": [distance], "all": list(style.REPRESENTATIVES)}[reveal]


def stage(figure: Figure, box: Box, distance: str, reveal: str) -> Axes:
    best = dict(style.REPRESENTATIVES[d] for d in shown(distance, reveal))
    keys = {"trial centre": style.TRIAL, "just as good": {"color": style.RED}}
    stages.legend(figure, keys | best)
    return stages.plane(figure.subplots(), box)


def draw(
    ax: Panel, data: Array, weights: Array, trial: Array, distance: str, reveal: str, land: tuple
) -> Caption:
    def F(c: Array) -> float:
        return cb.objective(data, c, distance, weights=weights)

    best = {d: cb.representative(data, d, weights=weights) for d in shown(distance, reveal)}
    c = best[distance] if best else cb.representative(data, distance, weights=weights)
    name, here, least = style.REPRESENTATIVES[distance][0], F(trial), F(c)
    levels.contours(ax, *land)
    levels.contours(ax, land[0], [here] if below(least, here) else [], style.RED, 2.4)
    levels.weighted_dots(ax, data, weights, alpha=0.5 if len(data) > MOST_DRAGGED else 0.8)
    marks.center(ax, trial, **style.TRIAL, zorder=7)
    centers.mark(ax, best)
    if "l1" in best:
        low, high = cb.median_set(data, weights=weights)
        marks.rectangle(ax, (*low, *high), style.ORANGE, 0.35)
    heading = f"At {point(trial)}, F = {number(here)}."
    if reveal == "all":
        rows = [[style.REPRESENTATIVES[d][0], tuple(c), F(c)] for d, c in best.items()]
        table = cb.Table(["", "at", "F"], rows, places=3, mark=list(best).index(distance))
        return Caption(heading, f"For this distance the {name} is best.", table)
    if not below(least, here):
        return Caption(heading, "No point does better.")
    if reveal == "none":
        return Caption(heading, "Every point inside the red line does better.")
    there = f"the {name} {point(c)}, where F = {number(least)}"
    return Caption(heading, f"That is {number(here - least)} more than at {there}.")
