"""What a student does on a page, and what can go wrong there."""

import re
import time

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

import clusterbook as cb
from clusterbook.app.copying import NOTEBOOKS
from tools.site.visiting import SITE, TABLET

pytestmark = pytest.mark.web
KMEANS, FERMAT = "3.1.2-k-means.ipynb", "2.2.1-fermat-point.ipynb"
PHONE = TABLET | {"viewport": {"width": 390, "height": 844}}
SIDEWAYS = {"width": 844, "height": 390}
STEP_B = """def step_b(data, labels):
    return np.array([data[labels == j].mean(axis=0) for j in range(labels.max() + 1)])
cb.check("step_b", step_b)"""
DRIVEN = 'cb.widgets.kmeans("five groups", step_b=step_b, step=-1)'


def cell_with(text, lesson=KMEANS):
    """The id of the last code cell with this text."""
    cells = nbformat.read(NOTEBOOKS / lesson, as_version=4).cells
    return [c.id for c in cells if c.cell_type == "code" and text in c.source][-1]


def downloaded(reader):
    with reader.page.expect_download() as download:
        reader.page.get_by_role("link", name="Download the notebook").click()
    notebook = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(notebook)
    return {cell.id: cell for cell in notebook.cells}


def middle(element):
    """Its place on the screen, once it has been scrolled there."""
    element.evaluate("element => element.scrollIntoViewIfNeeded()")
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, x, y, right, down):
    touch = page.context.new_cdp_session(page)
    for n, kind in enumerate(["touchStart", *["touchMove"] * 8]):
        point = {"x": x + right * n / 8, "y": y + down * n / 8}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_answer_is_typed_checked_kept_counted_and_downloaded(reader, tmp_path):
    page, id = reader.page, cell_with("def step_b")
    reader.open(KMEANS)
    cell = reader.cell(id)
    cell.locator("textarea").fill("")
    cell.locator("textarea").press_sequentially("def step_b(data, labels):\nreturn data\n")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type('cb.check("step_b", step_b)')
    cell.get_by_role("button", name="Check").click()
    expect(cell).to_contain_text("✗ Not yet")
    source = f"{STEP_B}\nprint('<b>')\ncb.Table(['a'], [[1]])"
    expect(reader.run(id, source)).to_contain_text(re.compile("✓ Right.*<b>", re.S))

    page.reload()
    expect(cell.locator("textarea")).to_have_value(source)
    expect(cell).to_contain_text("✓ Right")
    expect(page.locator(".current-page > a")).to_have_attribute("data-done", re.compile(r"^1/\d"))
    cells = downloaded(reader)
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells.values())), tmp_path / KMEANS)
    assert cb.progress(tmp_path)["right"].tolist() == [1]
    ours = cells[id]
    setup = nbformat.v4.new_code_cell("import numpy as np, clusterbook as cb")
    notebook = nbformat.v4.new_notebook(cells=[setup, nbformat.v4.new_code_cell(ours.source)])
    theirs = NotebookClient(notebook, kernel_name="python3").execute().cells[1]
    assert len(ours.outputs) == 3
    for a, b in zip(ours.outputs, theirs.outputs, strict=True):
        assert {**a, "execution_count": 0} == {**b, "execution_count": 0}


@pytest.mark.parametrize("reader", [TABLET, PHONE], indirect=True)
def test_an_editor_has_the_books_colours_and_hides_nothing(reader):
    reader.open(KMEANS, wait=False)
    cell = reader.cell(cell_with("def step_b"))
    area, colour = cell.locator("textarea"), "token => getComputedStyle(token).color"
    area.fill("")
    area.press_sequentially(f"if 1 <2:\nx = [{'1234, ' * 40}]\n")
    area.press("Backspace")
    assert area.input_value().endswith("]\n")
    assert cell.locator(".cb-editor > div").text_content() == area.input_value() + "\n"
    assert area.evaluate("a => a.scrollHeight <= a.clientHeight && a.scrollWidth <= a.clientWidth")
    keywords = cell.locator(".k").first, reader.page.locator("pre .k").first
    assert keywords[0].evaluate(colour) == keywords[1].evaluate(colour) != area.evaluate(colour)


def test_an_answer_that_calls_no_check_is_told_so(reader):
    reader.open(KMEANS)
    id = cell_with("def step_b")
    expect(reader.run(id, STEP_B.replace("cb.check", "    cb.check"))).to_contain_text(
        "nothing was"
    )
    for source in (STEP_B, "1 / 0"):
        expect(reader.run(id, source)).not_to_contain_text("nothing was")


def test_a_verdict_fades_when_its_answer_is_changed(reader):
    reader.open(KMEANS)
    verdict = reader.run(id := cell_with("def step_b"), STEP_B)
    expect(verdict).to_have_css("opacity", "1")
    reader.cell(id).locator("textarea").press("1")
    expect(verdict).to_have_css("opacity", "0.4")
    reader.cell(id).locator("textarea").press("Backspace")
    expect(verdict).to_have_css("opacity", "1")


@pytest.mark.parametrize("reader", [TABLET], indirect=True)
def test_a_tap_on_code_edits_it_at_that_place(reader):
    reader.open(KMEANS)
    reader.run(cell_with("def step_a"), "step_a = None")
    reader.run(cell_with("def step_b"), STEP_B)
    cell = reader.cell(cell_with("# cb.widgets.kmeans("))
    cell.locator("pre .c1").tap(position={"x": 7, "y": 7})
    reader.page.keyboard.press("Backspace")
    expect(cell.locator("textarea")).to_have_value(re.compile(r"^ cb\.widgets"))
    cell.get_by_role("button", name="Run").tap()
    expect(cell.locator(".cb-caption")).to_contain_text("The start")


def test_own_steps_drive_the_figure_also_after_a_reload(reader):
    reader.open(KMEANS)
    id = cell_with("cb.widgets.kmeans(")
    reader.run(cell_with("def step_b"), spoilt := STEP_B.replace("axis=0)", "axis=0) + 2"))
    reader.run(id, DRIVEN)
    exec(f"import numpy as np\n{spoilt}", names := {"cb": cb})
    said = repr(eval(DRIVEN, names)).splitlines()[0]
    expect(reader.cell(id).locator(".cb-caption p")).to_have_text(said)
    reader.page.reload()
    expect(reader.cell(id).locator(".cb-caption p")).to_have_text(said)
    (output,) = downloaded(reader)[id].outputs
    assert output.data["image/png"].startswith("iVBOR") and said in output.data["text/plain"]
    assert "needs matplotlib" in reader.run(id, "cb.widgets.kmeans(data=[1, 5, 77])").inner_text()


def test_a_proof_is_kept_as_text(reader):
    path, id = next(
        (path, cell.id)
        for path in sorted(NOTEBOOKS.glob("*.ipynb"))
        for cell in nbformat.read(path, as_version=4).cells
        if cell.cell_type == "markdown" and "answer" in cell.metadata.get("tags", [])
    )
    reader.open(path.name, wait=False)
    reader.cell(id).locator("textarea").fill(proof := r"As $a <b$, </textarea> $\boldsymbol x$.")
    reader.page.reload()
    expect(reader.cell(id).locator("mjx-container")).to_have_count(2)
    expect(reader.cell(id).locator("mi[mathvariant=bold-italic]")).to_have_text("x")
    assert downloaded(reader)[id].source == proof


def test_a_fresh_practice_problem_is_the_packages_own(reader):
    reader.open(lesson := "D-practice.ipynb")
    problem = cb.practice("counting", seed=77)
    source = 'counting_problem = cb.practice("counting", seed=77)\ncounting_problem'
    said = reader.run(cell_with('cb.practice("counting"', lesson), source)
    expect(said).to_contain_text(problem.question.blocks[0])
    answer = f"counting_problem.check({problem.answer})"
    expect(reader.run(cell_with("counting_problem.check", lesson), answer)).to_contain_text("✓")


def test_endless_loops_are_stopped_and_the_page_lives_on(reader):
    page, id, other = reader.page, cell_with("start_cost"), cell_with("def step_b")
    page.clock.install()
    reader.open(KMEANS)
    endless = 'def step_b(data, labels):\n    while True: pass\ncb.check("step_b", step_b)'
    expect(reader.run(other, endless)).to_contain_text("Does its loop ever end?")
    reader.run(other, STEP_B)
    for way in ("button", "clock"):
        reader.cell(id).locator("textarea").fill("while True: print(1)")
        reader.cell(id).get_by_role("button", name="Check").click()
        stop = page.get_by_role("button", name="Stop")
        expect(stop).to_be_visible()
        stop.click() if way == "button" else page.clock.fast_forward(20_000)
        expect(reader.cell(id)).to_contain_text("You stopped" if way == "button" else "20 seconds")
        reader.wait()
    expect(reader.run(id, 'cb.check("step_b", step_b)')).to_contain_text("✓")


def test_moves_and_checks_made_before_python_has_come_are_not_lost(reader):
    held, page = [], reader.page
    page.context.route("**/*-wasm.bin", lambda route: held.append(route))
    reader.open(KMEANS, wait=False)
    box, answer = page.locator(".cb-explorer").first, reader.cell(cell_with("start_cost"))
    expect(box.locator(".cb-caption")).to_contain_text("The start")
    expect(page.locator(".cb-status progress")).to_be_visible()
    box.get_by_role("button", name="Next").dblclick()
    box.get_by_role("button", name="ℓ₁").click()
    answer.get_by_role("button", name="Check").click()
    held[0].continue_()
    said = repr(cb.widgets.kmeans("sixteen points", distance="l1", step=2)).splitlines()[0]
    expect(box.locator(".cb-caption p")).to_have_text(said)
    expect(answer).to_contain_text("Not answered yet")


@pytest.mark.parametrize("reader", [TABLET], indirect=True)
def test_a_ring_dragged_before_python_has_come_stays_where_it_was_dropped(reader):
    held, page = [], reader.page
    page.context.route("**/*-wasm.bin", lambda route: held.append(route))
    reader.open(FERMAT, wait=False)
    box = page.locator(".cb-explorer").first
    ring, picture = box.locator(".cb-picture button").last, box.locator(".cb-picture")
    note = "picture => getComputedStyle(picture, '::after').content"
    x, y = middle(ring)
    said = box.locator(".cb-caption").inner_text()
    swipe(page, x, y, -80, -40)
    page.wait_for_selector(".cb-used")
    assert "Python is starting" in picture.evaluate(note)
    assert middle(ring) == pytest.approx((x - 80, y - 40), abs=2)
    held[0].continue_()
    expect(box.locator(".cb-caption")).not_to_have_text(said)
    assert middle(ring) == pytest.approx((x - 80, y - 40), abs=8)
    assert picture.evaluate(note) == "none"


@pytest.mark.parametrize("reader", [TABLET], indirect=True)
def test_a_ring_whose_move_is_refused_goes_back(reader):
    reader.open(KMEANS)
    source = """figure = cb.widgets.kmeans()
figure.controls["centers"].then = lambda: 1 / 0
figure"""
    box = reader.run(cell_with("cb.widgets.kmeans("), source)
    place = middle(ring := box.locator(".cb-picture button").first)
    swipe(reader.page, *place, 80, 40)
    expect(box.locator(".cb-error")).to_contain_text("ZeroDivisionError")
    box.get_by_role("button", name="Code").click()  # it is answered after every drag
    expect(box.locator(".cb-code")).to_be_visible()
    assert middle(ring) == pytest.approx(place, abs=1)


def test_python_is_small_and_fetched_once(reader):
    sizes = "performance.getEntriesByType('resource').map(entry => entry.transferSize)"
    reader.open(KMEANS)
    first = sum(reader.page.workers[0].evaluate(sizes))
    reader.open(FERMAT)
    assert 10e6 < first < 15e6
    assert sum(reader.page.workers[-1].evaluate(sizes)) < 10_000


@pytest.mark.parametrize("why", ["opened as a file", "answered 404"])
def test_without_python_the_page_reads_well_and_says_why(reader, why):
    page = reader.page
    if "file" in why:
        page.goto((SITE / "notebooks/2.2.1-fermat-point.html").as_uri())
    else:
        page.context.route("**/*-book.bin", lambda route: route.fulfill(status=404))
        reader.open(FERMAT, wait=False)
    expect(page.locator(".cb-lesson-bar")).to_contain_text(why)
    expect(page.locator(".cb-explorer")).to_have_count(0)
    expect(page.locator(".cb-still img").first).to_be_visible()
    page.get_by_role("button", name="Check").first.click()
    expect(page.locator(".cb-cell-bar").first).to_contain_text("could not start")


@pytest.mark.parametrize("reader", [TABLET], indirect=True)
def test_a_finger_drags_a_ring_and_scrolls_past_the_rest(reader):
    page = reader.page
    reader.open(KMEANS)
    figure = page.locator(".cb-figure").first
    figure.evaluate("figure => figure.scrollIntoView({block: 'center', behavior: 'instant'})")
    ring = figure.locator(".cb-picture button").first.bounding_box()
    top = page.evaluate("scrollY")
    swipe(page, ring["x"] + 10, ring["y"] + 10, 120, -40)
    expect(figure).not_to_have_attribute("data-version", "0")
    assert page.evaluate("scrollY") == top
    figure.get_by_role("button", name="Reset").tap()
    figure.get_by_role("button", name="Next").tap()
    expect(figure).to_have_attribute("data-step", "1")
    version, picture = figure.get_attribute("data-version"), figure.bounding_box()
    swipe(page, picture["x"] + 0.6 * picture["width"], picture["y"] + 150, 0, -120)
    page.wait_for_function(f"scrollY > {top + 50}")
    assert figure.get_attribute("data-version") == version


@pytest.mark.parametrize("reader", [TABLET], indirect=True)
def test_a_double_tap_removes_a_ring(reader):
    reader.open("3.1.1-voronoi")
    rings = reader.page.locator(".cb-picture").first.locator("button")
    count, (x, y) = rings.count(), middle(rings.first)
    touch = reader.page.context.new_cdp_session(reader.page)
    start = time.time()  # the taps carry their own times, so a busy machine cannot part them
    for n, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": x, "y": y}] if kind == "touchStart" else []
        event = {"type": kind, "touchPoints": points, "timestamp": start + 0.05 * n}
        touch.send("Input.dispatchTouchEvent", event)
    expect(rings).to_have_count(count - 1)


@pytest.mark.parametrize("reader", [PHONE], indirect=True)
def test_on_a_phone_a_figure_opens_full_screen(reader):
    reader.open(FERMAT)
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 390
    box = reader.page.locator(".cb-explorer").first
    box.get_by_role("button", name="Full screen").tap()
    assert box.locator(".cb-picture").bounding_box()["width"] > 700
    box.get_by_role("button", name="Close").tap()
    assert box.locator(".cb-picture").bounding_box()["width"] < 390


@pytest.mark.parametrize("reader", [PHONE | {"viewport": SIDEWAYS}], indirect=True)
def test_on_a_phones_side_the_caption_shows_beneath_the_picture(reader):
    reader.open(KMEANS)
    box = reader.page.locator(".cb-explorer").first
    box.get_by_role("button", name="Full screen").tap()
    for part in (".cb-controls", ".cb-picture", ".cb-caption b"):
        expect(box.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("query", "end"),
    [
        ("3.12", "3.1.2-k-means.html#exercise-3-12"),
        ("Exercise 3.12", "3.1.2-k-means.html#exercise-3-12"),
        ("example 2.7", "2.1.1-mean.html#example-2-7"),
        ("k-means", "3.1.2-k-means.html"),
    ],
)
def test_search_puts_the_right_place_first(reader, query, end):
    reader.page.goto(f"{reader.address}search.html?q={query}")
    first = reader.page.locator("ul.search a").first
    expect(first).to_have_attribute("href", re.compile(f"{end}(#the-k-means-algorithm)?$"))


def test_search_quotes_the_item_that_it_finds(reader):
    reader.page.goto(f"{reader.address}search.html?q=3.12")
    expect(reader.page.locator("ul.search li").first).to_contain_text("Repeat Example 3.11")


def test_the_look_up_lands_on_each_item(reader):
    reader.open("0-start-here", wait=False)
    addresses = reader.page.locator("td a[href*='.html#']").evaluate_all(
        "links => links.map(link => link.getAttribute('href').split('#'))"
    )
    assert len({anchor for _, anchor in addresses}) >= 115
    for file, anchor in addresses:
        assert f'id="{anchor}"' in (SITE / "notebooks" / file).read_text(encoding="utf-8")
    reader.page.get_by_role("link", name="Exercise 3.12", exact=True).click()
    expect(reader.page.locator(":target")).to_contain_text("Exercise 3.12")
    expect(reader.page.locator(":target")).to_be_in_viewport()


def test_slides_have_addresses_an_overview_and_a_handout(reader):
    page, counter = reader.page, reader.page.locator(".cb-slide-bar output")
    page.goto(f"{reader.address}notebooks/3.1.2-k-means.html#/4")
    expect(counter).to_have_text(re.compile("^4 /"))
    page.keyboard.press("o")
    expect(page.locator(".overview .slides > section").nth(19)).to_be_in_viewport(ratio=0.9)
    page.locator(".overview .slides > section").nth(4).click()
    expect(page).to_have_url(re.compile("#/5$"))
    expect(page.locator(".overview")).to_have_count(0)
    pages = re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))
    assert counter.inner_text() == f"5 / {len(pages)}"
    page.keyboard.press("Escape")
    expect(page.locator("article h1")).to_be_visible()
    reader.wait()


@pytest.mark.parametrize("lesson", [FERMAT, KMEANS])
def test_in_firefox_a_figure_drags_and_a_check_answers(firefox, address, lesson):
    def until(script):
        wait = WebDriverWait(firefox, 180)
        return wait.until(lambda _: firefox.execute_script(f"return {script}"))

    def centred(selector):
        found = until(f"document.querySelector('{selector}')")
        firefox.execute_script(
            "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", found
        )
        return found

    firefox.get(f"{address}notebooks/{lesson.replace('.ipynb', '.html')}")
    ring = centred(".cb-figure[data-version] .cb-picture button")
    ActionChains(firefox).drag_and_drop_by_offset(ring, 60, 10).perform()
    until("document.querySelector('.cb-figure').dataset.version > 0")
    editor = centred(".cell:not(.cb-prose) textarea")
    editor.send_keys(Keys.CONTROL, "a")
    editor.send_keys('cb.check("3.12a", 11)', Keys.SHIFT, Keys.ENTER)
    until("document.querySelector('article').innerText.includes('✓ Right')")


def test_a_move_of_the_old_figure_does_not_reach_the_one_that_replaces_it(reader):
    reader.open(KMEANS)
    cell = reader.cell(cell_with("cb.widgets.kmeans("))
    cell.get_by_role("button", name="Edit").click()
    cell.locator("textarea").fill("import time\ntime.sleep(1.5)\ncb.widgets.kmeans(step=-1)")
    cell.locator("textarea").press("Shift+Enter")
    cell.get_by_role("button", name="Next").click()
    expect(cell.locator(".cb-run[aria-busy]")).to_have_count(0)
    expect(cell.locator(".cb-caption")).to_contain_text("k-means stops", timeout=20_000)
