"""The machinery under the explorers."""

import gc
import warnings
import weakref
from io import BytesIO
from types import SimpleNamespace

import ipywidgets
import matplotlib
import numpy as np
import pandas as pd
import pytest
from driving import pixel, reopened, shown
from PIL import Image

import clusterbook as cb
from clusterbook.app.server import WIDGET_VIEW, keep_pictures
from clusterbook.figures import Panel, painting
from clusterbook.figures.style import RC
from clusterbook.widgets.live import (
    Button,
    Click,
    Derived,
    Explorer,
    Points,
    Slider,
    notebook,
    pictures,
)
from clusterbook.widgets.live.session import Session


def test_a_refused_change_leaves_the_state_alone():
    figure = cb.widgets.kmeans("Example 3.14", step=1)
    before = repr(figure)
    with pytest.raises(ValueError, match="3 distinct points"):
        figure.set(k=5)
    assert figure["k"] == 2 and repr(figure) == before


def frame(explorer):
    return Session(explorer, pictures.stage_of, print).frame(0)


def tell(session, step, action="tell", **details):
    request = {"do": action, "with": details, "id": 1, "version": session.version, "step": step}
    session.answer(request)
    assert "error" not in session.sent[-1], session.sent[-1]


def test_a_frame_leaves_nothing_behind():
    first = frame(figure := cb.widgets.kmeans(step=3))
    figure.set(step=5)
    assert frame(figure) != first
    figure.set(step=3)
    assert frame(figure) == first


def test_a_stage_is_sent_once_and_made_once():
    made, sent, figure = [], [], cb.widgets.three_centers()
    Session(figure, lambda s: made.append(1) or pictures.stage_of(s), lambda m, _: sent.append(m))
    for changes in [{}, {"trial": (1, 1)}, {"reveal": False}, {"reveal": True}]:
        figure.change(**changes)
    assert ["stage" in message for message in sent] == [True, False, True, True]
    assert len(made) == 2


def slope(height=1):
    def stage(figure, height):
        figure.subplots().plot([0, 1], [0, height], color="black")

    return Explorer(slope, stage, alt="A line", height=Slider(height, "height", 0, 1))


def test_a_figure_may_be_all_plain_matplotlib():
    first = frame(figure := slope())
    figure.set(height=0)
    assert frame(figure) != first and figure.code() == "slope(height=0)"
    figure.set(height=1)
    assert frame(figure) == first and repr(figure) == "A line"


def test_matplotlib_in_draw_gets_advice():
    figure = Explorer(slope, lambda f: f.subplots(), lambda ax: ax.plot([1]), alt="")
    with pytest.raises(AttributeError, match=r"cannot use matplotlib's \.plot"):
        repr(figure)


def test_a_required_argument_is_in_the_line_of_code_and_draw_may_return_text():
    def spokes(data, title):
        parts = {"alt": title, "data": Points(data, "point")}
        return Explorer(spokes, lambda f: f.subplots(), lambda ax, data: f"{len(data)}", **parts)

    figure = spokes([(0, 1)], "Spokes")
    assert (repr(figure), figure.code()) == ("1", "spokes(data=[[0, 1]], title=title)")


@pytest.mark.parametrize(
    "parts",
    [
        {"click": lambda click, hieght: {}},
        {"twice": Derived(lambda hieght: 2)},
        {"go": Button("Go", lambda hieght: {})},
        {"x": Points((0, 0), "x", when=lambda hieght: True)},
        {},
    ],
)
def test_a_misspelt_parameter_fails_at_once_by_name(parts):
    draw = None if parts else lambda ax, hieght: ""
    with pytest.raises(TypeError, match=r"'hieght'.*height"):
        Explorer(slope, lambda figure: None, draw, alt="", height=1, **parts)


SQUARE = [(0, 0), (50, 0), (50, 40), (0, 45)]


@pytest.mark.parametrize(
    ("opener", "changes"),
    [
        ("weighted_optimum", {"data": [1, 2, 3, 10, 11, 30, 31, 32], "weights": [1] * 8}),
        ("weiszfeld", {"data": SQUARE}),
        ("residuals", {"data": [100, 200, 700]}),
        ("outliers", {"data": [1, 2, 3]}),
        ("weighted_median", {"data": [10, 20], "weights": [1, 30]}),
        ("fermat", {"triangle": SQUARE[:3]}),
        ("kmeans", {"data": [1, 2, 8, 9, 20]}),
    ],
)
def test_set_gives_what_opening_anew_gives(opener, changes):
    figure, fresh = getattr(cb.widgets, opener)(), getattr(cb.widgets, opener)(**changes)
    opened = frame(figure)
    figure.set(**changes)
    assert frame(figure) == frame(fresh)
    figure.reset()
    assert frame(figure) == opened


def test_what_is_worked_out_cannot_be_set():
    with pytest.raises(TypeError, match="no value 'best' to set here: data, start, step"):
        cb.widgets.weiszfeld().set(best=(0, 0))


def test_the_line_of_code_keeps_a_circles_period():
    figure = cb.widgets.kmeans(data=[1, 2, 5], k=2, distance=cb.Circle())
    assert reopened(figure)["distance"].period == 2 * np.pi


def test_a_reader_at_the_end_of_a_run_stays_there_through_a_run_of_one_step():
    session = shown(figure := cb.widgets.weiszfeld())
    tell(session, figure.count - 1)
    session.drag("start", 0, *pixel(session, (4, 3)))
    assert figure.count == 1
    session.drag("start", 0, *pixel(session, (5, 2)))
    assert figure["step"] == figure.count - 1 > 5


def test_going_back_may_change_values():
    parts = {"back": lambda: {"marked": False}, "marked": True, "steps": range(4)}
    session = shown(figure := Explorer(slope, lambda f: f.subplots(), alt="", **parts))
    tell(session, 2)
    assert figure["marked"]
    tell(session, 1)
    assert (figure["marked"], figure["step"]) == (False, 1)


def test_a_click_in_a_large_disc_means_that_disc():
    panel = Panel((0, 0, 100, 100), (0, 100, 100, 0))
    points, near = [(50, 50), (54, 50), (90, 90)], Click(53, 50, 0, panel)
    assert (near.on(points), near.on(points, sizes=np.array([20, 4, 30]))) == (1, 0)
    assert Click(10, 10, 0, panel).on(points) is near.on(np.empty((0, 2))) is None


def test_the_readers_matplotlib_settings_change_nothing():
    plain = frame(cb.widgets.fermat(step=-1))
    with matplotlib.rc_context({"axes.grid": True, "axes.facecolor": "k", "font.size": 30}):
        assert frame(cb.widgets.fermat(step=-1)) == plain
        assert matplotlib.rcParams["font.size"] == 30


def test_a_wide_table_is_folded_under_a_picture():
    names = [f"a rather long column name {j}" for j in range(10)]
    lines = pictures._table_lines(cb.Table(["cluster", *names], [["π₁", *range(10)]]), 100)
    assert max(map(len, lines)) <= 100 and all(name in "".join(lines) for name in names)


def test_chinese_names_are_written_if_a_font_has_them(tmp_path):
    if len(painting.fonts()) == len(RC["font.family"]):
        pytest.skip("no Chinese font is installed")
    with warnings.catch_warnings(action="error", category=UserWarning):
        figure = cb.widgets.kmeans(data=pd.DataFrame(np.eye(4, 2), columns=["身高", "体重"]))
        assert "身高" in figure.save(tmp_path / "x.svg").read_text(encoding="utf-8")


def test_saving_in_each_format_never_overwrites(tmp_path):
    figure = cb.widgets.kmeans("Example 3.11", step=2)
    for kind, start in {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF", "gif": b"GIF"}.items():
        assert figure.save(tmp_path / f"run.{kind}").read_bytes().startswith(start)
    assert Image.open(BytesIO((tmp_path / "run.gif").read_bytes())).n_frames == figure.count
    assert figure["step"] == 2
    assert figure.save(tmp_path / "run.png").name == "run-2.png"
    with pytest.raises(ValueError, match="png, svg"):
        figure.save(tmp_path / "run.doc")


def test_names_stay_text(tmp_path):
    data = pd.DataFrame(np.eye(4, 2), columns=[r"$\nonsense$", "<b>č"])
    svg = cb.widgets.kmeans(data=data).save(tmp_path / "x.svg").read_text(encoding="utf-8")
    assert r"$\nonsense$" in svg and "<b>" not in svg


def test_running_a_cell_again_frees_its_earlier_figure(monkeypatch):
    shell, counts, earlier = SimpleNamespace(), [], []
    monkeypatch.setattr(notebook, "get_ipython", lambda: shell)
    monkeypatch.setattr(notebook.display, "display", lambda *args, **options: None)
    for run in range(3):
        shell.parent_header = {"metadata": {"cellId": "one"}, "header": {"msg_id": run}}
        live = notebook.LiveFigure(cb.widgets.fermat())
        live.display()
        earlier.append(weakref.ref(live))
        counts.append(len(ipywidgets.widgets.widget._instances))
    gc.collect()
    assert len(set(counts)) == 1 and [ref() for ref in earlier] == [None, None, live]


def test_only_our_widgets_are_taken_out_on_saving():
    ours, theirs = ({"data": {WIDGET_VIEW: {}}, "metadata": m} for m in ({"clusterbook": True}, {}))
    cells = [{"outputs": [ours, theirs, {"text": "hello"}]}, {}]
    keep_pictures({"type": "file", "content": "plain text"})
    keep_pictures({"type": "notebook", "content": {"cells": cells}})
    assert WIDGET_VIEW not in ours["data"] and WIDGET_VIEW in theirs["data"]
