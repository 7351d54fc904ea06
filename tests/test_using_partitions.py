"""What people do with a partition: start from k, score it, label new points, tabulate and plot."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from sklearn import cluster, datasets, metrics
from solving import libraries_loaded_by

import clusterbook as cb

PENGUINS = cb.data.penguins()
SIZES = PENGUINS[["bill_length_mm", "flipper_length_mm", "body_mass_g"]]
PEERS = {"ls": "euclidean", "l2": "euclidean", "l1": "manhattan"}


@pytest.mark.parametrize("distance", ["ls", "l1", "l2", "kl", "itakura-saito", cb.Circle(10)])
def test_a_start_from_k_is_seeded_and_shared(distance):
    data, weights = np.random.default_rng(0).uniform(1, 9, (2, 60))
    options = {"distance": distance, "weights": weights}
    p = cb.kmeans(data, 4, **options)
    assert p.sizes.tolist() == [len(rows) for rows in p.members] and p.sizes.min() > 0
    assert (p.labels == cb.kmeans(data, k=4, seed=0, **options).labels).all()
    steps = cb.kmeans_steps(data, 4, **options)
    assert (steps[-1].partition.labels == p.labels).all() and (p.predict(data) == p.labels).all()
    figure = cb.widgets.kmeans(data=data, k=4, **options)
    assert (figure["centers"] == steps[0].partition.centers).all()
    assert len({cb.kmeans(data, 4, seed=s, **options).labels.tobytes() for s in range(5)}) > 1


@pytest.mark.parametrize("weight", [1, 1e-100, 1e100])
@pytest.mark.parametrize("unit", [1, 1e-100, 1e96])
def test_a_seed_keeps_its_start_in_any_units(unit, weight):
    released = [[31, 8, 47, 40], [25, 49, 10, 39], [13, 40, 26, 47]]
    data, weights = np.arange(50) ** 2 * unit, np.full(50, weight)
    for seed, rows in enumerate(released):
        first = cb.kmeans_steps(data, 4, weights=weights, seed=seed)[0]
        assert (first.partition.centers == data[rows]).all()


def test_a_point_without_weight_is_never_a_start():
    for seed in range(30):
        first = cb.kmeans_steps([0, 1, 2, 1e6], 3, weights=[1, 1, 1, 0], seed=seed)[0]
        assert sorted(first.partition.centers) == [0, 1, 2]


def test_starts_are_as_good_as_those_of_scikit_learn():
    iris = datasets.load_iris().data
    assert cb.kmeans(iris, 3).objective == pytest.approx(78.85, abs=0.01)
    data = datasets.make_blobs(600, centers=12, center_box=(-30, 30), random_state=0)[0]
    ours = [cb.kmeans(data, 12, seed=seed).objective for seed in range(30)]
    theirs = [cluster.KMeans(12, random_state=seed).fit(data).inertia_ for seed in range(30)]
    assert np.mean(ours) < 1.05 * np.mean(theirs)


@pytest.mark.parametrize("distance", PEERS)
@pytest.mark.parametrize(("m", "n", "k"), [(5, 1, 4), (40, 2, 3), (700, 5, 9), (2500, 2, 4)])
def test_scores_agree_with_scikit_learn(m, n, k, distance):
    rng = np.random.default_rng(m)
    data, labels = rng.integers(9, size=(m, n)), rng.permutation(np.arange(m) % k)
    p = cb.partition(data + 1e9, labels, distance)
    expected = metrics.silhouette_samples(data, labels, metric=PEERS[distance])
    assert p.silhouettes == pytest.approx(expected, abs=1e-9)
    if distance == "ls":
        expected = metrics.calinski_harabasz_score(data, labels)
        assert p.calinski_harabasz == pytest.approx(expected, rel=1e-4)


def test_scores_with_weights():
    p = cb.partition([0, 1, 3, 10, 14, 99], [0, 0, 0, 1, 1, 1], weights=[5, 1, 3, 1, 3, 0])
    assert p.silhouettes[0] == pytest.approx((13 - 2.5) / 13)
    same = cb.partition([0, 1, 3, 10, 14], [0, 0, 0, 1, 1], weights=[0.5, 0.1, 0.3, 0.1, 0.3])
    assert p.silhouettes[:5] == pytest.approx(same.silhouettes)
    assert p.calinski_harabasz == pytest.approx(same.calinski_harabasz)


def test_scores_that_do_not_exist_are_refused():
    for labels in ([0, 0, 0], [0, 1, 2]):
        for score in ("silhouettes", "calinski_harabasz"):
            with pytest.raises(ValueError, match="2 or more clusters, and more points"):
                getattr(cb.partition([1, 2, 3], labels), score)
    with pytest.raises(ValueError, match="at most 50,000 points"):
        _ = cb.kmeans(np.arange(50_001) % 7, 2).silhouettes
    assert cb.kmeans([1, 1, 5], 2).calinski_harabasz == np.inf


def test_a_class_needs_numpy_alone():
    code = (
        "p = cb.kmeans(cb.data.blobs(), 5); p.silhouettes, p.calinski_harabasz, p.predict([1, 2])"
    )
    assert libraries_loaded_by(code) == []


@pytest.mark.parametrize("find", [cb.kmeans, cb.best_partition])
def test_new_rows_are_matched_by_name(find):
    p = find(SIZES, 3)
    assert (p.predict(PENGUINS[PENGUINS.columns[::-1]]) == p.labels).all()
    assert p.predict(SIZES.iloc[200][::-1]).tolist() == [p.labels[200]]
    for other in (SIZES.iloc[:, :2], SIZES.add_prefix("my ")):
        with pytest.raises(ValueError, match="lacks the data's columns"):
            p.predict(other)


def test_new_points_go_by_the_partitions_own_distance():
    found = [cb.partition([(3, 0), (2, 2)], [0, 1], d).predict((0, 0)).item() for d in ("ls", "l1")]
    assert found == [1, 0]


def test_new_rows_are_rescaled_like_the_old():
    best, gentoos = cb.best_partition(cb.rescale(SIZES), 3), PENGUINS.species == "Gentoo"
    assert (best.predict(cb.rescale(PENGUINS[gentoos], like=SIZES)) == best.labels[gentoos]).all()
    assert (cb.rescale(SIZES[:1], like=SIZES) == cb.rescale(SIZES)[:1]).all()
    with pytest.raises(ValueError, match="like=data"):
        cb.rescale(SIZES[:1])


@pytest.mark.parametrize("kind", [list, np.array, pd.Series, pd.Categorical])
def test_text_labels_give_the_table_that_pandas_gives(kind):
    p = cb.partition(SIZES, kind(PENGUINS.species.tolist()))
    frame, groups = p.to_frame(), SIZES.groupby(PENGUINS.species)
    assert list(frame) == ["size", *SIZES, "cost"] and "Gentoo" in repr(p)
    assert frame["size"].to_dict() == groups.size().to_dict()
    assert np.allclose(frame[list(SIZES)], groups.mean())
    assert np.allclose(frame["cost"], groups.var(ddof=0).sum(axis=1) * groups.size())
    assert p.names[p.labels].tolist() == PENGUINS.species.tolist()


def test_bad_text_labels_are_refused():
    for labels in (["a", None, "b"], ["a", 1, "b"], pd.Series(["a", np.nan, "b"])):
        with pytest.raises(ValueError, match="row 1"):
            cb.partition([1, 2, 3], labels)
    with pytest.raises(ValueError, match="different orders"):
        cb.partition(SIZES, PENGUINS.species[::-1])


def test_a_column_called_size_keeps_its_name():
    frame = cb.partition(pd.DataFrame({"size": [1, 3, 8]}), [0, 0, 1]).to_frame()
    assert frame.to_dict("list") == {"cluster size": [2, 1], "size": [2, 8], "cost": [2, 0]}


@pytest.mark.parametrize("n", [1, 2, 3])
def test_a_plot_shows_every_point_and_keeps_text_as_text(n):
    data = SIZES.iloc[:, :n].add_prefix("$\\wrong$ ")
    ax = cb.partition(data, "_$\\wrong$" + PENGUINS.species).plot()
    ax.figure.canvas.draw()
    assert sum(len(dots.get_offsets()) for dots in ax.collections) == 342 + 3
    assert len(ax.get_legend().get_texts()) == 3
    assert ax.get_xlabel() == (data.columns[0] if n < 3 else "first principal axis")
    assert cb.kmeans(data, 2).plot(ax) is ax
    plt.close(ax.figure)


@pytest.mark.parametrize(("theirs", "ours"), [("Euclidean", "'ls'.*'l2'"), ("manhattan", "'l1'$")])
def test_other_libraries_names_lead_to_ours(theirs, ours):
    with pytest.raises(ValueError, match=ours):
        cb.kmeans([1, 2, 3], 2, theirs)
