"""A triangle with named vertices, and the roads to them from a point."""

import numpy as np

from clusterbook.figures import Panel, marks, style
from clusterbook.numerics import Array

BOOK = ((0, 0), (6, 0), (4, 3))  # of Example 2.22


def abc(ax: Panel, corners: Array, avoid: Array | None = None) -> None:
    """The triangle ABC. The names stand outside it, or else away from a point to `avoid`."""
    marks.area(ax, corners, style.GREY, 0.12, edgecolor=style.INK, linewidth=2, zorder=2)
    marks.dots(ax, corners)
    marks.names(ax, corners, "ABC", corners.mean(axis=0) if avoid is None else avoid)


def roads(ax: Panel, at: Array, corners: Array, color: str) -> None:
    """The three roads, with the angles between them unless one has no length."""
    marks.segments(ax, at, corners, color, linewidth=3, zorder=2.5)
    dx, dy = (corners - at).T
    starts = np.sort(np.arctan2(dy, dx))
    ends = np.append(starts[1:], starts[0] + 2 * np.pi)
    if np.hypot(dx, dy).all():
        marks.circle(ax, at, (ax.box[3] - ax.box[1]) / 15, color, linewidth=1.2)
        for start, end in zip(starts, ends, strict=True):
            aside = marks.polar((start + end) / 2, 36)
            marks.label(ax, at, f"{np.degrees(end - start):.0f}°", offset=aside, size=13)
