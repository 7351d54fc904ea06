"""Every k-partition of a few elements, sorted by what becomes of the last element."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Labels

from ..live import Caption, Explorer, Slider

WIDTH, HEIGHT = 15, 6  # room for the 90 partitions of six elements into three clusters


def partition_gallery(m: int = 4, k: int = 2) -> Explorer:
    """A small picture of each way to split m elements into k clusters."""
    return Explorer(
        partition_gallery,
        alt="A grid of small pictures, each of which joins the same elements into other clusters",
        size=(860, 350),
        m=Slider(m, "elements m", 2, 6),
        k=Slider(k, "clusters k", 1, 6),
    )


def last_is_alone(labels: Labels) -> bool:
    return labels[-1] not in labels[:-1]


def stage(figure: Figure) -> Axes:
    ax = stages.plane(figure.subplots(), (0, -HEIGHT, WIDTH, 0))
    ax.set_axis_off()
    return ax


def draw(ax: Panel, m: int, k: int) -> Caption:
    if k > m:
        return Caption(f"No {k}-partition of {m} elements exists:", "a cluster would be empty.")
    listed = sorted((p.labels for p in cb.all_partitions(np.arange(m), k)), key=last_is_alone)
    rows = next(r for r in range(2, HEIGHT + 1) if r * (r * WIDTH // HEIGHT) >= len(listed))
    side, columns = HEIGHT / rows, rows * WIDTH // HEIGHT
    row, column = np.divmod(np.arange(len(listed)), columns)
    middles = side * np.column_stack([column + 0.5, -row - 0.5])
    turns = 2 * np.pi * np.arange(1, m + 1) / m  # the last element is at the top
    places = middles[:, None] + marks.polar(turns, 0.29 * side)[:, ::-1]
    labels, alone = np.array(listed), [last_is_alone(each) for each in listed]
    tile: style.Look = {"marker": "s", "markersize": 39 * side, "zorder": 1}
    marks.dots(ax, middles, style.WHITE, **tile, markeredgecolor=style.FAINT, markeredgewidth=1)
    marks.dots(ax, middles[alone], style.GREY, **tile, alpha=0.17)
    for j in range(k):
        loops = [at[own == j] for at, own in zip(places, labels, strict=True)]
        ends = np.vstack([np.roll(loop, 1, axis=0) for loop in loops])
        look = style.cluster_style(j)
        marks.segments(ax, np.vstack(loops), ends, look["color"], linewidth=1.6 * side)
        marks.dots(ax, np.vstack(loops), **look, markersize=4.5 * side)
    text = "Lines join the elements of a cluster. The top element shares its cluster in "
    text += f"{len(listed) - sum(alone)} of the partitions, and is alone in {sum(alone)} (shaded)."
    return Caption(f"S({m}, {k}) = {len(listed)}.", text)
