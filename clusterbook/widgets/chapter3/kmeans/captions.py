"""What a step of k-means did, in words and in the book's table."""

from typing import Any

import numpy as np

import clusterbook as cb
from clusterbook.book.iterations import iteration_rows, row_ends
from clusterbook.figures import View
from clusterbook.k_means import Step
from clusterbook.numerics import below, indexed, number, numbered, point
from clusterbook.partitions import closest
from clusterbook.widgets.live import Caption

from .quiz import QUESTIONS
from .run import Snapshot

FEW = 100  # of so few points, each can be spoken of


def caption(problem: Any, run: Any, step: int, guessing: Any, best: Any, view: View) -> Caption:
    """All that is said under the picture."""
    steps, fault = run
    done, hint = steps[1 : step + 1], ""
    if fault:
        return Caption("The run cannot go on.", fault)
    if done:
        rival = None if guessing else best
        heading, text = describe(done, step == len(steps) - 1, problem, rival)
    elif steps[1].kind == "A":
        heading, text = "The start.", "No point has a cluster yet."
        hint = "Drag the ringed centres, or press Next." if view.features <= 2 else "Press Next."
    else:
        heading, text = "The start is a partition.", "It has no centres yet, so Step B comes first."
    if guessing:
        text = f"{text} {guessing.verdict()}".strip()
        hint = QUESTIONS.get(guessing.asked(step + 1), hint)
    table = iteration_table(done, problem) if done else None
    return Caption(heading, f"{text} {view.note(len(problem.points))}".strip(), table, hint)


def describe(done: list[Snapshot], is_last: bool, problem: Any, best: Any) -> tuple[str, str]:
    """A heading and a few sentences about the last of the steps done."""
    step, cost = done[-1], change([s.objective for s in done[-2:]])
    if step.kind == "B":
        if is_last:  # a right run ends with a Step A
            cost += " This run goes round in a circle or wanders, so it is cut off here."
        where = "where your step puts it" if step.is_own else "to the best place for its cluster"
        return "Step B: update.", f"Each centre goes {where}. {cost}"
    if step.kind == "reseat":
        rescued = indexed("c", np.argmax(step.sizes > done[-2].sizes))
        return "A rescue.", f"{rescued} had no points, so it jumps to the costliest point. {cost}"
    oddity = astray_or_tied(step, problem) if step.is_own or len(step.labels) <= FEW else ""
    if is_last and not step.moved:
        return "Step A changes nothing: k-means stops.", oddity + ending(step, best)
    if len(done) > 1:
        what = f"{points(step.moved)} changed cluster."
    else:
        whose = "the centre that you choose" if step.is_own else "its nearest centre"
        what = f"Each point joins {whose}."
    empty = "".join(f"{indexed('c', j)} wins no point. " for j in np.flatnonzero(step.sizes == 0))
    return "Step A: assign.", f"{what} {oddity}{empty}{cost}"


def points(count: int) -> str:
    return "1 point" if count == 1 else f"{count:,} points"


def change(values: list[float]) -> str:
    old, new = number(values[0]), number(values[-1])
    if len(values) == 1:
        return f"The objective is {new}."
    if old == new:
        return f"The objective stays {f'at about {new}' if '.' in new else new}."
    verb = "falls" if values[1] < values[0] else "RISES, which no right step allows,"
    return f"The objective {verb} from {old} to {new}."


def astray_or_tied(step: Snapshot, problem: Any) -> str:
    """The drawn points that are not with a nearest centre, or else the first one on a border."""
    a = problem.points[View.sample(len(problem.points))]
    near = closest(problem.distance, step.centers, a)
    if astray := np.count_nonzero(~near[step.labels, np.arange(len(step.labels))]):
        return f"This is not Step A: another centre is nearer for {points(int(astray))}. "
    for i in np.flatnonzero((near.sum(axis=0) > 1) & (near.argmax(axis=0) == step.labels)):
        names = " and ".join(indexed("c", j) for j in np.flatnonzero(near[:, i]))
        return f"A tie: {point(a[i])} is equally near to {names}, and goes to the first. "
    return ""


def ending(step: Snapshot, best: Any) -> str:
    result, rival = f"ℱ = {number(step.objective)}", best(len(step.sizes)) if best else None
    if rival is None or below(step.objective, rival.objective):
        return f"{result}."
    if below(rival.objective, step.objective):
        return f"{result}, yet a partition with ℱ = {number(rival.objective)} exists."
    return f"{result}, {'which is optimal' if rival.proved else 'and a search finds no better'}."


def iteration_table(done: list[Snapshot], problem: Any) -> cb.Table:
    """The book's table so far. Where the clusters would not fit, their sizes stand for them."""
    k, n = done[0].centers.shape
    rows: list[list[str]] = []
    if n == 1 and len(problem.points) <= 12:
        partitions = [cb.Partition.of(problem, s.labels, s.centers) for s in done]
        steps = [Step(s.kind, p, s.changed) for s, p in zip(done, partitions, strict=True)]
        header, rows = iteration_rows(steps)
        return cb.Table(header, rows, mark=len(rows) - 1)
    shown = k if k <= 4 and k * n <= 6 else 0  # the centres that there is room for
    for t, s in enumerate(row_ends(done)):
        results = [*map(point, s.centers[:shown]), number(s.objective)]
        is_complete = s.kind == "B" or not s.moved
        rows.append([str(t), *map(str, s.sizes), *(x if is_complete else "" for x in results)])
    sizes = [f"|{name}|" for name in numbered("π", k)]
    return cb.Table(["iteration", *sizes, *numbered("c", shown), "ℱ"], rows, mark=len(rows) - 1)
