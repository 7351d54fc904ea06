"""The map of F(c₁, c₂), with the path of k-means and its basins (Lemma 3.44, Definition 3.50)."""

from itertools import pairwise

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, number, point

from ..live import LS_OR_L1, Caption, Choice, Explorer, Points, Toggle, inputs
from ..shared.landscapes import EIGHT, contour_map, numbers

STOP: style.Look = {"color": style.INK, "marker": "*"}
BASIN_COLORS = (style.GREEN, style.PINK, style.SKY, style.INDIGO, style.WINE)  # lowest stop first
# The titles and heights of the three number lines.
ROWS = {"F(z): assign to z": 0.8, "ℱ(Π): move the centres to c": 0.47, "F(c): assign again": 0.14}


def center_landscape(
    data: Data = EIGHT, start: Data = (11, 14), distance: str = "ls", basins: bool = False
) -> Explorer:
    """Drag the `start` of k-means over F(c₁, c₂); `basins` tints each start by its end."""
    return Explorer(
        center_landscape,
        alt="A contour map of F with the path of k-means, beside its first round on number lines",
        size=(860, 390),
        data=numbers(data),
        start=Points(inputs.two_numbers(start, "start"), "start"),
        distance=Choice(distance, "Distance", LS_OR_L1),
        basins=Toggle(basins, "Basins"),
    )


def bands_of(data: Array, distance: str) -> list[tuple[Array, cb.Partition]]:
    """Bands of starts that cut the data at the same gap, each with the end that they share."""
    bands = []
    for low, high in pairwise(np.unique(data)):
        for side in (1, -1):  # c₁ < c₂ and c₁ > c₂ settle ties differently
            out = side * np.ptp(data) * np.array([-1, 1])
            corners = np.array([(low, low), (high, high), high + out, low + out])
            bands.append((corners, cb.kmeans(data, [low, high][::side], distance)))
    return bands


def stage(figure: Figure, data: Array, distance: str, basins: bool) -> tuple[Axes, Axes]:
    ax, lines = figure.subplots(1, 2, width_ratios=(1, 1.3))
    left, right = contour_map(ax, data, distance, shaded=not basins).get_xlim()
    bands = bands_of(data, distance)
    values = sorted({number(end.objective, 6) for _, end in bands}, key=float)
    for corners, end in bands if basins else ():
        rank = values.index(number(end.objective, 6))
        marks.area(ax, corners, BASIN_COLORS[rank % len(BASIN_COLORS)], 0.4)
    marks.dots(ax, [end.centers for _, end in bands], **STOP, markersize=14)
    stages.graph(lines, (left, 0, right, 1.05), "the data, with the centres above them")
    lines.set_yticks([])
    lines.spines["left"].set_visible(False)
    keys = {"start z": style.TRIAL, "path of k-means": {"color": style.INK}, "a stop": STOP}
    stages.legend(figure, keys)
    return ax, lines


def draw(axes: Panels, data: Array, start: Array, distance: str) -> Caption:
    run = cb.kmeans_steps(data, start, distance)
    path = [start, *(step.partition.centers for step in run if step.kind != "A")]
    for here, there in pairwise(path):
        marks.arrow(axes[0], here, there)
    marks.center(axes[0], start, **style.TRIAL, markersize=13)
    end = run[-1].partition
    stop = f"{point(end.centers)}, where F = {number(end.objective)}"
    heading = f"From {point(start)} k-means stops at {stop}."
    reseated = run[1].kind == "reseat"
    first_round = [step.partition for step in run[: 1 if reseated else 3]]
    for p, (title, height) in zip(first_round, ROWS.items(), strict=False):
        draw_row(axes[1], data, p, title, height)
    if reseated:
        return Caption(heading, "One centre wins no point, so it is first moved onto a datum.")
    values = [number(p.objective) for p in first_round]
    return Caption(heading, "First round: F(z) = {} ≥ ℱ(Π) = {} ≥ F(c) = {}.".format(*values))


def draw_row(ax: Panel, data: Array, p: cb.Partition, title: str, y: float) -> None:
    """A number line at height y, with the centres above it."""
    row = np.column_stack([data, np.full(len(data), y - 0.07)])
    above = np.column_stack([p.centers, [y + 0.05] * 2])
    marks.segments(ax, row, above[p.labels], linewidth=1)
    marks.clusters(ax, row, p.labels, above)
    marks.label(ax, (np.mean(ax.box[::2]), y + 0.15), title, offset=(0, 0), size=13)
