"""`best_partition` against brute force in exact fractions, the book, and hard inputs."""

import tracemalloc
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, pairwise

import numpy as np
import pytest

import clusterbook as cb
from clusterbook.numerics.arrays import EPS
from clusterbook.numerics.running_sums import running_sum
from clusterbook.solvers import branch_and_bound, cuts, line
from clusterbook.solvers.branch_and_bound import best_by_branching


def exact_cost(points, weights, distance):
    """The cost of one cluster, without rounding."""
    w, cost = [Fraction(float(v)) for v in weights], Fraction(0)
    for column in np.reshape(points, (len(w), -1)).T:
        pairs = [(v, Fraction(float(x))) for v, x in zip(w, column, strict=True) if v]
        if pairs and distance == "ls":
            mean = sum(v * x for v, x in pairs) / sum(w)
            cost += sum(v * (x - mean) ** 2 for v, x in pairs)
        elif pairs:
            cost += min(sum(v * abs(x - c) for v, x in pairs) for _, c in pairs)
    return cost


def brute_force(m, k, cost):
    """The least total cost over all partitions of range(m) into k clusters."""
    cost = cache(cost)

    def totals(left, k):
        if k == 1:
            yield cost(left)
            return
        for size in range(len(left) - k + 1):
            for others in combinations(left[1:], size):
                rest = tuple(i for i in left[1:] if i not in others)
                yield from (cost((left[0], *others)) + total for total in totals(rest, k - 1))

    return min(totals(tuple(range(m)), k))


def plain_programme(x, w, k, distance):
    """The optimum on a line, from the cost of every run of points about its own centre."""
    order = np.argsort(x)
    x, w, m = x[order], w[order], len(x)
    cost = np.full((m + 1, m + 1), np.inf)
    for i in range(m):
        y, v = x[i:] - x[i], w[i:]
        if distance == "ls":
            W = np.cumsum(v)
            mean = np.cumsum(v * y) / W
            added = v[1:] * W[:-1] / W[1:] * (y[1:] - mean[:-1]) ** 2
            cost[i, i + 1 :] = np.append(0, np.cumsum(added))
        else:
            cost[i, i + 1 :] = np.cumsum(v * np.abs(y - y[:, None]), axis=1).min(axis=0)
    least = cost[0]
    for _ in range(k - 1):
        least = (least[:, None] + cost).min(axis=0)
    return least[m]


def awkward(rng, m, n):
    """Small whole numbers with ties and repeats, often moved apart, and weights of all kinds."""
    points = rng.integers(0, 6, (m, n)) * rng.choice([1, 0.1, 1e-8])
    points += rng.choice([0, 0, 1e3, 1e9]) * rng.integers(0, 2, (m, 1))
    weights = [
        np.ones(m),
        rng.integers(0, 4, m) + (np.arange(m) == 0),
        rng.random(m),
        10.0 ** rng.integers(-30, 30, m),
    ][rng.integers(4)]
    return points, weights, len(np.unique(points[weights > 0], axis=0))


@pytest.mark.parametrize("distance", ["ls", "l1"])
@pytest.mark.parametrize("n", [1, 2, 3])
def test_small_sets_against_brute_force(distance, n):
    rng = np.random.default_rng(n)
    for _ in range(60 if n == 1 else 25):
        a, w, distinct = awkward(rng, rng.integers(1, 8), n)
        k = rng.integers(1, distinct + 1)

        def cost(rows, a=a, w=w):
            return exact_cost(a[list(rows)], w[list(rows)], distance)

        best = cb.best_partition(a, k, distance, weights=w)
        assert best.proved
        assert (np.bincount(best.labels, w, k) > 0).all()
        assert sum(map(cost, best.members)) <= brute_force(len(a), k, cost) * (1 + Fraction(1e-9))


LINES = {
    "normal": lambda rng, m: rng.normal(size=m),
    "evenly spaced": lambda rng, m: np.arange(m) / 10,
    "repeats": lambda rng, m: rng.integers(0, m, m) * 1.0,
    "heavy tail": lambda rng, m: rng.pareto(0.5, m),
    "far apart": lambda rng, m: rng.normal(size=m) + 1e9 * rng.integers(0, 3, m),
    "many scales": lambda rng, m: 10 ** rng.uniform(-40, 40, m),
}


@pytest.mark.parametrize("distance", ["ls", "l1"])
@pytest.mark.parametrize("shape", LINES)
@pytest.mark.parametrize("small_table", [0, cuts.SMALL_TABLE])
def test_coarse_to_fine_against_the_plain_programme(distance, shape, small_table, monkeypatch):
    monkeypatch.setattr(cuts, "SMALL_TABLE", small_table)
    rng, m = np.random.default_rng(small_table), 200
    for k, w in [(2, np.ones(m)), (7, np.ones(m)), (5, 10 ** rng.uniform(-6, 6, m))]:
        x = LINES[shape](rng, m)
        best = cb.best_partition(x, k, distance, weights=w)
        assert best.proved
        assert best.objective == pytest.approx(plain_programme(x, w, k, distance), rel=1e-9, abs=0)


@pytest.mark.parametrize("distance", ["ls", "l1"])
@pytest.mark.parametrize(("m", "k"), [(100_000, 10), (3000, 100)])
def test_evenly_spaced_points_split_evenly(distance, m, k):
    best = cb.best_partition(np.arange(m) + 1e9, k, distance)
    size = m // k
    assert best.proved
    assert best.objective == pytest.approx(
        m * ((size**2 - 1) / 12 if distance == "ls" else size / 4)
    )


@pytest.mark.parametrize("distance", ["ls", "l1"])
def test_far_groups_need_no_whole_numbers(distance, monkeypatch):
    monkeypatch.setattr(line, "MAX_AT_ONCE", 10**6)
    monkeypatch.setattr(line.WholeSums, "effort", 10**6)
    x = np.add.outer([0, 1e9, 1e14], np.arange(6000)).ravel()
    best = cb.best_partition(x, 30, distance)
    assert best.proved
    assert best.objective == pytest.approx(
        cb.partition(x, np.arange(18_000) // 600, distance).objective
    )


@pytest.mark.parametrize("decimals", [4, 15])
def test_a_long_tail_is_solved_exactly_in_floating_point(decimals, monkeypatch):
    x = np.append(np.random.default_rng(0).lognormal(size=30_000).round(decimals), [400, 401])
    with monkeypatch.context() as patch:
        patch.setattr(line, "TOLERANCE", 0)
        in_whole_numbers = cb.best_partition(x, 20)
    monkeypatch.setattr(line.WholeSums, "effort", 10**9)
    best = cb.best_partition(x, 20)
    assert best.proved and in_whole_numbers.proved
    assert best.objective == pytest.approx(in_whole_numbers.objective, rel=1e-9)


@pytest.mark.parametrize("shape", LINES)
def test_running_sums_gather_no_rounding(shape):
    terms = LINES[shape](np.random.default_rng(0), 20_000)
    exact = np.array([0, *accumulate(map(Fraction, terms))], float)
    assert np.abs(running_sum(terms) - exact).max() <= EPS * np.abs(terms).sum()


def test_branching_agrees_with_subsets():
    rng = np.random.default_rng(0)
    for _ in range(40):
        a = np.unique(awkward(rng, 12, 2)[0], axis=0)
        w, k = 10 ** rng.uniform(0, rng.choice([0, 1, 10]), len(a)), rng.integers(2, 6)

        def cost(labels, a=a, w=w, k=k):
            return float(sum(exact_cost(a[labels == j], w[labels == j], "ls") for j in range(k)))

        expected = cost(cb.best_partition(a, k, weights=w).labels)
        assert cost(best_by_branching(a, w, k)) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("k", [2, 3, 4, 5])
def test_thirty_points_in_the_plane_are_proved(k):
    rng = np.random.default_rng(k)
    a, w = rng.random((30, 2)), rng.integers(1, 4, 30)
    best = cb.best_partition(a, k, weights=w)
    assert best.proved
    runs = [cb.kmeans(a, rng.permutation(a)[:k], weights=w).objective for _ in range(30)]
    assert best.objective <= min(runs) * (1 + 1e-12)


@pytest.mark.parametrize("seed", range(6))
def test_thirty_points_of_very_unequal_weights_are_proved(seed):
    """Here a poor first bound leaves too many branches."""
    rng = np.random.default_rng(seed)
    assert cb.best_partition(rng.random((30, 2)), 5, weights=10 ** rng.uniform(-4, 4, 30)).proved


def test_branching_agrees_with_the_line_on_collinear_points():
    x = np.random.default_rng(0).normal(size=40)
    in_plane = cb.best_partition(np.outer(x, [0.6, 0.8]), 4)
    assert in_plane.proved
    assert in_plane.labels.tolist() == cb.best_partition(x, 4).labels.tolist()


@pytest.mark.parametrize("distance", ["kl", "itakura-saito", "circle"])
def test_other_distances_against_brute_force(distance):
    rng, d = np.random.default_rng(0), cb.Circle(12) if distance == "circle" else distance
    for k in (2, 3, 4):
        x, w = rng.permutation(11)[:7] + 1.0, rng.integers(1, 4, 7)

        def cost(rows, x=x, w=w):
            rows = list(rows)
            return cb.partition(x[rows], [0] * len(rows), d, weights=w[rows]).objective

        best = cb.best_partition(x, k, d, weights=w)
        assert best.proved
        assert best.objective == pytest.approx(brute_force(7, k, cost))


EIGHT = [[1, 3], [4, 5], [4, 7], [4, 9], [7, 1], [8, 6], [8, 10], [10, 8]]
TWELVE = np.transpose(
    [[1, 2, 4, 4, 5, 6, 7, 8, 8, 8, 9, 10], [3, 1, 5, 9, 7, 1, 5, 2, 6, 10, 4, 8]]
)
PLANE = [[2, 9], [3, 3], [4, 5], [4, 7], [5, 8], [6, 2], [6, 6], [8, 4], [8, 6], [9, 5]]
TEN = [16, 11, 2, 9, 2, 8, 15, 19, 8, 17]
KNOWN = {
    "Table 3.2": ([0, 2, 4, 8, 9, 10, 12, 16], "ls", [2, 39 / 4, 16], 67 / 4),
    "Exercise 3.12": ([0, 2, 4, 8, 9, 10, 12, 16], "l1", [2, 19 / 2, 16], 9),
    "Table 3.3": ([0, 2, 3], "ls", [0, 5 / 2], 1 / 2),
    "Table 3.5": ([2, 4, 8, 10, 16], "ls", [3, 9, 16], 4),
    "Exercise 3.18": ([1, 4, 5, 8, 10, 12, 15], "ls", [10 / 3, 9, 27 / 2], 91 / 6),
    "Table 3.6": ([2, 4, 8, 10, 16], "l1", [3, 9, 16], 4),
    "Table 3.7": ([[1, 1], [3, 1], [3, 2], [2, 2]], "ls", [[1, 1], [8 / 3, 5 / 3]], 4 / 3),
    "Example 3.32": (EIGHT, "ls", [[4, 3], [34 / 5, 8]], 324 / 5),
    "Exercise 3.33": (TWELVE, "ls", [[7 / 3, 3], [7, 8], [15 / 2, 3]], 185 / 3),
    "Exercise 3.35": (TWELVE, "l1", [[2, 1], [4, 7], [8, 11 / 2]], 29),
    "Example 3.36": (PLANE, "l1", [[4, 3], [4, 8], [8, 11 / 2]], 17),
    "Table 3.8": ([1, 3, 4, 8], "ls", [8 / 3, 8], 14 / 3),
    "Table 3.9": (TEN, "l1", [8, 33 / 2], 21),
    "Exercise 3.48, ℓ1": ([1, 3, 4, 8], "l1", [3, 8], 3),
    "Exercise 3.48, LS": (TEN, "ls", [20 / 3, 67 / 4], 961 / 12),
    "ℓ2 is ℓ1 on a line": (TEN, "l2", [8, 33 / 2], 21),
    "whole numbers": ([2, 3, 10, 13], "ls", [2.5, 11.5], 5),
    "last value alone": ([4, 5, 7, 40], "ls", [16 / 3, 40], 14 / 3),
    "singletons": ([8, 17, 9], "ls", [8, 9, 17], 0),
    "all equal": ([[3, -2]] * 4, "l1", [[3, -2]], 0),
}


@pytest.mark.parametrize("case", KNOWN)
@pytest.mark.parametrize(("shift", "scale"), [(0, 1), (1e9, 1), (0, 1e-8), (0, 1e90), (0, 1e-90)])
def test_known_optima(case, shift, scale):
    data, distance, centers, objective = KNOWN[case]
    best = cb.best_partition(np.multiply(data, scale) + shift, len(centers), distance)
    assert best.proved
    assert (best.centers - shift) / scale == pytest.approx(np.array(centers), abs=1e-6)
    assert best.objective / scale ** (2 if distance == "ls" else 1) == pytest.approx(objective)


@pytest.mark.parametrize("distance", ["ls", "l1"])
@pytest.mark.parametrize("far", [1e9, 1e15])
@pytest.mark.parametrize("direction", [1, [1, 0]])
def test_groups_far_apart(distance, far, direction):
    x = np.add.outer([0, far], [0, 1, 5, 6]).ravel()
    best = cb.best_partition(np.outer(x, direction), 4, distance)
    assert best.proved
    assert best.labels.tolist() == [0, 0, 1, 1, 2, 2, 3, 3]
    assert best.objective == (2 if distance == "ls" else 4)


@pytest.mark.parametrize("distance", ["ls", "l1"])
@pytest.mark.parametrize("scale", [1, 0.1, 0.7, 1e-8])
def test_ties_do_not_depend_on_rounding_or_row_order(distance, scale):
    line_labels = cb.best_partition(np.array([3, 1, 2]) * scale, 2, distance).labels
    assert line_labels.tolist() == [1, 0, 0]
    square = np.array([[1, 1], [1, 2], [2, 1], [2, 2]])
    expected = cb.best_partition(square, 2, distance).centers
    assert cb.best_partition(square[::-1] * scale, 2, distance).centers / scale == pytest.approx(
        expected
    )


def test_centres_ascend_though_rounding_splits_a_coordinate():
    best = cb.best_partition([[0.1, 0], [0.2, 0], [0.15, 9], [0.15, 9.1]], 2)
    assert best.labels.tolist() == [0, 0, 1, 1]


@pytest.mark.parametrize("direction", [1, [1, 1]])
def test_weightless_points_join_the_nearest_centre(direction):
    best = cb.best_partition(
        np.outer([0, 1, 9, 10, 8, 1e6], direction), 2, weights=[1] * 4 + [0] * 2
    )
    assert best.labels.tolist() == [0, 0, 1, 1, 1, 1]
    assert best.centers[:, 0].tolist() == [0.5, 9.5]


@pytest.mark.parametrize("distance", ["ls", "l1", "l2"])
def test_large_sets_are_searched_and_not_proved(distance):
    a = np.random.default_rng(0).random((300, 2))
    best = cb.best_partition(a, 4, distance)
    assert not best.proved
    assert all(p < q for p, q in pairwise(best.centers.tolist()))
    assert best.objective == pytest.approx(cb.objective(a, best.centers, distance))
    assert cb.best_partition(a, 1, distance).proved
    assert cb.best_partition(np.repeat(a[:200], 2, axis=0), 200, distance).proved


def test_an_unfinished_proof_is_not_claimed(monkeypatch):
    monkeypatch.setattr(line, "MAX_WORK", 10)
    monkeypatch.setattr(branch_and_bound, "BATCH_WORK", 10**7)
    a = np.random.default_rng(0).random((25, 2))
    assert not cb.best_partition(a, 3).proved
    assert not cb.best_partition(a[:, 0], 3).proved


def test_a_readers_centre_is_not_trusted():
    class Mistaken(cb.Distance):
        def between(self, center, points):
            return np.abs(points - center).sum(axis=1)

        def center(self, points, weights):
            return weights @ points / weights.sum()

    proved = [cb.best_partition([0, 1, 2, 9], k, Mistaken()).proved for k in (1, 2, 4)]
    assert proved == [False, False, True]
    assert not cb.best_partition([0, 1, 2, 9], 2, cb.Bregman(np.exp, np.exp)).proved


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"k": 3}, "only 2 distinct points"),
        ({"k": 0}, "from 1 to"),
        ({"k": 1.5}, "whole number"),
        ({"k": 2, "seed": -1}, "seed must be at least 0"),
        ({"k": 2, "weights": [1, 1, 1, 0]}, "of positive weight"),
        ({"k": 2, "distance": "linf"}, "no method center"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises((ValueError, TypeError), match=message):
        cb.best_partition([3, 3, 3, 8], **arguments)


@pytest.mark.parametrize(
    ("m", "k", "distance"), [(11, 3, "l1"), (11, 3, "ls"), (10, 3, "kl"), (60, 50, "ls")]
)
def test_many_features_take_a_few_copies_of_the_data_and_no_more(m, k, distance):
    a = np.random.default_rng(0).uniform(1, 2, (m, 2_000))
    cb.assign(a, a)  # so that loading libraries is not counted
    tracemalloc.start()
    cb.best_partition(a, k, distance)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 16e6 + 20 * a.nbytes  # np.unique alone takes 12 MB for so many columns
