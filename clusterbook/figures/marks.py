"""The parts of a figure that move. Points are rows (x, y); plain numbers stand at y = 0.

Each function takes a panel in `draw`, or matplotlib axes anywhere else. Options are named as in
matplotlib, so that one style serves a mark and its entry in the legend. Give a mark a `key`, and
it glides to its next place when a step is taken.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..numerics import Array
from .panels import Mark, Panel
from .stages import Box
from .style import GREY, INK, cluster_style

TINT = 0.11  # how strongly a region takes its cluster's colour
DASHES = {"-": [], "--": [3.7, 1.6], ":": [1, 1.65]}  # in line widths, as in a legend
Surface = Any  # a Panel, or matplotlib's Axes


def put(ax: Surface, mark: Mark) -> None:
    """Add a mark to a panel, or paint it on axes."""
    if isinstance(ax, Panel):
        ax.marks.append(mark)
    else:
        from .painting import paint

        paint(ax, mark)


@lru_cache(maxsize=512)
def rgba(color: Any, alpha: float | None = None) -> str | None:
    """Any of matplotlib's colours as "#rrggbbaa", which a browser reads too."""
    if color == "none":
        return None
    if not (isinstance(color, str) and color.startswith("#") and len(color) == 7):
        from matplotlib.colors import to_hex

        color = to_hex(color)
    return f"{color}{round(255 * (1 if alpha is None else alpha)):02x}"


def xy(points: Any) -> Array:
    """Rows (x, y) from shape (m, 2), or from m numbers on a line."""
    a = np.atleast_1d(np.asarray(points, dtype=float))
    return a if a.shape[1:] == (2,) else np.column_stack([a, np.zeros(len(a))])


def polar(angle: Any, radius: Any = 1) -> Array:
    """The point r·(cos t, sin t), or a row for each."""
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=-1)


ROUND = polar(np.linspace(0, 2 * np.pi, 241))  # the unit circle


def line(
    ax: Surface,
    x: Any,
    y: Any,
    color: Any = INK,
    *,
    linewidth: float = 2,
    linestyle: str = "-",
    alpha: float | None = None,
    solid_capstyle: str = "projecting",
    zorder: float = 2,
    key: str | None = None,
) -> None:
    """A line through the points (x, y), broken wherever one is NaN."""
    pen = {"stroke": rgba(color, alpha), "width": linewidth, "dashes": DASHES[linestyle]}
    pen["cap"] = solid_capstyle if linestyle == "-" else "butt"
    put(ax, Mark("line", np.column_stack([x, y]), pen, zorder, key=key))


def dots(
    ax: Surface,
    points: Any,
    color: Any = INK,
    marker: str = "o",
    *,
    markersize: float | None = None,
    markerfacecolor: Any = None,
    markeredgecolor: Any = None,
    markeredgewidth: float = 0,
    alpha: float | None = None,
    halo: bool = False,
    zorder: float = 3,
    clip_on: bool = True,
    key: str | None = None,
) -> None:
    """Data points, by default smaller when there are many. A white `halo` sets them off."""
    at, size = xy(points), markersize or dot_size(len(xy(points)))
    fill, edge = rgba(markerfacecolor or color, alpha), rgba(markeredgecolor or color, alpha)
    pen = {"fill": fill, "stroke": edge, "width": markeredgewidth, "halo": 5 if halo else 0}
    put(ax, Mark("dots", at, {"marker": marker, "size": size, **pen}, zorder, clip_on, key))


def dot_size(m: int) -> float:
    """The diameter, in points, that suits a set of m dots."""
    return float(np.interp(np.log10(m + 1), [1.2, 2.2, 3.2], [10, 6.5, 4]))


def center(ax: Surface, at: Any, color: Any, marker: str, **style: Any) -> None:
    """One centre, a number or a point (x, y): large, with a dark rim."""
    size = 23 if marker == "*" else 15
    rim = {"markeredgecolor": INK, "markeredgewidth": 1.8, "halo": True}
    dots(ax, [at], color, marker, **{"markersize": size, "zorder": 6, **rim, **style})


def rings(ax: Surface, points: Any, color: Any = INK, **style: Any) -> None:
    """Draw attention to some points."""
    ring = {"markersize": 19, "markerfacecolor": "none", "markeredgewidth": 1.8, "zorder": 4}
    dots(ax, points, color, **{**ring, **style})


def clusters(ax: Surface, points: Any, labels: Any, centers: Any = ()) -> None:
    """Points in their clusters' colours and markers, and the centres likewise."""
    at, labels = xy(points), np.asarray(labels)
    for j in np.unique(labels):
        dots(ax, at[labels == j], **cluster_style(j), markersize=dot_size(len(at)))
    for j, c in enumerate(centers):
        center(ax, c, **cluster_style(j))


def segments(ax: Surface, starts: Any, ends: Any, color: Any = GREY, **style: Any) -> None:
    """A straight line from each start to its end; a single start or end serves them all."""
    a, b = np.broadcast_arrays(np.atleast_2d(starts), np.atleast_2d(ends))
    path = np.stack([a, b, np.full(a.shape, np.nan)], axis=1).reshape(-1, 2)
    line(ax, path[:, 0], path[:, 1], color, **{"linewidth": 1.4, **style})


def arrow(ax: Surface, start: Any, end: Any, color: Any = INK) -> None:
    """An arrow between two points (x, y)."""
    if not np.array_equal(start, end):
        put(ax, Mark("arrow", xy([start, end]), {"stroke": rgba(color), "width": 2.2}, 5))


def circle(ax: Surface, middle: Any, radius: float, color: Any = GREY, **style: Any) -> None:
    """The outline of a circle."""
    x, y = (middle + radius * ROUND).T
    line(ax, x, y, color, **style)


def area(
    ax: Surface,
    corners: Any,
    color: Any,
    alpha: float = 0.2,
    *,
    edgecolor: Any = "none",
    linewidth: float = 0,
    zorder: float = 0.5,
) -> None:
    """A filled polygon; or one area without seams from many, of shape (tiles, corners, 2)."""
    tiles = np.array(corners, dtype=float, ndmin=3)
    points = np.hstack([tiles, np.full((len(tiles), 1, 2), np.nan)]).reshape(-1, 2)
    pen = {"fill": rgba(color, alpha), "stroke": rgba(edgecolor), "width": linewidth}
    put(ax, Mark("area", points, pen, zorder))


def rectangle(ax: Surface, box: Box, color: Any, alpha: float = 0.2, **style: Any) -> None:
    """A filled rectangle: a bar, a band or a median set."""
    left, bottom, right, top = box
    area(ax, [(left, bottom), (right, bottom), (right, top), (left, top)], color, alpha, **style)


def cells(ax: Surface, polygons: Iterable[Array]) -> None:
    """Voronoi cells, tinted like their clusters."""
    for j, polygon in enumerate(polygons):
        if len(polygon):
            area(ax, polygon, cluster_style(j)["color"], TINT, edgecolor=GREY, linewidth=1)


def regions(ax: Surface, labels: Any, box: Box, colors: Sequence[str] = ()) -> None:
    """Tint a box by a grid of cluster numbers, lowest row first, or fill it with `colors`."""
    x, y = (np.linspace(box[i], box[i + 2], labels.shape[1 - i] + 1) for i in (0, 1))
    # A rectangle for each run of equal labels draws far quicker than an image.
    row, left = np.nonzero(np.diff(labels, axis=1, prepend=-2))
    right = np.nonzero(np.diff(labels, axis=1, append=-2))[1] + 1
    corners = np.array([x[[left, right, right, left]], y[[row, row, row + 1, row + 1]]]).T
    for j in np.unique(labels[row, left]):
        color, alpha = (colors[j], 1) if colors else (cluster_style(j)["color"], TINT)
        area(ax, corners[labels[row, left] == j], color, alpha)


def label(
    ax: Surface,
    at: Any,
    text: str,
    color: Any = INK,
    offset: Sequence[float] | Array = (0, 16),
    size: float = 14,
    key: str | None = None,
) -> None:
    """A short plain text with a white rim, centred `offset` points away from the point (x, y)."""
    baseline = [float(offset[0]), float(offset[1]) - 0.36 * size]
    style = {"text": text, "size": size, "fill": rgba(color), "offset": baseline, "halo": 4}
    put(ax, Mark("text", xy([at]), style, 8, clip=False, key=key))


def names(
    ax: Surface, points: Any, words: Iterable, away_from: Array, color: Any = INK, size: int = 16
) -> None:
    """Write a name on the far side of each point."""
    for at, word in zip(points, words, strict=True):
        dx, dy = at - away_from
        label(ax, at, str(word), color, polar(np.arctan2(dy, dx), 1.35 * size), size)
