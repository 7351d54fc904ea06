"""The best partition found for each number of clusters (Example 3.5, Theorem 3.6)."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..data import blobs
from ..figures import marks, stages
from ..figures.style import GREY, TRIAL
from ..figures.views import View
from ..optimum import best_partition
from ..partitions import Partition
from .live import Caption, Explorer, Slider

MOST = 8


def best_for_each_k(k: int = 5) -> Explorer:
    """The best LS partitions of `cb.data.blobs()` into 1 to 8 clusters."""
    points = blobs()
    return Explorer(
        best_for_each_k,
        stage,
        draw,
        alt="Points coloured by their best partition, beside the objective that falls as k grows",
        size=(860, 330),
        k=Slider(k, "clusters k", 1, MOST),
        best=[best_partition(points, j) for j in range(1, MOST + 1)],
        view=View.of(points, points[:0]),
    )


def stage(figure: Figure, view: View, best: list[Partition]) -> tuple[Axes, Axes]:
    ax, falling = figure.subplots(1, 2, width_ratios=(2.6, 1))
    ks, values = range(1, len(best) + 1), [p.objective for p in best]
    stages.graph(falling, (0.4, 0, len(best) + 0.6, 1.08 * values[0]), "k", "", "objective ℱ")
    falling.set_xticks(ks)
    marks.line(falling, ks, values, GREY, marker="o")
    return view.stage(ax), falling


def draw(axes: tuple[Axes, Axes], best: list[Partition], k: int) -> Caption:
    p = best[k - 1]
    marks.clusters(axes[0], p.problem.points, p.labels, p.centers)
    marks.center(axes[1], (k, p.objective), **TRIAL, markersize=13, clip_on=False)
    text = "It is proved optimal." if p.proved else "A search found none better."
    if k > 1:
        text += (
            f" It costs {1 - p.objective / best[k - 2].objective:.0%} less than for k = {k - 1}."
        )
    return Caption(f"This {k}-partition has ℱ = {p.objective:,.1f}.", text)
