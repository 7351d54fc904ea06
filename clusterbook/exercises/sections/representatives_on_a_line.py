"""The opening of chapter 2, and Section 2.1."""

import numpy as np

import clusterbook as cb

from ...numerics import below, number
from .. import Wrong, add_check, exercise, judge_function, read_numbers, trials
from ..judges import NumberCheck, judge_choice, judge_cost, judge_numbers, judge_representative
from ..programs import is_a_median, median

x, y = 2, -3
expected = [np.linalg.norm([x - y], p) for p in (1, 2, 3, np.inf)]
check = NumberCheck("2.5", expected, "With one feature each sum has a single term.")
check.slip([abs(x - y) ** p for p in (1, 2, 3, 1)], "the p-th root at the end is missing.")
check.slip([abs(x + y)] * 4, "mind the sign of y: the gap is 2 − (−3).")
check.praise = "All four are |x − y| here. Only this one case was checked, not your proof."


@exercise("2.6")
def broken_triangle(answer: object) -> str:
    x, y, z = read_numbers(answer, (3,))
    direct, around = cb.distance(x, z), cb.distance(x, y) + cb.distance(y, z)
    if not below(around, direct):
        sums = f"d(x, z) = {number(direct)} and d(x, y) + d(y, z) = {number(around)}"
        raise Wrong(f"here {sums}, so the inequality holds. Where must y lie to be a short cut?")
    return f"{number(direct)} > {number(around)}, so LS is no metric. No proof was checked."


@exercise("capped-distance")
def capped_distance(answer: object) -> str:
    others = {
        "1": "it is 0 exactly when x = y, so that rule holds.",
        "2": "its graph has corners but no jumps, so it is continuous.",
    }
    word = str(answer).lower().removeprefix("rule").strip("()[] ").removesuffix(".0")
    judge_choice({"i": "1", "ii": "2", "iii": "3"}.get(word, word), "3", others)  # as in the book
    return "It never exceeds 1, so it does not grow without bound."


FIVE, SEVEN = cb.book.example("2.7").data, cb.book.example("2.13").data
WEIGHTED, Q1_Q3 = cb.book.example("2.16"), ["Q1", "Q3"]


def with_last(value: float) -> list[float]:
    return [*FIVE[:-1], value]


variance = cb.variance(FIVE)
by_m, F = np.var(FIVE), variance * (len(FIVE) - 1)
check = NumberCheck("2.7a", (variance, variance**0.5), names=["variance", "s"])
check.hint = "Start from the least value of F."
check.slip((by_m, by_m**0.5), "that divides by m; the book's variance divides by m − 1.")
check.slip((F, F**0.5), "that is F itself, not yet divided by m − 1.")
check.praise = "The standard deviation is in the same units as the data."


data = with_last(10)
check = NumberCheck("2.7b", cb.representative(data), "Divide the new sum by 5.")
check.slip(cb.representative(data, "l1"), "that is the median, and least squares wants the mean.")
check.slip(cb.representative(FIVE), "that is the old mean; the 5 has become 10.")
check.slip(cb.representative([*FIVE, 10]), "the 10 replaces the 5, so there are still five data.")
check.praise = "One datum moved by 5, so the mean moved by 5/m: now it is above four of the five."


expected = cb.representative(FIVE) - FIVE
check = NumberCheck("2.8", expected, "Take each datum from the mean.", any_order=True)
check.slip(-expected, "the signs are reversed: a residual here is the mean minus the datum.")
check.praise = "Four small ones cancel the large one. Only this case was checked, not your proof."


means, sizes = [6, 8, 3], [10, 25, 5]
check = NumberCheck("2.9", np.average(means, weights=sizes), "Recover each sum first.")
check.slip(np.mean(means), "that is the plain mean of the means, but the groups differ in size.")
check.praise = "Each mean counts by its group's size. Only this case was checked, not your proof."


hint = "Add up |median − a|, without squares or signs."
praise = "No other centre gives a smaller sum."
add_check("2.11a", judge_cost, cb.partition(FIVE, [0] * 5, "l1"), hint=hint, praise=praise)


medians, means = ([cb.representative(with_last(x), d) for x in (10, 100)] for d in ("l1", "ls"))
check = NumberCheck("2.11b", medians, "Sort the five numbers and take the middle one.")
check.slip(means, "those are the means, and ℓ₁ wants the medians.")
check.praise = "The median asks only on which side a datum lies, never how far away."


@exercise("even-median")
def even_median(answer: object) -> str:
    places = read_numbers(answer).ravel()
    if not places.size:
        raise Wrong("name at least one place.")
    for place in places:
        judge_representative(place, [14, 3, 40, 8, 1, 11], "l1")
    return "Every point between the two middle data is equally good."


check = NumberCheck("2.13", cb.quartiles(SEVEN), names=Q1_Q3)
check.hint = "Sort first, and round m/4 and 3m/4 up."
check.slip(np.percentile(SEVEN, [25, 75]), "that interpolates; here a quartile is a datum.")
check.praise = "Like the median, neither quartile notices the outlier 9.05."


check = NumberCheck("2.16", cb.quartiles(WEIGHTED.data, weights=WEIGHTED.weights), names=Q1_Q3)
check.hint = "Write out all 11 values in order, and count."
check.praise = "There the weight so far reaches a quarter, and three quarters, of the total."


least = sum([1, 3, 3, 2]) + 1  # more than the weights of all the other data
check = NumberCheck("tipping-weight", least, "The slope just left of 9 must be negative.", places=0)
check.slip(least - 1, "that only balances the rest, so a whole interval is best.")
check.praise = "A datum that outweighs all the others together is the median, wherever it lies."


rows: list[tuple] = [
    ([7], [2]),
    ([1, 5], [1, 3]),
    ([5, 1], [1, 3]),  # not sorted
    ([1, 5], [2, 2]),  # any point between is right
    ([1, 5], [1, 2]),  # half of the total is not whole
    ([9, 1, 4], [0.5, 0.3, 0.4]),
    ([4, 4, 4, 1], [2, 2, 2, 5]),  # a repeated number counts each time
]
rows += [([a[0] for a in data], weights) for data, weights in trials("data, weights")]
add_check("weighted_median", judge_function, median, "data, weights", rows, is_a_median)


NAMES = {"ls": "arithmetic", "kl": "geometric", "itakura-saito": "harmonic"}


def judge_mean(answer: object, data: list[float], right: str, hint: str) -> None:
    slips = {f"that is the {NAMES[d]} mean. {hint}": cb.representative(data, d) for d in NAMES}
    judge_numbers(answer, cb.representative(data, right), 2, slips, hint)


x, y = 5, 2
expected = [x**2 - cb.distance(x, y), cb.distance(x, y)]
check = NumberCheck("2.18", expected, "The slope is φ′(2).", names=["height", "gap"])
check.slip([y**2, x**2 - y**2], "that is φ(x) − φ(y); the tangent's rise must come off too.")
check.praise = "The gap is (5 − 2)², the LS distance. Only this case was checked, not your proof."


hint = "Three equal years must give the same product."
praise = "Factors multiply, so the geometric mean is their fair representative."
add_check("growth-factor", judge_mean, [2, 0.5, 8], "kl", hint, praise=praise)


hint = "Divide the whole distance by the whole time."
praise = "Over equal distances the times add up, so speeds call for the harmonic mean."
add_check("average-speed", judge_mean, [10, 30], "itakura-saito", hint, praise=praise)
