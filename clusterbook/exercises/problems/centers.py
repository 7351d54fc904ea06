"""Practice with representatives. Each maker returns None if its numbers came out dull or untidy."""

import numpy as np

import clusterbook as cb

from ...numerics import braces, number, point
from ..answers import read_numbers, read_parts
from ..dice import Dice
from ..judges import agrees, judge_numbers, judge_representative
from ..verdicts import Wrong
from .parts import Practice, each_part

# Steps whose lengths have short reciprocals.
OFFSETS = [(x, y) for x in range(-8, 9) for y in range(-8, 9) if x**2 + y**2 in (4, 16, 25, 100)]
# φ, what follows from φ′, and the p for which the centre is the p-th root of the mean of the aᵖ.
GENERATORS = [
    ("x ln x", "ln x + 1, so ln c is the mean of the ln a: c is the geometric mean", 0),
    ("−ln x", "−1/x, so 1/c is the mean of the 1/a: c is the harmonic mean", -1),
    ("x³", "3x², so c² is the mean of the a²", 2),
    ("1/x", "−1/x², so 1/c² is the mean of the 1/a²", -2),
]


def weighted_median(dice: Dice) -> Practice | None:
    m = dice.roll(5, 7)
    data, weights = dice.distinct(m, 1, 30), dice.rolls(m, 1, 9)
    low, high = cb.median_set(data, weights=weights)
    if low <= cb.representative(data, "l1") <= high:  # the weights would not matter
        return None
    least, total = cb.objective(data, low, "l1", weights=weights), sum(weights)

    def judge(answer: object) -> str:
        if sorted(read_numbers(answer).flat) != [low, high]:  # the whole set is right too
            judge_representative(answer, data, "l1", weights)
        return f"The median set is {_interval(low, high)}, where F = {number(least)}."

    a, w = np.transpose(sorted(zip(data, weights, strict=True)))
    rows = zip(a, w, w.cumsum(), 2 * w.cumsum() - total, strict=True)
    header = ["a", "w", "weight so far", "slope of F after a"]
    turn = "is exactly half" if low < high else "first passes half"
    slope = f"is flat up to {number(high)}" if low < high else "turns from falling to rising"
    return Practice(
        [
            "Find a weighted median of these data: an x at which F(x) = Σ w·|x − a| is least.",
            cb.Table([], [["datum a", *data], ["weight w", *weights]]),
        ],
        "one number",
        "Sort the data, each with its weight. Where does the weight so far reach half?",
        [
            f"Sort the data and add up their weights. The total is {total}.",
            cb.Table(header, rows, mark=a.tolist().index(low)),
            f"The weight so far {turn} of it at {number(low)}, so there F {slope} (Lemma 2.14).",
            f"Median {_interval(low, high)}, F = {number(least)}.",
        ],
        (low + high) / 2,
        judge,
    )


def representatives(dice: Dice) -> Practice | None:
    points = dice.cloud(dice.roll(5, 6), 0, 12)
    centroid, (low, high) = cb.representative(points), cb.median_set(points)
    if agrees(centroid, np.clip(centroid, low, high)):  # one point would answer both questions
        return None
    sides = list(map(_interval, low, high, strict=True))
    medians = " × ".join(sides) if (low < high).any() else point(low)

    def judge(answer: object) -> str:
        names, distances = ["the centroid", "the median"], ["ls", "l1"]
        if isinstance(read_parts(answer, *names)[0], int | float):
            raise Wrong("give two points, the centroid first.")
        each_part(answer, names, lambda i, x: judge_representative(x, points, distances[i]))
        return f"The centroid is unique, and the median set is {medians}."

    rows = [
        (name, ", ".join(map(str, sorted(x))), f"{sum(x)}/{len(x)} = {number(c)}", side)
        for name, x, c, side in zip("xy", np.transpose(points), centroid, sides, strict=True)
    ]
    return Practice(
        [
            "Find the centroid (the best LS representative) and a median (a best ℓ₁ "
            "representative) of these points.",
            braces(points),
        ],
        "two points, the centroid first: [(x, y), (x, y)]",
        "Both are found one coordinate at a time. Sort the x and the y separately.",
        [
            "Under both distances F is a sum of a part in x and a part in y: treat each alone.",
            cb.Table(["coordinate", "sorted", "mean", "median"], rows),
            f"Centroid {point(centroid)}, median {medians}.",
        ],
        [tuple(centroid.round().tolist()), tuple(((low + high) / 2).tolist())],
        judge,
    )


def circular_median(dice: Dice) -> Practice | None:
    hours, weights, clock = sorted(dice.distinct(5, 0, 23)), dice.rolls(5, 1, 3), cb.Circle(24)
    arcs = np.array([cb.distance(t, hours, clock) for t in hours])
    phi = arcs @ weights
    best, (low, high) = hours[phi.argmin()], cb.median_set(hours, weights=weights)
    if (phi == phi.min()).sum() > 1 or low <= best <= high:  # midnight would not matter
        return None

    terms = [[f"{w}·{number(d)}" for w, d in zip(weights, row, strict=True)] for row in arcs]
    rows = zip(hours, map(" + ".join, terms), phi, strict=True)
    return Practice(
        [
            "On a 24-hour clock, d is the number of hours between two times, the shorter way "
            "round. Find the circular median: the hour τ at which Φ(τ) = Σ w·d(τ, t) is least.",
            cb.Table([], [["hour t", *hours], ["weight w", *weights]]),
        ],
        "one number",
        "Φ is least at one of the data, so try all five. No distance is more than 12.",
        [
            "Between neighbouring data Φ is concave, so it is enough to try the data themselves.",
            cb.Table(["τ", "Σ w·d(τ, t)", "Φ(τ)"], rows, mark=int(phi.argmin())),
            f"τ = {best}, Φ = {number(phi.min())}.",
        ],
        best,
        lambda answer: f"There Φ = {judge_representative(answer, hours, clock, weights)}.",
    )


def weiszfeld(dice: Dice) -> Practice | None:
    c = np.array(dice.rolls(2, 6, 12))
    points = c + [OFFSETS[i] for i in dice.distinct(3, 0, len(OFFSETS) - 1)]
    d, following = cb.distance(c, points, "l2"), cb.weiszfeld_steps(points, c, steps=1)[-1]
    if len(set(d)) == 1 or agrees(following, c, 0):  # the weights would not matter
        return None
    slips = {
        "that is the centroid. Weigh each point by 1/‖c − a‖.": cb.representative(points),
        "a far point weighs less, not more.": cb.representative(points, weights=d),
        "divide by the length, not by its square.": cb.representative(points, weights=d**-2),
    }
    rows = zip(points, d, 1 / d, points / d[:, None], strict=True)
    return Practice(
        f"Take one step of Weiszfeld's iteration towards the geometric median of {braces(points)}, "
        f"from c = {point(c)}. Where does it lead?",
        "one point, to two decimals: (x, y)",
        "The next point is a weighted centroid, in which a point a has the weight 1/‖c − a‖.",
        [
            cb.Table(["a", "‖c − a‖", "w = 1/‖c − a‖", "w·a"], rows),
            f"Divide Σ w·a = {point(1 / d @ points)} by Σ w = {number(sum(1 / d))}.",
            f"The step leads to {point(following)}.",
        ],
        tuple(following.round(4).tolist()),
        lambda answer: judge_numbers(answer, following, 2, slips),
    )


def bregman(dice: Dice) -> Practice:
    data = dice.distinct(dice.roll(3, 4), 1, 12)
    phi, derivative, power = dice.pick(GENERATORS)
    a = np.array(data, dtype=float)
    center = np.mean(a**power) ** (1 / power) if power else a.prod() ** (1 / len(a))
    slopes = " + ".join(f"φ′({x})" for x in data)
    slips = {"that is the mean, which is best for d(a, c). Here c comes first.": a.mean()}
    return Practice(
        f"The function φ(x) = {phi} gives the divergence d(c, a) = φ(c) − φ(a) − φ′(a)(c − a). "
        f"Find the c > 0 at which F(c) = Σ d(c, a) is least, for the data {braces(data)}.",
        "one number, to two decimals",
        "Differentiate F. Where F′(c) = 0, how is φ′(c) related to the numbers φ′(a)?",
        [
            f"F′(c) = Σ (φ′(c) − φ′(a)) is 0 where φ′(c) = ({slopes})/{len(data)}.",
            f"Here φ′(x) = {derivative}.",
            f"c = {number(center)}.",
        ],
        round(float(center), 4),
        lambda answer: judge_numbers(answer, center, 2, slips),
    )


def _interval(low: float, high: float) -> str:
    return f"[{number(low)}, {number(high)}]" if low < high else f"{{{number(low)}}}"
