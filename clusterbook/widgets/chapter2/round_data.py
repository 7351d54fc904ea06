"""Data on the unit circle, one distance and the objective Φ (Figure 2.9)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panels, marks, stages, style
from clusterbook.numerics import Array, Data, Weights, as_number, as_weights, equal, number

from ..live import Angles, Caption, Derived, Explorer, Toggle, inputs
from ..shared import levels

FIVE = (0.4, 2.3, 2.9, 4.6, 5.2)
TURN, K = 2 * np.pi, cb.Circle()
TICKS, NAMES = np.linspace(0, TURN, 5), ["0", "π/2", "π", "3π/2", "2π"]
DIRECT: style.Look = {"color": style.PINK, "marker": "v"}
DIP: style.Look = {"color": style.BLUE, "marker": "o"}


def round_data(
    angles: Data = FIVE, weights: Weights = None, *, trial: float = 1.2, direct: bool = False
) -> Explorer:
    """Drag `angles` (radians) and a trial angle; `direct` adds what the optimiser DIRECT finds."""
    t = inputs.data_for_figure(angles, 1, fewest=1, most=500) % TURN
    return Explorer(
        round_data,
        alt="Points on a circle, the distance from the first, and the sum of all the distances",
        size=(860, 390),
        # DIRECT is too slow to follow a drag.
        angles=Angles(t, "angle", when=lambda: len(t) <= 20, then=lambda: {"direct": False}),
        trial=Angles(as_number(trial, "trial") % TURN, "trial angle", at=0.78),
        direct=Toggle(direct, "Run DIRECT on these data"),
        weights=as_weights(weights, angles),
        best=Derived(lambda angles, weights: cb.representative(angles, K, weights=weights)),
        reach=Derived(reach_of),
        found=Derived(found_by_direct),
    )


def found_by_direct(angles: Array, weights: Array, direct: bool) -> Array:
    return cb.direct_centers(angles, 1, K, weights=weights) if direct else np.empty(0)


def reach_of(angles: Array, weights: Array, best: float) -> float:
    """The share by which Φ swings about its average, rounded up to one of three."""
    swing = 1 - cb.objective(angles, best, K, weights=weights) / (np.pi * weights.sum() / 2)
    return 0.25 if swing < 0.25 else 0.5 if swing < 0.5 else 1


def stage(figure: Figure, weights: Array, reach: float, direct: bool) -> Axes:
    axes = figure.subplot_mosaic("ab;ac", width_ratios=[1, 1.35], height_ratios=[1, 2.6])
    ring, one, total = axes.values()
    keys = {"your τ": style.TRIAL, "circular median": style.MEDIAN, "local minimum": DIP}
    stages.legend(figure, keys | ({"DIRECT": DIRECT} if direct else {}))
    stages.plane(ring, (-1.6, -1.55, 1.6, 1.55)).set_axis_off()
    marks.circle(ring, (0, 0), 1)
    marks.names(ring, marks.polar(TICKS[:4], 1.2), NAMES[:4], np.zeros(2), style.GREY, 12)
    stages.graph(one, (-0.15, -0.3, TURN + 0.15, 3.6), ylabel="d(τ, t₁)").set_xticks(TICKS, [])
    one.set_yticks([0, np.pi], ["0", "π"])
    low, high = np.pi * weights.sum() / 2 * (1 + np.array([-1.15, 1.1]) * reach)
    stages.graph(total, (-0.15, low, TURN + 0.15, high), "τ", "Φ(τ)").set_xticks(TICKS, NAMES)
    return ring, one, total


def draw(
    axes: Panels, angles: Array, weights: Array, trial: float, best: float, found: Array
) -> Caption:
    def phi(tau: float) -> float:
        return cb.objective(angles, tau, K, weights=weights)

    ring, one, total = axes
    # Φ is straight between the data and the points opposite them.
    corners = np.unique(np.concatenate([angles, (angles + np.pi) % TURN, [0, TURN]]))
    heights = cb.objective_curve(angles, corners, K, weights=weights)
    marks.line(one, corners, cb.distance(angles[0], corners, K))
    marks.line(total, corners, heights, style.BLUE, linewidth=2.6)
    marks.dots(total, np.column_stack([corners, heights])[lowest_corners(heights)], **DIP)
    levels.weighted_dots(ring, marks.polar(angles), weights, alpha=0.75)
    marks.label(ring, marks.polar(angles[0], 1.17), "t₁", offset=(0, 0))
    marks.center(one, (trial, cb.distance(trial, angles[0], K)), **style.TRIAL, markersize=11)
    for tau, look in [(best, style.MEDIAN), *((x, DIRECT) for x in found), (trial, style.TRIAL)]:
        size = 9 if look is DIRECT else 15
        marks.segments(ring, (0, 0), marks.polar(tau), look["color"])
        marks.center(ring, marks.polar(tau, 0.78), **look, markersize=size)
        marks.center(total, (tau, phi(tau)), **look, markersize=size)
    text = f"The least Φ is {number(phi(best), 3)}, at the circular median {number(best, 3)}."
    for tau in found:
        text += f" DIRECT finds Φ = {number(phi(tau), 3)}."
    return Caption(f"At τ = {number(trial)}, Φ = {number(phi(trial), 3)}.", text)


def lowest_corners(heights: Array) -> np.ndarray:
    """The corners at the bottom of a valley, which may be flat. The last repeats the first."""
    slopes = np.sign(np.diff(heights)) * ~equal(heights[1:], heights[:-1], heights.max())
    sloping = np.flatnonzero(slopes)
    if not len(sloping):
        return np.zeros(len(heights), bool)
    following = sloping.searchsorted(np.arange(len(heights)))
    return (slopes[sloping[following - 1]] < 0) & (slopes[sloping[following % len(sloping)]] > 0)
