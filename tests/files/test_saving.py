"""Saved tables overwrite nothing, keep their values, and keep their text from running."""

import csv
import io
from functools import partial

import numpy as np
import openpyxl
import pandas as pd
import pytest

import clusterbook as cb

TEXTS = ["<b>", "$x^2$", "a_b", "5%", "Čćđšž", "a;=1", "#N/A", "-5", "-"]
FORMULAS = ["=1+1", "+A1", "-1+A1", "@SUM(A1)", " =1"]


@pytest.mark.filterwarnings("ignore:A cell that starts")
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_saved_table_reads_back(tmp_path, suffix):
    table = pd.DataFrame(
        {
            "day": pd.to_datetime(["2021-01-13", None, "1850-02-01"]).as_unit("us"),
            "time": pd.to_datetime(["2021-01-13T10:00:01.5Z"] * 3).as_unit("us"),
            "x": [1.234, np.nan, -np.inf],
            "Ž <b>": ["$x^2$", "two\nlines", np.nan],
            "n": [-1, 2, 3],
        }
    )
    again = cb.read_table(cb.save_table(table, tmp_path / f"t{suffix}"))
    pd.testing.assert_frame_equal(again, table)


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "t.csv").write_text("mine")
    (tmp_path / "t-2.csv").mkdir()
    assert cb.save_table(pd.DataFrame({"x": [1]}), tmp_path / "t.csv").name == "t-3.csv"
    assert (tmp_path / "t.csv").read_text() == "mine"


def test_csv_escapes_formulas_and_nothing_else(tmp_path):
    path = cb.save_table(pd.DataFrame({"=x": TEXTS + FORMULAS}), tmp_path / "t.csv")
    cells = [cell for (cell,) in csv.reader(path.read_text("utf-8-sig").splitlines())]
    assert cells == ["'=x", *TEXTS, *("'" + text for text in FORMULAS)]


def test_xlsx_has_text_cells(tmp_path):
    path = cb.save_table(pd.DataFrame({"=x": TEXTS + FORMULAS}), tmp_path / "t.xlsx")
    cells = openpyxl.load_workbook(path).active["A"]
    assert [cell.value for cell in cells] == ["=x", *TEXTS, *FORMULAS]
    assert {cell.data_type for cell in cells} == {"s"}


def test_latex_is_escaped(tmp_path):
    table = pd.DataFrame({"a_%": ["$x^2$", r"\input{x}", "[<Č>"], "x": [-1.5, 2, None]})
    assert cb.save_table(table, tmp_path / "t.tex").read_text("utf-8").splitlines()[2:7] == [
        r"a\_\% & x \\",
        r"\hline",
        r"\$x\^{}2\$ & -1.5 \\",
        r"\textbackslash{}input\{x\} & 2.0 \\",
        r"{[}$<$Č$>$ &  \\",
    ]


def test_a_day_is_written_without_a_time(tmp_path):
    table = pd.DataFrame({"t": pd.to_datetime(["2021-01-13 00:00", "2021-01-13 10:30"])})
    assert cb.book.export(table, "csv") == "t\n2021-01-13\n2021-01-13 10:30:00\n"
    assert "2021-01-13 \\" in cb.save_table(table, tmp_path / "t.tex").read_text()


def test_an_index_is_saved_if_it_says_something(tmp_path):
    table = pd.DataFrame({"town": ["Pula", "Split"], "x": [1, 2]})
    assert cb.read_table(cb.save_table(table.set_index("town"), tmp_path / "t.csv")).equals(table)
    assert list(cb.read_table(cb.save_table(table, tmp_path / "t.csv"))) == ["town", "x"]


@pytest.mark.parametrize(
    ("table", "name", "message"),
    [
        (pd.DataFrame({"x": [1]}), "t.pdf", "must end in"),
        (pd.DataFrame({"x": [1]}), "nowhere/t.csv", "no folder"),
        (pd.DataFrame({"x": ["\x1b"]}), "t.xlsx", "control character"),
        (pd.DataFrame({"x": np.zeros(2**20)}), "t.xlsx", "1,048,575 rows"),
        ([1], "t.csv", "DataFrame"),
    ],
)
def test_a_refusal_leaves_no_file(tmp_path, table, name, message):
    with pytest.raises((ValueError, TypeError, FileNotFoundError), match=message):
        cb.save_table(table, tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_index_of_clusters_or_years_is_saved(tmp_path, suffix):
    table, labels = pd.DataFrame({"x": [1.0, 2, 6]}), np.array([1, 1, 0])
    for given, rows in [
        (pd.Series(labels).value_counts(), [[1, 2], [0, 1]]),
        (table.groupby(labels).mean(), [[0, 6], [1, 1.5]]),
        (table.groupby(labels).agg(["min", "max"]), [[0, 6, 6], [1, 1, 2]]),
        (table.set_axis(range(2020, 2023)), [[2020, 1], [2021, 2], [2022, 6]]),
        (table.groupby([labels, [7, 8, 9]]).sum(), [[0, 9, 6], [1, 7, 1], [1, 8, 2]]),
    ]:
        read = pd.read_csv if suffix == ".csv" else partial(pd.read_excel, engine="openpyxl")
        assert read(cb.save_table(given, tmp_path / f"t{suffix}")).to_numpy().tolist() == rows
        assert pd.read_csv(io.StringIO(cb.book.export(given, "csv"))).to_numpy().tolist() == rows


def test_xlsx_columns_are_wide_enough_for_their_dates(tmp_path):
    times = pd.to_datetime([None] * 2000 + ["2021-12-30 23:59:58"])
    table = pd.DataFrame({"t": times, "d": times.normalize(), "date": times.date})
    sheet = openpyxl.load_workbook(cb.save_table(table, tmp_path / "t.xlsx")).active
    for cell, shown in zip(sheet[2002], ["yyyy-mm-dd h:mm:ss", *["yyyy-mm-dd"] * 2], strict=True):
        assert cell.is_date and cell.number_format == shown
        assert sheet.column_dimensions[cell.column_letter].width > len(shown) + 1
