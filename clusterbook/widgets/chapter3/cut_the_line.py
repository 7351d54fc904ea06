"""Cuts on a number line, and what each would cost elsewhere (Sections 3.2.1 to 3.2.3)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, Labels, as_count, as_numbers, below
from clusterbook.numerics.notation import added, braces, number

from ..live import LS_OR_L1, Button, Caption, Choice, Derived, Explorer, Numbers, inputs

Curve = tuple[Array, Array]  # places of a cut, and ℱ from each place to the next


def cut_the_line(
    data: Data = (2, 4, 8, 10, 16),
    cuts: Data | None = None,
    distance: str = "ls",
    dual: bool = False,
    xlabel: str = "",
    step: int = -1,
) -> Explorer:
    """Drag cuts between numbers. `dual` adds 𝒢, which only least squares has, in two steps."""
    data = inputs.data_for_figure(data, 1, most=5000)
    x = np.unique(data)
    middles = (x[:-1] + x[1:]) / 2
    as_count(len(x), "the number of distinct values (round the data if need be)", 2, 100)
    places = np.atleast_1d(as_numbers(middles[:2] if cuts is None else cuts, "cuts"))
    as_count(places.size, "the number of cuts", 1, min(7, len(x) - 1))
    if dual and distance != "ls":
        raise ValueError(f"the dual objective exists for the distance 'ls' only, not {distance!r}")

    def best_cuts(best: cb.Partition) -> dict[str, Array]:
        return {"cuts": middles[x.searchsorted([cluster.max() for cluster in best.clusters[:-1]])]}

    parts: dict = {"steps": range(3), "still_step": 1} if dual else {}
    return Explorer(
        cut_the_line,
        alt="Numbers cut into clusters, above a graph of the objective against each cut's place",
        data=data,
        cuts=Numbers(places, "cut", at=1.12),
        distance=distance if dual else Choice(distance, "Distance", LS_OR_L1),
        reveal=Button("Show the best cuts", best_cuts),
        dual=dual,
        xlabel=str(xlabel),
        x=x,
        total=Derived(lambda data, distance: cb.partition(data, 0 * data, distance).objective),
        best=Derived(lambda distance: cb.best_partition(data, len(places) + 1, distance)),
        ends=Derived(lambda x, cuts: np.r_[0, x.searchsorted(np.sort(cuts), "right"), len(x)]),
        p=Derived(cut_up),
        curves=Derived(curves),
        top=Derived(top),
        step=step,
        **parts,
    )


def cut_up(data: Array, x: Array, ends: Labels, distance: str) -> cb.Partition:
    """`ends` counts the distinct values x before each cut. Pieces without data are dropped."""
    return cb.partition(data, x[np.unique(ends)[1:-1]].searchsorted(data, "right"), distance)


def curves(data: Array, x: Array, ends: Labels, p: cb.Partition, distance: str) -> list[Curve]:
    """For each cut, ℱ as it slides between its neighbours while they stand still."""
    copies, found = np.unique(data, return_counts=True)[1], []
    starts = np.unique(ends)[:-1]
    for i, j in zip(ends[:-2], ends[2:], strict=True):
        rest = p.terms[(starts < i) | (starts >= j)].sum()
        piece, splits = x[i:j], []
        if len(piece) > 1:
            splits = cb.consecutive_partitions(piece, 2, distance, weights=copies[i:j])
        found.append((piece, rest + np.array([split.objective for split in splits])))
    return found


def top(data: Array, cuts: Array, p: cb.Partition, total: float, dual: bool) -> float:
    """The height of the graph. For a few data it fits the worst cuts, unless one is wasted."""
    if dual or len(data) > 10 or len(p.centers) <= len(cuts):
        return 1.08 * total
    listed = cb.consecutive_partitions(data, len(cuts) + 1, p.problem.distance)
    return 1.3 * max(each.objective for each in listed) or total


def stage(figure: Figure, x: Array, top: float, dual: bool, xlabel: str) -> tuple[Axes, Axes]:
    line, graph = figure.subplots(2, sharex=True, height_ratios=(1, 1.25))
    left, right = stages.span(x, 0.06)
    stages.number_line(line, (left, right), heights=(-0.5, 1.35)).tick_params(bottom=False)
    keys = {"ℱ as the cut of that colour moves": {"color": style.INK}}
    stages.legend(figure, keys | ({"𝒢": {"color": style.INK, "linestyle": "--"}} if dual else {}))
    return line, stages.graph(graph, (left, 0, right, top), xlabel)


def draw(
    axes: Panels, cuts: Array, p: cb.Partition, best: cb.Partition, curves: list[Curve], step: int
) -> Caption:
    """Step 0 shows ℱ, step 1 adds 𝒢 of this partition, and step 2 adds the graphs of 𝒢."""
    line, graph = axes
    draw_clusters(line, p, arrows=step > 0)
    for j, (cut, (places, F)) in enumerate(zip(np.sort(cuts), curves, strict=True)):
        # Neighbouring graphs overlap, so they differ in width too.
        color, width = (style.RED, 2.2) if j % 2 else (style.INK, 3.4)
        marks.segments(line, (cut, -0.5), (cut, 1.12), color)
        marks.segments(graph, (cut, 0), (cut, graph.box[3]), color)
        marks.dots(line, [(cut, 1.12)], color, "v")
        marks.label(line, (cut, 1.12), number(cut), color, offset=(13 + 4.5 * len(number(cut)), 0))
        across, up = places.repeat(2)[1:-1], F.repeat(2)  # the corners of a staircase
        marks.line(graph, across, up, color, linewidth=width)
        marks.dots(graph, [(cut, p.objective)], color)
        if step > 0:
            marks.dots(graph, [(cut, p.dual)], color, "D")
        if step > 1:
            marks.line(graph, across, p.objective + p.dual - up, color, linestyle="--")
    return caption(p, best, step)


def draw_clusters(ax: Panel, p: cb.Partition, arrows: bool) -> None:
    """Repeated values pile up, and the centres hang below the line."""
    a = p.problem.points[:, 0]
    tallest = np.unique(a, return_counts=True)[1].max()
    rise = min(0.18, (0.55 if arrows else 0.95) / tallest)
    for j, (cluster, center) in enumerate(zip(p.clusters, p.centers, strict=True)):
        look, row = style.cluster_style(j), np.sort(cluster)
        heights = (np.arange(len(row)) - row.searchsorted(row)) * rise
        marks.dots(ax, np.column_stack([row, heights]), **look, markersize=marks.dot_size(len(a)))
        marks.segments(ax, (row[0], -0.3), (row[-1], -0.3), look["color"], linewidth=2.4)
        marks.center(ax, (center, -0.3), **look, markersize=12)
        if arrows:  # from the mean of all, a level to a cluster
            y = 0.62 + 0.45 * j / len(p.centers)
            marks.arrow(ax, (a.mean(), y), (center, y), look["color"])
    if arrows:
        marks.segments(ax, (a.mean(), 0), (a.mean(), 1), style.GREY, linewidth=3)
        marks.label(ax, (a.mean(), 1), "c", offset=(0, 10))


def caption(p: cb.Partition, best: cb.Partition, step: int) -> Caption:
    heading = f"ℱ = {added(p.terms)}" + (f" and 𝒢 = {added(p.dual_terms)}." if step else ".")
    text = f"Clusters: {', '.join(braces(c, most=7) for c in p.clusters)}."
    text += f" Centres: {', '.join(map(number, p.centers))}."
    if step > 1:
        total = p.objective + p.dual
        text += f" ℱ + 𝒢 = {number(total)}, and 𝒢 is {number(100 * p.dual / total, 1)}% of it."
    verdict = "Better cuts exist." if below(best.objective, p.objective) else "No cuts do better."
    if len(p.centers) < len(best.centers):
        verdict = "One piece holds no data, so a cut is wasted."
    return Caption(heading, f"{text} {verdict}")
