"""The parts of a figure that move. Points are rows (x, y); plain numbers stand at y = 0."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch, Polygon
from matplotlib.path import Path
from matplotlib.patheffects import Normal, Stroke
from matplotlib.transforms import Affine2D

from ..arrays import Array
from .lettering import Lettering
from .stages import Box
from .style import GREY, INK, cluster_style


def xy(points: Any) -> Array:
    """Rows (x, y) from shape (m, 2), or from m numbers on a line."""
    a = np.atleast_1d(np.asarray(points, dtype=float))
    return a if a.shape[1:] == (2,) else np.column_stack([a, np.zeros(len(a))])


def line(ax: Axes, x: Any, y: Any, color: Any = INK, **style: Any) -> None:
    """Like `ax.plot`, but several times quicker, since the limits are fixed."""
    ax.add_artist(Line2D(x, y, color=color, **style))


def dots(ax: Axes, points: Any, color: Any = INK, marker: str = "o", **style: Any) -> None:
    """Data points, smaller when there are many."""
    at = xy(points)
    style = {"markersize": dot_size(len(at)), "markeredgewidth": 0, "zorder": 3, **style}
    line(ax, at[:, 0], at[:, 1], color, marker=marker, linestyle="", **style)


def dot_size(m: int) -> float:
    """The diameter, in points, that suits a set of m dots."""
    return float(np.interp(np.log10(m + 1), [1.2, 2.2, 3.2], [10, 6.5, 4]))


def center(ax: Axes, at: Any, color: Any, marker: str, **style: Any) -> None:
    """One centre, a number or a point (x, y): large, with a dark rim."""
    size = 23 if marker == "*" else 15
    halo = [Stroke(linewidth=5, foreground="white"), Normal()]  # sets it off from dense points
    rim = {"markeredgecolor": INK, "markeredgewidth": 1.8, "path_effects": halo}
    dots(ax, [at], color, marker, **{"markersize": size, "zorder": 6, **rim, **style})


def rings(ax: Axes, points: Any, color: Any = INK, **style: Any) -> None:
    """Draw attention to some points."""
    ring = {"markersize": 19, "markerfacecolor": "none", "markeredgewidth": 1.8, "zorder": 4}
    dots(ax, points, color, **{**ring, **style})


def clusters(ax: Axes, points: Any, labels: Any, centers: Any = ()) -> None:
    """Points in their clusters' colours and markers, and the centres likewise."""
    at, labels = xy(points), np.asarray(labels)
    for j in np.unique(labels):
        dots(ax, at[labels == j], **cluster_style(j), markersize=dot_size(len(at)))
    for j, c in enumerate(centers):
        center(ax, c, **cluster_style(j))


def segments(ax: Axes, starts: Any, ends: Any, color: Any = GREY, **style: Any) -> None:
    """A straight line from each start to its end; a single start or end serves them all."""
    a, b = np.broadcast_arrays(np.atleast_2d(starts), np.atleast_2d(ends))
    path = np.stack([a, b, np.full(a.shape, np.nan)], axis=1).reshape(-1, 2)
    line(ax, path[:, 0], path[:, 1], color, **{"linewidth": 1.4, **style})


def arrow(ax: Axes, start: Any, end: Any, color: Any = INK, **style: Any) -> None:
    """An arrow between two points (x, y)."""
    dx, dy = np.diff(ax.transData.transform([start, end]), axis=0)[0]
    segments(ax, start, end, color, **{"linewidth": 2.2, "zorder": 5, **style})
    if np.hypot(dx, dy) > 4:
        head = Path([(-1, 0.45), (0.15, 0), (-1, -0.45), (0, 0)], closed=True)
        turned: Any = head.transformed(Affine2D().rotate(np.arctan2(dy, dx)))
        dots(ax, [end], color, turned, markersize=20, zorder=5)


def area(ax: Axes, corners: Any, color: Any, alpha: float = 0.2, **style: Any) -> None:
    """A filled polygon."""
    style = {"linewidth": 0, "zorder": 0.5, **style}
    ax.add_artist(Polygon(corners, facecolor=(*to_rgb(color), alpha), **style))


def rectangle(ax: Axes, box: Box, color: Any, alpha: float = 0.2, **style: Any) -> None:
    """A filled rectangle: a bar, a band or a median set."""
    left, bottom, right, top = box
    area(ax, [(left, bottom), (right, bottom), (right, top), (left, top)], color, alpha, **style)


def circle(ax: Axes, middle: Any, radius: float, color: Any = GREY, **style: Any) -> None:
    """The outline of a circle."""
    t = np.linspace(0, 2 * np.pi, 121)
    line(ax, middle[0] + radius * np.cos(t), middle[1] + radius * np.sin(t), color, **style)


def cells(ax: Axes, polygons: Iterable[Array]) -> None:
    """Voronoi cells, tinted like their clusters."""
    for j, polygon in enumerate(polygons):
        if len(polygon):
            area(ax, polygon, cluster_style(j)["color"], 0.11, edgecolor=GREY, linewidth=1)


def regions(ax: Axes, labels: Any, box: Box, alpha: float = 0.11) -> None:
    """Tint a box by a grid of cluster numbers whose first row is the lowest."""
    x, y = (np.linspace(box[i], box[i + 2], labels.shape[1 - i] + 1) for i in (0, 1))
    # A rectangle for each run of equal labels draws far quicker than an image.
    row, left = np.nonzero(np.diff(labels, axis=1, prepend=-2))
    right = np.nonzero(np.diff(labels, axis=1, append=-2))[1] + 1
    corners = np.array(
        [x[[left, right, right, left, left]], y[[row, row, row + 1, row + 1, row]]]
    ).T
    for j in np.unique(labels[row, left]):
        path = Path.make_compound_path_from_polys(corners[labels[row, left] == j, :4])
        color = cluster_style(j)["color"]
        ax.add_artist(
            PathPatch(path, color=color, alpha=alpha, linewidth=0, zorder=0.5, snap=False)
        )


def label(
    ax: Axes,
    at: Any,
    text: str,
    color: Any = INK,
    offset: Sequence[float] = (0, 16),
    size: float = 14,
) -> None:
    """A short plain text, centred `offset` points away from the point (x, y)."""
    if text.strip():
        ax.add_artist(Lettering(at, text, color, offset, size))
