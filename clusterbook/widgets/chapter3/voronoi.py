"""Voronoi diagrams under ℓ2, ℓ1 and ℓ∞, with their ties (Figure 3.2, Exercise 3.7)."""

import numpy as np

import clusterbook as cb
from clusterbook.distances import NAMED
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, Labels, indexed, numbered, point
from clusterbook.partitions import closest
from clusterbook.topics.voronoi import borders, owners, tiles

from ..live import Caption, Choice, Explorer, Points, inputs
from ..shared import diagrams

SIX = ((3, 3), (8, 7), (11, 2), (16, 6), (21, 3), (23, 8))
TRIANGLES = tiles(diagrams.WIDTH, diagrams.HEIGHT)
BALL: style.Look = {"color": style.RED, "linestyle": "--"}
TIE: style.Look = {"color": style.GREY, "alpha": 0.55}


def voronoi(centers: Data = SIX, distance: str = "l2", probe: Data = (13, 7)) -> Explorer:
    """Drag, add and remove centres; the `probe` is a point that looks for its nearest one.

    Centres have whole coordinates, from (0, 0) to (26, 10), so that exact ties are easy to make.
    """
    return Explorer(
        voronoi,
        alt="The plane divided into the regions that are nearest to each centre; ties are grey",
        click=diagrams.add_center,
        centers=diagrams.Centers(centers, "centre", snap=1, removable=True),
        probe=Points(inputs.two_numbers(probe, "probe"), "probe", snap=0.5),
        distance=Choice(distance, "Distance", {"ℓ₂": "l2", "ℓ₁": "l1", "ℓ∞": "linf"}),
    )


def stage(figure: Figure, distance: str) -> Axes:
    keys = {"probe": style.TRIAL, "as far from the probe as its nearest centre": BALL}
    tie = {} if distance == "l2" else {"tied area": {**TIE, "marker": "s"}}
    stages.legend(figure, keys | {"border": {"color": style.INK}} | tie)
    return diagrams.board(figure.subplots())


def draw_tiles(ax: Panel, owner: Labels) -> None:
    """Tint each tile like its nearest centre, whose bit is set in `owner`; ties are grey."""
    for bits in np.unique(owner).tolist():
        own = {"color": style.cluster_style(bits.bit_length() - 1)["color"], "alpha": marks.TINT}
        marks.area(ax, TRIANGLES[owner == bits], **(TIE if bits.bit_count() > 1 else own))
    edges = borders(TRIANGLES, owner)
    marks.segments(ax, edges[:, 0], edges[:, 1], style.INK, linewidth=2, solid_capstyle="round")


def draw(ax: Panel, centers: Array, probe: Array, distance: str) -> Caption:
    d, tied = NAMED[distance], 0.0
    if distance == "l2":
        diagrams.polygons(ax, centers)
    else:
        owner = owners(TRIANGLES, centers, d)
        draw_tiles(ax, owner)
        tied = np.mean(owner & (owner - 1) > 0)  # more than one bit is set
    gaps = d.between(probe, centers)
    ball = probe + gaps.min() * marks.ROUND / d.between(np.zeros(2), marks.ROUND)[:, None]
    marks.line(ax, ball[:, 0], ball[:, 1], **BALL)
    diagrams.named_centers(ax, centers)
    marks.center(ax, probe, **style.TRIAL, markersize=13, zorder=7, clip_on=False)

    winners = [indexed("c", j) for j in np.flatnonzero(closest(d, centers, probe[None])).tolist()]
    relation = "is nearest to" if len(winners) == 1 else "is tied between"
    text = f"Ties fill {tied:.1%} of the picture." if tied else ""
    if len(np.unique(centers, axis=0)) < len(centers):
        text = "Centres at one place tie wherever they are nearest."
    table = cb.Table(["", *numbered("c", len(centers))], [["distance", *gaps]])
    return Caption(f"{point(probe)} {relation} {' and '.join(winners)}.", text, table)
