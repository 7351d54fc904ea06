"""The optimal partition of weighted numbers (Section 3.2.4)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, Weights, as_weights, braces, indexed, number

from ..live import LS_OR_L1, Caption, Choice, Derived, Explorer, Heights, Slider, Toggle, inputs

MOST_DRAGGED = 15


def weighted_optimum(
    data: Data = (1, 4, 5, 8, 10, 12, 15),
    weights: Weights = None,
    k: int = 3,
    distance: str = "ls",
    weighted: bool = True,
    period: float | None = None,
    xlabel: str = "",
    ylabel: str = "weight",
) -> Explorer:
    """Stems as high as the weights; a few can be dragged. A `period` adds the distance "circle"."""
    data, weights = inputs.data_for_figure(data, 1, most=100), as_weights(weights, data)
    draggable, circle = len(data) <= MOST_DRAGGED, None if period is None else cb.Circle(period)
    top = weights.max() * 1.08 if not draggable else max(5.4 * weights.min(), 1.8 * weights.max())
    left, right = stages.span(data, 0.04)
    stems = Heights(weights, "weight", at=data, limits=(0, np.inf), when=lambda weighted: weighted)

    def optimum(weights: Array, k: int, distance: str, weighted: bool) -> cb.Partition:
        d = circle if circle and distance == "circle" else distance
        return cb.best_partition(data, k, d, weights=weights if weighted else None)

    return Explorer(
        weighted_optimum,
        alt="Numbers as stems as high as their weights, coloured by their optimal clusters",
        size=(860, 310),
        data=data,
        weights=stems if draggable else weights,
        k=Slider(k, "k", 1, min(5, len(data))),
        distance=Choice(distance, "Distance", LS_OR_L1 | ({"circle": "circle"} if circle else {})),
        weighted=Toggle(weighted, "Use the weights"),
        period=period,
        xlabel=str(xlabel),
        ylabel=str(ylabel),
        box=(left, -0.14 * top, right, top),
        p=Derived(optimum),
    )


def stage(figure: Figure, box: Box, xlabel: str, ylabel: str) -> Axes:
    ax = stages.graph(figure.subplots(), box, xlabel, ylabel)
    ax.axhline(0, color="black", linewidth=1)
    return ax


def draw(ax: Panel, data: Array, weights: Array, weighted: bool, p: cb.Partition) -> Caption:
    feet, tips, rows = marks.xy(data), np.column_stack([data, weights]), []
    for j, (i, center) in enumerate(zip(p.members, p.centers, strict=True)):
        look = style.cluster_style(j)
        marks.segments(ax, feet[i], tips[i], look["color"], linewidth=3 if weighted else 0.7)
        marks.center(ax, (center, ax.box[1] / 2), **look, markersize=12)
        rows.append((indexed("π", j), braces(data[i], most=7), p.problem.weights[i].sum(), center))
    marks.clusters(ax, tips if weighted else feet, p.labels)
    text = "The centres hang below the line." + ("" if weighted else " Every point counts once.")
    table = cb.Table(["", "cluster", "weight", "centre"], rows)
    return Caption(f"The optimum costs ℱ = {number(p.objective)}.", text, table)
