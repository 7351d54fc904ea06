"""Every partition of a few points in the plane, one at a time (Figure 3.4, Table 3.7)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, added, as_count, below, point

from ..live import Caption, Derived, Explorer, Points, Toggle, inputs
from ..shared import clustered

FOUR = ((1, 1), (3, 1), (3, 2), (2, 2))  # of Example 3.28


def browse_partitions(
    data: Data = FOUR, k: int = 2, ranked: bool = False, borders: bool = False, step: int = 0
) -> Explorer:
    """Step through up to 127 partitions under least squares; the points can be dragged."""
    data = inputs.data_for_figure(data, 2, most=8)
    k = as_count(k, "k, the number of clusters,", 1, len(data))
    count = as_count(cb.stirling(len(data), k), "the number of partitions to browse", 1, 127)
    return Explorer(
        browse_partitions,
        alt="One partition of a few points, beside a bar for the objective of every partition",
        click=lambda click: {"step": max(round(click.x) - 1, 0)} if click.panel else {},
        still_step=2 if borders else 0,
        size=(860, 340),
        data=Points(data, "data point"),
        k=k,
        ranked=Toggle(ranked, "Cheapest first"),
        borders=Toggle(borders, "Show the borders between the centres"),
        box=stages.box_around(data, 0.22, shape=1.5),
        count=count,
        steps=Derived(listing),
        step=step,
    )


def listing(data: Array, k: int, ranked: bool) -> list[cb.Partition]:
    listed = cb.all_partitions(data, k)
    costs = np.array([p.objective for p in listed])
    cheaper = below(costs, costs[:, None]).sum(axis=1)  # equal costs then keep their order
    return [listed[i] for i in cheaper.argsort(kind="stable")] if ranked else listed


def stage(figure: Figure, box: Box, count: int) -> tuple[Axes, ...]:
    plane, bars = figure.subplots(1, 2, width_ratios=(1.35, 1))
    stages.graph(bars, (0.3, 0, count + 0.7, 1.1), "partition", "ℱ, as a share of the worst")
    bars.locator_params(axis="x", integer=True)
    return stages.plane(plane, box), bars


def draw(axes: Panels, steps: list[cb.Partition], step: int, borders: bool) -> Caption:
    (plane, bars), p = axes, steps[step]
    data, costs = p.problem.points, np.array([each.objective for each in steps])
    clustered.joined(plane, p)
    clustered.numbered(plane, data)

    tops = np.column_stack([np.arange(len(costs)) + 1, costs / (costs.max() or 1)])
    bar: style.Look = {"linewidth": min(24, 150 / len(costs)), "solid_capstyle": "butt"}
    marks.segments(bars, marks.xy(tops[:, 0]), tops, style.GREY, alpha=0.5, **bar)
    marks.segments(bars, (step + 1, 0), tops[step], style.WITHIN, **bar)
    marks.dots(bars, [tops[step] + (0, 0.05)], style.WITHIN, "v")

    cheaper = below(costs, p.objective).sum()
    text = f"The centroids are {', '.join(map(point, p.centers))}. "
    text += f"Cheaper partitions: {cheaper}." if cheaper else "It is optimal."
    if borders:
        strays = data[cb.assign(data, p.centers) != p.labels]
        marks.cells(plane, cb.voronoi_cells(p.centers, plane.box))
        marks.dots(plane, strays, style.RED, "x", markersize=20, markeredgewidth=2.4, zorder=5)
        text += f" k-means would {'move the points marked ✕' if len(strays) else 'stop here'}."
    return Caption(f"Partition {step + 1} of {len(costs)}: ℱ = {added(p.terms)}.", text)
