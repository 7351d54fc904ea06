"""Judges that many exercises share. Each returns if the answer is right, or raises Wrong."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

import clusterbook as cb

from ..distances import LeastSquares
from ..numerics import below, equal, number
from .answers import in_order, read_numbers, read_partition
from .verdicts import JUDGES, Wrong, register

CENTERS = {"ls": "the mean", "l1": "the median", "l2": "the geometric median"}


def agrees(given: Any, expected: Any, places: int = 2) -> bool:
    """Whether `given` is `expected`, to so many decimals or more."""
    return not np.any(below(0.5 * 10.0**-places, np.abs(np.subtract(given, expected)), scale=1))


def judge_numbers(
    answer: Any,
    expected: Any,
    places: int = 2,
    slips: Mapping[str, Any] | None = None,
    hint: str = "",
    *,
    any_order: bool = False,
    names: Sequence[str] = "xyz",
) -> bool:
    """A number, point or list. `slips` maps feedback to the wrong value that earns it.

    With `places=0` the answer is a count, and must be exact. `names` order a dict's entries.
    """
    expected = np.asarray(expected, dtype=float)
    given = read_numbers(in_order(answer, names), expected.shape, near=expected)
    any_order = given.ndim > 0 and (any_order or isinstance(answer, set | frozenset))

    def matches(value: Any) -> bool:
        ordered = _matched(given, value) if any_order else given
        return agrees(ordered, value, places or 6)

    if matches(expected):
        return True
    for feedback, value in (slips or {}).items():
        if np.shape(value) == given.shape and matches(value):
            raise Wrong(feedback)
    if any_order:  # entries are then counted as the reader wrote them
        expected = _matched(expected, given)
    _refuse_if_close(given, expected, places)
    places = places or 6
    if not given.ndim:
        side = "large" if given > expected else "small"
        raise Wrong(f"{number(float(given), 4)} is too {side}. {hint}".strip())
    if agrees(_matched(given, expected), expected, places):
        raise Wrong("the values are there, but in another order than was asked for.")
    off = [str(i + 1) for i in range(len(given)) if not agrees(given[i], expected[i], places)]
    which = f"entry {off[0]} is" if len(off) == 1 else f"entries {', '.join(off)} are"
    raise Wrong(f"{which} off. {hint}".strip())


class NumberCheck:
    """The commonest check, of fixed numbers. It registers itself.

    The options are those of `judge_numbers`.
    """

    def __init__(self, key: str, expected: Any, hint: str = "", **options: Any) -> None:
        self.expected, self.hint, self.options, self.praise = expected, hint, options, ""
        self.slips: dict[str, Any] = {}
        register(JUDGES, key, self)

    def slip(self, value: Any, feedback: str) -> None:
        """Say this to a reader who gives that wrong value."""
        self.slips[feedback] = value

    def __call__(self, answer: Any) -> str:
        judge_numbers(answer, self.expected, slips=self.slips, hint=self.hint, **self.options)
        return self.praise


def _refuse_if_close(given: Any, expected: Any, places: int) -> None:
    rounded = any(np.allclose(given, np.round(expected, p)) for p in range(1, places))
    if places and (rounded or agrees(given, expected, places - 1)):
        decimals = "one decimal" if places == 1 else f"{places} decimals"
        raise Wrong(f"very close. Round only at the end, and give {decimals}.")


def _matched(given: Any, expected: Any) -> Any:
    """The entries of `given`, each beside the expected one that it is nearest to."""
    left, ordered = list(given), []
    for target in expected:
        ordered.append(left.pop(int(np.argmin([np.abs(x - target).max() for x in left]))))
    return np.array(ordered)


def judge_choice(answer: Any, right: str, others: Mapping[str, str]) -> bool:
    """One of a few words; `others` maps each wrong one to its feedback."""
    if _word(answer) == _word(right):
        return True
    feedback = {_word(other): why for other, why in others.items()}
    choices = ", ".join(map(repr, sorted([right, *others])))
    raise Wrong(feedback.get(_word(answer), f"answer with one of {choices}."))


def _word(answer: Any) -> str:
    word = str(answer).strip(" \n.!()[]{},'\"").lower()
    return {"true": "yes", "false": "no", "y": "yes", "n": "no"}.get(word, word)


def judge_representative(answer: Any, data: Any, distance: Any, weights: Any = None) -> str:
    """Any best representative: every point of a median set is right. Returns the least F."""
    best = cb.representative(data, distance, weights=weights)
    given = read_numbers(answer, np.shape(best), near=best)
    cost, least = (cb.objective(data, c, distance, weights=weights) for c in (given, best))
    if agrees(given, best) or equal(cost, least):
        return number(least)
    _refuse_if_close(given, best, 2)
    if weights is not None and agrees(given, cb.representative(data, distance)):
        raise Wrong("that would be right if all weights were equal, but they are not.")
    if weights is not None and distance == "ls" and agrees(given, best * np.mean(weights)):
        raise Wrong("divide by the total weight (the sum of the weights), not by the count.")
    names = CENTERS | ({"ls": "the centroid (the mean)"} if given.ndim else {})
    for other, name in names.items():
        if agrees(given, cb.representative(data, other, weights=weights)):
            if isinstance(distance, cb.Circle):
                raise Wrong(f"that is {name} on a line. On the clock, 23 and 1 are 2 hours apart.")
            raise Wrong(f"that is {name}, and this distance wants {names[distance]}.")
    if isinstance(distance, cb.Circle):
        raise Wrong(f"there Φ = {number(cost)}, and another hour does better. Try each datum.")
    raise Wrong(f"there the distances add up to {number(cost, 3)}, and a better centre exists.")


def judge_optimal(answer: Any, data: Any, k: int, distance: str = "ls", weights: Any = None) -> str:
    """Any optimal k-partition. Returns its cost."""
    given = read_partition(answer, data, k, distance, weights)
    if equal(given.objective, cb.best_partition(data, k, distance, weights=weights).objective):
        return number(given.objective)
    verdict = f"this costs {number(given.objective)}, and a cheaper one exists."
    if weights is not None and same_clusters(given, cb.best_partition(data, k, distance)):
        raise Wrong(f"{verdict} It would be optimal without the weights.")
    if distance == "l1" and same_clusters(given, cb.best_partition(data, k, weights=weights)):
        raise Wrong(f"{verdict} It would be optimal under least squares.")
    if (given.predict(data) != given.labels).any():
        raise Wrong(f"{verdict} Is every point in the cluster of its nearest centre?")
    raise Wrong(f"{verdict} k-means would stop here, so try a bolder change.")


def judge_trap(answer: Any, data: Any) -> str:
    """A 2-partition at which k-means stops, although it is not optimal."""
    given, least = read_partition(answer, data, 2), cb.best_partition(data, 2).objective
    if equal(given.objective, least):
        raise Wrong("that is the optimum. k-means can also miss the global optimum: find where.")
    if (given.predict(data) != given.labels).any():
        raise Wrong("some point is as near or nearer to the other centre, so k-means goes on.")
    return f"k-means stops at ℱ = {number(given.objective)}, yet {number(least)} is possible."


def judge_cost(answer: Any, *given: cb.Partition, hint: str = "", slips: Any = ()) -> bool:
    """ℱ under LS or ℓ₁, of each unweighted partition given. `slips` add to the usual ones."""
    each = [_cost_slips(p) for p in given]
    usual = {why: np.squeeze([one[why] for one in each]) for why in each[0]}
    costs = np.squeeze([p.objective for p in given])
    return judge_numbers(answer, costs, 2, dict(slips) | usual, hint, names=["first", "second"])


def _cost_slips(p: cb.Partition) -> dict[str, float]:
    a = p.problem.points
    from_means = a - cb.partition(a, p.labels).centers[p.labels]
    lengths = np.linalg.norm(a - p.centers[p.labels].reshape(a.shape), axis=1)
    if isinstance(p.problem.distance, LeastSquares):
        return {
            "add the squared distances, without square roots.": lengths.sum(),
            "that is the average of the squares, and their sum is wanted.": p.objective / len(a),
            "that is only the part of the x.": np.sum(from_means[:, 0] ** 2),
            "that is only the part of the y.": np.sum(from_means[:, -1] ** 2),
            "that is 𝒢, the scatter between the clusters.": p.dual,
            "that is the scatter about the centroid of all the points.": p.objective + p.dual,
        }
    return {
        "that is the cost under least squares.": np.sum(from_means**2),
        "that is measured from the mean, and ℓ₁ wants the median.": np.abs(from_means).sum(),
        "those are straight lines, and ℓ₁ keeps to the streets.": lengths.sum(),
    }


def judge_dual(answer: Any, p: cb.Partition, hint: str = "", slips: Any = ()) -> str:
    """𝒢 of a partition. Returns the total scatter."""
    apart = p.dual_terms / np.bincount(p.labels, p.problem.weights)
    usual = {
        "that is ℱ. 𝒢 is the rest of the total scatter.": p.objective,
        "that is the total scatter, ℱ + 𝒢.": p.objective + p.dual,
        "each ‖cⱼ − c‖² counts once for every point of its cluster.": np.sum(apart),
        "a cluster counts by its weight, not by its number of points.": apart @ p.sizes,
    }
    judge_numbers(answer, p.dual, 2, usual | dict(slips), hint)
    return number(p.objective + p.dual)


def judge_sandwich(answer: Any, data: Any, z: list[int], distance: str) -> bool:
    """The three values of Lemma 3.44, which are those of the first three steps of k-means."""

    def values(distance: str) -> list[float]:
        return [step.partition.objective for step in cb.kmeans_steps(data, z, distance)[:3]]

    slips = {"those belong to the other distance.": values({"l1": "ls", "ls": "l1"}[distance])}
    hint, names = "The order is F(z), ℱ(Π), F(c).", ["F(z)", "ℱ(Π)", "F(c)"]
    return judge_numbers(answer, values(distance), 2, slips, hint, names=names)


def same_clusters(one: cb.Partition, other: cb.Partition) -> bool:
    """Whether two partitions of the same data differ at most in the order of their clusters."""
    return {tuple(rows) for rows in one.members} == {tuple(rows) for rows in other.members}
