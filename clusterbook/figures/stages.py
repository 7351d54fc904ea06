"""The parts of a figure that stand still: axes, ticks and the legend."""

from typing import Any

import numpy as np

from .style import INK

# matplotlib's classes. They are not imported, so that explorers load where matplotlib is missing.
Axes = Any
Figure = Any
Limits = tuple[float, float]  # low, high
Box = tuple[float, float, float, float]  # xmin, ymin, xmax, ymax


def span(values: Any, margin: float = 0.1) -> Limits:
    """Limits that hold all the values, with room to spare."""
    low, high = float(np.min(values)), float(np.max(values))
    room = margin * (high - low) or max(1.0, 1e-6 * abs(high))
    return low - room, high + room


def box_around(points: Any, margin: float = 0.1, shape: float | None = None) -> Box:
    """A box that holds all the points; widened or heightened if width / height must be `shape`."""
    limits = np.transpose([span(x, margin) for x in np.transpose(points)])
    if shape:
        size = limits[1] - limits[0]
        extra = max(size[0] / shape, size[1]) * np.array([shape, 1]) - size
        limits += [-extra / 2, extra / 2]
    xmin, ymin, xmax, ymax = limits.ravel().tolist()
    return xmin, ymin, xmax, ymax


def graph(ax: Axes, box: Box, xlabel: str = "", ylabel: str = "", title: str = "") -> Axes:
    """Axes with fixed limits. The labels are plain text."""
    ax.set(xlim=(box[0], box[2]), ylim=(box[1], box[3]))
    ax.set_xlabel(xlabel, parse_math=False)
    ax.set_ylabel(ylabel, parse_math=False)
    ax.set_title(title, parse_math=False)
    ax.locator_params(nbins="auto", steps=[1, 2, 5, 10])
    return ax


def plane(ax: Axes, box: Box, xlabel: str = "", ylabel: str = "", title: str = "") -> Axes:
    """Axes for geometry: a unit is as long across as it is up."""
    ax.set_aspect("equal")
    return graph(ax, box, xlabel, ylabel, title)


def number_line(
    ax: Axes, limits: Limits, xlabel: str = "", title: str = "", heights: Limits = (-1, 1)
) -> Axes:
    """A number line at height 0, with room above and below it."""
    graph(ax, (limits[0], heights[0], limits[1], heights[1]), xlabel, "", title)
    ax.set_yticks([])
    ax.spines[["left", "bottom"]].set_visible(False)
    ax.axhline(0, color=INK, linewidth=1)
    ax.grid(axis="x", color="#ececec")
    ax.set_axisbelow(True)
    return ax


def legend(figure: Figure, entries: dict[str, Any]) -> None:
    """One row above the panels. An entry with a marker is a point; one without is a line."""
    from matplotlib.lines import Line2D

    keys = []
    for style in entries.values():
        size = 15 if style.get("marker") == "*" else 10
        dot = {"linestyle": "", "markersize": size} if "marker" in style else {}
        keys.append(Line2D([], [], **{**dot, **style}))
    drawn = figure.legend(
        keys, entries, loc="outside upper center", ncols=len(keys), handletextpad=0.4,
        columnspacing=1.2, borderpad=0, handlelength=1.5,
    )  # fmt: skip
    for text in drawn.get_texts():
        text.set_parse_math(False)
