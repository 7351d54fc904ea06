"""Two groups that the best partition does not find."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style

from ..live import Caption, Derived, Explorer, Slider

BOX, GAP = (-5.9, -1.5, 5.9, 3.5), 0.25
GROUP = np.repeat([0, 1], 100)
TURNS = np.arange(100) * np.pi * (3 - 5**0.5)  # a sunflower's seeds fill a disc evenly
WAYS = marks.polar(np.arange(6) * np.pi / 6)
DISC = marks.polar(TURNS, np.sqrt(np.linspace(0.005, 0.995, 100)))


def wrong_shapes(stretch: float = 1, shrink: float = 1, bend: float = 0) -> Explorer:
    """Stretch two groups, shrink one or bend one around the other, and cluster them under LS."""
    return Explorer(
        wrong_shapes,
        alt="Two groups of points on the tinted cells of their best 2-partition",
        size=(860, 400),
        stretch=Slider(stretch, "Stretch", 1, 3, 0.1),
        shrink=Slider(shrink, "Shrink", 1, 5, 0.2),
        bend=Slider(bend, "Bend", 0, 1, 0.05),
        points=Derived(shaped),
    )


def shaped(stretch: float, shrink: float, bend: float) -> np.ndarray:
    """Two discs, always with the same gap. The upper one grows long and thin as it bends."""
    length, thickness = (1 + 3 * bend) / shrink, 1 / (1 + 2 * bend) / shrink
    along, across = (DISC * (length, thickness)).T
    radius = (1 + GAP + thickness) / max(bend, 1e-6)  # that of a straight line is huge
    upper = marks.polar(np.pi / 2 - along / radius, radius + across)
    upper[:, 1] += 1 + GAP + thickness - radius
    return np.vstack([DISC, upper]) * (stretch, 1)


def stage(figure: Figure) -> Axes:
    groups = {f"group {j + 1}": style.cluster_style(j) for j in range(2)}
    ring = {"color": style.INK, "marker": "o", "markerfacecolor": "none"}
    stages.legend(figure, groups | {"in the other group's cluster": ring})
    return stages.plane(figure.subplots(), BOX)


def draw(ax: Panel, points: np.ndarray) -> Caption:
    # The border of two clusters is a straight line, so k-means starts from one in each direction.
    runs = [cb.kmeans(points, points.mean(axis=0) + np.array([way, -way])) for way in WAYS]
    groups, best = cb.partition(points, GROUP), min(runs, key=lambda run: run.objective)
    if np.mean(best.labels == GROUP) < 0.5:  # number the clusters like the groups
        best = cb.partition(points, 1 - best.labels)
    strays = points[best.labels != GROUP]
    marks.cells(ax, cb.voronoi_cells(best.centers, BOX))
    marks.clusters(ax, points, GROUP, best.centers)
    marks.rings(ax, strays, markersize=11, markeredgewidth=1)
    costs = f"It has ℱ = {best.objective:.0f}, and the true groups have {groups.objective:.0f}."
    return Caption(f"The best partition found misplaces {len(strays)} of 200 points.", costs)
