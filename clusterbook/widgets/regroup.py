"""Two partitions of the same points, changed by clicking (Figures 3.5, 3.6 and 3.7)."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from ..arrays import Array, Labels
from ..book import example
from ..figures import clustered, marks, stages
from ..inputs import as_numbers
from ..notation import Table, number
from ..partitions import Partition, partition
from ._small_sets import BETWEEN, DISTANCES, WITHIN, small_set
from .live import Caption, Choice, Click, Derived, Explorer, Toggle

NAMES = ("Π₁", "Π₂")


def regroup(
    data: ArrayLike | None = None,
    labels: ArrayLike | None = None,
    distance: str = "ls",
    reveal: bool = True,
) -> Explorer:
    """Click a point to pass it to the next cluster. `labels` holds two partitions of the data."""
    book = example("3.32")
    data = small_set(book.data if data is None else data, 30, 2)
    labels = as_numbers(book.labels if labels is None else labels, "labels")
    if labels.shape != (2, len(data)):
        raise ValueError(
            f"labels must be two lists, each with a cluster number for all {len(data)} points, "
            f"not of shape {labels.shape}"
        )
    labels = np.array([partition(data, row).labels for row in labels])
    return Explorer(
        regroup,
        stage,
        draw,
        alt="Two partitions of the same points, and a bar for the objective of each",
        click=passed_on,
        size=(860, 330),
        data=data,
        labels=labels,
        distance=Choice(distance, "Distance", DISTANCES),
        reveal=Toggle(reveal, "Show centres and costs"),
        total=Derived(lambda data, distance: partition(data, [0] * len(data), distance).objective),
        rivals=Derived(
            lambda data, labels, distance: [partition(data, row, distance) for row in labels]
        ),
    )


def passed_on(click: Click, data: Array, labels: Labels) -> dict[str, Labels]:
    if click.panel == 2 or (i := click.on(data, reach=18)) is None:
        return {}
    changed = np.array(labels)
    row = changed[click.panel]
    if (row == row[i]).sum() == 1:
        raise ValueError(f"point {i + 1} is the last of its cluster, and no cluster may be empty")
    row[i] = (row[i] + 1) % (row.max() + 1)
    return {"labels": changed}


def stage(figure: Figure, data: Array, total: float, reveal: bool) -> Sequence[Axes]:
    *planes, bars = figure.subplots(1, 3, width_ratios=(3, 3, 1.05))
    for ax, name in zip(planes, NAMES, strict=True):
        stages.plane(ax, stages.box_around(data, 0.15, shape=1.22), title=name)
    stages.graph(bars, (-0.6, 0, 1.6, total or 1)).set_xticks([0, 1], NAMES)
    bars.set_visible(reveal)
    return *planes, bars


def draw(
    axes: Sequence[Axes],
    data: Array,
    rivals: list[Partition],
    distance: str,
    total: float,
    reveal: bool,
) -> Caption:
    hint, rows = "Click a point to pass it to the next cluster.", []
    for side, p in enumerate(rivals):
        clustered.numbered(axes[side], p)
        if not reveal:
            marks.clusters(axes[side], data, p.labels)
            continue
        clustered.joined(axes[side], p)
        parts, row = (
            [("ℱ", p.objective, WITHIN)],
            [f"{' + '.join(map(number, p.terms))} = {number(p.objective)}"],
        )
        if distance == "ls":
            marks.segments(axes[side], data.mean(axis=0), p.centers, BETWEEN, linestyle="--")
            marks.dots(axes[side], [data.mean(axis=0)], BETWEEN, "P")
            parts.append(("𝒢", p.dual, BETWEEN))
            row += [number(round(x, 12), 3) for x in (p.dual, p.objective + p.dual)]
        clustered.stacked(axes[2], side, parts, total)
        rows.append([NAMES[side], *row])
    if not reveal:
        return Caption("Two partitions; their costs are hidden.", hint)
    first, second = (p.objective for p in rivals)
    tied = np.isclose(first, second, rtol=1e-9, atol=0)
    heading = "They cost the same." if tied else f"{NAMES[second < first]} is the better."
    return Caption(
        heading,
        f"The hollow marks are the centres. {hint}",
        Table(["", "ℱ", "𝒢", "ℱ + 𝒢"][: len(rows[0])], rows),
    )
