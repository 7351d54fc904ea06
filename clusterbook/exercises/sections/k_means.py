"""Section 3.1.2."""

import numpy as np

import clusterbook as cb

from ...numerics import Array, equal, number
from .. import Wrong, add_check, exercise, judge_function, read_partition, trials
from ..judges import judge_cost, same_clusters
from ..programs import close

EIGHT = cb.book.example("3.12")
START = EIGHT.labels[0]


@exercise("3.12")
def l1_run(answer: object) -> str:
    given = read_partition(answer, EIGHT.data, 3, "l1")
    stop = cb.kmeans(EIGHT.data, labels=START, distance="l1")
    best = cb.best_partition(EIGHT.data, 3, "l1")
    at_stop, least = number(stop.objective), number(best.objective)
    if same_clusters(given, stop):
        more = f"another partition costs {least}. Can you find it? This check accepts it too."
        return f"k-means stops here, at ℱ = {at_stop}. It is not the optimum, though: {more}"
    if equal(given.objective, best.objective):
        start = "From the given start, with each median at the middle of its interval"
        missed = f"k-means misses it and stops at ℱ = {at_stop}"
        return f"This is the ℓ₁ optimum, ℱ = {least}. {start}, {missed}."
    if same_clusters(given, cb.partition(EIGHT.data, START)):
        raise Wrong("that is the start. Find its medians, then see whether any point moves.")
    raise Wrong(f"this costs {number(given.objective)}; the run ends at a cheaper partition.")


first, hint = cb.partition(EIGHT.data, START, "l1"), "Add up |median − a| in each cluster."
praise = "Any point of a median interval gives this same cost."
add_check("3.12a", judge_cost, first, hint=hint, praise=praise)


@exercise("better-start")
def better_start(answer: object) -> str:
    data = cb.book.example("3.11").data
    start, best = read_partition(answer, data, 3), cb.best_partition(data, 3)
    if same_clusters(start, best):
        raise Wrong("that is the optimum itself. Find a start that k-means has to improve.")
    end = cb.kmeans(data, labels=start.labels)
    if not equal(end.objective, best.objective):
        raise Wrong(f"from there k-means stops at ℱ = {number(end.objective)}.")
    return f"From there k-means reaches the optimum, ℱ = {number(end.objective)}."


def is_array(got: object, expected: Array, *arguments: Array) -> bool:
    """The right values, in a form that the other step can use."""
    if not close(got, expected):
        return False
    if not isinstance(got, np.ndarray):
        raise Wrong("the values are right, but the other step needs a numpy array: np.array(…).")
    if expected.dtype.kind == "i" and got.dtype.kind not in "iu":
        raise Wrong("the values are right, but Step B needs labels of type int: .astype(int).")
    return True


def step_b(data: Array, labels: Array) -> Array:
    return cb.partition(data, labels).centers


def loop(data: Array, centers: Array) -> Array:
    return cb.kmeans(data, centers).centers


runs, labelled = trials("data, centers"), trials("data, labels")
add_check("step_a", judge_function, cb.assign, "data, centers", runs, is_array)
add_check("step_b", judge_function, step_b, "data, labels", labelled, is_array)
add_check("kmeans_loop", judge_function, loop, "data, centers", runs)
