"""Practice with partitions. Each maker returns None if its numbers came out dull or untidy."""

import numpy as np

import clusterbook as cb

from ...book.table_rows import listing
from ...numerics import added, below, braces, number, point
from ...topics.voronoi import circumcenter
from .. import judges
from ..answers import read_partition
from ..dice import Dice
from ..judges import judge_cost, judge_dual, judge_numbers, same_clusters
from ..verdicts import Wrong
from .parts import Practice, each_part, in_halves

CLUSTERS = "the clusters as lists of data values: [[…], […], […]]"


def kmeans(dice: Dice) -> Practice | None:
    data, start = sorted(dice.distinct(dice.roll(7, 8), 0, 30)), sorted(dice.distinct(3, 0, 30))
    steps = cb.kmeans_steps(data, start)
    states = [step.partition for step in steps if step.kind == "B"]
    is_short = "".join(step.kind for step in steps) in ("ABABA", "ABABABA")
    if not is_short or not in_halves([p.centers for p in states]):
        return None
    last = states[-1]

    def judge(answer: object) -> str:
        given = read_partition(answer, data, 3)
        if same_clusters(given, last):
            return f"k-means stops there, with ℱ = {number(last.objective)}."
        if any(same_clusters(given, state) for state in states):
            raise Wrong("the run passes through these clusters, but does not stop there. Go on.")
        if not same_clusters(given, cb.kmeans_steps(data, np.sort(given.centers))[0].partition):
            raise Wrong("Step A would still move a point of these clusters. Check each assignment.")
        better = ", and it is even cheaper" if below(given.objective, last.objective) else ""
        raise Wrong(f"k-means could stop there{better}, but this start leads elsewhere.")

    return Practice(
        f"Run k-means with the LS distance on {braces(data)} from the centres "
        f"{', '.join(map(str, start))}, until nothing changes. A tied point goes to the first "
        "cluster. At which clusters does it stop?",
        CLUSTERS,
        "Step A: cut the line halfway between neighbouring centres. "
        "Step B: move each centre to the mean of its cluster. Repeat.",
        [
            "In each row Step A finds the clusters, from the centres before, and Step B finds "
            "their means. The run ends when a row repeats.",
            cb.Table(*cb.book.iteration_rows(steps), mark=len(states)),
            _result(last),
        ],
        _clusters(last),
        judge,
    )


def optimal_partition(dice: Dice) -> Practice | None:
    d, name = dice.pick([("ls", "LS distance (c − a)²"), ("l1", "ℓ₁ distance |c − a|")])
    data = sorted(dice.distinct(6, 1, 40))
    while d == "ls" and any(sum(data[i : i + 3]) % 3 for i in range(4)):  # no thirds
        data = sorted(dice.distinct(6, 1, 40))
    partitions = cb.consecutive_partitions(data, 3, d)
    listed = listing(partitions, dual=False)
    if len(listed.marked) > 1:
        return None

    return Practice(
        f"Find the optimal 3-partition of {braces(data)} under the {name}: the one with the "
        "least sum ℱ of distances from each datum a to its cluster's best centre c.",
        CLUSTERS,
        "The optimal clusters follow one another, so there are only 10 ways to cut. "
        f"The best centre of a cluster is its {'mean' if d == 'ls' else 'median'}.",
        [
            "On a line the optimal clusters follow one another (Remark 3.15). Try all such.",
            listed,
            _result(partitions[listed.marked[0]]),
        ],
        _clusters(partitions[listed.marked[0]]),
        lambda answer: f"No 3-partition beats its ℱ = {judges.judge_optimal(answer, data, 3, d)}.",
    )


def dual(dice: Dice) -> Practice | None:
    sizes = dice.pick([(2, 3), (3, 2), (2, 4), (4, 2), (3, 3)])
    first, second = sorted(dice.cloud(sizes[0], 0, 7)), sorted(dice.cloud(sizes[1], 3, 10))
    points = first + second
    p, c = cb.partition(points, np.repeat([0, 1], sizes)), cb.representative(points)
    if len(set(points)) < len(points) or not in_halves(c) or p.dual < 1:
        return None
    answer = [float(number(x)) for x in (p.objective, p.dual)]  # they are halves
    apart, total = cb.distance(c, p.centers), number(sum(answer))

    def judge(given: object) -> str:
        each_part(given, ["ℱ", "𝒢"], lambda i, x: judge_dual(x, p) if i else judge_cost(x, p))
        return f"Their sum, {total}, is the same for every partition of these points."

    rows = [
        (name, point(center), added(cb.distance(center, a)), f"{len(a)}·{number(d)}", len(a) * d)
        for name, center, a, d in zip(["π₁", "π₂"], p.centers, p.clusters, apart, strict=True)
    ]
    return Practice(
        [
            f"Two clusters are π₁ = {braces(first)} and π₂ = {braces(second)}.",
            "Their centroids are c₁ and c₂, and c is that of all the points. Find ℱ, the sum of "
            "the squared distances from each point to its own cluster's centroid, and the dual "
            "𝒢 = |π₁|·‖c₁ − c‖² + |π₂|·‖c₂ − c‖², where |π| counts a cluster's points.",
        ],
        "two numbers: [ℱ, 𝒢]",
        "Find the three centroids first. As a check, ℱ + 𝒢 = Σ ‖c − a‖² over all points.",
        [
            f"The centroid of all the points is c = {point(c)}.",
            cb.Table(["cluster", "cⱼ", "term of ℱ", "|πⱼ|·‖cⱼ − c‖²", "term of 𝒢"], rows),
            f"Check by Lemma 3.29: Σ ‖c − a‖² = {added(cb.distance(c, points))} = ℱ + 𝒢.",
            f"ℱ = {number(p.objective)}, 𝒢 = {number(p.dual)}.",
        ],
        answer,
        judge,
    )


def voronoi(dice: Dice) -> Practice | None:
    a, *centers = zip(dice.distinct(4, 0, 10), dice.distinct(4, 0, 10), strict=True)
    d = np.array([cb.distance(a, centers, name) for name in ("ls", "l1", "linf")])
    regions, corner = d.argmin(axis=1) + 1, circumcenter(np.array(centers, dtype=float))
    is_dull = len(set(regions)) == 1 or any(sum(row == row.min()) > 1 for row in d)  # or tied
    if is_dull or corner is None or not in_halves(corner) or np.abs(corner - 5).max() > 8:
        return None
    right, parts = [regions.tolist(), tuple((corner.round(1) + 0).tolist())], ["(a)", "(b)"]
    slips = [{}, {"that is the centroid, which is not equally far.": cb.representative(centers)}]
    rows = zip(["ℓ₂, squared", "ℓ₁", "ℓ∞"], *d.T, regions, strict=True)
    return Practice(
        [
            "Three centres are c₁ = {}, c₂ = {} and c₃ = {}.".format(*map(point, centers)),
            f"(a) In the Voronoi region of which centre, 1, 2 or 3, does {point(a)} lie under ℓ₂, "
            "under ℓ₁, and under ℓ∞? (b) At which point do the three ℓ₂ regions meet?",
        ],
        "three numbers and a point: [[i, j, k], (x, y)]",
        "(a) The nearest centre wins. (b) In ‖p − c₁‖² = ‖p − c₂‖², the squares of x and y cancel.",
        [
            cb.Table(["distance", "to c₁", "to c₂", "to c₃", "region"], rows),
            f"They meet on the bisectors {_bisector(*centers[:2])} and {_bisector(*centers[1:])}.",
            f"(a) {', '.join(map(str, regions))}; (b) {point(corner)}.",
        ],
        right,
        lambda given: each_part(given, parts, lambda i, x: judge_numbers(x, right[i], 2, slips[i])),
    )


def two_objectives(dice: Dice) -> Practice | None:
    data, z = sorted(dice.distinct(6, 0, 20)), sorted(dice.distinct(2, 0, 20))
    steps = [step.partition for step in cb.kmeans_steps(data, z)[:3]]
    values, p = [state.objective for state in steps], steps[1]
    if len(set(cb.assign(data, z))) < 2 or not in_halves(p.centers) or values[0] == values[1]:
        return None
    rows = [
        (name, braces(s.centers), ", ".join(map(braces, s.clusters)), added(s.terms))
        for name, s in zip(["F(z)", "ℱ(Π)", "F(c)"], steps, strict=True)
    ]
    return Practice(
        f"Each of {braces(data)} joins the nearer of the centres z = {point(z)}, the first if "
        "tied. That makes a partition Π, whose means are c. Under LS, F charges each datum for "
        "its nearest centre, and ℱ for its own cluster's mean. Find F(z), ℱ(Π) and F(c).",
        "three numbers: [F(z), ℱ(Π), F(c)]",
        "No value exceeds the one before. For F(c), ask again which centre is the nearer.",
        [
            cb.Table(["value", "centres", "clusters", "sum"], rows),
            "The values cannot rise (Lemma 3.44). If F(c) = ℱ(Π), no datum gains by moving.",
            "F(z) = {}, ℱ(Π) = {}, F(c) = {}.".format(*map(number, values)),
        ],
        [float(number(x)) for x in values],
        lambda answer: judges.judge_sandwich(answer, data, z, "ls"),
    )


def _bisector(p: tuple[int, int], q: tuple[int, int]) -> str:
    """‖(x, y) − p‖² = ‖(x, y) − q‖², simplified."""
    a, b = 2 * np.subtract(q, p)
    return f"{a}x + {b}y = {np.dot(q, q) - np.dot(p, p)}".replace("+ -", "− ").replace("-", "−")


def _clusters(p: cb.Partition) -> list[list[int]]:
    return [cluster.astype(int).tolist() for cluster in p.clusters]


def _result(p: cb.Partition) -> str:
    return f"{', '.join(map(braces, p.clusters))}, ℱ = {number(p.objective)}."
