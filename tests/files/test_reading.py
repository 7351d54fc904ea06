"""Every way of saving a table gives the table's own values, or an error that names the cure."""

import csv
import datetime
import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import clusterbook as cb
from clusterbook.data import FOLDER
from clusterbook.files.reading import report
from clusterbook.files.reading import workbook as workbooks

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
NAN = pytest.approx(np.nan, nan_ok=True)


def read(text, **options):
    return cb.read_table(text.encode(), **options)


def columns(text, **options):
    return read(text, **options).to_dict("list")


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for lines in sheets:
        sheet = book.create_sheet(f"s{len(book.worksheets) + 1}")
        for line in lines:
            sheet.append(line)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.csv")), ids=lambda path: path.stem)
def test_clean_files_agree_with_pandas(path):
    ours = cb.read_table(path)
    theirs = pd.read_csv(path, parse_dates=[name for name in ours if name in ("date", "time")])
    pd.testing.assert_frame_equal(ours, theirs, check_dtype=False)
    assert ours.attrs["notes"] == []


NAMES = ["day", "Čakovec <b>", "$x^2$", "share_%"]
DAY_FORMATS = ["%Y-%m-%d", "%d.%m.%Y", "{d}.{m}.%Y.", "{d}. {m}. %Y.", "%d/%m/%Y", "{m}/{d}/%Y"]
amounts = st.none() | st.integers(-(10**9), 10**9).map(lambda n: n / 100)
texts = st.sampled_from(["Šibenik", "a, b", "a;b", 'say "đ"', "=1+1", "NA", "two\nlines", "5 %"])
days = st.dates(datetime.date(1900, 3, 1), datetime.date(2100, 1, 1))


@given(
    more=st.lists(st.tuples(days, texts, amounts, amounts), min_size=4, max_size=12),
    separator=st.sampled_from([",", ";", "\t", "xlsx"]),
    decimal=st.sampled_from(".,"),
    day_format=st.sampled_from(DAY_FORMATS),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    extras=st.sets(st.sampled_from(["title", "units", "gap", "total", "margin", "no header"])),
)
def test_any_way_of_saving(more, separator, decimal, day_format, encoding, newline, extras):
    known = (datetime.date(2021, 1, 13), "Zagreb", 1.5, -2.25)
    data = [known, *more, known]

    def typed(day, text, *numbers):
        spelled = day.strftime(day_format).format(d=day.day, m=day.month)
        return [
            spelled,
            text,
            *("" if x is None else str(x).replace(".", decimal) for x in numbers),
        ]

    lines = [typed(*row) for row in data]
    if "gap" in extras:
        lines.insert(2, [])
    if "no header" not in extras:
        lines = [NAMES, *[["", "", "m", "%"]] * ("units" in extras), *lines]
    lines = [["Field notes"], []] * ("title" in extras) + lines
    sums = [f"{sum(row[j] or 0 for row in data):.2f}".replace(".", decimal) for j in (2, 3)]
    lines += [["Ukupno", "", *sums]] * ("total" in extras)
    lines = [[""] * ("margin" in extras) + line + [""] * (4 - len(line)) for line in lines]
    if separator == "xlsx":
        content = workbook(lines)
    else:
        csv.writer(file := io.StringIO(), delimiter=separator).writerows(lines)
        content = file.getvalue().replace("\r\n", newline).encode(encoding)

    table = cb.read_table(content)
    assert list(table) == ([f"column {j}" for j in "1234"] if "no header" in extras else NAMES)
    assert table.iloc[:, 0].dt.date.tolist() == [row[0] for row in data]
    assert table.iloc[:, 1].tolist() == [row[1] for row in data]
    np.testing.assert_array_equal(table.iloc[:, 2:], np.array([row[2:] for row in data], float))


@given(st.text('12,.;\t\n "-/:ax#e', max_size=40))
def test_any_text_gives_a_table_or_our_own_error(text):
    try:
        assert len(read(text)) > 0
    except ValueError as error:
        assert str(error).startswith(("the file", "line", "in the column"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x\n1,5\n2,25\n", {"x": [1.5, 2.25]}),
        ("1,5\n2\n3,5\n", {"column 1": [1.5, 2, 3.5]}),
        ("x,y\n1,5\n2,25\n", {"x": [1, 2], "y": [5, 25]}),
        ("1,5;2,5\n3,5;4,5\n", {"column 1": [1.5, 3.5], "column 2": [2.5, 4.5]}),
        ("  x   y\n 1.5  20\n 2.5  30\n", {"x": [1.5, 2.5], "y": [20, 30]}),
        ("x,tags\n1,a;b\n2,c;d\n", {"x": [1, 2], "tags": ["a;b", "c;d"]}),
        ("sep=;\nx;y\n1;2\n", {"x": [1], "y": [2]}),
        ("x;y\n1.234,5;1.234\n2;2.000\n", {"x": [1234.5, 2], "y": [1234, 2000]}),
        ('x,y\n"1,234.5","1,234"\n', {"x": [1234.5], "y": [1234]}),
        ("x;y\n1,234;0,125\n", {"x": [1.234], "y": [0.125]}),
        ("no;x\n1.;0,5\n2.;1,234\n", {"no": [1, 2], "x": [0.5, 1.234]}),
        ("x,y\n1.234,5.678\n", {"x": [1.234], "y": [5.678]}),
        ("x;y\n1\u00a0234;−1e−2\n", {"x": [1234], "y": [-0.01]}),
        ("x;y\n1,5;1\n2.5;2\n", {"x": [1.5, 2.5], "y": [1, 2]}),
        ("x,y\n1,n/a\n#DIV/0!,2\n3,4\n", {"x": [1, NAN, 3], "y": [NAN, 2, 4]}),
        ("n,x\na,NA\nb,2\nc,\n", {"n": ["a", "b", "c"], "x": [NAN, 2, NAN]}),
        ("n,x\na,n.d.\nb,2\nc,3\n", {"n": ["a", "b", "c"], "x": ["n.d.", "2", "3"]}),
        ("id,x\n007,1_0\n012,2_0\n", {"id": ["007", "012"], "x": ["1_0", "2_0"]}),
        ("id,v\n12345678901234567,1.2.3\n", {"id": ["12345678901234567"], "v": ["1.2.3"]}),
        (
            "land,2019,2020\nHR,1,2\nSI,3,4\n",
            {"land": ["HR", "SI"], "2019": [1, 3], "2020": [2, 4]},
        ),
        (",x,x\n0,1,2\n", {"column 1": [0], "x": [1], "x (2)": [2]}),
        ("a,b\nc,d\ne,f\n", {"a": ["c", "e"], "b": ["d", "f"]}),
        ("a\nb\nc\n", {"a": ["b", "c"]}),
        ("#,x\n1,2\n3,4\n", {"#": [1, 3], "x": [2, 4]}),
        ("# x y\n1.5 2\n3.5 4\n", {"x": [1.5, 3.5], "y": [2, 4]}),
        ("Gauge:;7\nEast:;6;North:;5\n\nn;x\na;1\nb;2\nc;3\n", {"n": [*"abc"], "x": [1, 2, 3]}),
        ("Gauge;7\n\nn;x\na;1\nb;2\nc;3\n", {"n": [*"abc"], "x": [1, 2, 3]}),
        ("Levels\n2021\nx,y\n1,2\n3,4\n5,6\n", {"x": [1, 3, 5], "y": [2, 4, 6]}),
        ("Levels\n\nx\n1\n2\n", {"x": [1, 2]}),
        ("Gauge,7\nn,x,y\na,1,2\nb,3,4\n", {"n": [*"ab"], "x": [1, 3], "y": [2, 4]}),
        ("n,x\n,-\na,1\nb,2\n", {"n": ["a", "b"], "x": [1, 2]}),
        ("x\n(cm)\n1\n2\n3\n", {"x": [1, 2, 3]}),
        ("x,y\nm,1/s\n1,2\n3,4\n", {"x": [1, 3], "y": [2, 4]}),
        ("n,x,y\nname,m,1\n", {"n": ["name"], "x": ["m"], "y": [1]}),
        ("n,x\na,1\nb,2\n\nSource: ours\n", {"n": ["a", "b"], "x": [1, 2]}),
    ],
)
def test_small_awkward_files(text, expected):
    assert columns(text) == expected


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("2021-01-13", "2021-01-13"),
        ("2021/1/13", "2021-01-13"),
        ("01.02.2021", "2021-02-01"),
        ("13.1.2021. 9:05", "2021-01-13 09:05"),
        ("1/13/21 12:05:01 AM", "2021-01-13 00:05:01"),
        ("1/13/1999 1:05 pm", "1999-01-13 13:05"),
        ("3-Jan-70", "1970-01-03"),
        ("March 3, 2021", "2021-03-03"),
        ("2021-01-13T10:00:00.25Z", "2021-01-13 10:00:00.25+00:00"),
        ("2021-01-13 00:30+0100", "2021-01-12 23:30+00:00"),
    ],
)
def test_dates(cell, expected):
    dates = read(f"t;x\n{cell};1\n;2\n")["t"]
    assert dates[0] == pd.Timestamp(expected) and pd.isna(dates[1])


def test_summer_and_winter_time_share_a_column():
    dates = read("t\n2021-01-13T12:00+01:00\n2021-07-13T12:00+02:00\n")["t"]
    assert dates.dt.hour.tolist() == [11, 10]


def test_one_late_cell_decides_for_the_whole_column():
    table = read("t;x\n" + "01/02/2021;1,234\n" * 3000 + "01/13/2021;1,5\n")
    assert (table["t"][0].month, table["x"][0], len(table)) == (1, 1.234, 3001)


@pytest.mark.parametrize(
    ("content", "message", "option", "expected"),
    [
        (b"x;y\n1,234;1\n", "line 2.*'1,234'.*decimal=", {"decimal": ","}, 1.234),
        (b'x,y\n"1,234",1\n', "decimal=", {"decimal": "."}, 1234),
        (b"no;x\n1.;1,234\n", "decimal=", {"decimal": ","}, 1.234),
        (b"x;y\n1.234;1\n", "decimal=", {"decimal": ","}, 1234),
        (
            b"x\n01/02/2021\n",
            "01/02/2021.*dayfirst=",
            {"dayfirst": True},
            pd.Timestamp("2021-02-01"),
        ),
        (b"x\n01/02/2021\n", "dayfirst=", {"dayfirst": False}, pd.Timestamp("2021-01-02")),
        (b"x,y\n\xc8akovec,1\n", 'encoding="cp1250"', {"encoding": "cp1250"}, "Čakovec"),
        ("x,y\na,1\n".encode("utf-16-le"), "not text", {"encoding": "utf-16-le"}, "a"),
    ],
)
def test_an_ambiguity_is_an_error_that_names_the_cure(content, message, option, expected):
    with pytest.raises(ValueError, match=message):
        cb.read_table(content)
    assert cb.read_table(content, **option)["x"][0] == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,y\n1,2\n3,about 4\n5,6\n", r"line 3 has 'about 4'.*missing=\['about 4'\]"),
        ("t,y\n30.01.2021,1\n30.02.2021,2\n", "line 3 has '30.02.2021'"),
        ("t,y\n13/01/2021,1\n01/13/2021,2\n", "no date like the others"),
        ("t,y\n2021-01-13T10:00Z,1\n2021-01-13T10:00,2\n", "zone.*line 3"),
        ("x;y\n1,5;1\n2.5;2\n1.234;3\n", "mixes decimal points and commas"),
        ("x,y\n1,2\n3,4\nTotal,6\n", "Skipped line 4"),
        ("x,y\n1,2\n3,4\n1,1\n2,2\n7,9\n", "sum of the others"),
        ("x,y\ncm,kg\n1,2\n3,4\n", "line 2 as a row of units"),
        ("x,y\n1,2\n3\n4,5\n", "Line 3 has fewer cells"),
        ("1,2\n3,4\n", "header_line=1"),
        ('n,x\n"a,1\nb",2\nc,3\n', "line 2 runs over several lines"),
        ("t,x,y\ns,1000 t,m\n1,2,3\n4,5,6\n", "row of units"),
        ("x\nabout 4\n5\n6\n", "kept as text"),
        ("date,x\n44209,1\n", "serial dates"),
    ],
)
def test_what_should_be_checked_is_a_warning_and_a_note(text, message):
    with pytest.warns(UserWarning, match=message) as caught:
        table = read(text)
    assert str(caught[0].message) == "\n".join(table.attrs["notes"])


def test_safe_decisions_are_notes():
    assert read("n;x;y\na;1.234;1.000,5\n;;\nc;2;1\n").attrs["notes"] == [
        "In 'x', the mark is read as standing between thousands.",
    ]


def test_header_line_and_missing():
    assert columns("0,1\n2,3\n", header_line=1) == {"0": [2], "1": [3]}
    assert columns("a,b\nx,y\n2,3\n", header_line=2) == {"x": [2], "y": [3]}
    assert columns("a,b\nx,y\n", header_line=0) == {"column 1": [*"ax"], "column 2": [*"by"]}
    table = columns("x,y\nn.d.,n.d.\n1,-999.0\n2,3\n", missing=["n.d.", -999])
    assert table == {"x": [NAN, 1, 2], "y": [NAN, NAN, 3]}


def test_workbooks():
    day = datetime.datetime(2021, 2, 1)
    data = [[], [None, "t", "x", "f"], [None, day, 1.234, "=1+1"], [None, day, "2,5", "$x^2$"]]
    content = workbook([["Read me"]], data, [["y"], [1], [2]])
    with pytest.warns(UserWarning, match="sheet 's2'"):
        table = cb.read_table(content)
    assert table.to_dict("list") == {"t": [day, day], "x": [1.234, 2.5], "f": ["=1+1", "$x^2$"]}
    assert cb.read_table(content, sheet="s3")["y"].tolist() == [1, 2]
    with pytest.raises(ValueError, match="one of"):
        cb.read_table(content, sheet="s4")


def rezipped(content, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as a, zipfile.ZipFile(out := io.BytesIO(), "w") as b:
        for name in a.namelist():
            b.writestr(name, a.read(name).replace(old, new))
    return out.getvalue()


def test_a_formula_gives_the_result_that_the_spreadsheet_saved():
    content = workbook([["x"], [1], ["=1+1"], [3], ["=1+1"]])
    for empty in (b"<v />", b"<v/>", b"<v></v>"):
        content = rezipped(content, empty, b"<v>2</v>")
    assert cb.read_table(content)["x"].tolist() == [1, 2, 3, 2]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b" \n\n", {}, "empty"),
        (b"x,y\n", {}, "no rows of data"),
        (b"x,y\n1,2\n1,5,2\n", {}, "line 3 has 3 cells"),
        (b'x,y\n"open,2\n3,4\n', {}, "line 2.*quotation mark"),
        (b"\xd0\xcf\x11\xe0", {}, "damaged"),
        (workbook([["x"], [1]])[:500], {}, "damaged"),
        (rezipped(workbook([["x"], [1]]), b"</row>", b"<"), {}, "damaged"),
        (b"x\n1\n", {"decimal": ";"}, "give decimal="),
        (b"x\n1\n", {"encoding": "croatian"}, "unknown"),
        (b"x\n1\n", {"header_line": 9}, "line 9 is empty"),
        (b"x\n1\n", {"separator": "tab"}, "one character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(content, options, message):
    with pytest.raises(ValueError, match=message):
        cb.read_table(content, **options)


def test_only_files_are_read(tmp_path):
    with pytest.raises(FileNotFoundError, match="no file"):
        cb.read_table(tmp_path)
    with pytest.raises(TypeError, match="name or its bytes"):
        cb.read_table([1, 2])


def test_limits(tmp_path, monkeypatch):
    with (path := tmp_path / "large.csv").open("wb") as file:
        file.truncate(report.LIMITS["bytes"] + 1)
    for source, message in [
        (path, "200,000,000 bytes"),
        (b"1\n" * 2_001_000, "2,000,000 rows"),
        (b"1," * 1001 + b"\n", "1,000 columns"),
    ]:
        with pytest.raises(ValueError, match=message):
            cb.read_table(source)
    monkeypatch.setitem(report.LIMITS, "cells", 5)
    with pytest.raises(ValueError, match="5 cells"):
        cb.read_table(workbook([["x", "y"], *[[1, 2]] * 3]))
    monkeypatch.setattr(workbooks, "MAX_UNPACKED", 100)
    with pytest.raises(ValueError, match="unpacks"):
        cb.read_table(workbook([["x"], [1]]))


@pytest.mark.parametrize("separator", "§¦，")
def test_any_character_may_separate(separator):
    text = 'A title\n\nname;x;y\n"a;b";1,5;2\n\nc;;4\n'
    table = cb.read_table(text.replace(";", separator).encode(), separator=separator)
    assert table.fillna(0).to_numpy().tolist() == [[f"a{separator}b", 1.5, 2], ["c", 0, 4]]


def test_the_header_tells_whole_lines_in_quotes_from_quoted_decimals():
    assert cb.read_table(b'"a,b"\n"1,2"\n"3,4"\n').to_dict("list") == {"a": [1, 3], "b": [2, 4]}
    assert cb.read_table(b'"Height, m"\n"1,75"\n"1,8"\n')["Height, m"].tolist() == [1.75, 1.8]


def test_a_name_may_begin_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "~draft.csv").write_text("x,y\n1,2\n3,5\n4,9\n", encoding="utf-8")
    assert cb.read_table("~draft.csv")["y"].tolist() == [2, 5, 9]
    assert len(cb.widgets.own_data("~draft.csv").study().labelled(2)) == 3
