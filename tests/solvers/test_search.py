"""The seeded search against listing all partitions, and against optima known by construction."""

from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from test_k_means import DISTANCES, awkward, seeds

import clusterbook as cb
from clusterbook.distances import as_problem
from clusterbook.solvers.search import search, with_transfers


def searched(data, k, distance="ls", weights=None, seed=0):
    return search(as_problem(data, distance, weights), k, seed)


def assert_sound(found, k):
    problem = found.problem
    assert np.bincount(found.labels, problem.weights, k).min() > 0
    assert len(found.centers) == k
    assert not found.proved
    best = cb.Partition.of(problem, found.labels)
    assert found.centers == pytest.approx(best.centers)


@pytest.mark.parametrize("distance", DISTANCES, ids=str)
@settings(max_examples=8)
@given(seeds)
def test_k_clusters_with_their_best_centres(distance, seed):
    data, weights, start = awkward(seed, distance, 30)
    assert_sound(searched(data, len(start), distance, weights, seed), len(start))


@pytest.mark.parametrize("distance", DISTANCES, ids=str)
def test_finds_the_best_of_all_partitions(distance):
    rng = np.random.default_rng(1)
    data = rng.uniform(1, 5, (6, 1 if isinstance(distance, cb.Circle) else 2))
    weights = rng.integers(1, 5, 6)
    least = min(
        cb.partition(data, (0, *rest), distance, weights=weights).objective
        for rest in product(range(3), repeat=5)
        if {1, 2} <= set(rest) and rest.index(1) < rest.index(2)
    )
    assert searched(data, 3, distance, weights).objective == pytest.approx(least)


@pytest.mark.parametrize("distance", ["ls", "l1"])
def test_finds_every_one_of_many_groups(distance):
    rng = np.random.default_rng(0)
    group = np.arange(49).repeat(20)
    data = 7 * np.c_[group // 7, group % 7] + rng.normal(size=(len(group), 2))
    planted = cb.partition(data, group, distance).objective
    assert searched(data, 49, distance).objective <= planted * (1 + 1e-9)


@pytest.mark.parametrize("distance", ["ls", "l2"])
def test_a_sample_does_not_miss_a_small_far_group(distance):
    data = np.random.default_rng(0).normal(size=(40_000, 2))
    data[:3] += 1e5
    data[20_000:] += 20
    found = searched(data, 3, distance)
    assert sorted(np.bincount(found.labels)) == [3, 19_997, 20_000]
    assert_sound(found, 3)


@pytest.mark.parametrize("distance", ["ls", "l1", "kl"])
def test_breathing_on_all_the_data_improves_on_the_sample(distance, monkeypatch):
    rng = np.random.default_rng(0)
    data = rng.uniform(1, 2, 4_500 if distance == "kl" else (9_000, 3))
    weights = rng.integers(0, 3, len(data))
    found = [searched(data, 7, distance, weights, seed) for seed in range(3)]
    assert_sound(found[0], 7)
    monkeypatch.setattr("clusterbook.solvers.search.ROUNDS_ON_ALL", 10**9)  # too dear to try
    sampled = [searched(data, 7, distance, weights, seed) for seed in range(3)]
    assert sum(p.objective for p in found) < sum(p.objective for p in sampled)


@pytest.mark.parametrize(("objectives", "used"), [([5] * 9, 4), ([5, 5, 5, 6, 5, 5, 5, 4, 5], 9)])
def test_starts_go_on_unless_the_first_four_agree(objectives, used, monkeypatch):
    def from_one_start(problem, k, breaths, rng):
        given.append(objectives[len(given)])
        return SimpleNamespace(objective=given[-1], centers=problem.points[:k])

    given = []
    monkeypatch.setattr("clusterbook.solvers.search.from_one_start", from_one_start)
    searched(cb.data.blobs()[::5], 5)
    assert len(given) == used


def test_many_repeats_of_just_k_points():
    data = np.zeros((20_000, 2))
    data[:9, 0] = [1, 2, 3, 4, 5, 6, 7, 1e-200, 2e-200]
    found = searched(data, 10)
    assert found.objective == 0
    assert_sound(found, 10)


def test_the_seed_decides_and_units_do_not():
    grid = np.mgrid[:13, :11].reshape(2, -1).T  # ties everywhere, for rounding to decide if it can
    labels = searched(grid, 7).labels
    assert (labels == searched(grid, 7).labels).all()
    assert (labels == searched(grid / 10 + 3, 7).labels).all()
    assert (labels != searched(grid, 7, seed=1).labels).any()


def test_a_transfer_improves_where_k_means_stalls():
    stalled = cb.kmeans([[0], [2], [3]], labels=[0, 0, 1])  # Example 3.14
    assert (stalled.objective, with_transfers(stalled, 5).objective) == (2, 0.5)


@given(seeds)
def test_after_transfers_no_single_move_helps(seed):
    rng = np.random.default_rng(seed)
    data, weights = rng.normal(size=(8, 2)), rng.uniform(0.1, 5, 8)
    final = with_transfers(cb.partition(data, np.arange(8) % 3, weights=weights), 100)
    for i, j in product(range(8), range(3)):
        labels = np.where(np.arange(8) == i, j, final.labels)
        if len(set(labels)) == 3:
            assert cb.partition(data, labels, weights=weights).objective >= final.objective - 1e-8
