"""A triangle with named vertices, and the parts of the Fermat construction."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from ..arrays import Array
from .marks import area, dots, label
from .style import GREY, INK


def named_points(ax: Axes, points: Array, names: Sequence[str], away_from: Array) -> None:
    """Write each name on the far side of its point."""
    for p, name in zip(points, names, strict=True):
        dx, dy = p - away_from
        direction = np.arctan2(dy, dx)
        label(ax, p, name, offset=(22 * np.cos(direction), 22 * np.sin(direction)), size=16)


def triangle_abc(ax: Axes, corners: Array) -> None:
    """The triangle ABC."""
    area(ax, corners, GREY, 0.12, edgecolor=INK, linewidth=2, zorder=2)
    dots(ax, corners)
    named_points(ax, corners, "ABC", corners.mean(axis=0))
