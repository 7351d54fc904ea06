"""Notebooks A to C: clusters from moments, the reader's own data, and the book's tables."""

from math import log10

import numpy as np

import clusterbook as cb

from ...numerics import Array, below, number
from .. import Wrong, add_check, exercise, judge_function, read_numbers
from ..judges import NumberCheck, judge_choice, judge_numbers

eigenvalues = np.array([9, 5, 3, 2])
check = NumberCheck("moments-least", sum(eigenvalues[2:] ** 2), "What can three centres span?")
check.slip(eigenvalues[2:].sum(), "F is a sum of squares: square the eigenvalues that are left.")
check.slip(eigenvalues[3] ** 2, "three centres span only a plane, so they take away two axes.")
check.slip(np.sum(eigenvalues[1:] ** 2), "that is the least F for two clusters.")
check.praise = "The eigenvalues give the least F without any fitting."


count, mean, scatter = 100, 10, 3600
family = cb.moment_family(cb.Moments.from_covariance(count, mean, scatter / (count - 1)), 2)
centers = family.member([10, 90]).centers[:, 0]
check = NumberCheck("moments-centers", centers, names=["10", "90"])
check.hint = "The centres must balance about the mean, and S_between must be 3600."
check.slip(2 * mean - centers, "those fit too, but have the small cluster below the mean.")
check.slip(centers - mean, "those are the distances from the mean; add it back.")
check.slip(family.member([1, 1]).centers[:, 0], "those belong to two clusters of equal size.")
check.praise = "Any other sizes would have had their own two centres, also with F = 0."


skewness = -8 / 3
share = (1 - skewness / np.sqrt(skewness**2 + 4)) / 2
check = NumberCheck("moments-share", share, "Solve γ = (1 − 2p)/√(p(1 − p)) for p.")
check.slip(1 - share, "that is the lower cluster. A negative skewness has its tail below.")
check.slip(100 * share, "give it as a fraction of 1, not in per cent.")
check.praise = "The size of the skewness says how unequal they are, and its sign which is small."


others = {"yes": "read the R² of cb.moment_family for one long, thin normal cloud."}
praise = "Any long, thin cloud scores as high: R² measures flatness, not gaps."
add_check("moments-proof", judge_choice, "no", others, praise=praise)


def pooled_scatter(counts: Array, means: Array, scatters: Array) -> float:
    mean = counts @ means / counts.sum()
    return scatters.sum() + counts @ (means - mean) ** 2


rows = [
    ([4], [7.0], [5.0]),
    ([2, 2], [0.0, 4.0], [2.0, 8.0]),
    ([1, 3], [0.0, 4.0], [0.0, 6.0]),
    ([5, 2, 4], [-1.0, 2.5, 6.0], [4.0, 0.5, 9.0]),
    ([3, 8, 2, 6], [5, -2, 5, 1], [7, 1, 0, 12]),
]
names, praise = "counts, means, scatters", "{} This is how a + b pools two Moments."
add_check("moments-pool", judge_function, pooled_scatter, names, rows, praise=praise)


# Bill and mass of A, B and C, then the least and the greatest in the colony.
penguins = np.array([(40, 4000), (55, 4050), (41, 4400), (30, 3000), (60, 6000)])
a, b, c, *_ = cb.rescale(penguins)
check = NumberCheck("nearer-penguin", cb.distance(a, [b, c]), places=3, names="BC")
check.slip(cb.distance(penguins[0], penguins[1:3]), "those are in the raw units. Rescale first.")
check.slip(cb.distance(a, [b, c], "l2"), "least squares takes no square root.")
check.praise = "In the original units B was far nearer to A; rescaled, C is."


others = {"yes": "what is ℱ when every row is a cluster of its own?"}
praise = "The best ℱ never rises with k, so only the size of each fall can tell you anything."
add_check("least-objective", judge_choice, "no", others, praise=praise)


@exercise("town-clusters")
def town_clusters(answer: object) -> str:
    towns = cb.data.columns("towns")
    places, people = np.column_stack([towns["latitude"], towns["longitude"]]), towns["population"]

    def sizes(points: Array, weights: Array | None) -> list[int]:
        return sorted(cb.best_partition(points, 4, weights=weights).sizes)

    slips = {
        "those are the sizes without the weights.": sizes(places, None),
        "those are the sizes after rescaling. Untick it.": sizes(cb.rescale(places), people),
    }
    judge_numbers(answer, sizes(places, people), 0, slips, any_order=True)
    return "A weight changes where the centres go, but each town still counts as one row."


@exercise("new-cell")
def new_cell(answer: object) -> str:
    size, labellings = cb.stirling_log10(100, 7), round(100 * log10(7))
    slips = {
        "that is the exponent of 7¹⁰⁰, but the order of the clusters does not matter.": labellings,
        "the table rounds the logarithm to the nearest whole number, not down.": int(size),
    }
    given = float(read_numbers(answer, (), near=size))
    exponent = log10(given) if given > 1e15 else given  # the whole power of ten is an answer too
    rounded = round(exponent) if abs(exponent - size) < 0.1 else exponent
    judge_numbers(rounded, round(size), 0, slips, "Give the exponent as a whole number.")
    return f"log₁₀ of the count is {number(size)}."


@exercise("strict-sandwich")
def strict_sandwich(answer: object) -> str:
    data, z = cb.book.example("3.47").data, read_numbers(answer, (2,))
    labels = cb.assign(data, z)
    if labels.min() == labels.max():
        raise Wrong("all the points are nearest to the same centre, which leaves a cluster empty.")
    p = cb.partition(data, labels)
    F_z, F_c = cb.objective(data, z), cb.objective(data, p.centers)
    values = f"F(z) = {number(F_z)}, ℱ = {number(p.objective)} and F(c) = {number(F_c)}"
    if not below(p.objective, F_z):
        raise Wrong(f"{values}. Your centres are already the means of their clusters.")
    if not below(F_c, p.objective):
        raise Wrong(f"{values}. Each point is nearest to its own cluster's mean: cut elsewhere.")
    return f"{values}: ℱ > F(c) says that the next Step A would move a point."
