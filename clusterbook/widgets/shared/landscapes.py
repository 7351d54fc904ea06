"""The objective F(c₁, c₂) of numbers on a line, for the figures of Section 3.4."""

import numpy as np

from clusterbook.distances import as_distance
from clusterbook.figures import Axes, stages, style
from clusterbook.numerics import Array, Data, as_count

from ..live.inputs import data_for_figure

EIGHT = (1, 2, 3, 4, 12, 13, 22, 23)
SMOOTH: style.Look = {"color": style.RED, "linewidth": 2.5}
BOUND: style.Look = {"color": style.GREY, "linestyle": ":"}
LEVELS = 20
# From a mid blue in the valleys to white on the heights, so that marks show on all of it.
SHADES = np.linspace((0.36, 0.62, 0.82), (1, 1, 1), LEVELS)


def numbers(data: Data) -> Array:
    """Checked data for two centres on a line."""
    a = data_for_figure(data, 1, most=100)
    as_count(len(np.unique(a)), "the number of distinct data", 2)
    return a


def contour_map(ax: Axes, data: Array, distance: str = "ls", *, shaded: bool = True) -> Axes:
    """Contours that lie closer in value where the ground is low, to show the valleys."""
    grid = np.linspace(*stages.span(data), 241)
    d = as_distance(distance).table(grid[:, None], data[:, None])
    heights = np.minimum(d[:, None], d).sum(axis=2)  # F for each c₁ and c₂ of the grid
    levels = np.unique(np.quantile(heights, np.linspace(0, 1, LEVELS + 1) ** 1.8))
    if shaded:
        ax.contourf(grid, grid, heights, levels, colors=SHADES, zorder=0)
    ax.contour(grid, grid, heights, levels[1:-1], colors=style.GREY, linewidths=0.6, zorder=1)
    return stages.plane(ax, (grid[0], grid[0], grid[-1], grid[-1]), "c₁", "c₂")
