"""The sizes and centres that one covariance matrix allows."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panels, View, marks, stages, style
from clusterbook.numerics import Data, as_count, as_numbers, below, indexed, number
from clusterbook.topics.moments.family import Family, MomentFit
from clusterbook.topics.moments.third import explained, third_tensor

from ..live import Caption, Derived, Explorer, Slider

SHARES = np.linspace(10, 90, 33)  # in per cent
DATA: style.Look = {"color": "#b5b5b5", "marker": "o", "markersize": 4}
SECOND: style.Look = {"color": style.INK}
THIRD: style.Look = {"color": style.RED, "linestyle": "--"}


def moment_solutions(
    data: Data | None = None,
    k: int = 2,
    share: int = 50,
    split: int = 50,
    turn: int = 0,
    third: bool = False,
) -> Explorer:
    """Slide through the minimisers of objective (8), by default for the standardised penguins.

    π₁ has `share` per cent of the points. For k = 3, π₂ has `split` per cent of the rest, and
    `turn` is in degrees. With `third`, the fit to the third moments is drawn too.
    """
    if data is None:
        measured = np.column_stack(list(cb.data.columns("penguins").values())[2:])
        data = (measured - measured.mean(axis=0)) / measured.std(axis=0, ddof=1)
    data, k = as_numbers(data, "data"), as_count(k, "k", 2, 3)
    family = cb.moment_family(cb.Moments.of(data), k)
    if len(family.axes) < 2:
        raise ValueError("data must have at least two features, to be drawn in the plane")
    return Explorer(
        moment_solutions,
        alt="Centres that move with their sizes, beside a graph on which the fit stays level",
        share=Slider(share, "π₁, %", 10, 90 if k == 2 else 60),
        split=Slider(split, "π₂, % of rest", 25, 75) if k == 3 else split,
        turn=Slider(turn, "Turn", 0, 360, 5) if k == 3 else turn,
        data=data,
        k=k,
        third=bool(third),
        family=family,
        fit=Derived(member),
        curve=Derived(third_curve) if third else None,
    )


def member(family: Family, share: float, split: float, turn: float) -> MomentFit:
    if family.k == 2:
        return family.member([share, 100 - share])
    second = (100 - share) * split / 100
    return family.member([share, second, 100 - share - second], turn)


def third_curve(family: Family, split: float, turn: float) -> list[float]:
    """R² of the third moments, for each of the shares."""
    tensor, fits = third_tensor(family), (member(family, p, split, turn) for p in SHARES)
    return [explained(tensor, family.basis_of(fit.sizes, fit.gaps)) for fit in fits]


def stage(figure: Figure, data: np.ndarray, family: Family, third: bool) -> tuple[Axes, Axes]:
    entries = {"data, never seen by the fit": DATA, "fit to the covariance": SECOND}
    stages.legend(figure, entries | {"fit to third moments": THIRD} if third else entries)
    left, right = figure.subplots(1, 2, width_ratios=(5, 3))
    points = (data[View.sample(len(data))] - family.moments.mean) @ family.axes[:2].T
    # A centre with the share p is at most √((1 − p)/p) standard deviations from the mean.
    reach = np.sqrt(family.variances[:2]) * 3
    box = stages.box_around(np.vstack([points, reach, -reach]), 0.06, shape=1.75)
    stages.plane(left, box, "first principal axis", "second principal axis")
    marks.dots(left, points, **DATA)
    stages.graph(right, (5, 0, 95, 1.06), "share of π₁, %", "R²")
    marks.line(right, SHARES[[0, -1]], [family.r_squared] * 2, **SECOND)
    return left, right


def draw(axes: Panels, family: Family, fit: MomentFit, share: int, curve: list) -> Caption:
    left, right = axes
    places = fit.gaps @ family.axes[:2].T
    marks.segments(left, (0, 0), places, zorder=4)
    marks.dots(left, [(0, 0)], marker="P", zorder=5)
    for q, place in enumerate(places):
        width = 34 * np.sqrt(fit.sizes[q] / family.moments.count)  # area in proportion to size
        marks.center(left, place, **style.cluster_style(q), markersize=width)
        marks.label(left, place, indexed("π", q), offset=(0, width / 2 + 11))
    marks.dots(right, [(share, fit.r_squared)])
    text = f"R² is {number(fit.r_squared, 4)} for the covariance"
    if curve:
        score = explained(third_tensor(family), family.basis_of(fit.sizes, fit.gaps))
        marks.line(right, SHARES, curve, **THIRD)
        marks.dots(right, [(share, score)], style.RED)
        text += f" and {number(score, 4)} for the third moments"
    sizes = ", ".join(number(size, 1) for size in fit.sizes)
    heading = f"Sizes {sizes}: F = {number(fit.objective if below(fit.r_squared, 1) else 0)}."
    return Caption(heading, f"{text}. Larger clusters have larger markers; ✚ is the mean.")
