"""The parts of the web book that need neither Sphinx nor a browser."""

import re
from pathlib import Path

import nbformat
import numpy as np
import pytest
import yaml

import clusterbook as cb
from clusterbook.app.copying import NOTEBOOKS
from tools.cells import run_cell
from tools.site import lessons, pages, reference
from tools.site.host.digest import digest
from tools.site.host.kernel import Kernel

ROOT = Path(__file__).parents[2]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_a_cell_gives_the_value_of_its_last_line():
    names = {}
    assert run_cell("x = 2", names) is None
    assert run_cell("", names) is None
    assert run_cell("x += 1\nx * 2", names) == 6


def test_a_page_has_a_picture_for_each_figure(tmp_path):
    path = NOTEBOOKS / "2.2.1-fermat-point.ipynb"
    plans, _ = lessons.prepare(path)
    pages.write_notebook(path, plans, tmp_path)
    page = nbformat.read(tmp_path / "notebooks" / path.name, as_version=4)
    drawn = [cell for cell in page.cells if cell.source.startswith("cb.widgets.")]
    assert {"fermat" in cell.source for cell in drawn} == {True, False}
    for cell in drawn:
        html = cell.outputs[0].data["text/html"]
        picture = re.search(r'<img src="([^"]+)" alt="[^"]+"', html)[1]
        assert (tmp_path / "extra/notebooks" / picture).is_file()
        assert len(plans[cell.id]["figures"]) == 1
    assert "Run notebook" not in page.cells[0].source
    assert (tmp_path / "extra/notebooks" / path.name).read_bytes() == path.read_bytes()


def test_a_page_gives_no_instruction_that_holds_only_in_jupyter():
    for path in NOTEBOOKS.glob("*.ipynb"):
        text = pages.for_a_page("\n".join(cell.source for cell in nbformat.read(path, 4).cells))
        assert not re.search("Run notebook|double-click the cell|answer and run", text), path.name


def test_a_cell_that_needs_pandas_stops_no_later_cell(tmp_path):
    sources = [
        "import scipy\nimport clusterbook as cb",
        "birds = cb.data.penguins()\nbills = birds.bill_length_mm.to_numpy()[:9]",
        "birds.head()",
        "cb.widgets.kmeans(data=bills, k=2)",
        "cb.widgets.kmeans(data=birds.bill_depth_mm.to_numpy()[:9], k=2)",
    ]
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "a.ipynb")
    plans = lessons.prepare(tmp_path / "a.ipynb")[0].values()
    assert [plan["needs"] for plan in plans] == ["scipy", "pandas", "pandas", None, "pandas"]
    assert [len(plan["figures"]) for plan in plans] == [0, 0, 0, 1, 1]


def test_a_page_opens_without_running_its_checks(tmp_path):
    sources = [
        "import clusterbook as cb",
        'x = ...  # a number\ncb.check("3.12a", x)\ncb.check(\n    "3.12", x\n)',
        'cb.check("3.12a", x)',
    ]
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "a.ipynb")
    _, answer, check = lessons.prepare(tmp_path / "a.ipynb")[0].values()
    assert answer["run"]["source"] == "x = ...  # a number"
    assert check["run"] is None


def test_a_digest_ignores_rounding_and_the_width_of_whole_numbers():
    x = np.random.default_rng(0).normal(size=1000)
    assert digest([x, np.int32([1, 2]), 0.3, 0]) == digest(
        [np.nextafter(x, 9), np.int64([1, 2]), 0.1 + 0.2, -1e-17]
    )
    different = [
        1,
        1.001,
        "1",
        [1],
        np.ones(1),
        np.ones((1, 1)),
        None,
        "",
        cb.Circle(3),
        cb.Circle(4),
    ]
    assert len(set(map(digest, different))) == len(different)


def test_an_error_shows_the_readers_own_lines():
    printed, error = Kernel(None).run("a", "def f():\n    return 1 / 0\nprint(2)\nf()")
    assert printed["text"] == "2\n"
    assert "return 1 / 0" in "".join(error["traceback"]) and "kernel" not in str(error)


def test_an_error_names_its_line_and_says_if_that_is_in_another_cell():
    kernel = Kernel(None)
    kernel.run("a", "def f():\n    return 1 / 0")
    (error,) = kernel.run("b", "\nf()")
    places = [line for line in error["traceback"][:-1] if not line.startswith(" ")]
    assert places == ["Line 2", "In another cell, line 2, in f"]


def test_a_cell_may_be_indented_as_in_jupyter():
    (shown,) = Kernel(None).run("a", " x = 1\n x + 1")
    assert shown["data"] == {"text/plain": "2"}


@pytest.mark.parametrize(
    ("jupyter", "myst"),
    [
        ("[a](3.0-x.ipynb#Why-120°?)", "[a](3.0-x.ipynb#why-120)"),
        ("[a](#The-Errata)", "[a](#the-errata)"),
        ("[a](https://example.org/#Top)", "[a](https://example.org/#Top)"),
        (r"| $|x|$ | $\|y\|$ |", r"| $\vert{}x\vert{}$ | $\Vert{}y\Vert{}$ |"),
        ("so $|x|$", "so $|x|$"),
    ],
)
def test_markdown_means_what_it_means_in_jupyter(jupyter, myst):
    assert pages.as_myst(jupyter) == myst


def test_a_guide_links_only_to_what_the_site_holds():
    text = "[a](../notebooks/a.ipynb), [`b`](../clusterbook/b.py), [c](c.md)"
    assert pages.guide(text) == "[a](notebooks/a.ipynb), `b`, [c](c.md)"


def test_every_public_name_is_documented():
    assert set(reference.public(cb)) == set(cb.__all__) - {"book", "data", "widgets"}
    assert reference.public(cb.book) == ["compare", "example", "export", "iteration_rows", "table"]
    for module, page, prefix in [(cb, "api", ""), (cb.book, "api", "book."), (cb.data, "data", "")]:
        text = text_of(f"docs/{page}.md")
        assert [
            n for n in reference.public(module) if not re.search(rf"`{prefix}{n}\b", text)
        ] == []


def test_the_citation_credits_the_book_and_the_paper():
    cited = yaml.safe_load(text_of("CITATION.cff"))
    assert [work["type"] for work in cited["references"]] == ["book", "article"]
    assert all(work["doi"] in text_of("docs/data.md") for work in cited["references"])
