"""Two partitions of the same points, changed point by point (Figures 3.5, 3.6 and 3.7)."""

from dataclasses import dataclass

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, Labels, added, equal, number

from ..live import LS_OR_L1, Caption, Choice, Explorer, Toggle, inputs
from ..live.handles import Handles
from ..shared import clustered

NAMES = ("Π₁", "Π₂")
HINT = "Drag a point onto one of another cluster, or select it and press an arrow key."


def regroup(
    data: Data | None = None,
    first: Data | None = None,
    second: Data | None = None,
    distance: str = "ls",
    reveal: bool = True,
) -> Explorer:
    """Pass points from cluster to cluster. `first` and `second` are labels of two partitions."""
    book = cb.book.example("3.32")
    given = book.data if data is None else data
    points = inputs.data_for_figure(given, 2, most=30)
    first = cb.partition(given, book.labels[0] if first is None else first).labels
    second = cb.partition(given, book.labels[1] if second is None else second).labels
    return Explorer(
        regroup,
        alt="Two partitions of the same points, and a bar for the objective of each",
        size=(860, 330),
        data=points,
        first=Memberships(first, "in Π₁, point", points),
        second=Memberships(second, "in Π₂, point", points, panel=1),
        distance=Choice(distance, "Distance", LS_OR_L1),
        reveal=Toggle(reveal, "Show centres and costs"),
    )


@dataclass
class Memberships(Handles):
    """Labels. An arrow key passes a point on; dragged onto another, it joins that one's cluster."""

    data: Array

    def checked(self, value: Data, name: str) -> Labels:
        return cb.partition(self.data, value).labels

    def places(self, value: Labels, state: object) -> Array:
        return self.data

    def dragged(self, value: Labels, i: int, x: float, y: float, box: Array) -> Labels:
        return moved(value, i, value[cb.assign([(x, y)], self.data)[0]])

    def nudged(self, value: Labels, i: int, right: int, up: int, box: Array) -> Labels:
        return moved(value, i, (value[i] + right + up) % (value.max() + 1))


def moved(labels: Labels, i: int, cluster: int) -> Labels:
    changed = labels.copy()
    changed[i] = cluster
    if labels[i] not in changed:
        raise ValueError(f"point {i + 1} is the last of its cluster, and no cluster may be empty")
    return changed


def stage(figure: Figure, data: Array, distance: str, reveal: bool) -> tuple[Axes, ...]:
    total = cb.partition(data, [0] * len(data), distance).objective
    *planes, bars = figure.subplots(1, 3, width_ratios=(3, 3, 1.05))
    for ax, name in zip(planes, NAMES, strict=True):
        stages.plane(ax, stages.box_around(data, 0.17, shape=1.22), title=name)
    stages.graph(bars, (-0.6, 0, 1.6, total or 1)).set_xticks([0, 1], NAMES)
    bars.set_visible(reveal)
    return *planes, bars


def draw(
    axes: Panels, data: Array, first: Labels, second: Labels, distance: str, reveal: bool
) -> Caption:
    rivals, rows = [cb.partition(data, labels, distance) for labels in (first, second)], []
    for ax in axes[:2]:
        clustered.numbered(ax, data)
    if not reveal:
        for side, p in enumerate(rivals):
            marks.clusters(axes[side], data, p.labels)
        return Caption("Two partitions; their costs are hidden.", hint=HINT)
    for side, p in enumerate(rivals):
        clustered.joined(axes[side], p)
        draw_bar(axes[2], side, 0, p.objective, "ℱ", style.WITHIN)
        rows.append([NAMES[side], added(p.terms)])
        if distance == "ls":
            marks.segments(axes[side], data.mean(axis=0), p.centers, style.BETWEEN, linestyle="--")
            marks.dots(axes[side], [data.mean(axis=0)], style.BETWEEN, "P", markersize=13)
            draw_bar(axes[2], side, p.objective, p.dual, "𝒢", style.BETWEEN)
            rows[-1] += [number(p.dual, 3), number(p.objective + p.dual, 3)]
    F = [p.objective for p in rivals]
    heading = "They cost the same." if equal(*F) else f"{NAMES[np.argmin(F)]} is the better."
    table = cb.Table(["", "ℱ", "𝒢", "ℱ + 𝒢"][: len(rows[0])], rows)
    return Caption(heading, "The large marks are the centres.", table, HINT)


def draw_bar(ax: Panel, x: float, bottom: float, height: float, name: str, color: str) -> None:
    marks.rectangle(ax, (x - 0.4, bottom, x + 0.4, bottom + height), color, 0.4)
    if height > 0.08 * ax.box[3]:  # there is room for its name
        marks.label(ax, (x, bottom + height / 2), name, offset=(0, 0), size=17)
