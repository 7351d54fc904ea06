"""k-means: the book's runs, its theorem, hard inputs, and the quick steps against the plain."""

import tracemalloc
from functools import partial
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import clusterbook as cb
from clusterbook import k_means
from clusterbook.distances import as_problem
from clusterbook.k_means import iterate, plain_steps
from clusterbook.numerics.skipping import SkippingSteps
from clusterbook.numerics.summing import SummingSteps


class Stretched(cb.Distance):
    def between(self, center, points):
        return (points - center) ** 2 @ np.arange(1, len(center) + 1)

    def center(self, points, weights):
        return weights @ points / weights.sum()


METRICS = ["ls", "l1", "l2"]
DISTANCES = [*METRICS, "kl", "itakura-saito", cb.Circle(5), Stretched()]
EIGHT, EIGHT_START = [0, 2, 4, 8, 9, 10, 12, 16], [0, 0, 0, 1, 1, 2, 2, 2]
seeds = st.integers(0, 2**32)
metrics = pytest.mark.parametrize("distance", METRICS)
moved = pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1, 1e9), (1e-8, 0)])


def updates(*args, **options):
    steps = cb.kmeans_steps(*args, **options)
    return [step.partition for step in steps if step.kind == "B"]


def awkward(seed, distance, most):
    """Points of a small grid, with many ties and repeats, weights, and a start that may empty."""
    rng = np.random.default_rng(seed)
    m, n = rng.integers(1, most), 1 if isinstance(distance, cb.Circle) else rng.integers(1, 4)
    side = rng.choice([3, 5, 12])
    data = rng.integers(1, side + 1, (m, n)).astype(float)
    weights = [np.ones(m), rng.integers(0, 3, m) / 10, 10.0 ** rng.integers(-9, 10, m)][seed % 3]
    weights[0] = 1
    counted = as_problem(data, distance, None).distance.canonical(data[weights > 0])
    k = rng.integers(1, min(len(np.unique(counted, axis=0)), 7) + 1)
    return data, weights, rng.integers(1, side + 3, (k, n)).astype(float)


def test_table_3_2():
    first, second = updates(EIGHT, labels=EIGHT_START)
    assert first.centers == pytest.approx([2, 8.5, 38 / 3])
    assert first.objective == pytest.approx(163 / 6)
    assert [c.tolist() for c in second.clusters] == [[0, 2, 4], [8, 9, 10], [12, 16]]
    assert (second.centers.tolist(), second.objective) == ([2, 9, 14], 18)


def test_exercise_3_12():
    rows = [
        (p.centers.tolist(), p.objective) for p in updates(EIGHT, None, "l1", labels=EIGHT_START)
    ]
    assert rows == [([2, 8.5, 12], 11), ([2, 9, 14], 10)]


def test_table_3_3_stalls_on_a_tie():
    stalled = cb.kmeans([0, 2, 3], labels=[0, 0, 1])
    assert (stalled.centers.tolist(), stalled.objective) == ([1, 3], 2)
    assert cb.kmeans([0, 2, 3], labels=[1, 1, 0]).objective == 0.5


@pytest.mark.parametrize("distance", DISTANCES, ids=str)
@given(seeds)
def test_theorem_3_13_and_a_result_that_agrees_with_itself(distance, seed):
    data, weights, start = awkward(seed, distance, 14)
    steps = cb.kmeans_steps(data, start, distance, weights=weights)
    for before, after in pairwise(steps):
        assert after.partition.objective <= before.partition.objective * (1 + 1e-8) + 1e-20
        differ = np.flatnonzero(before.partition.labels != after.partition.labels)
        assert after.changed.tolist() == differ.tolist()
    assert (steps[-1].kind, len(steps[-1].changed)) == ("A", 0)

    result = cb.kmeans(data, start, distance, weights=weights)
    assert (result.labels == steps[-1].partition.labels).all()
    assert (result.labels == cb.assign(data, result.centers, distance)).all()
    assert np.bincount(result.labels, weights, len(start)).min() > 0
    for rows, center in zip(result.members, result.centers, strict=True):
        best = cb.representative(data[rows], distance, weights=weights[rows])
        assert center == pytest.approx(best)
    least = cb.objective(data, result.centers, distance, weights=weights)
    assert result.objective == pytest.approx(least)


@metrics
@moved
class TestHardInputs:
    @pytest.fixture(autouse=True)
    def _case(self, distance, scale, shift):
        self.distance, self.scale, self.shift = distance, scale, shift

    def steps(self, data, centers):
        data, centers = (np.multiply(x, self.scale) + self.shift for x in (data, centers))
        return cb.kmeans_steps(data, centers, self.distance)

    def check(self, steps, labels, ls, l1):
        result = steps[-1].partition
        objective = ls * self.scale**2 if self.distance == "ls" else l1 * self.scale
        assert result.labels.tolist() == labels
        assert result.objective == pytest.approx(objective, rel=1e-5, abs=0)

    def test_fewer_distinct_points_than_clusters(self):
        with pytest.raises(ValueError, match="only 2 distinct points"):
            self.steps([3, 3, 3, 8], [2, 7, 20])

    def test_a_cluster_empties(self):
        steps = self.steps([0, 2, 10, 12], [1, 11, 50])
        assert [step.kind for step in steps] == ["A", "reseat", "B", "A"]
        self.check(steps, [2, 0, 1, 1], ls=2, l1=2)

    def test_singletons(self):
        self.check(self.steps([8, 9, 17], [21, 11, 24]), [2, 1, 0], ls=0, l1=0)

    def test_repeats_are_reseated_together(self):
        steps = self.steps([0, 0, 0, 5, 6, 9], [7, 50, 60])
        assert [step.changed.tolist() for step in steps[1:3]] == [[0, 1, 2], [3]]

    def test_whole_numbers(self):
        steps = self.steps([2, 3, 10, 13], [0, 5])
        self.check(steps, [0, 0, 1, 1], ls=5, l1=4)
        centers = (steps[-1].partition.centers - self.shift) / self.scale
        assert centers == pytest.approx([2.5, 11.5])

    def test_groups_far_apart(self):
        near = np.array([0, 1, 5, 6])
        steps = self.steps(np.r_[near, near + 1e9], [0, 6, 1e9, 1e9 + 6])
        self.check(steps, [0, 0, 1, 1, 2, 2, 3, 3], ls=2, l1=4)

    def test_a_tie_is_not_decided_by_rounding(self):
        whole = np.array([5, 11, 12, 13, 14, 16, 16, 17])
        by_hand = cb.kmeans_steps(whole, [12, 16], self.distance)
        steps = self.steps(whole / 10, [1.2, 1.6])
        assert [s.changed.tolist() for s in steps] == [s.changed.tolist() for s in by_hand]
        if self.distance == "ls":
            self.check(steps, [0, 0, 0, 0, 1, 1, 1, 1], ls=0.435, l1=None)

    def test_the_last_value_can_be_alone(self):
        self.check(self.steps([4, 5, 7, 40], [4, 11]), [0, 0, 0, 1], ls=14 / 3, l1=3)

    def test_all_points_equal(self):
        self.check(self.steps([[3, -2]] * 4, [[0, 0]]), [0, 0, 0, 0], ls=0, l1=0)


@metrics
@pytest.mark.parametrize("copies", [1, 100])
@pytest.mark.parametrize(
    "data", [[1, np.nextafter(1, 2), np.nextafter(1, 0)], [0, 1e-200, 1], [0.1 + 0.2, 0.3, 7]]
)
def test_nearly_equal_points_still_give_k_clusters(data, copies, distance):
    result = cb.kmeans(data * copies, [5, 6, 7], distance)
    assert sorted(result.centers) == sorted(data)
    assert result.objective == 0


def test_a_point_without_weight_follows_but_does_not_pull():
    result = cb.kmeans([0, 2, 100], [0, 100], weights=[1, 1, 0])
    assert (result.labels.tolist(), result.centers.tolist()) == ([0, 1, 1], [0, 2])


def test_steps_of_ones_own_that_go_round_in_a_circle_are_stopped():
    problem = as_problem([0, 1, 8, 9], "ls", None)
    step_a, step_b = plain_steps(problem)
    run = iterate(problem, np.array([[0.0], [9.0]]), None, step_a, lambda x: step_b(x)[::-1])
    assert len(list(run)) == 8


PLACES = {
    "grid": lambda a: a,
    "tenths": lambda a: a / 10,
    "far from the origin": lambda a: a / 10 + 1e9,
    "tenths of a few last digits": lambda a: a / 1e5 + 1e9,
    "tiny": lambda a: a * 1e-8,
    "groups 1e3 apart": lambda a: a + 1e3 * (a[:, :1] % 2),
    "groups 1e7 apart": lambda a: a + 1e7 * (a[:, :1] % 2),
    "no ties": lambda a: a + np.sin(np.arange(a.size)).reshape(a.shape) / 2,
}


class AlwaysSkipping(SummingSteps):
    def measure_all(self):
        return SkippingSteps.step_a(self, self.centers)


WATCHED = partial(SummingSteps, watched=True)
QUICK = [(SummingSteps, "ls"), (AlwaysSkipping, "ls"), (WATCHED, "ls")]
QUICK += [(SkippingSteps, "l1"), (SkippingSteps, "l2")]


@pytest.mark.parametrize(("quick", "distance"), QUICK)
@settings(max_examples=150)
@given(seeds, st.sampled_from(list(PLACES)), st.sampled_from([12, 300]))
def test_quick_steps_are_the_plain_steps(quick, distance, seed, place, most):
    data, weights, start = awkward(seed, distance, most)
    problem, start = as_problem(PLACES[place](data), distance, weights), PLACES[place](start)
    steps = quick(problem, start)
    plain = iterate(problem, start, None, *plain_steps(problem))
    fast = iterate(problem, start, None, steps.step_a, steps.step_b)
    for (kind, labels, centers), quickly in zip(plain, fast, strict=True):
        assert kind == quickly[0]
        assert (labels == quickly[1]).all()
        if quick in (WATCHED, SkippingSteps) or kind == "reseat":  # the others only estimate
            assert (centers == quickly[2]).all()


@pytest.mark.parametrize("distance", ["ls", "l1", cb.Circle(5)], ids=str)
@pytest.mark.parametrize("from_labels", [False, True])
def test_a_long_run_on_many_points_is_the_plain_run(distance, from_labels):
    rng = np.random.default_rng(0)
    data = rng.integers(0, 500, (8000, 2 if distance in METRICS else 1)) / 100
    labels = rng.integers(12, size=len(data)) if from_labels else None
    result = cb.kmeans(data, None if from_labels else data[:12], distance, labels=labels)
    problem = as_problem(data, distance, None)
    plain = list(iterate(problem, data[:12], labels, *plain_steps(problem)))
    assert len(plain) > 20
    assert (result.labels == plain[-1][1]).all()
    assert (result.centers == plain[-1][2]).all()


@pytest.mark.parametrize("far", [1e14, 1e15, 1e16])
def test_short_moves_still_count_after_a_very_long_one(far):
    data = np.random.default_rng(0).uniform(0, 5, (2000, 2))
    problem, start = as_problem(data, "l1", None), np.vstack([data[:5], [far, 0]])
    *_, (_, labels, _) = iterate(problem, start, None, *plain_steps(problem))
    assert (cb.kmeans(data, start, "l1").labels == labels).all()


def test_memory_does_not_grow_with_the_number_of_clusters():
    centers = np.mgrid[:10, :10].reshape(2, -1).T * 10
    data = centers.repeat(1000, axis=0) + np.random.default_rng(0).normal(size=(100_000, 2))
    tracemalloc.start()
    cb.kmeans(data, centers)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 15 * data.nbytes


def test_a_record_too_large_to_keep_is_refused(monkeypatch):
    with pytest.raises(ValueError, match=r"at most 100,000 points.*cb\.kmeans"):
        cb.kmeans_steps(np.arange(100_001), [0, 1])
    monkeypatch.setattr(k_means, "MAX_TRACED_LABELS", 500)
    with pytest.raises(ValueError, match="fill the memory"):
        cb.kmeans_steps(np.arange(100), [0, 1])
