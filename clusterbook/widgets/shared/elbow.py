"""The best partition for each number of clusters, beside the objective that falls as k grows."""

from collections.abc import Callable
from typing import Any

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panels, View, marks, stages, style
from clusterbook.numerics import Array, long_work, number

from ..live import Caption, Explorer, Slider


@long_work("best_partition")
def best_for_each(best: Callable[[int], cb.Partition], up_to: int = 8) -> list[cb.Partition]:
    """The `best` partitions for k = 1, 2, …. At an objective of 0 every distinct point is alone."""
    found = [best(1)]
    while len(found) < up_to and found[-1].objective > 0:
        found.append(best(len(found) + 1))
    return found


def elbow(opener: Any, found: list[cb.Partition], view: View, k: int, **parts: Any) -> Explorer:
    """Slide through the partitions that were found for k = 1, 2, …."""
    objectives = np.array([best.objective for best in found])
    return Explorer(
        opener,
        stage,
        draw,
        alt="Points coloured by their best partition, beside the objective that falls as k grows",
        size=(860, 350),
        k=Slider(k, "k", 1, len(found)),
        found=found,
        percent=100 * objectives / (objectives[0] or 1),
        view=view,
        **parts,
    )


def stage(figure: Figure, view: View, percent: Array) -> tuple[Axes, Axes]:
    ax, falling = figure.subplots(1, 2, width_ratios=(2.3, 1))
    ks = np.arange(len(percent)) + 1
    stages.graph(falling, (0.5, 0, ks[-1] + 0.5, 108), "k", "ℱ, in % of ℱ for k = 1")
    falling.locator_params("x", nbins=8, integer=True, min_n_ticks=1)
    marks.line(falling, ks, percent, style.GREY)
    marks.dots(falling, np.column_stack([ks, percent]), markersize=7, clip_on=False)
    return view.stage(ax), falling


def draw(axes: Panels, view: View, found: list[cb.Partition], percent: Array, k: int) -> Caption:
    best, m = found[k - 1], len(found[0].labels)
    rows = view.sample(m)
    points, centers = view.project(best.problem.points[rows]), view.project(best.centers)
    marks.clusters(axes[0], points, best.labels[rows], centers)
    marks.rings(axes[1], [(k, percent[k - 1])], style.RED, clip_on=False)
    words = ["It is proved optimal." if best.proved else "A search found none better."]
    for j, name in [(k, "The last cluster cut"), (k + 1, "One more would cut")]:
        if 1 < j <= len(found):
            words.append(f"{name} ℱ by {1 - percent[j - 1] / percent[j - 2]:.0%}.")
    heading = f"This {k}-partition has ℱ = {number(best.objective)}."
    return Caption(heading, " ".join([*words, view.note(m)]).strip())
