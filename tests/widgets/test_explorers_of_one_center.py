"""What the figures of chapter 2 say and do."""

import numpy as np
import pandas as pd
import pytest
from driving import click, drive, pixel, reopened, shown
from solving import libraries_loaded_by

import clusterbook as cb
from clusterbook.widgets.chapter2.round_data import lowest_corners
from clusterbook.widgets.shared.years import day_at, on_dial

DATES = ["2019-12-20", "2020-01-05", "2021-01-15"]


def test_example_2_26_is_a_square():
    said = repr(cb.widgets.median_rectangle(cb.book.example("2.26").data))
    assert "[2, 3] × [2, 3]" in said and "F = 12" in said


@pytest.mark.parametrize(
    ("hours", "elapsed", "arc"), [((2, 7), 5, 5), ((7, 2), 7, 5), ((2, 9), 7, 5)]
)
def test_examples_2_33_and_2_34(hours, elapsed, arc):
    said = repr(cb.widgets.two_clocks(hours))
    assert f"elapsed time is {elapsed}." in said and f"arc is {arc}." in said


def test_a_start_dropped_near_a_datum_lands_on_it_and_is_tested():
    explorer = cb.widgets.weiszfeld([(0, 0), (6, 0), (3.0123, 1.0456)], start=(1, 1))
    session = shown(explorer)
    session.drag("start", 0, *pixel(session, (3.05, 1), 0))
    assert explorer.count == 1 and "it is a geometric median" in repr(explorer)
    session.drag("start", 0, *pixel(session, (6, 0.05), 0))
    assert "it is not a geometric median" in repr(explorer)


def test_only_the_geometric_median_of_the_penguins_depends_on_units():
    grams, kilograms = (repr(cb.widgets.typical_penguin(1, u)) for u in ("grams", "kilograms"))
    rows = zip(grams.splitlines()[2:], kilograms.splitlines()[2:], strict=True)
    assert [a == b for a, b in rows] == [True, True, False]


@pytest.mark.parametrize(
    ("heights", "lowest"),
    [([1, 2, 0, 3, 1], [0, 2, 4]), ([3, 1, 1, 2, 2, 3], [1, 2]), ([2, 2, 2], [])],
)
def test_valleys_may_be_flat_or_cross_zero(heights, lowest):
    assert np.flatnonzero(lowest_corners(np.array(heights, float))).tolist() == lowest


def test_every_day_keeps_its_name():
    days = np.arange("2023-01-01", "2024-01-01", dtype="datetime64[D]")
    names = [f"{day.day} {day:%B}" for day in days.tolist()]
    assert [day_at(angle) for angle in cb.year_angle(days)] == names


def test_an_earthquake_can_be_picked_in_either_panel():
    explorer = cb.widgets.burn(smallest=6.4)
    session, events = shown(explorer), explorer["events"]
    for panel, row in enumerate(explorer["kept"][-2:]):
        at = events.places[row] if panel else on_dial(events)[row]
        session.click(*pixel(session, at, panel))
        assert explorer["picked"] == row
    assert "2020-12-29, magnitude 6.4" in repr(explorer)


def test_a_button_goes_round_the_events_from_the_largest():
    explorer, picked = cb.widgets.burn(DATES, sizes=[2, 5, 3]), []
    for _ in range(4):
        explorer.set(**explorer.state.call(explorer.buttons[0].action))
        picked.append(explorer["picked"])
    assert picked == [1, 2, 0, 1]


def test_direct_does_not_rerun_while_the_data_are_dragged():
    explorer = cb.widgets.round_data(direct=True)
    shown(explorer).nudge("trial", 0, 1, 0)
    assert "DIRECT" in repr(explorer)
    shown(explorer).nudge("angles", 0, 1, 0)
    assert "DIRECT" not in repr(explorer)


def test_the_arrow_keys_reach_the_best_site_for_the_depot():
    explorer = cb.widgets.depot(site=(42, 27))
    shown(explorer).nudge("site", 0, 1, -1)
    assert explorer["site"].tolist() == explorer["best"]["l2"].round().tolist() == [43, 26]


def test_filters_keep_their_own_bounds():
    quakes = cb.data.earthquakes()
    wanted = quakes.time.dt.year.between(1979, 1996) & (quakes.magnitude >= 4.1)
    kept = cb.widgets.burn(since=1979, until=1996, smallest=4.1)["kept"]
    assert kept.tolist() == np.flatnonzero(wanted).tolist()


def test_the_burn_median_crosses_new_year_and_heeds_weights():
    assert "5 January" in repr(cb.widgets.burn(DATES))
    assert "20 December" in repr(cb.widgets.burn(DATES, weights=[3, 1, 1]))


def test_many_events_are_sampled_but_all_counted():
    random = np.random.default_rng(0)
    days = random.normal([[40], [220]], 10, (2, 10_000)) + 365 * random.integers(0, 3, (2, 10_000))
    explorer = cb.widgets.burn(np.datetime64("2021") + days.ravel().astype("timedelta64[D]"), k=2)
    assert "20,000 events" in repr(explorer) and "3,000 points are drawn" in repr(explorer)
    assert np.bincount(explorer["seasons"].labels).tolist() == [10_000, 10_000]


@pytest.mark.parametrize(
    "given",
    [
        {"dates": "2020-02-29"},
        {"dates": DATES, "sizes": [-1e-3, 0, 1 / 3], "k": 3, "weights": [1, 2, 3]},
        {"dates": DATES, "sizes": [2, 2, 2], "weights": [0, 0, 1], "places": [(10, 50)] * 3},
    ],
)
def test_odd_catalogues_bear_any_move(given):
    explorer = cb.widgets.burn(**given)
    assert len(explorer["kept"]) == np.size(given["dates"])
    drive(explorer)
    assert repr(reopened(explorer)) == repr(explorer)


@pytest.mark.parametrize("aside", [(3, 0), (-3, 0), (0, 3), (0, -3)])
def test_a_click_inside_a_large_disc_picks_it(aside):
    session = shown(explorer := cb.widgets.burn())
    petrinja = next(
        i
        for i, name in enumerate(explorer["names"])
        if explorer["sizes"][i] == 6.4 and "Petrinja" in name
    )
    session.click(*np.add(pixel(session, explorer["places"][petrinja], 1), aside))
    assert explorer["picked"] == petrinja


def test_a_click_on_the_tally_picks_nothing():
    explorer = cb.widgets.burn(cb.data.columns("cyclones")["time"])
    click(explorer, (0, 0.5), 1)
    assert explorer["picked"] is None


def test_a_click_adds_a_point_and_only_delete_removes_one():
    session = shown(explorer := cb.widgets.median_rectangle())
    session.click(*pixel(session, (5.1, 2.4)))
    assert explorer["data"][-1].tolist() == [5, 2.5] and "single point (3, 2.5)" in repr(explorer)
    session.remove("data", 6)
    assert "[2, 3] × [2, 3]" in repr(explorer)


def test_the_whole_path_comes_back_after_the_start_crosses_a_datum():
    session = shown(explorer := cb.widgets.weiszfeld(step=-1))
    for place in [(4, 3), (5, 3)]:
        session.drag("start", 0, *pixel(session, place))
    assert explorer["step"] == explorer.count - 1 > 10


def marks_of(session, panel=0):
    return session.scene.drawn(session.stage())[0][panel].marks


def in_view(session, panel, kinds=("dots", "line", "area")):
    points = np.vstack([mark.points for mark in marks_of(session, panel) if mark.kind in kinds])
    low, high = np.reshape(session.panel(panel).box, (2, 2))
    return not ((points < low) | (points > high)).any()


def test_the_path_glides():
    session = shown(cb.widgets.weiszfeld(step=2))
    [path] = [mark for mark in marks_of(session) if mark.key == "path"]
    assert np.allclose(path.points, cb.weiszfeld_steps([(0, 0), (6, 0), (4, 3)], (1, 2))[:3])


@pytest.mark.parametrize("method", ["lines", "circles"])
def test_the_whole_construction_stays_in_view(method):
    session = shown(explorer := cb.widgets.fermat(method=method, step=-1))
    for triangle in [[(0, 0), (10, 0), (2, 4)], *np.random.default_rng(0).normal(size=(30, 3, 2))]:
        explorer.change(triangle=triangle)
        assert in_view(session, 1)


@pytest.mark.parametrize("distance", ["ls", "kl", "itakura-saito"])
def test_the_gap_stays_in_view(distance):
    session = shown(cb.widgets.tangent(distance=distance))
    for x, y in [(0, 900), (900, 0)]:
        session.drag("x", 0, x, 0)
        session.drag("y", 0, y, 0)
        [gap] = [mark.points[:2] for mark in marks_of(session) if mark.style.get("width") == 5]
        assert session.panel(0).box[1] < gap[:, 1].min() < gap[:, 1].max() < session.panel(0).box[3]


def test_the_trial_value_stays_in_view_on_one_stage():
    session = shown(cb.widgets.residuals())
    for name, x in [("x", 900), ("data", 900), ("x", 0)]:
        session.drag(name, 0, x, 0)
        assert in_view(session, 1, ["dots"]) and len(session.stages) == 1


def test_an_outlier_does_not_look_like_a_ring():
    dots = [mark for mark in marks_of(shown(cb.widgets.outliers())) if mark.kind == "dots"]
    assert all(mark.style["fill"] for mark in dots)
    assert [mark.points[:, 0].tolist() for mark in dots if mark.style["marker"] == "^"] == [[9.05]]


@pytest.mark.parametrize(
    ("trial", "angles"),
    [((3.833, 1.63), ["120°"] * 3), ((4, 0), ["180°", "90°", "90°"]), ((6, 0), [])],
)
def test_the_angles_between_the_roads(trial, angles):
    texts = [
        m.style.get("text", "") for m in marks_of(shown(cb.widgets.three_centers(trial=trial)))
    ]
    assert sorted(text for text in texts if "°" in text) == angles


def test_the_turned_roads_are_a_path_to_the_tip():
    triangle, session = [(0, 0), (7, 0), (2, 4)], shown(explorer := cb.widgets.fermat_proof())
    for place in np.random.default_rng(0).uniform(0, 680, (30, 2)):
        session.drag("p", 0, *place)
        at = {m.style["text"]: m.points[0] for m in marks_of(session) if m.kind == "text"}
        path = np.array([at[name] for name in ["A", "P", "P′", "A₁"]])
        length = np.linalg.norm(np.diff(path, axis=0), axis=1).sum()
        assert length == pytest.approx(cb.objective(triangle, explorer["p"], "l2"))
        assert np.allclose(path[-1], cb.fermat_construction(triangle).apexes[0])
        assert in_view(session, 0)


def test_the_best_site_can_be_reached():
    session = shown(explorer := cb.widgets.depot(trips="inhabitant"))
    session.drag("site", 0, *pixel(session, explorer["best"]["l2"]))
    assert cb.distance(explorer["site"], explorer["best"]["l2"], "l2") < 0.71


TOWNS = pd.DataFrame({"x": [0, 30, 0], "y": [0, 0, 40], "people": [5, 1, 1]}, ["$a$", "<b>", "c"])


def test_a_depot_for_towns_of_your_own():
    explorer = cb.widgets.depot(
        (0, 0), data=TOWNS[["x", "y"]], weights=TOWNS.people, names=TOWNS.index
    )
    assert "is 10 km. The nearest town is $a$, 0 km" in repr(explorer)
    explorer.set(trips="town")
    assert "is 23.3 km" in repr(explorer)
    drive(explorer)
    assert repr(reopened(explorer)) == repr(explorer)


@pytest.mark.parametrize(
    ("name", "data", "column"),
    [
        ("depot", {"data": TOWNS[["x", "y"]]}, "weights"),
        ("depot", {"data": TOWNS[["x", "y"]]}, "names"),
        ("contours", {"data": TOWNS[["x", "y"]]}, "weights"),
        ("round_data", {"angles": TOWNS.x}, "weights"),
        ("weighted_median", {"data": TOWNS.x + TOWNS.y}, "weights"),
        ("burn", {"dates": pd.Series(DATES, TOWNS.index)}, "weights"),
        ("burn", {"dates": pd.Series(DATES, TOWNS.index)}, "sizes"),
    ],
)
def test_rows_in_another_order_are_refused(name, data, column):
    with pytest.raises(ValueError, match="different orders"):
        getattr(cb.widgets, name)(**data, **{column: TOWNS.people[::-1]})


def test_all_but_the_stages_need_numpy_alone():
    openers = {name: getattr(cb.widgets, name) for name in cb.widgets.__all__}
    names = [name for name, opener in openers.items() if ".chapter2." in opener.__module__]
    given = {name: shown(openers[name]()).stage() for name in names}
    code = "for name, stage in given.items(): getattr(cb.widgets, name)().drawn(stage)"
    assert len(given) > 15 and libraries_loaded_by(code, given) == []


@pytest.mark.parametrize(
    ("name", "given", "why"),
    [
        ("burn", {"dates": DATES, "sizes": [1, 2]}, "each of the 3 dates"),
        ("burn", {"dates": DATES, "places": [(0, 500)] * 3}, "degrees"),
        ("burn", {"dates": DATES, "k": 4}, "only 3 distinct"),
        ("burn", {"sizes": [1]}, "give their dates"),
        ("contours", {"data": [1, 2, 3]}, r"points \(x, y\)"),
        ("weiszfeld", {"start": [(0, 0), (1, 1)]}, "two numbers"),
        ("three_centers", {"trial": [(0, 0), (1, 1)]}, "two numbers"),
        ("unit_ball", {"x": [(0, 0), (1, 1)]}, "two numbers"),
        ("round_data", {"angles": np.zeros(501)}, "from 1 to 500"),
        ("depot", {"weights": [1, 2]}, "give their places"),
        ("depot", {"data": [(0, 0), (1, 1)], "names": ["a"]}, "each of the 2 towns"),
        ("depot", {"data": [(0, 0), (1, 1)], "trips": "inhabitant"}, "one of 'town'"),
        ("two_clocks", {"hours": [1, 2, 3]}, "two numbers"),
    ],
)
def test_bad_input_is_named(name, given, why):
    with pytest.raises(ValueError, match=why):
        getattr(cb.widgets, name)(**given)
