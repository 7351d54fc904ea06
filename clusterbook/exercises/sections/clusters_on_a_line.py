"""Sections 3.2.1 to 3.2.4."""

import numpy as np

import clusterbook as cb

from ...numerics import Array, Data, Weights, added, equal, number, point, written
from .. import Wrong, add_check, exercise, judge_function, read_numbers, read_parts, trials
from ..answers import plain
from ..judges import NumberCheck, judge_cost, judge_dual, judge_optimal, judge_representative
from ..programs import result_of

SEVEN, HEAVY_END = cb.book.example("3.25").data, np.asarray(cb.book.example("3.25").weights)
BEST, BEST_L1 = cb.best_partition(SEVEN, 3), cb.best_partition(SEVEN, 3, "l1")
ADD_UP = "Add up the three clusters of the optimum."
TO_CUT: list[list[float]] = [
    [1, 2, 9],  # the last gap
    [1, 8, 9],  # the first gap
    [9, 1, 8, 2],  # not sorted
    [0, 1, 2],  # two optima
    [-2.5, -2, -1.5, 0, 0.5, 1, 3],  # not the widest gap
    [1, 2, 3, 4, 8, 9, 10, 11, 24],  # ℓ₁ would cut elsewhere
    [1, 6, 7, 9, 12, 13],  # not about the medians
    [0, 0, 0, 0, 0, 4, 9],  # a repeated number counts each time
]


def scatter(data: Data, weights: Weights = None) -> float:
    """The LS objective of all the data as one cluster."""
    return cb.objective(data, cb.representative(data, weights=weights), weights=weights)


praise = "It cuts between 10 and 12 though wider gaps are free: width alone does not decide."
add_check("3.18", judge_optimal, SEVEN, 3, praise=praise)


m = len(SEVEN)
every, consecutive = cb.stirling(m, 3), cb.count_consecutive(m, 3)
check = NumberCheck("3.18a", (every, consecutive), places=0, names=["all", "consecutive"])
check.hint = "See the first hint."
check.slip((6 * every, consecutive), "renumbering the clusters gives no new partition.")
check.slip((every, cb.count_consecutive(m + 1, 3)), f"{m} numbers have only {m - 1} gaps.")
check.slip((every, cb.count_consecutive(m, 4)), "three clusters take only two cuts.")
check.praise = f"Only {consecutive} of the {every} need to be looked at."


@exercise("3.18b")
def listing(answer: object) -> str:
    given = read_numbers(answer)
    if given.ndim != 2 or given.shape[1] != 2:
        raise Wrong("give a list of pairs, such as [(1, 4), (1, 5)].")
    pairs = [tuple(sorted(pair)) for pair in given]
    wanted = {(p.clusters[0][-1], p.clusters[1][-1]) for p in cb.consecutive_partitions(SEVEN, 3)}
    for pair in pairs:
        if pair not in wanted:
            raise Wrong(f"{point(pair)} is not two data that leave three non-empty clusters.")
        if pairs.count(pair) > 1:
            raise Wrong(f"{point(pair)} is listed twice.")
    if missing := wanted - set(pairs):
        first = number(min(missing)[0])
        raise Wrong(f"at least one is missing whose first cluster ends at {first}.")
    return "A consecutive partition is nothing but a choice of gaps."


add_check("3.18c", judge_cost, BEST, hint=ADD_UP, praise=f"That is {added(BEST.terms)}.")


def best_cut(data: Array) -> list[list[float]]:
    return [sorted(cluster) for cluster in cb.best_partition(data, 2).clusters]


def is_optimal(got: object, expected: list, data: Array) -> bool:
    left, right = plain(got)
    is_a_cut = left and right and sorted(left + right) == sorted(data)
    return is_a_cut and equal(scatter(left) + scatter(right), sum(map(scatter, expected)))


lines = TO_CUT + [[a[0] for a in data] for (data,) in trials("data")]
add_check("best_cut", judge_function, best_cut, "data", [(line,) for line in lines], is_optimal)


def graph(function: object, x: Array) -> Array:
    if not callable(function):
        raise Wrong("give two functions, such as lambda x: x**2 - 1.")
    return np.array([result_of(function, t) for t in x], dtype=float)


@exercise("3.20")
def mirrored_pair(answer: object) -> str:
    x = np.linspace(-10, 10, 2001)
    y, z = (graph(f, x) for f in read_parts(answer, "phi", "psi"))
    if len(holes := x[~(np.isfinite(y) & np.isfinite(z))]):
        raise Wrong(f"both must be defined everywhere, also at {number(holes[0])}.")
    kappa = (y + z)[len(x) // 2]
    if (off := ~equal(y + z, kappa, scale=1 + np.abs(y))).any():
        i = off.argmax()
        sums = f"{number(kappa, 4)} at 0, but {number(y[i] + z[i], 4)} at {number(x[i])}"
        raise Wrong(f"the sum must be constant. It is {sums}.")
    if np.allclose(y, x**2 - 1) and np.isclose(kappa, 2):
        raise Wrong("that is the book's pair. Make up one of your own.")
    dips = np.flatnonzero((y[1:-1] <= y[:-2]) & (y[1:-1] <= y[2:])) + 1
    if not len(dips):
        raise Wrong("the sum is constant, but phi needs a local minimum between −10 and 10.")
    place = written(x[dips[y[dips].argmin()]])
    return f"The sum is {written(kappa)}, and near x = {place} φ has a dip and ψ a peak."


praise = f"With ℱ = {number(BEST.objective)} it makes up the total, {{}}."
add_check("dual-of-seven", judge_dual, BEST, "Start with the mean of all seven.", praise=praise)


sizes, means, total = np.array([10, 30]), np.array([50, 70]), 5000
dual, about_halfway = scatter(means, sizes), cb.objective(means, means.mean(), weights=sizes)
check = NumberCheck("two-classes", total - dual, "Find the mean of all 40 marks, then 𝒢.")
check.slip(dual, "that is 𝒢. Now use the lemma.")
check.slip(total - about_halfway, "the mean of all is not halfway: the groups differ in size.")
check.praise = "𝒢 needs only sizes and means, so you found ℱ without seeing a single mark."


praise = "Under least squares 12 goes with 15, so the distance does matter."
add_check("3.23", judge_optimal, SEVEN, 3, "l1", praise=praise)


ls_clusters = cb.partition(SEVEN, BEST.labels, "l1")
slips = {"the LS optimum costs that, and another partition costs less.": ls_clusters.objective}
praise = "A cluster of up to three numbers costs just its length."
add_check("3.23a", judge_cost, BEST_L1, hint=ADD_UP, slips=slips, praise=praise)


a = np.array([3, 7, 20, 41, 42, 60, 95])
cost = cb.objective(a, np.median(a), "l1")
check = NumberCheck("3.24", cost, "Pair the largest with the smallest, and work inwards.")
check.slip(np.ptp(a), "that is only the outermost pair.")
check.slip(np.median(a), "that is the median, which the formula does not need.")
check.praise = "The middle number adds nothing. Only this case was checked, not your proof."


praise = "A point that is its own centre costs nothing, however heavy it is."
add_check("3.26", judge_optimal, SEVEN, 3, "l1", HEAVY_END, praise=praise)


add_check("3.26a", judge_optimal, SEVEN, 3, "l1", praise="It costs {}.")


praise = "The number 15 counts three times, above and below the fraction bar."
add_check("3.27", judge_representative, SEVEN, "ls", HEAVY_END, praise=praise)


best = cb.best_partition(SEVEN, 3, weights=HEAVY_END)
from_mean = cb.objective(best.centers[best.labels], SEVEN.mean(), weights=HEAVY_END)
slips = {"measure from the weighted centroid.": from_mean}
praise = "Adding ℱ gives {}, the weighted total scatter."
add_check("3.27a", judge_dual, best, "There is one term to a cluster.", slips, praise=praise)
