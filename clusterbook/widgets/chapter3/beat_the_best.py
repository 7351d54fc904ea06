"""Place centres by hand, against the best partition that the search finds (Section 3.1)."""

import numpy as np

import clusterbook as cb
from clusterbook.distances import as_problem
from clusterbook.figures import Axes, Figure, Panel, View, marks, stages
from clusterbook.numerics import Array, Data, as_centers, as_count, equal, number, point

from ..live import Caption, Derived, Explorer, Points, Slider, Toggle, inputs
from ..shared.elbow import best_for_each

STARTS = np.array([(3, 9), (5, 1), (15, 5), (10, 9), (22, 8), (12, 0), (-1, 5), (22, 0)])


def beat_the_best(
    centers: Data | None = None, reveal: bool = False, data: Data | None = None
) -> Explorer:
    """Drag 2 to 8 centres over `cb.data.blobs()`, or other points; `reveal` shows the best."""
    given = cb.data.blobs() if data is None else data
    points, problem = inputs.data_for_figure(given, 2, most=5000), as_problem(given, "ls", None)
    places = np.random.default_rng(0).permutation(np.unique(points, axis=0))
    most = min(8, as_count(len(places), "the number of distinct points", 3) - 1)
    starts = (STARTS if data is None else places)[:most]
    z = starts[:3] if centers is None else as_centers(centers, problem)

    found = best_for_each(lambda k: cb.best_partition(points, k))  # now, so that k slides at once

    def resize(k: int, centers: Array) -> dict[str, Array]:
        return {"centers": np.vstack([centers, starts[len(centers) :]])[:k]}

    return Explorer(
        beat_the_best,
        alt="Points in the plane, each coloured by the nearest of the reader's centres",
        data=points,
        view=View(2, stages.box_around(np.vstack([points, z]), 0.06, 2.3), problem.names or ()),
        centers=Points(z, "centre"),
        k=Slider(as_count(len(z), "the number of centers", 2, most), "k", 2, most, then=resize),
        reveal=Toggle(reveal, "Show the search's centres ★"),
        best=Derived(lambda k: found[k - 1]),
    )


def stage(figure: Figure, view: View) -> Axes:
    return view.stage(figure.subplots())


def draw(ax: Panel, data: Array, centers: Array, best: cb.Partition, reveal: bool) -> Caption:
    labels = cb.assign(data, centers)
    marks.cells(ax, cb.voronoi_cells(centers, ax.box))
    marks.clusters(ax, data, labels, centers)
    if reveal:
        marks.dots(ax, best.centers, marker="*", markersize=17, zorder=7)
    if len(np.unique(labels)) < len(centers):
        return Caption("A centre has won no point,", f"so this is no {len(centers)}-partition.")
    value, least = cb.partition(data, labels).objective, best.objective
    percent = number(100 * (value / least - 1), 1)
    verdict = f"The search found {number(least)}; yours costs {percent}% more."
    if equal(value, least):
        verdict = "A draw: you have matched the search."
    elif value < least:
        verdict = f"You have beaten the search's {number(least)}!"
    yours = f"Your centres: {', '.join(map(point, centers))}."
    return Caption(f"Your partition has ℱ = {number(value)}.", f"{verdict} {yours}")
