"""A Bregman divergence as the gap between a curve and its tangent (Figure 2.3)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, number

from ..live import Caption, Choice, Explorer, Numbers

NAMES = {"ls": "x²", "itakura-saito": "−ln x", "kl": "x ln x"}
PHI: dict = {"ls": np.square, "itakura-saito": lambda x: -np.log(x), "kl": lambda x: x * np.log(x)}
GAP: style.Look = {"color": style.RED, "linewidth": 5, "solid_capstyle": "butt"}


def tangent(x: float = 3, y: float = 1, distance: str = "kl") -> Explorer:
    """Drag the tangent point y and the point x at which the gap is measured."""
    cb.distance(x, y, distance)  # refuses what is outside the domain
    ends = min(0.5, x, y), max(4, x, y)
    curves = {name: d for d, name in NAMES.items() if ends[0] > 0 or d == "ls"}
    return Explorer(
        tangent,
        alt="A convex curve, its tangent at y, and the gap between them at x",
        x=Numbers(x, "x", at=lambda x, distance: PHI[distance](x), snap=0.05, limits=ends),
        y=Numbers(y, "y", at=lambda y, distance: PHI[distance](y), snap=0.05, limits=ends),
        distance=Choice(distance, "φ(x) =", curves),
        ends=ends,
    )


def under(x: Array, y: float, distance: str) -> Array:
    """The tangent at y, read off at each x: the curve less the gap."""
    return PHI[distance](x) - cb.objective_curve([y], x, distance)


def stage(figure: Figure, distance: str, ends: tuple[float, float]) -> Axes:
    curve = {f"φ(x) = {NAMES[distance]}": {"color": style.INK}}
    stages.legend(figure, {**curve, "tangent at y": {"color": style.BLUE}, "d(x, y)": GAP})
    x = np.linspace(ends[0] - 0.6 * abs(ends[0]), 1.07 * ends[1], 300)
    # The deepest gaps are those from one end to the other.
    heights = [PHI[distance](x), *(under(np.array(ends), y, distance) for y in ends)]
    bottom, top = stages.span(np.concatenate(heights), 0.06)
    ax = stages.graph(figure.subplots(), (x[0], bottom, x[-1], top))
    marks.line(ax, x, heights[0], linewidth=2.5)
    return ax


def draw(ax: Panel, x: float, y: float, distance: str) -> Caption:
    phi, across = PHI[distance], np.array(ax.box[::2])
    there, back = cb.distance(x, y, distance), cb.distance(y, x, distance)
    marks.line(ax, across, under(across, y, distance), style.BLUE)
    marks.segments(ax, (x, phi(x) - there), (x, phi(x)), **GAP)
    for name, at, look in [("x", x, style.TRIAL), ("y", y, style.cluster_style(0))]:
        marks.center(ax, (at, phi(at)), **look, markersize=12)
        marks.label(ax, (at, phi(at)), name, offset=(0, 24), size=16)
    text = f"With the two swapped, d({number(y)}, {number(x)}) = {number(back, 3)}."
    return Caption(f"d({number(x)}, {number(y)}) = {number(there, 3)}.", text)
