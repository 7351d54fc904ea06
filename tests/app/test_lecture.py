"""A lecture given as docs/lecturing.md says, with real keys and real clicks only.

To add a route to the slides, write a function like `from_jupyterlab` and list it in ROUTES.
"""

import re
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO

import nbformat
import pytest
from PIL import Image
from playwright.sync_api import Page, expect

from clusterbook.app.copying import NOTEBOOKS
from tools import slides
from tools.lab import browser_page, lab
from tools.site.visiting import Visitor, served

LESSON = "3.1.2-k-means.ipynb"


@dataclass
class Lecture:
    page: Page  # on the first slide, with every figure live
    shown: str  # the selector of the cells on the screen
    counter: str  # the selector of the slide's number, which reads "4 / 30"
    cells: Callable  # gives the cells as they now are

    def find(self, selector):
        return self.page.locator(self.shown).locator(selector)

    def press(self, key, *, to):
        """Press a key, which must lead to the slide with this number."""
        self.page.keyboard.press(key)
        expect(self.page.locator(self.counter)).to_have_text(re.compile(rf"^\s*{to}\s*/"))

    def go(self, number):
        """From anywhere to a slide."""
        self.page.mouse.click(3, 300)
        self.press("Home", to=1)
        for n in range(2, number + 1):
            self.press("ArrowDown", to=n)


@contextmanager
def from_jupyterlab(folder):
    with lab(folder, **slides.SCREEN) as reader:
        reader.present(LESSON)

        def saved_cells():
            with reader.page.expect_response(
                lambda response: response.request.method == "PUT" and LESSON in response.url
            ):
                reader.page.keyboard.press("Control+s")
            return nbformat.read(folder / LESSON, as_version=4).cells

        yield Lecture(reader.page, ".cb-slide", ".cb-slide-bar output", saved_cells)


@contextmanager
def from_the_web_book(folder):
    with served() as address, browser_page(**slides.SCREEN) as page:
        reader = Visitor(page, address)
        reader.open(LESSON)
        page.get_by_role("button", name="Present").click()

        def downloaded_cells():
            page.keyboard.press("Escape")
            with page.expect_download() as download:
                page.get_by_role("link", name="Download the notebook").click()
            return nbformat.read(download.value.path(), as_version=4).cells

        yield Lecture(page, ".present > .cb-slide-cell", ".cb-slide-bar output", downloaded_cells)
        assert reader.faults == []


ROUTES = [from_jupyterlab, pytest.param(from_the_web_book, marks=pytest.mark.web)]


@pytest.fixture(scope="module", params=ROUTES)
def lecture(request, needs_browser, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("lecture")) as started:
        yield started


CELLS = nbformat.read(NOTEBOOKS / LESSON, as_version=4).cells
SLIDES = []
for cell in CELLS:
    if cell.metadata.slideshow.slide_type in ("slide", "subslide"):
        SLIDES.append([])
    if cell.metadata.slideshow.slide_type != "skip":
        SLIDES[-1].append(cell)


def slides_with(text):
    """The numbers of the slides with this text in their code."""
    code = ["".join(c.source for c in cells if c.cell_type == "code") for cells in SLIDES]
    return [number for number, source in enumerate(code, 1) if text in source]


def opening_words(cells):
    """The first run of plain words, which Markdown leaves as they are."""
    return re.search(r"[A-Za-z]+( [A-Za-z]+)+|[A-Za-z]{6,}", cells[0].source)[0]


def test_it_opens_on_the_title(lecture):
    expect(lecture.find("h1")).to_contain_text("The k-means algorithm")
    expect(lecture.find("h1")).to_be_in_viewport(ratio=1)


def test_a_clicker_reaches_every_answer_step_and_slide_in_order(lecture):
    lecture.go(1)
    for number, cells in enumerate(SLIDES, 1):
        expect(lecture.page.locator(lecture.shown).first).to_contain_text(opening_words(cells))
        for part in lecture.find(".predict-answer, .cb-figure").all():
            if part.get_attribute("data-count") is None:
                lecture.press("PageDown", to=number)
                expect(part).to_have_attribute("open", "")
                continue
            now, count = (int(part.get_attribute(f"data-{name}")) for name in ("step", "count"))
            for step in range(now + 1, count):
                lecture.press("PageDown", to=number)
                expect(part).to_have_attribute("data-step", str(step))
        lecture.press("PageDown", to=min(number + 1, len(SLIDES)))


def test_one_press_is_one_slide(lecture):
    lecture.go(len(SLIDES))
    for number in range(len(SLIDES) - 1, 0, -1):
        lecture.press("ArrowUp", to=number)
    for forward, back in [("PageDown", "PageUp"), ("ArrowRight", "ArrowLeft"), (" ", "Shift+ ")]:
        lecture.press(forward, to=2)
        lecture.press(back, to=1)
        lecture.press(back, to=1)


def test_every_button_of_every_figure_can_be_pressed(lecture):
    for number in slides_with("cb.widgets."):
        lecture.go(number)
        figure = lecture.find(".cb-figure")
        for button in lecture.find(".cb-bar button:visible, .cb-controls button:visible").all():
            button.hover()  # fails if anything covers it; unlike click(), bears a disabled one
            lecture.page.mouse.down()
            lecture.page.mouse.up()
        figure.get_by_role("button", name="Reset").click()
        expect(figure.locator(".cb-picture")).to_be_in_viewport(ratio=0.99)
        lecture.press("ArrowDown", to=number + 1)


def test_the_keys_work_after_a_drag_a_slider_and_a_click_on_nothing(lecture):
    (number,) = slides_with('"sixteen points"')
    lecture.go(number)
    figure, mouse = lecture.find(".cb-figure"), lecture.page.mouse
    version = figure.get_attribute("data-version")
    figure.locator(".cb-picture button").first.hover()
    mouse.down()
    mouse.move(600, 300, steps=5)
    mouse.up()
    expect(figure).not_to_have_attribute("data-version", version)
    lecture.press("ArrowDown", to=number + 1)
    lecture.press("ArrowUp", to=number)
    lecture.find(".cb-controls").get_by_role("slider").first.click()
    lecture.press("ArrowDown", to=number + 1)
    left = lecture.page.locator(lecture.shown).first.bounding_box()["x"]
    mouse.click(640, 700)
    lecture.press("ArrowDown", to=number + 2)
    lecture.press("ArrowLeft", to=number + 1)
    assert lecture.page.locator(lecture.shown).first.bounding_box()["x"] == left


@pytest.mark.parametrize("key", ["b", "."])
def test_the_screen_goes_blank_and_comes_back(lecture, key):
    def colours():
        return Image.open(BytesIO(lecture.page.screenshot())).convert("L").getextrema()

    lecture.go(2)
    lecture.press(key, to=2)
    darkest, lightest = colours()
    assert darkest == lightest
    lecture.press(key, to=2)
    darkest, lightest = colours()
    assert darkest < lightest


@pytest.mark.parametrize(("width", "height"), [(1920, 1080), (1280, 720)])
def test_a_figure_fills_the_screen(lecture, width, height):
    lecture.page.set_viewport_size({"width": width, "height": height})
    (number,) = slides_with('"penguins"')
    lecture.go(number)
    for answer in lecture.find("details[open] > summary").all():  # left open by an earlier test
        answer.click()
        lecture.go(number)
    figure = lecture.find(".cb-explorer")  # with its controls
    expect(figure).to_be_in_viewport(ratio=0.99)
    assert figure.bounding_box()["height"] > 0.65 * height


def test_the_cells_are_unchanged(lecture):
    (number,) = slides_with("start_cost = ...")
    lecture.go(number)
    editor = lecture.find(".cm-editor:visible, textarea").first.bounding_box()
    lecture.page.mouse.click(3, editor["y"] + 5)  # on the margin beside it
    for key in [*"addxvmyrz123li00", "Shift+M", "Delete", "Control+Shift+ArrowDown"]:
        lecture.press(key, to=number)  # each is a command in a notebook

    def written(cells):
        return [(c.cell_type, c.source, {**c.metadata, "trusted": None}) for c in cells]

    assert written(lecture.cells()) == written(CELLS)
