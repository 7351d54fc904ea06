"""What is installed into JupyterLab, on a lesson and on a lecturer's own notebooks."""

import jupyterlab
import nbformat
import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as text
from packaging.version import Version
from playwright.sync_api import expect

from clusterbook.app.copying import NOTEBOOKS
from tools import slides
from tools.lab import lab

ANSWER = '<details class="predict-answer"><summary>Answer</summary>\n\nTo the right.\n\n</details>'


def kind(name):
    return {"slideshow": {"slide_type": name}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lecturer")


@pytest.fixture(scope="module")
def reader(needs_browser, folder):
    with lab(folder, **slides.SCREEN) as opened:
        yield opened


@pytest.fixture
def present(reader, folder, request):
    def start(*cells):
        kernel = {"name": "python3", "display_name": "Python 3"}
        notebook = nbformat.v4.new_notebook(cells=list(cells), metadata={"kernelspec": kernel})
        nbformat.write(notebook, folder / f"{request.node.name}.ipynb")
        reader.present(f"{request.node.name}.ipynb")
        return reader.page

    yield start
    reader.do("kernelmenu:shutdown")


def shows(page, *words):
    expect(page.locator(".jp-Cell:visible")).to_contain_text(list(words))
    expect(page.locator(".jp-Cell:visible")).to_have_count(len(words))


def paragraph(page, words):
    return page.locator(".jp-Cell p", has_text=words)


def sources(page):
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
    return [cell["source"] for cell in cells]


def test_stills_are_described_and_run_notebook_ends_at_the_top(reader):
    name = "2.1.1-mean.ipynb"
    cells = nbformat.read(NOTEBOOKS / name, as_version=4).cells
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    stills = [output for output in outputs if output.get("metadata", {}).get("clusterbook")]
    reader.open(name)
    pictures = reader.page.locator(".jp-OutputArea-output img")
    expect(pictures).to_have_count(len(stills))
    for picture, still in zip(pictures.all(), stills, strict=True):
        expect(picture).to_have_attribute("alt", still.metadata["image/png"]["alt"])
    reader.page.locator(".jp-Cell").last.click(position={"x": 200, "y": 10})
    title = reader.page.locator(".jp-Cell h1")
    expect(title).not_to_be_in_viewport()
    reader.press("Run notebook")
    expect(reader.page.locator(".cb-figure[data-version]")).to_have_count(len(stills))
    expect(title).to_be_in_viewport()
    expect(reader.page.get_by_text("Jupyter news")).to_have_count(0)


def test_a_notebook_without_slide_types_and_live_coding(present, reader):
    page = present(
        text("# Talk"), text("## Sums"), code("6 * 7"), text("So"), code(""), text("End")
    )
    shows(page, "Talk")
    page.keyboard.press("PageDown")
    shows(page, "Sums", "42")
    page.keyboard.press("PageDown")
    paragraph(page, "So").dblclick()
    page.keyboard.press("Enter")
    page.keyboard.type("b = 2.5 * 5; b")
    for key in ["ArrowUp", "ArrowDown", "ArrowDown", "Control+Shift+Minus", "Shift+Enter"]:
        page.keyboard.press(key)
    shows(page, "So", "12.5")
    expect(page.locator(".jp-MarkdownCell:not(.jp-mod-rendered)")).to_have_count(0)
    page.locator(".cb-slide .cm-content:visible").click()
    page.keyboard.press("PageDown")
    shows(page, "End")
    page.keyboard.press("Shift+Enter")
    assert sources(page) == ["# Talk", "## Sums", "6 * 7", "So", "b = 2.5 * 5; b", "End"]

    page.keyboard.press("Escape")
    page.get_by_role("menuitem", name="View").click()
    page.get_by_role("menuitem", name="Present from This Cell").click()
    shows(page, "End")
    page.get_by_label("Leave the slides").click()
    page.keyboard.press("b")  # the notebook has its own keys again
    expect(page.locator(".jp-Cell")).to_have_count(7)


def test_answers_and_fragments_come_a_press_at_a_time(present):
    page = present(
        text(f"Which way?\n\n{ANSWER}", metadata=kind("slide")),
        text("Private", metadata=kind("notes")),
        text("Because", metadata=kind("fragment")),
        text("of the mean", metadata=kind("-")),
        text("Next", metadata=kind("slide")),
    )
    answer = paragraph(page, "To the right.")
    for _ in range(2):
        expect(answer).to_be_hidden()
        page.keyboard.press("PageDown")
        expect(answer).to_be_visible()
        shows(page, "Which way?")
        page.keyboard.press("PageDown")
        shows(page, "Which way?", "Because", "of the mean")
        page.keyboard.press("PageDown")
        shows(page, "Next")
        for _ in range(3):
            page.keyboard.press("PageUp")


def test_a_tall_slide_shrinks_and_a_taller_one_scrolls(present):
    def lines(name, count):
        return text("\n\n".join(f"{name} {i}." for i in range(count)), metadata=kind("slide"))

    page = present(lines("Tall", 23), lines("Taller", 40), lines("Short", 1))
    expect(paragraph(page, "Tall 22.")).to_be_in_viewport(ratio=1)
    page.keyboard.press("PageDown")
    expect(paragraph(page, "Taller 0.")).to_be_in_viewport(ratio=1)
    page.keyboard.press("PageDown")
    expect(paragraph(page, "Taller 39.")).to_be_in_viewport(ratio=1)
    page.keyboard.press("PageDown")
    shows(page, "Short")
    assert [misfit[:7] for misfit in slides.misfits(page)] == ["slide 1", "slide 2"]


def test_the_code_of_a_figure_and_its_handles_by_keyboard(present):
    source = "import clusterbook as cb\ncb.widgets.fermat()"
    page = present(code(source), code(source, metadata={"tags": ["show-code"]}))
    editor, figure = page.locator(".cb-slide .cm-content"), page.locator(".cb-slide .cb-figure")
    expect(editor).to_be_hidden()
    page.keyboard.press("c")
    expect(editor).to_be_visible()
    version = figure.get_attribute("data-version")
    for _ in range(20):
        if not figure.locator(".cb-picture button:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(figure).not_to_have_attribute("data-version", version)
    expect(page.locator(".cb-slide-bar output")).to_have_text("1 / 2")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".cb-slide-bar output")).to_have_text("2 / 2")
    expect(editor).to_be_visible()


def test_a_hidden_error_is_named_and_a_link_ends_the_slides(present):
    page = present(text("[On](0-start-here.ipynb)"), code("1 / 0", metadata=kind("skip")))
    expect(page.locator(".cb-slide-bar")).to_contain_text("Cell 2 has an error")
    page.get_by_role("link", name="On", exact=True).click()
    expect(page.locator(".cb-slide-bar")).to_have_count(0)
    expect(page.locator(".jp-Cell h1:visible")).to_have_count(1)


def test_the_look_up_bears_a_search_and_leads_to_the_item(reader):
    reader.open("0-start-here.ipynb")
    page = reader.page
    page.get_by_role("heading", name="start here").click()
    page.keyboard.press("Control+f")
    page.get_by_placeholder("Find").fill("Example 3.11")
    expect(page.locator("a mark")).to_have_text("Example 3.11")
    page.keyboard.press("Enter")
    link = page.get_by_role("link", name="Example 3.11", exact=True)
    expect(link).to_be_visible()  # still a link; only JupyterLab 4.7 also scrolls to it
    link.click()
    item = page.locator("strong", has_text="Example 3.11").first
    expect(item).to_be_attached()
    if Version(jupyterlab.__version__) >= Version("4.7"):  # 4.6 opens the notebook at its top
        expect(item).to_be_in_viewport()
    reader.do("kernelmenu:shutdown")
