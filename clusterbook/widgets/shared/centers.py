"""The centroid, the median and the geometric median, side by side."""

import clusterbook as cb
from clusterbook.figures import Panel, marks, style
from clusterbook.numerics import Array

LEGEND = dict(style.REPRESENTATIVES.values())


def all_three(data: Array, weights: Array | None = None) -> dict[str, Array]:
    """The best point under each distance."""
    return {d: cb.representative(data, d, weights=weights) for d in style.REPRESENTATIVES}


def mark(ax: Panel, best: dict[str, Array]) -> None:
    """They often lie close, so they have no halos, and the thin star comes last."""
    for d, c in best.items():
        size = 20 if d == "l2" else 12
        look = style.REPRESENTATIVES[d][1]
        marks.center(ax, c, **look, markersize=size, markeredgewidth=1.2, halo=False)
