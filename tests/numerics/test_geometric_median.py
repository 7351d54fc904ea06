"""The geometric median on hard shapes of data, and Weiszfeld's iteration."""

from itertools import pairwise

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize

import clusterbook as cb
from clusterbook.topics.weiszfeld import pull_at

TRIANGLE = np.array([[0, 0], [6, 0], [4, 3]])
EXERCISE_2_31 = np.transpose([[9, 6, 8, 1, 1, 4, 4, 3, 9, 10], [5, 5, 5, 2, 5, 8, 1, 8, 8, 4]])
SHAPES = ["normal", "thin", "grid", "near a point", "clumps", "scales", "weights", "outlier"]


def sample(shape, rng):
    m, n = rng.choice([3, 4, 5, 10, 60]), rng.choice([2, 2, 3, 20])
    a, w = rng.normal(size=(m, n)), rng.choice([np.ones(m), rng.random(m)])
    if shape == "thin":
        a[:, 1:] *= 10 ** -rng.uniform(0, 16)
        a = a @ np.linalg.qr(rng.normal(size=(n, n))).Q
    elif shape == "grid":
        a = rng.integers(3, size=(m, n)) / 10
    elif shape == "near a point":
        units = (a[1:] - a[0]) / np.linalg.norm(a[1:] - a[0], axis=1, keepdims=True)
        w[0] = np.linalg.norm(w[1:] @ units) * (1 - 10 ** -rng.uniform(0, 14))
    elif shape == "clumps":
        a = a[rng.integers(3, size=m)] + rng.normal(size=(m, n)) * 10 ** -rng.uniform(1, 17)
    elif shape == "scales":
        a *= 10 ** rng.uniform(-30, 30, (m, 1))
    elif shape == "weights":
        w[2:] = 10 ** rng.uniform(-12, 0, m - 2)
    elif shape == "outlier":
        a[0] *= 10 ** rng.uniform(3, 90)
    return a, w


def objective(c, a, w):
    return w @ np.linalg.norm(a - c, axis=1)


@pytest.mark.parametrize("shape", SHAPES)
def test_no_data_point_and_no_search_does_better(shape):
    for seed in range(40):
        a, w = sample(shape, np.random.default_rng(seed))
        c = cb.representative(a, "l2", weights=w)
        rivals = [*a, cb.weiszfeld_steps(a, weights=w, steps=30)[-1]]
        if a.shape[1] <= 3:
            options = {"xatol": 1e-12, "fatol": 0, "maxfev": 200}
            rivals.append(minimize(objective, c, (a, w), "Nelder-Mead", options=options).x)
        assert objective(c, a, w) <= min(objective(z, a, w) for z in rivals) * (1 + 1e-9)


@pytest.mark.parametrize("shape", [*SHAPES, "line"])
def test_many_points_give_what_a_few_heavy_ones_give(shape):
    for seed in range(10):
        rng = np.random.default_rng(seed)
        a, w = sample(shape, rng)
        if shape == "line":
            a = np.outer(a[:, 0], a[0])
        few, copies = cb.representative(a, "l2", weights=w), 1 + 2_000 // len(a)
        many = cb.representative(np.tile(a, (copies, 1)), "l2", weights=np.tile(w, copies))
        assert objective(many, a, w) == approx(objective(few, a, w), rel=1e-9)
        if shape in ("normal", "outlier", "line"):
            assert many == approx(few, abs=1e-8)


@pytest.mark.parametrize(("scale", "outlier"), [(1, 5), (1, 1e40), (1e-200, 5), (1e280, 5)])
def test_a_large_symmetric_cloud_balances_at_its_middle(scale, outlier):
    a = np.random.default_rng(0).normal(size=(2_000, 2))
    cloud = np.vstack([a, -a * 3, [[outlier, 0], [-1, 0]]])
    assert np.abs(cb.representative(cloud * scale, "l2") / scale).max() < 1e-9


@pytest.mark.parametrize("n", [2, 3, 50, 5_000])
@pytest.mark.parametrize("nearest", [1, 1e-4, 1e-9, 1e-15])
def test_a_planted_median_is_found(n, nearest):
    """Forces that cancel make 0 the median, however far along each the points lie."""
    for seed in range(10):
        rng = np.random.default_rng(seed)
        forces = rng.normal(size=(7, n))
        forces -= forces.mean(axis=0)
        a = forces * np.append(nearest, rng.lognormal(size=6))[:, None]
        c = cb.representative(a, "l2", weights=np.linalg.norm(forces, axis=1))
        assert np.abs(c).max() < 1e-8


@pytest.mark.parametrize("seed", range(30))
def test_a_data_point_that_holds_is_returned_exactly(seed):
    rng = np.random.default_rng(seed)
    a, w = rng.normal(size=(8, 2)), rng.random(8)
    w[0] = pull_at(a[1:], a[0], weights=w[1:]).length * (1 + 10 ** -rng.uniform(0, 12))
    assert cb.representative(a, "l2", weights=w).tolist() == a[0].tolist()


@pytest.mark.parametrize("turn", range(0, 360, 17))
def test_an_angle_of_exactly_120_degrees_gives_its_vertex(turn):
    angles = np.radians([turn, turn + 120])
    a = np.vstack([[0, 0], np.transpose([np.cos(angles), np.sin(angles)]) * [[2], [5]]]) + 0.3
    assert cb.representative(a, "l2").tolist() == [0.3, 0.3]


@pytest.mark.parametrize("direction", [[1], [1, 0], [0.1, -0.7], [3, 1, -2]])
@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-8, 0), (1, 1e3), (1, 1e9)])
@pytest.mark.parametrize(
    ("x", "weights", "median"),
    [
        ([0, 1, 4, 30], None, 2.5),
        ([0, 1, 30], None, 1),
        ([1, 4, 5, 9], [0.1, 0.7, 0, 0.8], 6.5),
        ([2, 7], None, 4.5),
    ],
)
def test_points_on_a_line_give_their_median(direction, scale, shift, x, weights, median):
    c = cb.representative(np.outer(x, direction) * scale + shift, "l2", weights=weights)
    assert (c - shift) / scale == approx(np.multiply(median, direction), abs=1e-6)


def test_rounding_the_answer_beside_a_data_point_costs_nothing():
    for seed in range(150):
        a, w = sample("near a point", np.random.default_rng(seed))
        a += 1e9
        assert objective(cb.representative(a, "l2", weights=w), a, w) <= objective(a[0], a, w) * (
            1 + 1e-9
        )


def test_a_far_outlier_counts_only_by_its_direction():
    near, far = (cb.representative([*TRIANGLE, [x, x]], "l2") for x in (1e12, 1e120))
    assert far == approx(near, abs=1e-8)


def test_a_point_of_no_weight_is_ignored():
    c = cb.representative([[1e250, 0], *TRIANGLE], "l2", weights=[0, 1, 1, 1])
    assert c == approx([3.832900844, 1.630429852])


def test_each_weiszfeld_step_is_the_books_formula():
    w = np.array([2, 3, 4])
    path = cb.weiszfeld_steps(TRIANGLE, [1, 0.5], weights=w, steps=5)
    assert path.shape == (6, 2) and path[0].tolist() == [1, 0.5]
    for c, following in pairwise(path):
        shares = w / np.linalg.norm(TRIANGLE - c, axis=1)
        assert following == approx(shares @ TRIANGLE / shares.sum(), rel=1e-13)


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-200, 0), (1e200, 0), (1, 1e9)])
def test_weiszfeld_stops_when_it_has_converged(scale, shift):
    path = (cb.weiszfeld_steps(TRIANGLE * scale + shift) - shift) / scale
    assert len(path) < 100
    assert path[0] == approx([10 / 3, 1]) and path[-1] == approx([3.832900844, 1.630429852])


def test_exercise_2_31():
    errors = np.linalg.norm(cb.weiszfeld_steps(EXERCISE_2_31) - [6, 5], axis=1)
    assert np.argmax(errors < 1e-6) == 25
    assert len(errors) < 100
    assert pull_at(EXERCISE_2_31, [6, 5])[1:] == (approx(0.6050254052), 1, True)
    assert cb.representative(EXERCISE_2_31, "l2").tolist() == [6, 5]


def test_weiszfeld_is_stuck_on_a_data_point_that_is_not_the_median():
    a = [[0, 0], [2, 0], [2, 1], [2, -1], [-6, 0]]
    assert cb.weiszfeld_steps(a) == approx(np.zeros((1, 2)))
    pull = pull_at(a, [0, 0])
    assert pull.force == approx([4 / 5**0.5, 0]) and not pull.optimal


def test_weiszfeld_passes_through_a_point_of_no_weight():
    path = cb.weiszfeld_steps([*TRIANGLE, [1, 1]], [1, 1], weights=[1, 1, 1, 0])
    assert path[-1] == approx([3.832900844, 1.630429852])


def test_weiszfeld_on_a_line_gives_plain_numbers():
    path = cb.weiszfeld_steps([1, 2, 9])
    assert path.ndim == 1 and path[-1] == approx(2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": [1, 2, 3]}, "2 coordinates"),
        ({"start": [[1, 2], [3, 4]]}, "single point"),
        ({"steps": -1}, "from 0 to"),
    ],
)
def test_weiszfeld_names_bad_input(options, message):
    with pytest.raises(ValueError, match=message):
        cb.weiszfeld_steps(TRIANGLE, **options)
