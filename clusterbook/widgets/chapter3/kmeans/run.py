"""A run on all the data, of which only what is shown is kept, so that a million points fit."""

from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from clusterbook.figures import View
from clusterbook.k_means import Kind, iterate, plain_steps, quick_steps
from clusterbook.numerics import Array, Labels, Problem, as_numbers, long_work
from clusterbook.numerics.seeding import as_start
from clusterbook.partitions import own_costs

MOST_STEPS = 400  # a wrong step can wander for ever


class Snapshot(NamedTuple):
    """One step. `labels` and `changed` are of the points that are drawn; the rest, of all."""

    kind: Kind
    centers: Array
    objective: float
    sizes: Labels
    moved: int
    labels: Labels
    changed: Labels
    is_own: bool  # the student's function took it


class Fault(Exception):
    """What is wrong with the student's own step, in a sentence."""


@long_work("k-means")
def record(problem: Problem, centers: Any, labels: Any, step_a: Any, step_b: Any) -> Any:
    """The start (centres, labels), then each step; and the fault that ended the run, if any."""
    start, before = as_start(problem, centers if labels is None else None, labels)
    if step_a or step_b:
        own = own_steps(problem, len(start), step_a, step_b)
        run: Any = islice(iterate(problem, start, before, *own), MOST_STEPS)
    else:
        run = iterate(problem, start, before, *quick_steps(problem, start, watched=True))
    steps: list[Any] = [(centers, before)]
    drawn = View.sample(len(problem.points))
    try:
        for kind, after, z in run:
            moved = after != (-1 if before is None else before)
            of_all = own_costs(problem, after, z).sum(), np.bincount(after, minlength=len(z))
            shown = after[drawn], np.flatnonzero(moved[drawn])
            is_own = bool(step_a if kind == "A" else step_b)
            steps.append(Snapshot(kind, z, *of_all, moved.sum(), *shown, is_own))
            before = after
    except Fault as fault:
        return steps, str(fault)
    return steps, ""


def own_steps(problem: Problem, k: int, assign: Any, update: Any) -> tuple[Any, Any]:
    """`assign(data, centers)` and `update(data, labels)`, checked; None is the package's step."""
    m, n = problem.points.shape

    def result(name: str, step: Any, given: Any, shape: tuple[int, ...]) -> Array:
        try:
            got = step(problem.points.copy(), given.copy())
            values = None if got is None or got is ... else as_numbers(got, "its result")
        except Exception as error:
            raise Fault(f"Your {name} stopped with {type(error).__name__}: {error}") from None
        if values is None:
            raise Fault(f"Your {name} returned nothing: is it written, and does it end in return?")
        if values.squeeze().shape != np.empty(shape).squeeze().shape:
            raise Fault(f"Your {name} returned the shape {values.shape}, but {shape} is needed.")
        return values.reshape(shape)

    def step_a(centers: Array) -> Labels:
        labels = result("Step A", assign, centers, (m,))
        if not np.isin(labels, range(k)).all():
            raise Fault(f"Your Step A must return a label from 0 to {k - 1} for each point.")
        return labels.astype(np.intp)

    def step_b(labels: Labels) -> Array:
        return result("Step B", update, labels, (k, n))

    plain_a, plain_b = plain_steps(problem)
    return step_a if assign else plain_a, step_b if update else plain_b
