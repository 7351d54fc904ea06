"""The optimal partitions of the same data under LS and ℓ1 (Sections 3.2.3 and 3.3.3)."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Box, Figure, Panels, stages
from clusterbook.numerics import Array, Data, equal

from ..live import LS_OR_L1, Button, Caption, Derived, Explorer, Numbers, Points, Slider, inputs
from ..shared import clustered


def ls_against_l1(data: Data = (1, 2, 3, 4, 8, 9, 10, 11, 24), k: int = 2) -> Explorer:
    """Drag up to 12 numbers or points, and compare their two optimal partitions."""
    data = inputs.data_for_figure(data, 1, 2, most=12)
    parts: dict
    if data.ndim == 1:
        left, right = stages.span(data, 0.06)
        box = (left, -0.35, right + (right - left) / 2, 1.0)  # room for an outlier to run
        parts = {"data": Numbers(data, "data point"), "size": (860, 270)}
    else:
        middle = data.mean(axis=0)
        radius = np.hypot(*(data - middle).T).max()  # room to turn
        box = stages.box_around([middle - radius, middle + radius], 0.05, shape=1.2)
        parts = {"data": Points(data, "data point"), "turn": Button("Turn by 15°", turned)}
    return Explorer(
        ls_against_l1,
        alt="The same data twice, best clustered under least squares and under ℓ₁",
        k=Slider(k, "k", 1, min(4, len(data))),
        box=box,
        on_line=data.ndim == 1,
        optima=Derived(lambda data, k: [optimum(data, k, d) for d in LS_OR_L1.values()]),
        **parts,
    )


def optimum(data: Array, k: int, distance: str) -> cb.Partition:
    """Clusters are numbered by their first points, so that both panels colour them alike."""
    labels = cb.best_partition(data, k, distance).labels
    firsts = np.unique(labels, return_index=True)[1]
    return cb.partition(data, firsts.argsort().argsort()[labels], distance)


def turned(data: Array, box: Box) -> dict[str, Array]:
    cos, sin, middle = np.cos(np.pi / 12), np.sin(np.pi / 12), data.mean(axis=0)
    points = middle + (data - middle) @ [[cos, sin], [-sin, cos]]
    if (points < box[:2]).any() or (points > box[2:]).any():
        raise ValueError("a point would leave the picture, so first drag it nearer to the others")
    return {"data": points}


def stage(figure: Figure, box: Box, on_line: bool) -> tuple[Axes, ...]:
    axes = figure.subplots(2, sharex=True) if on_line else figure.subplots(1, 2)
    for ax, name in zip(axes, LS_OR_L1, strict=True):
        if on_line:
            stages.number_line(ax, box[::2], "", f"The {name} optimum", box[1::2])
        else:
            stages.plane(ax, box, title=f"The {name} optimum")
    return tuple(axes)


def draw(axes: Panels, data: Array, optima: list[cb.Partition]) -> Caption:
    for ax, p in zip(axes, optima, strict=True):
        clustered.joined(ax, p)
    F = [[cb.partition(data, p.labels, d).objective for d in LS_OR_L1.values()] for p in optima]
    rows = [(f"the {name} optimum", *costs) for name, costs in zip(LS_OR_L1, F, strict=True)]
    table = cb.Table(["", "its LS cost", "its ℓ₁ cost"], rows)
    if np.array_equal(optima[0].labels, optima[1].labels):
        return Caption("The two agree on the clusters.", "The large marks are the centres.", table)
    if any(map(equal, *F, strict=True)):
        return Caption("A tie.", "Under one distance, both partitions are optimal.", table)
    return Caption("The two disagree.", "Each partition wins under its own distance.", table)
