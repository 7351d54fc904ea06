"""The arithmetic, geometric and harmonic means, each at the bottom of its own objective."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, number

from ..live import Caption, Explorer, Numbers, inputs

MEANS = {
    "harmonic": ("itakura-saito", "Itakura-Saito", {"color": style.PINK, "marker": "v"}),
    "geometric": ("kl", "Kullback-Leibler", {"color": style.WINE, "marker": "^"}),
    "arithmetic": ("ls", "LS", style.MEAN),
}


def three_means(data: Data = (1, 3, 9)) -> Explorer:
    """Drag positive data, and see the three objectives and their minimisers."""
    data = inputs.data_for_figure(data, 1, fewest=1, most=100)
    cb.representative(data, "kl")  # refuses what is not positive
    right = 1.5 * float(data.max())
    return Explorer(
        three_means,
        alt="Three objective curves, lowest at the harmonic, geometric and arithmetic mean",
        data=Numbers(data, "datum", limits=(float(f"{right / 100:.1g}"), right)),
        right=right,
    )


def stage(figure: Figure, right: float) -> Axes:
    stages.legend(figure, {f"{mean} ({d})": look for mean, (_, d, look) in MEANS.items()})
    return stages.graph(figure.subplots(), (0, -0.2, right, 2.6), "x", "F(x) ÷ its least value")


def draw(ax: Panel, data: Array, right: float) -> Caption:
    grid, found = right * np.linspace(0.05, 1, 70) ** 2, []  # finer on the steep left
    for name, (distance, _, look) in MEANS.items():
        best = cb.representative(data, distance)
        least, *heights = cb.objective_curve(data, np.append(best, grid), distance)
        if np.ptp(data) > 0:
            marks.line(ax, grid, np.divide(heights, least), look["color"])
        marks.segments(ax, (best, 0), (best, 1), look["color"], linestyle=":")
        marks.center(ax, (best, 1), **look, markersize=12)
        found.append(f"{name} {number(best, 3)}")
    marks.segments(ax, (0, 0), (right, 0))
    marks.dots(ax, data)
    return Caption(f"The means: {' ≤ '.join(found)}.", "The dots on the line are the data.")
