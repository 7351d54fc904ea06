"""From a file to saved labels: the form, the study, and the figures on awkward tables."""

import csv
from datetime import datetime
from types import SimpleNamespace

import numpy as np
import openpyxl
import pandas as pd
import pytest

import clusterbook as cb
from clusterbook.widgets.further.own_data import live_form, source
from clusterbook.widgets.further.own_data.form import READING
from clusterbook.widgets.live import pictures

NAME = r"$\oops{x^2$ <b>Č_%"  # no valid formula, so a figure that parsed it would fail
AWKWARD = f"""Field notes
day;{NAME};w;cluster
13.1.2021.;1,5;1;=1+1
14.1.2021.;;1;<i>gap</i>
;100,5;2;b
16.1.2021.;2,5;;c
17.1.2021.;2,5;3;d
18.1.2021.;101,5;0;e
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "it's.csv").write_text(AWKWARD, encoding="utf-8")


@pytest.fixture
def show(monkeypatch):
    """Display a form as this cell of this notebook would."""

    def shown(form, cell="a", notebook="B"):
        shell = SimpleNamespace(parent_header={"metadata": {"cellId": cell}})
        monkeypatch.setattr(live_form, "get_ipython", lambda: shell)
        monkeypatch.setenv("JPY_SESSION_NAME", f"{notebook}.ipynb")
        form._ipython_display_()
        return form

    return shown


def choose(form, **changes):
    form.answer(form.widget, {"set": changes}, [])


def weighted(**choices):
    return cb.widgets.own_data("it's.csv", features=NAME, weights="w", **choices)


def test_labels_stay_with_their_rows(tmp_path):
    study = weighted().study()
    assert "Rows left out: 2" in repr(study) and "Burn diagram: 1" in repr(study)
    assert [row[0] for row in study.left_out().rows] == ["2", "4"]
    assert study.events()["dates"].dt.day.tolist() == [13, 14, 17, 18]
    assert study.centers(2).ravel() == pytest.approx([2.25, 100.5])
    figure = cb.widgets.own_clusters(study, 2)
    for _ in range(2):
        study.save(2, figure, "out.xlsx")
    saved = cb.read_table("out-2.xlsx")
    np.testing.assert_array_equal(saved["cluster (2)"], [1, np.nan, 2, np.nan, 1, 2])
    assert saved["cluster"].tolist() == study.table["cluster"].tolist()
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["out-2.png", "out.png"]


@pytest.mark.parametrize("choices", [{}, {"rescale": False, "distance": "l1", "missing": ["1,5"]}])
def test_the_printed_code_repeats_the_result(choices):
    form, names = weighted(**choices), {}
    exec(form.study().code(2), names)
    pd.testing.assert_frame_equal(names["table"], form.study().labelled(2), check_dtype=False)
    assert eval(form.code()).study().code(2) == form.study().code(2)


AS_IT_CAME = [
    ["plot", "phone", "day", "x", "y"],
    ["", "", "", "[m]", "[kg]"],
    ["01", "+385911000000", "13.1.2021.", "1,50", "-2"],
    ["02", "+385911000001", "", "NA", "4"],
    ["03", "", "15.1.2021.", "2,5", "-999"],
    ["04", "+385911000003", "16.1.2021.", "9", "6"],
    ["05", "+385911000004", "17.1.2021.", "2", "1"],
    ["Source: the survey", "", "", "", ""],
]


def test_every_row_and_cell_is_saved_as_it_came(tmp_path):
    (file := tmp_path / "t.csv").write_text("\n".join(map(";".join, AS_IT_CAME)))
    form = cb.widgets.own_data(file, features=["x", "y"], missing=[-999])
    study, figure = form.study(), cb.widgets.own_clusters(form.study(), 2)
    assert "3 of 7 rows" in repr(study) and "Not read as data: 2" in repr(study)
    file.write_text("edited since")
    for name in ("a.csv", "b.xlsx"):
        study.save(2, figure, name)
    labels = ["cluster", "", "1", "", "", "2", "1", ""]
    with open("a.csv", encoding="utf-8-sig", newline="") as saved:
        assert list(csv.reader(saved)) == [[*r, j] for r, j in zip(AS_IT_CAME, labels, strict=True)]
    rows = list(openpyxl.load_workbook("b.xlsx").active.values)
    assert rows[1] == (None, None, None, "[m]", "[kg]", None) and len(rows) == 8
    assert rows[2] == ("01", "+385911000000", datetime(2021, 1, 13), 1.5, -2, 1)
    assert rows[3] == ("02", "+385911000001", None, "NA", 4, None)
    assert study.labelled(2).groupby("cluster")["x"].mean().tolist() == [1.75, 9]


def test_a_workbook_comes_back_with_its_own_types():
    rows = [("x", "mixed"), (1, 2.5), (2.5, "lost"), (8, "007"), ("n/a", datetime(2020, 5, 6))]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save("t.xlsx")
    study = cb.widgets.own_data("t.xlsx").study()
    study.save(2, cb.widgets.own_clusters(study, 2), "out.xlsx")
    assert [row[:2] for row in openpyxl.load_workbook("out.xlsx").active.values] == rows


def test_amounts_come_back_with_their_signs(tmp_path):
    (tmp_path / "t.csv").write_text("rate;cost;x\n12%;47,80 €;1,5\n7%;3,10 €;4\n", "utf-8")
    study = cb.widgets.own_data("t.csv").study()
    study.save(2, cb.widgets.own_clusters(study, 2), "out.xlsx")
    rows = list(openpyxl.load_workbook("out.xlsx").active.values)
    assert [row[:3] for row in rows[1:]] == [("12%", "47,80 €", 1.5), ("7%", "3,10 €", 4)]


def test_a_workbook_comes_back_with_its_number_formats():
    book, formats = openpyxl.Workbook(), ["0%", '#,##0.00 "€"', "General"]
    values = [[0.12, 47.8, 1], [0.07, 3, 5], [1, 1200.5, 2]]
    for i, row in enumerate([["rate", "cost", "x"], *values], 3):  # the table begins at B3
        for j, value in enumerate(row):
            book.active.cell(i, j + 2, value).number_format = formats[j]
    book.save("t.xlsx")
    study = cb.widgets.own_data("t.xlsx").study()
    for name in ("a.xlsx", "b.csv"):
        study.save(2, cb.widgets.own_clusters(study, 2), name)
    rows = openpyxl.load_workbook("a.xlsx").active["A2:C4"]
    assert [[cell.value for cell in row] for row in rows] == values
    assert [[cell.number_format for cell in row] for row in rows] == [formats] * 3
    with open("b.csv", encoding="utf-8-sig") as saved:
        assert list(csv.reader(saved))[2][:3] == ["0.07", "3", "5"]


def test_a_total_is_counted_and_one_tick_brings_it_back(tmp_path, show):
    (tmp_path / "t.csv").write_text("name,x\na,1\nb,5\nc,2\nTotal,8\n")
    form = show(cb.widgets.own_data("t.csv"))
    assert "3 of 4 rows" in form.widget.shown["status"]
    assert "“Keep every row”" in form.widget.shown["status"]
    assert form.study().labelled(2)["x"].tolist() == [1, 5, 2, 8]
    choose(form, keep_all=True)
    assert repr(form.study()) == "Clustering 4 of 4 rows by x. None is left out."


def test_every_argument_of_the_reader_has_a_control():
    assert set(live_form.READING_CONTROLS) == set(READING)


def test_text_is_not_markup():
    html = weighted()._repr_html_()
    assert "&lt;b&gt;Č_%" in html and "<i>" not in html and "mathjax_ignore" in html


def test_an_upload_in_pieces_overwrites_nothing(tmp_path, show):
    form = show(cb.widgets.own_data())
    for _ in range(2):
        form.answer(form.widget, {"name": "it's.csv", "start": 0, "last": False}, [b"x;y\n1,2"])
        form.answer(form.widget, {"name": "it's.csv", "start": 7, "last": True}, [b"34;5\n"])
    assert sorted(path.name for path in tmp_path.glob("*.csv")) == ["it's-2.csv", "it's.csv"]
    assert (
        "“Decimal mark: 1,5”" in form.widget.shown["fault"]
        and "=" not in form.widget.shown["fault"]
    )
    with pytest.raises(ValueError, match="Decimal mark"):  # never the penguins that came before
        form.study()
    choose(form, decimal=",")
    assert form.study().values.tolist() == [[1.234, 5]] and "fault" not in form.widget.shown


def test_choices_belong_to_one_cell_one_call_and_one_notebook(show):
    def opened(cell="a", notebook="B", **choices):
        return show(cb.widgets.own_data(**choices), cell, notebook)

    choose(opened(), path="towns")
    assert opened().source.name == opened(notebook="renamed").source.name == "towns"
    assert opened(cell="b").source.name == opened(distance="l1").source.name == "penguins"
    assert opened(cell=None).source.name == cb.widgets.own_data().source.name == "penguins"
    choose(opened(notebook="copy"), path="river")
    assert (opened().source.name, opened(notebook="copy").source.name) == ("towns", "river")
    form = opened()
    form.answer(form.widget, {}, [])  # Start afresh
    assert opened().source.name == "penguins"


def test_a_remembered_file_that_is_gone_is_an_error(show, tmp_path):
    choose(show(cb.widgets.own_data()), path="it's.csv")
    (tmp_path / "it's.csv").unlink()
    with pytest.raises(ValueError, match="no file"):
        show(cb.widgets.own_data()).study()


def test_choices_that_cannot_be_kept_still_hold(show, tmp_path):
    (tmp_path / ".clusterbook").touch()
    form, sent = show(cb.widgets.own_data()), []
    form.widget.send = lambda message: sent.append(message["fault"])
    choose(form, path="towns")
    assert "will forget" in sent[0] and form.study().source.name == "towns"


@pytest.mark.parametrize("on_the_screen", [True, False])
def test_a_study_that_the_form_has_left_behind_is_not_saved(show, tmp_path, on_the_screen):
    form = show(cb.widgets.own_data())
    study = form.study()
    if on_the_screen:
        choose(form, path="towns")
    else:  # the cell is edited and run
        form = show(cb.widgets.own_data("towns"))
    with pytest.raises(ValueError, match="form has changed"):
        study.save(2, cb.widgets.own_clusters(study, 2), "out.csv")
    assert not list(tmp_path.glob("out*"))
    form.study()  # now the two are being compared
    study.save(2, cb.widgets.own_clusters(study, 2), "out.csv")


@pytest.mark.parametrize("stale", ["k", "data"])
def test_the_saved_picture_is_of_the_saved_table(tmp_path, stale):
    study = cb.widgets.own_data("towns").study()
    (tmp_path / "out.png").touch()  # of an earlier table
    study.save(2, cb.widgets.own_clusters(study if stale == "k" else None, 3), "out.csv")
    assert set(pd.read_csv("out-2.csv")["cluster"]) == {1, 2}
    expected = pictures.picture(cb.widgets.own_clusters(study, 2), "png")
    assert (tmp_path / "out-2.png").read_bytes() == expected


def test_reading_again_keeps_the_columns_that_were_chosen(tmp_path):
    (tmp_path / "t.csv").write_text("x,y,z,w\n1,5,3,4\n4,2,lost,1\n3,3,1,2\n")
    form = cb.widgets.own_data("t.csv", features=["y"], weights="w")
    form.set(header_line=0)
    with pytest.raises(ValueError):
        form.study()
    form.set(header_line=None, missing=["lost"])
    assert (form.study().features, form.study().weights) == (["y"], "w")


def test_an_interrupted_change_leaves_the_form_as_it_was(monkeypatch):
    form = weighted(date=None)
    before = form.code(), form.study(), repr(form)

    def interrupt(*args, **options):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(source, "read_table", interrupt)
        form.set(path="towns")
    assert (form.code(), form.study(), repr(form)) == before
    assert eval(form.code()).study().date is None


def test_dated_events_need_no_numbers(tmp_path):
    (tmp_path / "t.csv").write_text("id,day\n1,2001-03-01\n2,2020-07-02\n3,\n4,2001-03-09\n")
    study, names = cb.widgets.own_data("t.csv").study(), {}
    assert "3 events" in repr(cb.widgets.burn(**study.events()))
    assert study.centers(2).ravel() == pytest.approx([2001 + 63 / 365, 2020.5], abs=0.01)
    exec(study.code(2), names)
    np.testing.assert_array_equal(names["table"]["cluster"], [1, 2, np.nan, 1])


def test_the_sample_storms_say_that_they_are_a_sample():
    storms, own = cb.data.cyclones()["time"], weighted().study().events()
    assert b"Sample data" in pictures.picture(cb.widgets.burn(storms), "svg")
    assert b"Sample data" not in pictures.picture(cb.widgets.burn(**own), "svg")


def test_a_frame_comes_back_with_its_index_names_and_types():
    frame = pd.DataFrame(
        {0: pd.array([1, None, 9, 2], "Int64"), "w": [1.0, 1, 1, 3], "list": [[1, 2]] * 4},
        index=pd.Index(list("baab"), name="site"),
    )
    form, names = cb.widgets.own_data(frame, features=0, weights="w"), {"frame": frame.copy()}
    expected = frame.assign(cluster=pd.array([1, None, 2, 1], "Int64"))
    frame.iloc[0, 0] = 100  # the study is of the frame as it was
    pd.testing.assert_frame_equal(form.study().labelled(2), expected)
    assert form.study().centers(2).ravel() == pytest.approx([1.75, 9])
    assert "[1, 2]" in repr(form) and "[1, 2]" in repr(form.study().preview(2))
    exec(form.study().code(2), names)
    np.testing.assert_array_equal(names["table"]["cluster"], [1, np.nan, 2, 1])
    with pytest.raises(ValueError, match="one name of its own"):
        cb.widgets.own_data(frame[["w", "w"]])
    with pytest.raises(TypeError, match="or a DataFrame, not a Series"):
        cb.widgets.own_data(frame["w"])


@pytest.mark.parametrize("name", ["own_k", "own_clusters", "own_scales"])
def test_figures_take_a_frame_and_follow_k(name):
    opener = getattr(cb.widgets, name)
    figure = opener(pd.read_csv(cb.data.FOLDER / "penguins.csv"))
    figure.set(k=4)
    assert pictures.picture(figure, "png") == pictures.picture(opener(k=4), "png")
    for change in ({"k": 0}, {"k": 400}):
        with pytest.raises(ValueError):
            figure.set(**change)
    assert repr(figure) == repr(opener(k=4))
    figure.set(study=cb.data.survey())
    assert repr(figure) == repr(opener(cb.data.survey(), 4))


def test_the_first_choices_are_sensible(tmp_path):
    (tmp_path / "t.csv").write_text("id,x,y,rare\n1,5,2,\n2,3,4,\n3,8,1,7\n")
    form = cb.widgets.own_data("t.csv")
    assert form.study().features == ["x", "y"]
    form.set(weights="y")
    assert form.study().features == ["x"]


@pytest.mark.parametrize(
    ("text", "choices", "message"),
    [
        ("x,n\n1,a\n", {"features": ["n"]}, "'n' is not among the columns of numbers"),
        ("x,n\n1,a\n", {"date": "x"}, "columns of dates"),
        ("m,n\na,b\n", {}, "t.csv has no column of numbers or dates"),
        ("x,y\n1,\n,2\n", {}, "every row lacks"),
        ("x,y\n1,1\n3,inf\n", {}, "row 2 has inf for 'y'"),
        ("x,w\n1,1\n3,-1\n", {"weights": "w"}, "row 2 has -1 for 'w'"),
        ("x\n1\n", {"distance": "kl"}, "'ls', 'l1' or 'l2'"),
        ("x\n1\n", {"colour": 1}, "no choice 'colour'"),
    ],
)
def test_refusals(tmp_path, text, choices, message):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises((ValueError, TypeError), match=message):
        cb.widgets.own_data("t.csv", **choices).study()


@pytest.mark.parametrize(
    "rows", [[[1]], [[1, 7, 7], [2, 7, 7], [2, 7, 7]], [[1e9, 0], [1e9 + 1, 5], [1e9 + 9, 1]]]
)
def test_figures_bear_awkward_tables(rows):
    table = pd.DataFrame(rows).add_prefix(NAME)
    study = cb.widgets.own_data(table, features=list(table)).study()
    k = len(table.drop_duplicates())
    for opener in (cb.widgets.own_scales, cb.widgets.own_k, cb.widgets.own_clusters):
        figure = opener(study, k)
        assert pictures.picture(figure, "svg").startswith(b"<?xml") and "nan" not in repr(figure)


def test_interrupted_work_on_a_large_table_resumes(monkeypatch):
    table = pd.DataFrame({"x": np.random.default_rng(0).normal(size=30_000)})
    study, asked, best_partition = cb.widgets.own_data(table).study(), [], cb.best_partition

    def interrupted_once(points, k, *args, **options):
        asked.append(k)
        if asked == [1, 2]:
            raise KeyboardInterrupt
        return best_partition(points, k, *args, **options)

    monkeypatch.setattr(cb, "best_partition", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        cb.widgets.own_k(study, up_to=3)
    assert "all 30,000 are computed" in repr(cb.widgets.own_k(study, up_to=3))
    assert asked == [1, 2, 2, 3]


@pytest.mark.parametrize(
    ("key", "answer", "feedback"),
    [
        ("nearer-penguin", ["0.2503", 0.0189], "Right"),
        ("nearer-penguin", [2725, 160001], "Rescale first"),
        ("least-objective", True, "cluster of its own"),
        ("town-clusters", [20, 14, 20, 19], "Right"),
        ("town-clusters", [14, 19, 19, 21], "without the weights"),
    ],
)
def test_checks(key, answer, feedback):
    assert feedback in cb.check(key, answer).message


@pytest.mark.parametrize("rescale", [True, False])
def test_new_rows_are_labelled_in_their_own_units(rescale):
    study, names = cb.widgets.own_data("penguins", rescale=rescale).study(), {}
    gentoos = study.labelled(3).query("species == 'Gentoo'").iloc[::-1, ::-1]
    pd.testing.assert_series_equal(study.predict(gentoos, 3), gentoos["cluster"])
    exec(study.code(3, predict=True), names)
    assert names["cluster_of"](gentoos[:1]).tolist() == gentoos["cluster"][:1].tolist()
    with pytest.raises(ValueError, match=r"lack the columns \['body_mass_g'\]"):
        study.predict(gentoos.drop(columns="body_mass_g"), 3)


def test_new_dates_are_labelled():
    days = pd.DataFrame({"day": pd.to_datetime(["2001-03-01", "2020-07-02", "2001-03-09"])})
    study, names = cb.widgets.own_data(days).study(), {"frame": days}
    new = pd.DataFrame({"day": pd.to_datetime(["2019-01-01", None, "1990-01-01"])})
    assert study.predict(new, 2).tolist() == [2, pd.NA, 1]
    exec(study.code(2, predict=True), names)
    assert names["cluster_of"](new.dropna()).tolist() == [2, 1]


def test_a_figure_leaves_out_no_feature_unseen():
    wide = pd.DataFrame(np.random.default_rng(0).random((20, 101)))
    with pytest.raises(ValueError, match="up to 100 features"):
        cb.widgets.own_k(wide)
    assert len(cb.widgets.own_k(wide.iloc[:, :100], up_to=2)["study"].features) == 100


@pytest.mark.parametrize("damage", ["", '{"path": "tow', "[1]", "null"])
def test_damaged_choices_are_named_and_left_alone(damage, show):
    form = cb.widgets.own_data()
    show(form)
    form.memory.keep(form.given)
    form.memory.file.write_text(damage)
    with pytest.raises(ValueError, match=f"{form.memory.file.name} are damaged"):
        show(cb.widgets.own_data())
    assert form.memory.file.read_text() == damage


def test_the_form_says_in_its_own_words_how_to_keep_a_row(tmp_path):
    (tmp_path / "units.csv").write_text("depth,speed\nm,m/s\n1,2\n3,4\n5,7\n")
    assert "give “Keep every row” a tick." in cb.widgets.own_data("units.csv")._repr_html_()
