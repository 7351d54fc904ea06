"""What third moments make of three clusters as they run together."""

from itertools import permutations

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panels, marks, stages, style
from clusterbook.numerics import number, written

from ..live import Caption, Explorer, Slider

SIZES = np.array([600, 300, 100])
LABELS = np.repeat(range(3), SIZES)
CORNERS = marks.polar(np.radians([210, 330, 90]), 3**-0.5)  # of a triangle with sides of 1
NOISE = np.random.default_rng(0).normal(size=(len(LABELS), 2))
BARS = {"true size": style.GREY, "from moments": style.RED, "after k-means": style.SKY}


def moment_overlap(gap: int = 10) -> Explorer:
    """Three made-up clusters whose centres are `gap` standard deviations apart."""
    return Explorer(
        moment_overlap,
        alt="Three clusters with centres found from moments, and bars of true and estimated sizes",
        gap=Slider(gap, "Gap between the clusters", 0, 10),
    )


def stage(figure: Figure) -> tuple[Axes, Axes]:
    bars = {name: {"color": color, "marker": "s"} for name, color in BARS.items()}
    stages.legend(figure, {"centres from moments": style.TRIAL, **bars})
    left, right = figure.subplots(1, 2)
    stages.graph(right, (-0.5, 0, 2.5, 650), "", "points")
    right.set_xticks(range(3), ["large ●", "medium ■", "small ▲"])
    return stages.plane(left, (-10, -7, 10, 9)), right


def draw(axes: Panels, gap: int) -> Caption:
    data = gap * CORNERS[LABELS] + NOISE
    fit = cb.fit_moments(cb.Moments.of(data), 3)
    orders = map(list, permutations(range(3)))  # which fitted cluster stands for which true one
    order = min(orders, key=lambda order: np.sum((fit.centers[order] - CORNERS) ** 2))
    sizes = SIZES, fit.sizes[order], cb.kmeans(data, fit.centers[order]).sizes
    marks.clusters(axes[0], data, LABELS)
    for center in fit.centers:
        marks.center(axes[0], center, **style.TRIAL)
    for row, color, shift in zip(sizes, BARS.values(), (-0.41, -0.13, 0.15), strict=True):
        for q, size in enumerate(row):
            marks.rectangle(axes[1], (q + shift, 0, q + shift + 0.26, size), color, 1)
    true, found, counted = (", ".join(number(size, 0) for size in row) for row in sizes)
    truth = f"The truth is {true}." if gap else "In truth there is one blob."
    text = f"R² of the third moments is {written(fit.third_r_squared, 3)}. Clusters that are "
    text += f"points would score 1, and one blob about {written(fit.blob_r_squared)}."
    return Caption(f"The moments say {found}, and k-means then {counted}. {truth}", text)
