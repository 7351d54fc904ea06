"""Inclusion and exclusion, a term at a time (Lemma 3.3, Figure 3.1)."""

from itertools import combinations

import numpy as np

from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, indexed, number

from ..live import Caption, Explorer, Points, inputs

BOX = (-7.2, -3.3, 7.2, 2.9)
MIDDLES, RADIUS = np.array([(-1, 0.6), (1, 0.6), (0, -1.1)]), 2
SIXTEEN = (
    (-0.4, 0.3), (0.4, 0.3), (0, -0.4), (0, 1.6), (-1.4, -0.7), (1.05, -0.98), (1.45, -0.45),
    (-2.3, 0.8), (-1.6, 1.8), (2, 1.4), (-0.6, -2.2), (0.6, -2.2),
    (-5, 1), (-4, -1.8), (4.3, -1.5), (5, 0.8),
)  # fmt: skip
# A term names the sets that it intersects; the first, with none, is all of X.
TERMS = [sets for size in range(4) for sets in combinations(range(3), size)]


def venn_count(elements: Data = SIXTEEN, step: int = 0) -> Explorer:
    """Count the elements outside three circles by adding and subtracting whole sets."""
    return Explorer(
        venn_count,
        still_step=1,
        alt="Three overlapping circles, and elements that show how often they have been counted",
        elements=Points(inputs.data_for_figure(elements, 2, fewest=1, most=100), "element"),
        steps=TERMS,
        step=step,
    )


def stage(figure: Figure) -> Axes:
    ax = stages.plane(figure.subplots(), BOX)
    ax.set(xticks=[], yticks=[])
    ax.spines[:].set_visible(True)
    marks.label(ax, (-6.7, 2.4), "X", offset=(0, 0), size=18)
    names_at = [(-3.1, 2.1), (3.1, 2.1), (2.1, -2.6)]
    for i, color in enumerate([style.RED, style.BLUE, style.GREEN]):
        marks.circle(ax, MIDDLES[i], RADIUS, color, linewidth=3)
        marks.label(ax, names_at[i], indexed("X", i), color, offset=(0, 0), size=18)
    return ax


def draw(ax: Panel, elements: Array, step: int) -> Caption:
    inside = np.linalg.norm(elements[:, None] - MIDDLES, axis=2) <= RADIUS
    terms = np.array([(-1) ** len(sets) * inside[:, list(sets)].all(axis=1) for sets in TERMS])
    counts, sizes = terms[: step + 1].sum(axis=0), np.abs(terms).sum(axis=1)
    marks.rings(ax, elements, markerfacecolor=style.WHITE, markersize=22, markeredgewidth=1)
    marks.dots(ax, elements[terms[step] != 0], style.ORANGE, markersize=21, alpha=0.6, zorder=5)
    for at, count in zip(elements, counts, strict=True):
        marks.label(ax, at, number(count), offset=(0, 0), size=13)

    signed = [f"{'−' if len(TERMS[t]) % 2 else '+'} {sizes[t]}" for t in range(1, step + 1)]
    total = f"{sizes[0]} {' '.join(signed)} = {number(counts.sum())}" if step else sizes[0]
    name = " ∩ ".join(indexed("X", i) for i in TERMS[step]) or "X"
    text = "This term's elements are shaded. Each element shows how often it is counted so far."
    if step == len(TERMS) - 1:
        text = "Now every element in a circle counts 0 times, and every other exactly once."
    return Caption(f"{'Subtract' if len(TERMS[step]) % 2 else 'Add'} |{name}|: {total}.", text)
