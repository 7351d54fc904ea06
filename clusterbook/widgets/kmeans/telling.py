"""What a step of k-means did, in words and in the book's table."""

from typing import Any

import numpy as np

from ...book.iterations import iteration_rows
from ...k_means import Step
from ...notation import Table, number, point, subscript
from ...partitions import Partition, closest


def tell(done: list[Step], count: int, from_labels: bool, best: Any) -> tuple[str, str]:
    """A heading and a few sentences about the last of the steps done."""
    if not done:
        if from_labels:
            return "The start is a partition.", "It has no centres yet, so Step B comes first."
        return "The start.", "No point has a cluster yet. Drag the ringed centres, or press Next."
    step, p = done[-1], done[-1].partition
    cost = change(done[-2].partition if len(done) > 1 else None, p)
    if step.kind == "B":
        return "Step B: update.", f"Each centre goes to the best place for its cluster. {cost}"
    if step.kind == "reseat":
        name = f"c{subscript(p.labels[step.changed[0]] + 1)}"
        return "A rescue.", f"{name} had no points, so it jumps to the costliest point. {cost}"
    if len(done) == count and not len(step.changed):
        return "Step A changes nothing: k-means stops.", f"{ties(p)}{ending(p, best)}"
    moved = f"{len(step.changed):,} point{'s' * (len(step.changed) != 1)} changed cluster."
    what = moved if len(done) > 1 else "Each point joins its nearest centre."
    empty = [f"c{subscript(j + 1)} wins no point. " for j, i in enumerate(p.members) if not len(i)]
    return "Step A: assign.", f"{what} {ties(p)}{''.join(empty)}{cost}"


def change(before: Partition | None, after: Partition) -> str:
    new = number(after.objective)
    if before is None:
        return f"The objective is {new}."
    if (old := number(before.objective)) == new:
        return (
            f"The objective stays at about {new}." if "." in new else f"The objective stays {new}."
        )
    verb = "falls" if after.objective < before.objective else "RISES, which no right step allows,"
    return f"The objective {verb} from {old} to {new}."


def ties(p: Partition) -> str:
    """The first point on a border, if the data are few enough for one to matter."""
    points, centers = p.problem.points, p.centers.reshape(len(p.centers), -1)
    if len(points) > 100:
        return ""
    near = closest(p.problem.distance, centers, points)
    for i in np.flatnonzero((near.sum(axis=0) > 1) & (near.argmax(axis=0) == p.labels))[:1]:
        names = " and ".join(f"c{subscript(j + 1)}" for j in np.flatnonzero(near[:, i]))
        return f"A tie: {point(points[i])} is equally near to {names}, and goes to the first. "
    return ""


def ending(p: Partition, best: Any) -> str:
    result, rival = f"ℱ = {number(p.objective)}", best() if best else None
    if rival is not None and rival.objective < p.objective * (1 - 1e-9):
        return f"{result}, yet a partition with ℱ = {number(rival.objective)} exists."
    if rival is None:
        return f"{result}."
    return f"{result}, {'which is optimal' if rival.proved else 'and a search finds no better'}."


def iteration_table(done: list[Step]) -> Table | None:
    """The book's table so far; where it would not fit, only sizes and the objective."""
    if not done:
        return None
    points, k = done[0].partition.problem.points, len(done[0].partition.centers)
    small = points.shape[1] == 1 and len(points) <= 12
    header, rows = iteration_rows(done, 0, most=12 if small else 0)
    if not small:
        header[1 : k + 1] = [f"|{name}|" for name in header[1 : k + 1]]
        rows = [[cell.removesuffix(" points").replace("{}", "0") for cell in row] for row in rows]
    if k > 4 or points.shape[1] * k > 6:
        header, *rows = [[*row[: k + 1], row[-1]] for row in [header, *rows]]
    return Table(header, rows, mark=len(rows) - 1)
