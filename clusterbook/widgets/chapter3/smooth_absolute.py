"""The absolute value with its corner rounded off (Lemma 3.42, Figure 3.8)."""

from typing import Any

import numpy as np

from clusterbook.figures import Axes, Figure, Panels, marks, stages, style
from clusterbook.numerics import as_number, number, rounded
from clusterbook.topics.landscape import soft_minimum

from ..live import Caption, Explorer, Numbers, Slider
from ..shared.landscapes import BOUND, SMOOTH

X = np.linspace(-3, 3, 301)


def smooth_absolute(epsilon: float = 1, x: float = 1) -> Explorer:
    """ψ_ε beside |x|, and the ratio that bounds their gap; drag x along the curve."""
    return Explorer(
        smooth_absolute,
        alt="A smooth curve just above the graph of |x|, and a ratio that stays between 1 and 2",
        size=(860, 340),
        epsilon=Slider(epsilon, "ε", 0.05, 2, 0.05),
        x=Numbers(as_number(x, "x"), "x", at=psi, snap=0.05),
    )


def psi(x: Any, epsilon: float) -> Any:
    return -soft_minimum(x, -x, epsilon)


def ratio(u: Any) -> Any:
    return 1 + np.exp(-2 * np.abs(u))


def stage(figure: Figure) -> tuple[Axes, Axes]:
    ax, bound = figure.subplots(1, 2, width_ratios=(1.4, 1))
    stages.graph(ax, (-3, 0, 3, 3.5), "x", "", "(a)")
    stages.graph(bound, (-3, 0.8, 3, 2.2), "u = x / ε", "", "(b)").set_yticks([1, 1.5, 2])
    marks.line(ax, X, np.abs(X))
    marks.line(bound, X, ratio(X), style.BLUE, linewidth=2.5)
    bound.hlines([1, 2], -3, 3, **BOUND)
    keys = {"|x|": {"color": style.INK}, "ψ, the smooth version": SMOOTH, "|x| + ε ln 2": BOUND}
    stages.legend(figure, keys | {"2 cosh u / exp |u|": {"color": style.BLUE}})
    return ax, bound


def draw(axes: Panels, epsilon: float, x: float) -> Caption:
    ax, bound = axes
    most, u = epsilon * np.log(2), x / epsilon
    marks.line(ax, X, psi(X, epsilon), **SMOOTH)
    marks.line(ax, X, np.abs(X) + most, **BOUND)
    marks.center(ax, (x, psi(x, epsilon)), **style.TRIAL, clip_on=False)
    beyond = {"marker": "<" if u < 0 else ">"} if abs(u) > 3 else {}  # it waits at the edge
    marks.center(bound, (np.clip(u, -3, 3), ratio(u)), **style.TRIAL | beyond, clip_on=False)
    gap = epsilon * np.log1p(np.exp(-2 * abs(u)))  # subtracting |x| would lose a tiny gap
    text = f"Its bound is ε ln 2 = {number(most, 3)}, and the slope is {number(np.tanh(u), 3)}."
    return Caption(f"At x = {number(x)} the gap is {rounded(gap, 3)}.", text)
