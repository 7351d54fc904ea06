"""Partitions, their objectives, and the minimal distance principle."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import clusterbook as cb

BY_HAND = {
    "ls": lambda gaps: sum(g * g for g in gaps),
    "l2": lambda gaps: sum(g * g for g in gaps),  # the square puts centres in the same order
    "l1": sum,
    "linf": max,
}
grid_points = st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), min_size=1, max_size=9)


@pytest.mark.parametrize("distance", BY_HAND)
@given(grid_points, grid_points, st.sampled_from([(1, 0), (0.1, 0), (0.1, 1e9), (1e-8, 0)]))
def test_assign_agrees_with_whole_number_arithmetic(distance, data, centers, units):
    table = [[BY_HAND[distance](np.abs(np.subtract(a, c))) for c in centers] for a in data]
    data, centers = (np.multiply(x, units[0]) + units[1] for x in (data, centers))
    assert cb.assign(data, centers, distance).tolist() == [row.index(min(row)) for row in table]


def test_assign_tells_apart_what_is_more_than_rounding():
    assert cb.assign([1 + 1e-12], [0, 2]).tolist() == [1]
    assert cb.assign([2**52 + 2], [2**52, 2**52 + 3]).tolist() == [1]


def test_assign_in_blocks():
    data = np.arange(5000) % 300
    assert (cb.assign(data, np.arange(300)) == data).all()


def test_a_partition_by_hand():
    p = cb.partition([2, 4, 8, 10, 16], [0, 0, 1, 1, 2])
    assert [c.tolist() for c in p.clusters] == [[2, 4], [8, 10], [16]]
    assert (p.centers.tolist(), p.terms.tolist()) == ([3, 9, 16], [2, 2, 0])
    assert (p.objective, p.dual, p.proved) == (4, 116, False)


@given(st.integers(0, 2**32), st.sampled_from([0, 1e9]))
def test_means_and_objective_agree_with_exact_fractions(seed, shift):
    rng = np.random.default_rng(seed)
    data, weights, labels = rng.normal(size=12) + shift, rng.random(12), np.arange(12) % 3
    p = cb.partition(data, labels, weights=weights)
    a, w = (np.array([Fraction(v) for v in values]) for values in (data, weights))
    means = np.array([w[j::3] @ a[j::3] / w[j::3].sum() for j in range(3)])
    assert p.centers == pytest.approx(means.astype(float), rel=2e-16, abs=1e-15)
    assert p.objective == pytest.approx(float(w @ (a - means[labels]) ** 2))


@pytest.mark.parametrize("distance", ["ls", "l1", "l2", "kl"])
def test_weights_count_like_repeats(distance):
    data, labels = np.array([[1, 1], [2, 5], [4, 2], [9, 9], [8, 6]]), np.array([0, 0, 0, 1, 1])
    counts = [2, 3, 2, 1, 0]
    weighted = cb.partition(data, labels, distance, weights=counts)
    repeated = cb.partition(data.repeat(counts, axis=0), labels.repeat(counts), distance)
    assert weighted.centers == pytest.approx(repeated.centers)
    assert weighted.objective == pytest.approx(repeated.objective)


def test_the_dual_is_for_least_squares_only():
    with pytest.raises(ValueError, match="'ls' only"):
        _ = cb.partition([1, 2], [0, 1], "l1").dual


def test_a_partition_cannot_be_changed():
    p = cb.kmeans([1, 2, 9], [0, 5])
    for array in (p.labels, p.centers, p.terms, p.clusters[0], p.members[0]):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 1
    with pytest.raises(AttributeError):
        p.proved = True


def test_a_large_partition_shows_a_short_table():
    p = cb.partition(np.arange(10_000), np.arange(10_000) % 2)
    assert len(repr(p)) < 1000
    assert "<table" in p._repr_html_()
