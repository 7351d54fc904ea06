"""k-means++, one centre at a time."""

import numpy as np

import clusterbook as cb
from clusterbook.distances import as_problem
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, indexed
from clusterbook.numerics.seeding import spread_out

from ..live import Caption, Derived, Explorer, Slider
from ..shared.levels import weighted_dots

POINTS = cb.data.blobs()[::6]
GROUPS = np.split(np.arange(len(POINTS)), 5)


def seeding(seed: int = 0, step: int = 0) -> Explorer:
    """Draw five starting centres by k-means++, and see each point's chance of being the next."""
    return Explorer(
        seeding,
        alt="Five groups of discs, large where they are far from the centres drawn so far",
        seed=Slider(seed, "Seed", 0, 30),
        steps=Derived(starts),
        step=step,
    )


def starts(seed: int) -> list[Array]:
    centers = spread_out(as_problem(POINTS, "ls", None), 5, np.random.default_rng(seed), tries=1)
    return [centers[:j] for j in range(6)]


def stage(figure: Figure) -> Axes:
    return stages.plane(figure.subplots(), stages.box_around(POINTS, 0.12, shape=2.3))


def draw(ax: Panel, steps: list[Array], step: int) -> Caption:
    costs = np.ones(len(POINTS))
    if step:
        costs = np.min([cb.distance(center, POINTS) for center in steps[step]], axis=0)
    chances = costs / costs.sum()
    weighted_dots(ax, POINTS, chances, 18, color=style.GREY, alpha=0.6)
    for j, center in enumerate(steps[step]):
        marks.center(ax, center, **style.cluster_style(j))
        marks.label(ax, center, indexed("c", j), offset=(0, 20))
    if step == len(GROUPS):
        found = sum((costs[rows] == 0).any() for rows in GROUPS)
        return Caption("The start is complete.", f"{found} of the 5 groups have a centre.")
    for rows in GROUPS:
        share = f"{chances[rows].sum():.0%}"
        marks.label(ax, POINTS[rows].mean(axis=0), share, style.RED, (0, -56), 17)
    words = "A disc's area shows the chance of its point, and the numbers add these up by group."
    return Caption(f"Where will {indexed('c', step)} be?", words, hint="Press Next to draw it.")
