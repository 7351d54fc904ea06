"""Contour lines of the objective in the plane, and discs that show weights or sizes."""

from typing import Any

import numpy as np
from contourpy import contour_generator

from clusterbook.distances import as_problem
from clusterbook.figures import Box, Panel, marks, style
from clusterbook.numerics import MANY_NUMBERS, Array


def landscape(data: Array, distance: str, weights: Array | None, box: Box) -> Any:
    """F over the box, with its contours ready to be traced."""
    x, y = np.meshgrid(np.linspace(box[0], box[2], 150), np.linspace(box[1], box[3], 75))
    problem = as_problem(data, distance, weights)
    # These distances are symmetric, and a table is quickest with the many points second.
    # In small pieces it needs numpy alone.
    grid = np.column_stack([x.ravel(), y.ravel()])
    pieces = np.array_split(grid, min(len(x), 1 + len(data) * grid.size // MANY_NUMBERS))
    sums = [problem.weights @ problem.distance.table(problem.points, piece) for piece in pieces]
    heights = np.concatenate(sums).reshape(x.shape)
    # Levels that crowd towards the bottom give a bowl evenly spaced contours.
    levels = heights.min() + np.ptp(heights) * np.linspace(0.05, 0.95, 13) ** 2
    return contour_generator(x, y, heights, line_type="ChunkCombinedNan"), levels


def contours(ax: Panel, tracer: Any, levels: Any, color: str = style.SKY, width: float = 1) -> None:
    """A line for each level that the landscape reaches."""
    for [[path]] in map(tracer.lines, levels):
        if path is not None:
            marks.line(ax, path[:, 0], path[:, 1], color, linewidth=width, zorder=1)


def weighted_dots(ax: Panel, at: Array, weights: Array, largest: float = 14, **look: Any) -> None:
    """Discs whose areas follow the weights, in steps of two points of diameter."""
    sizes = 2 * np.ceil(largest / 2 * np.sqrt(weights / weights.max())).clip(2)
    if np.ptp(weights) == 0:
        sizes[:] = marks.dot_size(len(at))
    discs(ax, at, sizes, **look)


def discs(ax: Panel, at: Array, sizes: Array, **look: Any) -> None:
    """One mark for each size, so a few sizes draw quickly. The large ones lie on top."""
    for size in np.unique(sizes):
        marks.dots(ax, at[sizes == size], markersize=size, **look)
