"""Theorems of chapter 3, as properties of random weighted sets with ties and repeats."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import clusterbook as cb

DISTANCES = st.sampled_from(["ls", "l1", "kl", "itakura-saito"])
SLACK = 1e-9


def rows(n, most):
    return st.lists(st.lists(st.integers(1, 12), min_size=n, max_size=n), min_size=1, max_size=most)


@st.composite
def cases(draw):
    """Points, their weights, and some distinct centres."""
    n = draw(st.integers(1, 3))
    a = np.array(draw(rows(n, 7)), float)
    w = np.array(draw(st.lists(st.integers(1, 5), min_size=len(a), max_size=len(a))))
    return a, w, np.unique(draw(rows(n, 3)), axis=0)


def induced(a, w, z, distance):
    """The partition by the minimal distance principle, without the centres that get no point."""
    labels = np.unique(cb.assign(a, z, distance), return_inverse=True)[1]
    return cb.partition(a, labels, distance, weights=w)


@given(cases(), DISTANCES)
def test_theorem_3_6_more_clusters_never_cost_more(case, distance):
    a, w, _ = case
    distinct = len(np.unique(a, axis=0))
    optima = [cb.best_partition(a, k + 1, distance, weights=w).objective for k in range(distinct)]
    assert all(more < fewer for fewer, more in pairwise(optima))
    assert optima[-1] == pytest.approx(0)


def test_theorem_3_6_is_about_optimal_partitions_only():
    a = [2, 4, 8, 10, 16]
    optima = [cb.best_partition(a, k).objective for k in range(1, 6)]
    assert optima == pytest.approx([120, 110 / 3, 4, 2, 0])
    assert cb.partition(a, [0, 1, 2, 1, 0]).objective == 116


@given(cases(), st.data())
def test_lemmas_3_19_and_3_29_scatter_is_within_plus_between(case, data):
    a, w, _ = case
    labels = data.draw(st.lists(st.integers(0, 3), min_size=len(a), max_size=len(a)))
    partition = cb.partition(a, np.unique(labels, return_inverse=True)[1], weights=w)
    total = w @ ((a - np.average(a, axis=0, weights=w)) ** 2).sum(axis=1)
    assert partition.objective + partition.dual == pytest.approx(total)
    # So the optimal partition has the greatest dual objective (Theorems 3.21 and 3.30).
    k = min(len(partition.centers), len(np.unique(a, axis=0)))
    assert cb.best_partition(a, k, weights=w).dual >= partition.dual - SLACK


@given(cases(), DISTANCES)
def test_lemma_3_44_the_partition_lies_between_the_old_centres_and_the_new(case, distance):
    a, w, z = case
    partition = induced(a, w, z, distance)
    assert cb.objective(a, z, distance, weights=w) >= partition.objective - SLACK
    assert partition.objective >= cb.objective(a, partition.centers, distance, weights=w) - SLACK


@given(cases(), DISTANCES)
def test_theorem_3_45_centres_and_partitions_share_their_optimum(case, distance):
    a, w, z = case
    assume(len(z) <= len(np.unique(a, axis=0)))
    best = cb.best_partition(a, len(z), distance, weights=w)
    assert cb.objective(a, best.centers, distance, weights=w) == pytest.approx(best.objective)
    assert induced(a, w, best.centers, distance).objective == pytest.approx(best.objective)
    assert cb.objective(a, z, distance, weights=w) >= best.objective - SLACK
