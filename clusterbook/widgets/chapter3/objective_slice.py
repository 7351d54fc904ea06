"""F along one centre while the other stands still, and its smooth version F_ε (Section 3.4)."""

from typing import Any

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, number, point
from clusterbook.topics.landscape import soft_minimum

from ..live import Caption, Derived, Explorer, Numbers, Slider, inputs
from ..shared.landscapes import BOUND, EIGHT, SMOOTH, numbers

PIECE: style.Look = {"color": style.ORANGE, "linestyle": "--"}
KINK: style.Look = {"color": style.INK, "marker": "o", "markersize": 7}


def objective_slice(
    data: Data = EIGHT, centers: Data = (8, 20), epsilon: float | None = None
) -> Explorer:
    """The LS objective as a function of c₂; with an `epsilon`, its smooth version too."""
    pair = inputs.two_numbers(centers, "centers")
    return Explorer(
        objective_slice,
        alt="Numbers and two centres on a line, below the graph of F as the second centre moves",
        data=numbers(data),
        top=Derived(top),
        centers=Numbers(pair, "centre", at=lambda top: -0.12 * top),
        epsilon=None if epsilon is None else Slider(epsilon, "ε", 0.5, 40, 0.5),
        smooth=epsilon is not None,
    )


def top(data: Array, centers: Array) -> float:
    """The lowest of three heights that holds the graph, whose peak is at c₂ = c₁."""
    peaks = [cb.objective(data, c) for c in (centers[0], data.mean(), *stages.span(data))]
    heights = np.geomspace(1.25 * peaks[1], 1.05 * max(peaks[2:]), 3)
    return heights[heights[:-1].searchsorted(1.03 * peaks[0])]


def stage(figure: Figure, data: Array, top: float, smooth: bool) -> Axes:
    left, right = stages.span(data)
    kinked = {"a kink": KINK, "if no point changed its cluster": PIECE}
    keys = {"smoothed by ε": SMOOTH, "F − ε m ln 2": BOUND} if smooth else kinked
    stages.legend(figure, {"F": {"color": style.INK}, **keys})
    ax = stages.graph(figure.subplots(), (left, -0.3 * top, right, top), "place of c₂", "F(c₁, c₂)")
    ax.set_yticks([y for y in ax.get_yticks() if 0 <= y <= top])
    ax.axhline(0, color=style.GREY, linewidth=1)
    return ax


def draw(ax: Panel, data: Array, top: float, centers: Array, epsilon: float | None) -> Caption:
    def F(c2: Any, epsilon: float = 0) -> Any:
        to_second = np.subtract.outer(c2, data) ** 2
        return soft_minimum((centers[0] - data) ** 2, to_second, epsilon).sum(axis=-1)

    grid, height, value = np.linspace(*stages.span(data), 241), -0.12 * top, F(centers[1])
    marks.line(ax, grid, F(grid), linewidth=2.5)
    marks.segments(ax, (centers[1], height), (centers[1], value), style.cluster_style(1)["color"])
    marks.dots(ax, [(centers[1], value)], **style.cluster_style(1))
    labels = cb.assign(data, centers)
    marks.clusters(ax, data, labels, [(c, height) for c in centers])
    for c, name in zip(centers, ["c₁", "c₂"], strict=True):
        marks.label(ax, (c, height), name, offset=(0, -21))
    heading = f"F{point(centers)} = {number(value)}."
    if epsilon is None:
        kinks = np.append(2 * data - centers[0], centers[0])  # the places of c₂ that make a tie
        marks.dots(ax, np.column_stack([kinks, F(kinks)]), **KINK)
        own_centers = np.where(labels == 1, grid[:, None], centers[0])
        marks.line(ax, grid, ((own_centers - data) ** 2).sum(axis=1), **PIECE)
        return Caption(heading, "The curve shows F for every place of c₂, with c₁ held still.")
    most, smoothed = epsilon * len(data) * np.log(2), F(centers[1], epsilon)
    marks.line(ax, grid, F(grid, epsilon), **SMOOTH)
    marks.line(ax, grid, F(grid) - most, **BOUND)
    gap = f"lower by {number(round(value - smoothed, 2))}, where at most {number(most)} is possible"
    return Caption(heading, f"Smoothed by ε = {number(epsilon)} it is {number(smoothed)}: {gap}.")
