"""A partition with what it costs: every point joined to its own centre."""

import numpy as np

import clusterbook as cb
from clusterbook.distances import Manhattan
from clusterbook.figures import Panel, marks, style
from clusterbook.numerics import Array

WHITE_EDGE: style.Look = {"markeredgecolor": style.WHITE, "markeredgewidth": 1.2}


def joined(ax: Panel, p: cb.Partition) -> None:
    """Under ℓ1 the way from a centre goes across, then up. On a line, centres float above."""
    on_line = p.centers.ndim == 1
    for j, (cluster, center) in enumerate(zip(p.clusters, p.centers, strict=True)):
        look, points = style.cluster_style(j), marks.xy(cluster)
        start = at = (center, 0.6) if on_line else center
        if isinstance(p.problem.distance, Manhattan) and not on_line:
            start = np.column_stack([points[:, 0], np.full(len(points), center[1])])
            marks.segments(ax, at, start, look["color"])
        marks.segments(ax, start, points, look["color"])
        # A point that is its own centre lies on top of it, and shows by its white edge.
        marks.center(ax, at, **look, markersize=18, zorder=2.5)
        marks.dots(ax, points, **look, **WHITE_EDGE, markersize=11)


def numbered(ax: Panel, points: Array) -> None:
    """The book's number of each point, from 1, on the side away from the middle."""
    marks.names(ax, points, range(1, len(points) + 1), points.mean(axis=0), style.GREY, 12)
