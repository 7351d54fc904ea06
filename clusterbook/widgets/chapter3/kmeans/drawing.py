"""One frame of k-means: the clusters on the left, the objective on the right."""

from contextlib import suppress
from typing import Any

import numpy as np

import clusterbook as cb
from clusterbook.distances import Euclidean, LeastSquares
from clusterbook.figures import Figure, Panel, Panels, View, marks, stages, style
from clusterbook.numerics import Problem, indexed, number
from clusterbook.widgets.live import Caption
from clusterbook.widgets.shared.objectives import round_ceiling

CENTER_HEIGHT = 0.55  # on a line, the centres float above the data
HOLLOW: style.Look = {"markerfacecolor": "none", "markeredgewidth": 1.8}
AFTER: dict = {"A": {"color": style.GREY, "marker": "d"}, "B": {"color": style.INK, "marker": "o"}}


def stage(figure: Figure, view: View, named: bool) -> Any:
    ax, falling = figure.subplots(1, 2, width_ratios=(3.6, 1))
    view.stage(ax)
    if named:
        ax.set_xticks([])
    # The scale follows the run, so its numbers are marks, for which the labels leave room.
    stages.graph(falling, (-0.1, 0, 1.1, 1.25), "step", "objective").grid(axis="y", color="#ececec")
    falling.set(xticks=[0, 1], yticks=[0, 0.5, 1], xticklabels=[], yticklabels=[])
    falling.yaxis.labelpad = 48
    start = {"color": style.GREY, "marker": "s", **HOLLOW}
    changed = {"color": style.INK, "marker": "o", **HOLLOW, "markersize": 15}
    keys = {"start": start, "trail": {"color": style.INK}, "changed cluster": changed}
    stages.legend(figure, keys | {f"after Step {kind}": look for kind, look in AFTER.items()})
    return ax, falling


def is_named(problem: Problem) -> bool:
    """Whether the data are so few numbers that each is written beneath its dot."""
    return problem.points.size == len(problem.points) <= 14


def draw(
    axes: Panels, view: View, problem: Problem, steps: list, step: int, guessing: Any, said: Caption
) -> Caption:
    ax, done, rows = axes[0], steps[1 : step + 1], view.sample(len(problem.points))
    at, (centers, labels) = view.project(problem.points[rows]), steps[0]
    if assignments := [s for s in done if s.kind == "A"]:
        # The cells stay as Step A drew them while Step B moves the centres.
        draw_regions(ax, view, assignments[-1].centers, problem.distance)
    if done or labels is not None:
        marks.clusters(ax, at, done[-1].labels if done else labels[rows])
    else:
        marks.dots(ax, at, style.GREY)
    for x in np.unique(at[:, 0]) if is_named(problem) else ():
        marks.label(ax, (x, 0), number(x), offset=(0, -20))
    if step > 1:
        size = marks.dot_size(len(at))
        marks.rings(ax, at[done[-1].changed], markersize=1.9 * size, markeredgewidth=size / 6)
    if done or labels is None:
        draw_centers(ax, view, [centers, *(s.centers for s in done)])
    if done:
        draw_objective(axes[1], done, len(steps) - 1)
    if guessing:
        guessing.draw(ax, view, at, CENTER_HEIGHT)
    return said


def draw_regions(ax: Panel, view: View, centers: Any, distance: cb.Distance) -> None:
    """Where each centre is the nearest; a projection has no true picture of that."""
    if view.features == 2 and isinstance(distance, LeastSquares | Euclidean):
        marks.cells(ax, cb.voronoi_cells(centers, view.box))
    elif view.features <= 2:
        grid = view.grid()
        with suppress(ValueError):  # the picture may reach outside the distance's domain
            labels = cb.assign(grid.reshape(-1, view.features), centers, distance)
            marks.regions(ax, labels.reshape(grid.shape[:2]), view.box)


def draw_centers(ax: Panel, view: View, history: list[Any]) -> None:
    trails = np.stack([view.project(centers, CENTER_HEIGHT) for centers in history], axis=1)
    high = np.interp(0.87, [0, 1], view.box[1::2])  # above this, a name goes below its centre
    for j, trail in enumerate(trails):
        look, name, end = style.cluster_style(j), indexed("c", j), trail[-1]
        marks.line(ax, trail[:, 0], trail[:, 1], linewidth=1.6, zorder=5, key=f"trail of {name}")
        marks.dots(ax, trail[:1], **look, **HOLLOW, markersize=11, zorder=5)
        marks.center(ax, end, **look, key=name)
        marks.label(ax, end, name, offset=(0, 21 if end[1] < high else -22), key=f"name of {name}")


def draw_objective(ax: Panel, done: list[Any], count: int) -> None:
    """The values so far, under a round number, with the run's end at the right of the panel."""
    values = np.array([s.objective for s in done])
    unit = round_ceiling(values.max() / 10)
    top = unit * (values.max() // unit + 1)
    at = np.column_stack([np.arange(len(done)) / max(count - 1, 1), values / top])
    marks.line(ax, at[:, 0], at[:, 1], style.GREY, linewidth=1.5, key="objective")
    for kind, look in AFTER.items():
        chosen = [s.kind == kind for s in done]
        marks.dots(ax, at[chosen], **look, markersize=8 if count < 16 else 5, clip_on=False)
    marks.label(ax, (0.5, 1.15), number(values[-1]), offset=(0, 0), size=16)
    for share in (0, 0.5, 1):
        tick = f"{share * top:g}"
        marks.label(ax, (-0.1, share), tick, offset=(-6 - 3.8 * len(tick), 0), size=12)
    marks.label(ax, (0, 0), "1", offset=(0, -13), size=12)
    marks.label(ax, (1, 0), str(count), offset=(0, -13), size=12)
