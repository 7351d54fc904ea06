"""Sections 3.3.1 to 3.3.3."""

import numpy as np

import clusterbook as cb

from ...numerics import below, equal, number
from .. import Wrong, add_check, exercise, judge_function, read_partition, trials
from ..answers import plain
from ..judges import NumberCheck, judge_choice, judge_cost, judge_optimal, judge_trap, same_clusters

FOUR, EIGHT, TWELVE = (cb.book.example(number).data for number in ("3.28", "3.32", "3.33"))
SIX = [(0, 0), (0, 3), (2, 6), (3, 0), (5, 5), (6, 2)]
RECTANGLE = [(0, 0), (4, 0), (0, 3), (4, 3)]
BY_COORDINATE = "In each cluster, add the cost of the x's and the cost of the y's."
DRAFT = [0, 1, 0, 1]  # the labels of the partition that Exercise 3.34 calls optimal


def rivals(distance: str) -> list[cb.Partition]:
    """The two partitions of Exercise 3.33."""
    return [cb.partition(TWELVE, labels, distance) for labels in cb.book.example("3.33").labels]


def of_twelve(answer: object, distance: str) -> cb.Partition:
    """A 3-partition of the twelve points, from its clusters or from labels as the figure has."""
    labels = None if isinstance(answer, cb.Partition) else plain(answer)
    if not (isinstance(labels, list) and all(isinstance(j, float) for j in labels)):
        return read_partition(answer, TWELVE, 3, distance)
    if len(labels) != len(TWELVE) or len(set(labels)) != 3:
        raise Wrong("give each of the twelve points a label, and use three different labels.")
    return cb.partition(TWELVE, np.unique(labels, return_inverse=True)[1], distance)


praise = "The border is slanted: no cut by x alone or by y alone finds these clusters."
add_check("slanted-cut", judge_optimal, SIX, 2, praise=praise)


add_check("rectangle-trap", judge_trap, RECTANGLE)


cost = cb.partition([(0, 0), (5, 0), (0, 12)], [0, 0, 0]).objective
check = NumberCheck("pairs-formula", cost, "Three points make three pairs.")
check.slip(3 * cost, "divide by the number of points.")
check.slip(2 * cost, "count each pair only once.")
check.slip((5 + 12 + 13) / 3, "square the distances.")
check.praise = "Only distances enter, so moving or turning the data cannot change an LS objective."


praise = f"So Π₁ is not only better than Π₂: it is the best of all {cb.stirling(len(EIGHT), 2)}."
add_check("3.32", judge_optimal, EIGHT, 2, praise=praise)


@exercise("3.33")
def better_of_two(answer: object) -> str:
    if isinstance(answer, int) or (isinstance(answer, str) and "," not in answer):
        raise Wrong("give the partition itself: rivals[0] for Π₁, or rivals[1] for Π₂.")
    given, known = of_twelve(answer, "ls"), rivals("ls")
    if not any(same_clusters(given, p) for p in known):
        raise Wrong("that is neither Π₁ nor Π₂. Point number i is twelve[i - 1].")
    if below(min(p.objective for p in known), given.objective):
        raise Wrong("the other one costs less.")
    return f"It has the smaller ℱ, and so the larger 𝒢, {number(given.dual)}."


hint = "Each cluster adds its squared distances from its centroid."
praise = "The two differ only in where a⁷ goes."
add_check("3.33a", judge_cost, *rivals("ls"), hint=hint, praise=praise)


least = cb.best_partition(TWELVE, 3).objective
praise = f"None of the {cb.stirling(12, 3):,} partitions costs less than {number(least)}."
others = {"yes": "compare with cb.best_partition(twelve, 3)."}
add_check("3.33b", judge_choice, "no", others, praise=praise)


labelled = trials("data, labels")
add_check("dual", judge_function, lambda a, j: cb.partition(a, j).dual, "data, labels", labelled)


@exercise("3.34")
def l1_optimum(answer: object) -> str:
    if same_clusters(read_partition(answer, FOUR, 2), cb.partition(FOUR, DRAFT)):
        raise Wrong("the two diagonal pairs are the worst of the seven partitions.")
    return f"It costs {judge_optimal(answer, FOUR, 2, 'l1')}, and is the LS optimum as well."


best, printed = cb.best_partition(FOUR, 2, "l1"), cb.partition(FOUR, DRAFT, "l1").objective
slips = {"that is the cost of the diagonal pairs; every other partition costs less.": printed}
praise = "Each coordinate is a problem on a line."
add_check("3.34a", judge_cost, best, hint=BY_COORDINATE, slips=slips, praise=praise)


praise = "A tie: least squares preferred Π₁, but ℓ₁ cannot tell the two apart."
add_check("3.35", judge_cost, *rivals("l1"), hint=BY_COORDINATE, praise=praise)


@exercise("3.35a")
def beat_them_both(answer: object) -> str:
    cost = of_twelve(answer, "l1").objective
    if not below(cost, min(p.objective for p in rivals("l1"))):
        raise Wrong(f"this costs {number(cost)}, which is no less than Π₁ and Π₂.")
    if equal(cost, cb.best_partition(TWELVE, 3, "l1").objective):
        return f"It costs {number(cost)}, and that is the ℓ₁ optimum."
    return f"It costs {number(cost)}. A still cheaper one exists: can you find it?"
