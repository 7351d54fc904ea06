"""The Voronoi explorers show the truth, ties included."""

import numpy as np
import pytest
from driving import click, shown
from scipy.spatial import Delaunay
from scipy.spatial.distance import cdist

import clusterbook as cb
from clusterbook.distances import NAMED
from clusterbook.topics.voronoi import borders, circumcenter, owners, tiles

TILES = tiles(8, 6)


@pytest.mark.parametrize("distance, metric", [("l1", "cityblock"), ("linf", "chebyshev")])
@pytest.mark.parametrize("seed", range(15))
def test_every_point_of_a_tile_has_its_owners_and_borders_are_ties(distance, metric, seed):
    rng = np.random.default_rng(seed)
    centers = rng.integers(0, 7, (rng.integers(2, 9), 2)).astype(float)
    owner = owners(TILES, centers, NAMED[distance])

    def nearest(points):
        d = cdist(centers, points, metric)
        return d <= d.min(axis=0) + 1e-12

    shares = rng.dirichlet([1, 1, 1], owner.size)
    anywhere = np.einsum("tv,tvx->tx", shares, TILES.reshape(-1, 3, 2))
    assert np.array_equal(2 ** np.arange(len(centers)) @ nearest(anywhere), owner.ravel())
    assert (nearest(borders(TILES, owner).mean(axis=1)).sum(axis=0) >= 2).all()


def test_the_whole_border_is_found():
    edges = borders(TILES, owners(TILES, np.array([(1.0, 2), (7, 4)]), NAMED["l1"]))
    length = np.linalg.norm(edges[:, 1] - edges[:, 0], axis=1).sum()
    assert length == pytest.approx(2 + np.sqrt(8) + 2)  # upright, slanting, upright


@pytest.mark.parametrize(
    "centers, distance, area",
    [([(10, 3), (14, 7)], "l1", 10 * 3 + 12 * 3), ([(11, 4), (15, 4)], "linf", 4**2 + 2**2)],
)
def test_tied_areas_are_those_worked_out_by_hand(centers, distance, area):
    assert f"Ties fill {area / 260:.1%}" in repr(cb.widgets.voronoi(centers, distance))
    assert "Ties fill" not in repr(cb.widgets.voronoi(centers, "l2"))


def test_corners_are_the_delaunay_triangles():
    centers = [(7, 3), (14, 1), (10, 8), (16, 8), (20, 4)]
    explorer, corners = cb.widgets.circumcircles(centers), set()
    session = shown(explorer)
    for step, triple in enumerate(explorer["steps"]):
        explorer.set(step=step)
        if "is a corner" in session.frame(0)[0]["frame"]["caption"]:
            corners.add(tuple(triple))
    assert corners == {tuple(sorted(triple)) for triple in Delaunay(centers).simplices}


@pytest.mark.parametrize("triangle", [[(0, 0), (1, 1), (3, 3)], [(2, 2), (2, 2), (2, 2)]])
def test_points_on_a_line_have_no_circumcenter(triangle):
    assert circumcenter(np.array(triangle, dtype=float)) is None


def test_a_click_adds_a_centre_and_only_delete_removes_one():
    explorer = cb.widgets.voronoi([(3, 3)])
    for at in (20.1, 4.9), (3.4, 3):
        click(explorer, at)
        assert explorer["centers"].tolist() == [[3, 3], [20, 5]]
    session = shown(explorer)
    assert [handle["removable"] for handle in session.handles()] == [True, True, False]
    session.remove("centers", 0)
    assert explorer["centers"].tolist() == [[20, 5]]


def test_a_circle_keeps_three_centres():
    with pytest.raises(ValueError, match="from 3 to 8, not 2"):
        shown(cb.widgets.circumcircles()).remove("centers", 0)


def test_an_arrow_points_to_a_corner_off_the_board():
    for centers, arrows in ([(2, 2), (12, 3), (22, 2)], 1), ([(9, 3), (17, 3), (12, 9)], 0):
        frame = shown(cb.widgets.circumcircles(centers)).frame(0)[0]["frame"]
        assert sum(mark["kind"] == "arrow" for mark in frame["marks"]) == arrows


@pytest.mark.parametrize("centers", [[(0.5, 1)], [(30, 1)], [1, 2, 3], [(1, 1)] * 9])
def test_centres_off_the_board_are_refused(centers):
    with pytest.raises(ValueError, match="centers"):
        cb.widgets.voronoi(centers)
