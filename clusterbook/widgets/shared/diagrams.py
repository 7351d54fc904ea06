"""Voronoi diagrams on a board of whole numbers."""

from dataclasses import dataclass

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Panel, marks, stages, style
from clusterbook.numerics import Array, as_count, as_numbers, indexed

from ..live import Click, Points

WIDTH, HEIGHT = 26, 10
BOARD = (0, 0, WIDTH, HEIGHT)


@dataclass
class Centers(Points):
    """Up to eight centres with whole coordinates, so that exact ties are easy to make."""

    fewest: int = 1

    def checked(self, value: object, name: str) -> Array:
        c = np.atleast_2d(as_numbers(value, name))
        if c.shape[1:] != (2,) or (c % 1).any() or (c < 0).any() or (c > BOARD[2:]).any():
            raise ValueError(
                f"{name} must be points with whole coordinates from (0, 0) to {BOARD[2:]}; "
                "cb.voronoi_cells takes any"
            )
        as_count(len(c), "the number of centers", self.fewest, 8)
        return c


def add_center(click: Click, centers: Array) -> dict[str, list]:
    """A new centre at the nearest whole coordinates, unless one stands there."""
    place = [round(click.x), round(click.y)]
    return {} if place in centers.tolist() else {"centers": [*centers, place]}


def board(ax: Axes) -> Axes:
    """The plane with a line at every whole number."""
    stages.plane(ax, BOARD).set(xticks=range(0, WIDTH + 1, 2), yticks=range(0, HEIGHT + 1, 2))
    ax.vlines(range(WIDTH + 1), 0, HEIGHT, color="#ececec", linewidth=0.8, zorder=0)
    ax.hlines(range(HEIGHT + 1), 0, WIDTH, color="#ececec", linewidth=0.8, zorder=0)
    return ax


def named_centers(ax: Panel, centers: Array) -> None:
    """The centres, with their names."""
    for j, c in enumerate(centers):
        marks.center(ax, c, **style.cluster_style(j), markersize=13, clip_on=False)
        marks.label(ax, c, indexed("c", j), offset=(0, 20 if c[1] < HEIGHT - 0.5 else -20))


def polygons(ax: Panel, centers: Array) -> None:
    """The Euclidean cells, with heavy borders. They are cut off beyond the board's edge."""
    cells = cb.voronoi_cells(centers, (-1, -1, WIDTH + 1, HEIGHT + 1))
    marks.cells(ax, cells)
    following = np.vstack([np.roll(cell, 1, axis=0) for cell in cells])
    marks.segments(ax, np.vstack(cells), following, style.INK, linewidth=2)
