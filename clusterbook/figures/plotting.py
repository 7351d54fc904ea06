"""A partition as an ordinary matplotlib plot, which its reader can go on to change."""

from ..numerics import Array, Labels, Problem
from .stages import Axes
from .style import INK, cluster_style
from .views import MOST_DRAWN, View


def plot_clusters(ax: Axes, problem: Problem, labels: Labels, centers: Array, titles: list) -> Axes:
    """Every point, and the centres with a dark rim. On a line the centres float above."""
    import matplotlib.pyplot as plt

    ax = ax or plt.subplots()[1]
    centers = centers.reshape(len(centers), -1)
    view = View.of(problem.points, centers, problem.names or ())
    points, keys = view.project(problem.points), []
    for j, center in enumerate(view.project(centers, 0.5)):
        keys.append(ax.scatter(*points[labels == j].T, s=16, **cluster_style(j)))
        ax.scatter(*center, s=150, edgecolor=INK, linewidth=2, zorder=3, **cluster_style(j))
    if view.features == 1:
        ax.set(ylim=(-1, 2), yticks=[])
    for set_label, name in zip([ax.set_xlabel, ax.set_ylabel], view.names, strict=False):
        set_label(name, parse_math=False)
    if len(titles) <= 10:
        place = "best" if len(labels) <= MOST_DRAWN else "upper right"  # finding the best is slow
        plt.setp(ax.legend(keys, titles, loc=place).get_texts(), parse_math=False)
    return ax
