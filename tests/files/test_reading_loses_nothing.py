"""No row goes, and no cell changes, on a guess. What does go can be brought back."""

import datetime
import io
import zipfile

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import clusterbook as cb

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
NAN = pytest.approx(np.nan, nan_ok=True)


def read(text, **options):
    return cb.read_table(text.encode(), **options)


def saved(rows, *merged):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_a_grade_called_average_is_data():
    grades = ["Good"] * 10 + ["Poor"] * 10 + ["Average"] * 10
    table = read("Condition,Price,Area\n" + "".join(f"{grade},5,7\n" for grade in grades))
    assert table["Condition"].tolist() == grades and table.attrs["left_out"] == []


@given(
    numbers=st.lists(st.integers(100, 10**6), min_size=2, max_size=9),
    label=st.sampled_from(["Total", "Ukupno:", "Average", "Total 2021"]),
    summary=st.sampled_from([np.sum, np.mean]),
    decimal=st.sampled_from(".,"),
    true=st.booleans(),
)
def test_a_total_goes_only_if_it_is_one(numbers, label, summary, decimal, true):
    last = summary(numbers) / 10 if true else sum(numbers) / 5
    rows = [f"r{i};{n / 10}" for i, n in enumerate(numbers)] + [f"{label};{last:.2f}"]
    table = read("\n".join(["name;x", *rows]).replace(".", decimal))
    assert len(table) == len(numbers) + (not true)
    assert [row.line for row in table.attrs["left_out"]] == [len(numbers) + 2] * true


@pytest.mark.parametrize(
    ("text", "names", "first_column"),
    [
        (
            "Name,Test 1,Test 2\nAna,absent,absent\nB,1,2\nC,3,4",
            "Name|Test 1|Test 2",
            "Ana B C",
        ),
        ("Name,a,b\nAna,absent,sick\nB,1,2\nC,3,4", "Name|a|b", "Ana B C"),
        ("Name,a,b\n\nAna,absent,absent\nB,1,2\nC,3,4", "Name|a|b", "Ana B C"),
        ("x,y\nabsent,absent\n1,2\n3,4", "x|y", "absent 1 3"),
        ("House,Built,Sq ft\nH0,1965,2050\nH1,1970,900", "House|Built|Sq ft", "H0 H1"),
        ("House,Built,Sq ft\nH0,1965,1970\nH1,1970,900", "House|Built|Sq ft", "H0 H1"),
        ("site,kind,x\n\nA,big,NA\nB,small,1\nC,big,2", "site|kind|x", "A B C"),
        ("site,kind,x\r\r\nA,big,NA\r\r\nB,small,1\r\r\nC,big,2", "site|kind|x", "A B C"),
        (",lead,zinc\nS1,<0.5,<0.5\nS2,1.5,2\nS3,1,2", "column 1|lead|zinc", "S1 S2 S3"),
        (",lead,zinc\nS1,n.d.,low\nS2,1.5,2\nS3,1,2", "column 1|lead|zinc", "S1 S2 S3"),
        ("a,all,1,2\nb,5%,3,4\nc,6%,5,6", "column 1|column 2|column 3|column 4", "a b c"),
        ("n,x\n\nAna,absent\nB,1\nC,3", "n|x", "Ana B C"),
        ("n,x\na,1\nb,2\nc,\n", "n|x", "a b c"),
        ("n,x\na,1\n\nb,absent\nc,3\nd,4", "n|x", "a b c d"),
        ("n,x\na,p\n\nb,q\nc,r", "n|x", "a b c"),
        ("#,x,y\n1,absent,absent\n2,3,4\n3,5,6", "#|x|y", "1 2 3"),
        ("Station,Zagreb\nBy,Ana\n\nn,x\na,\nb,2\nc,3", "n|x", "a b c"),
        ("Gauge,7\n\nx,y\n1,2\n3,4\n5,6", "x|y", "1 3 5"),
        ("# made by the logger\nx y\n1.5 2\n3.5 4", "x|y", "1.5 3.5"),
        ("n,x\na,1\nb,2\nAverage,7\n", "n|x", "a b Average"),
        ("n,25%,50%\na,1,2\nb,3,4", "n|25%|50%", "a b"),
        ("n,1/22/20,1/23/20\na,1,2\nb,3,4", "n|1/22/20|1/23/20", "a b"),
        ('"x" "kind"\n"1" 1.5 "a, b"\n"2" NA "c d"\n"3" 2 "e"', "column 1|x|kind", "1 2 3"),
        ('"x","y"\n"a",1.5,2\n"b",3,4', "column 1|x|y", "a b"),
        ('"n,x,y"\n"a,1.5,""p, q"""\n"b,2,r"\n', "n|x|y", "a b"),
        ('"n;x"\n"a;1,5"\n"b;2"\n', "n|x", "a b"),
        ('"Height, m"\n"1,75"\n"1,82"\n', "Height, m", "1.75 1.82"),
        ("Height, m\n1,75\n2\n1,82\n", "Height, m", "1.75 2.0 1.82"),
        (
            "n,2019,,2020,\n,lo,hi,lo,hi\na,1,2,3,4\nb,5,6,7,8",
            "n|2019 lo|2019 hi|2020 lo|2020 hi",
            "a b",
        ),
    ],
)
def test_the_header_is_the_header_and_every_row_stays(text, names, first_column):
    table = read(text)
    assert list(table) == names.split("|") and table.attrs["left_out"] == []
    assert " ".join(map(str, table.iloc[:, 0])) == first_column


@pytest.mark.parametrize(
    ("text", "one", "two"),
    [
        ("# x y\n1,5\n2,10\n3,25\n", [1.5, 2.1, 3.25], {"x": [1, 2, 3], "y": [5, 10, 25]}),
        ("Height, m\n1,75\n1,82\n", [1.75, 1.82], {"Height": [1, 1], "m": [75, 82]}),
    ],
)
def test_one_number_or_two(text, one, two):
    with pytest.raises(ValueError, match=r'decimal="," for one column, or decimal="\." for two'):
        read(text)
    assert read(text, decimal=",").squeeze().tolist() == one
    assert read(text, decimal=".").to_dict("list") == two


def test_a_decimal_comma_does_not_make_a_latitude_thousands():
    text = "lat;depth\n45.637;2,3\n45.815;4,1\n"
    with pytest.raises(ValueError, match=r"'45\.637', which is ambiguous"):
        read(text)
    assert read(text, decimal=".").to_dict("list") == {"lat": [45.637, 45.815], "depth": [2.3, 4.1]}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("01|02|10", ["01", "02", "10"]),
        ("+385911000000|+385911000001", ["+385911000000", "+385911000001"]),
        ("+5|-3", [5, -3]),
        ("12%|7,5 %|NA", [12, 7.5, NAN]),
        ("47,80 €|1.200,00 €", [47.8, 1200]),
        ("$5|-$1,200.50", [5, -1200.5]),
        ("12%|13|14%", ["12%", "13", "14%"]),
        ("5 €|$6", ["5 €", "$6"]),
        ("1.2021|1.1990", [1.2021, 1.199]),
        ("01.2021|10.2021", ["2021-01-01", "2021-10-01"]),
        ("1.2021|2.2021|3.2021", ["2021-01-01", "2021-02-01", "2021-03-01"]),
        ("2021-01|2021-12", ["2021-01-01", "2021-12-01"]),
        ("1.3.21|14.12.21", ["2021-03-01", "2021-12-14"]),
    ],
)
def test_columns(cells, expected):
    column = read("x;n\n" + "".join(f"{cell};a\n" for cell in cells.split("|")))["x"]
    assert (column.astype(str) if column.dtype.kind == "M" else column).tolist() == expected


@pytest.mark.parametrize("copies", [1, 300])
def test_what_is_left_out_comes_back_as_it_was_written(copies):
    rows = ["01;12%;47,80 €;n.d.;1,50", "02;8%;2,20 €;3;2,50"] * copies
    total = f"Total;;{50 * copies},00 €;;{4 * copies}"
    text = "\n".join(["Title", "id;p;price;v;w", ";%;€;;kg", *rows, total, "", "Source: ours"])
    table, whole = read(text, as_text=True), read(text, as_text=True, keep_all=True)
    left_out, m = table.attrs["left_out"], len(rows)
    assert [(row.line, row.reason, row.row) for row in left_out] == [
        (3, "a row of units", 0),
        (m + 4, "a total", m + 1),
        (m + 6, "a footnote", m + 2),
    ]
    assert read(text).attrs["left_out"] == left_out and whole.attrs["left_out"] == []
    assert table.to_numpy().tolist() == [row.split(";") for row in rows]
    assert whole.drop([row.row for row in left_out]).reset_index(drop=True).equals(table)
    assert len(read(text, keep_all=True)) == m + 3


LATE = ["7", "007", "1.234", "1,234", "2,5", "2.5", "n.d.", "NA", "", " ", "1e3", "1" * 17, "5 %"]
LATE += ["+385911000000", '"a\nb"', "1;2", "inf", "-999", "True", '"8"']


@settings(max_examples=40, deadline=None)
@given(
    usual=st.lists(
        st.sampled_from(["3", "1,25", "1.25", "1.250", "a", ""]), min_size=2, max_size=3
    ),
    late=st.lists(st.lists(st.sampled_from(LATE), max_size=3), max_size=2),
)
def test_numbers_from_pandas_are_those_that_the_text_gives(usual, late):
    rows = [["x", "y", "z"][: len(usual)], *[usual] * 410, *late, usual]

    def outcome():
        try:
            table = read("\n".join(map(";".join, rows)), missing=[-999], separator=";")
        except ValueError as error:
            return str(error)
        return table.to_csv(), list(table.dtypes), table.attrs

    quick = outcome()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("clusterbook.files.reading.text._plain_numbers", lambda *_: [])
        assert outcome() == quick


def test_late_irregular_rows_are_found_by_their_lines():
    top = "n,x\n" + "a,1\n" * 500 + '"b\nc",2,,\n,,,,\n'
    with pytest.warns(UserWarning, match="(?s)Line 505 has fewer.*line 502 runs over"):
        assert read(top + "d\ne,3\n")["x"][500:].tolist() == [2, NAN, 3]
    with pytest.raises(ValueError, match="line 505 has 3 cells"):
        read(top + "d,3,4\n")
    with pytest.raises(ValueError, match="line 505 has a stray quotation mark"):
        read(top + '"d,3\n')


def test_merged_cells():
    rows = [
        ["Temperatures"],
        ["site", 2019, None, 2020],
        [None, "min", "max", "min", "max"],
        ["A", 1, 2, 3, 4],
        [None, 5, 6, 7, 8],
        ["B", 9, 10, 11, 12],
    ]
    table = cb.read_table(saved(rows, "A1:E1", "A2:A3", "B2:C2", "D2:E2", "A4:A5"))
    assert list(table) == ["site", "2019 min", "2019 max", "2020 min", "2020 max"]
    assert table["site"].tolist() == [*"AAB"] and table["2020 min"].tolist() == [3, 7, 11]


def test_a_workbooks_cells_keep_their_types():
    when = datetime.datetime(2021, 1, 13, 9)
    rows = [["01", 1.5, when, True], ["02", "n.d.", when, False], [3, 2, when, "#DIV/0!"]]
    cells = cb.read_table(saved([[*"abcd"], *rows]), as_text=True).to_numpy().tolist()
    assert cells == rows and [type(row[1]) for row in cells] == [float, str, int]


def zipped(parts):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def test_odd_styles_do_not_matter():
    with zipfile.ZipFile(io.BytesIO(saved([["x"], [1], [2]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    styles = parts["xl/styles.xml"].replace(b"<fill>", b"<fill/><fill>")
    parts["xl/styles.xml"] = styles.replace(b'<color theme="1"', b'<color rgb="red"')
    assert cb.read_table(zipped(parts))["x"].tolist() == [1, 2]
    assert cb.read_table(zipped(parts), as_text=True)["x"].tolist() == [1, 2]


def test_ods():
    cells = ['office:value-type="string" office:string-value="x"']
    cells += [f'office:value-type="float" office:value="{x}"' for x in (1.5, 2)]
    rows = "".join(f"<table:table-row><table:table-cell {c}/></table:table-row>" for c in cells)
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<table:table table:name="s">{rows}</table:table>',
    }
    assert cb.read_table(zipped(parts))["x"].tolist() == [1.5, 2]
    zipped_again = zipped(dict(reversed(parts.items())))  # the mimetype is no longer first
    assert cb.read_table(zipped_again)["x"].tolist() == [1.5, 2]


def test_a_stray_cell_in_a_far_corner_is_refused_before_it_fills_the_memory():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["ZZ100000"] = "x", 1
    book.save(content := io.BytesIO())
    with pytest.raises(ValueError, match="25,000,000 cells"):
        cb.read_table(content.getvalue())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-1.7\n%\xe2\xe3", "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"\n<!DOCTYPE html>\n<html>\n<p>1</p>", "a web page"),
        (zipped({"word/document.xml": "<p/>"}), "no workbook"),
    ],
    ids=["pdf", "png", "html", "docx"],
)
def test_other_files_are_called_what_they_are(content, message):
    with pytest.raises(ValueError, match=message):
        cb.read_table(content)
