"""The openings of chapter 3 and of Section 3.1: counting partitions, and the best one."""

from functools import cache
from itertools import count
from math import factorial, gcd

import numpy as np

import clusterbook as cb

from ...numerics import below, number
from .. import Wrong, add_check, exercise, judge_function, read_numbers, read_partition
from ..judges import NumberCheck, judge_choice, judge_numbers, judge_optimal

left = sum(gcd(n, 30) == 1 for n in range(1, 101))
check = NumberCheck("sieve", left, "A multiple of both 2 and 3 is a multiple of 6.", places=0)
check.slip(100 - left, "those are the numbers that are divisible by one of the three.")
check.slip(100 - 50 - 33 - 20, "you have subtracted multiples of 6, 10 and 15 twice.")
check.slip(left + 100 // 30, "one term is missing: how often have you counted 30?")
check.slip(left + 2 * (100 // 30), "the last term has the wrong sign.")
check.praise = "Counting multiples is easy, and the lemma turns that into counting what is left."


ways = cb.stirling(7, 3)
check = NumberCheck("seven-friends", ways, "Use Theorem 3.2, and mind the signs.", places=0)
check.slip(factorial(3) * ways, "that counts named teams, but swapping names makes no new split.")
check.slip(3**7, "that counts all labellings, even those that leave a team empty.")
check.slip(cb.stirling(6, 3), "that is the count for six friends.")
check.praise = "Each further friend roughly triples the count."


too_many = next(m for m in count(2) if cb.stirling(m, 2) > 86400 * 10**6)
check = NumberCheck("one-day", too_many - 1, "A day has 86,400 seconds.", places=0)
check.slip(too_many, "with that many the day is not quite enough.")
check.slip(too_many - 2, "one more fits: the count is 2 to the power m − 1, less 1.")
check.praise = "A computer twice as fast would manage just one element more."


sizes = [(m, k) for m in range(1, 8) for k in range(1, m + 1)] + [(1, 2), (3, 5), (10, 4), (12, 5)]
add_check("stirling_recurrence", judge_function, cb.stirling, "m, k", sizes)


SIX = [0, 2, 7, 9, 14, 16]
WITH_OUTLIER = [1, 2, 3, 7, 8, 9, 18]


@cache
def least_of_blobs(k: int) -> float:
    return cb.best_partition(cb.data.blobs(), k).objective


praise = "It costs {}, although it tears the close pair 7, 9 apart."
add_check("best-two", judge_optimal, SIX, 2, praise=praise)


praise = "It costs {}, and is no mere split of the best 2-partition."
add_check("best-three", judge_optimal, SIX, 3, praise=praise)


@exercise("worse-three")
def worse_three(answer: object) -> str:
    cost, two = read_partition(answer, SIX, 3).objective, cb.best_partition(SIX, 2).objective
    if not below(two, cost):
        raise Wrong(f"this costs only {number(cost)}. Put distant numbers together.")
    return f"{number(cost)} > {number(two)}: Theorem 3.6 speaks of optimal partitions only."


praise = "Least squares would give 18 a cluster to itself. The distance decides what is best."
add_check("which-objective", judge_optimal, WITH_OUTLIER, 2, "l1", praise=praise)


@exercise("how-many-clusters")
def how_many_clusters(answer: object) -> str:
    values = np.array([least_of_blobs(k) for k in range(1, 9)])
    elbow = 1 + int(np.argmax(values[1:] > 0.8 * values[:-1]))
    slips = {"that is the first k that gains little; the one before it is wanted.": elbow + 1}
    judge_numbers(answer, elbow, 0, slips, "The figure's caption gives each saving.")
    return "The points were indeed made in that many groups. Real data seldom bend so clearly."


others = {
    "yes": "no search that we ran has beaten it, but it has tried very few of the partitions.",
    "no": "that would need a cheaper partition, and none is known.",
}
praise = "A search can show that a partition is not optimal; failing to is no proof that it is."
add_check("is-it-optimal", judge_choice, "unknown", others, praise=praise)


@exercise("four-centers")
def four_centers(answer: object) -> str:
    points = cb.data.blobs()
    labels = cb.assign(points, read_numbers(answer, (4, 2)))
    if len(np.unique(labels)) < 4:
        raise Wrong("one of these centres wins no point.")
    cost = cb.partition(points, labels).objective
    excess = cost / least_of_blobs(4) - 1
    if excess > 0.01:
        raise Wrong(f"that partition costs {excess:.1%} more. Which two groups should share?")
    return f"ℱ = {cost:,.0f}. The two groups that are nearest to each other share a centre."
