"""Each page in Chromium: its figures say what CPython says, and its solutions pass."""

import re
from contextlib import suppress
from html import unescape

import nbformat
import pytest
from driving import moves as awkward_moves
from driving import shown
from playwright.sync_api import expect

from clusterbook.app.copying import NOTEBOOKS
from clusterbook.widgets.live import Choice, Explorer, Slider, Toggle
from tools.cells import run
from tools.site.host.digest import stage_name
from tools.site.visiting import SITE, visit

pytestmark = pytest.mark.web
PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))
MAY_NEED_THE_NOTEBOOK = ("A-", "A2", "B-", "E-")  # they teach with scipy, pandas and matplotlib


@pytest.fixture(scope="module")
def regular(browser, address):
    """One reader for the whole book."""
    with visit(browser, address, reduced_motion="reduce") as visitor:
        yield visitor


@pytest.fixture(scope="module", params=PATHS, ids=lambda path: path.stem)
def lesson(request, regular):
    regular.faults.clear()
    regular.open(request.param.name)
    yield request.param
    assert regular.faults == []


def test_formulas_come_typeset(lesson, regular):
    page = regular.page
    assert page.evaluate("window.MathJax") is None
    assert not re.search(r"\\[([]|\$", " ".join(page.locator("article p").all_inner_texts()))
    assert page.locator(".math:not(:has(svg))").count() == 0
    copies = page.locator("mjx-assistive-mml")  # for screen readers, and not to be seen
    assert set(copies.evaluate_all("all => all.map(e => getComputedStyle(e).clip)")) <= {
        "rect(1px, 1px, 1px, 1px)"
    }


def moves(box, session):
    """Make a move on the page, and yield it as an action of the session; they pile up."""
    scene, inputs = session.scene, box.locator(".cb-controls")
    for name, control in scene.controls.items():
        if (value := other_setting(inputs, control, scene[name])) is not ...:
            yield "set", {"name": name, "value": value}
    box.get_by_role("button", name="Reset", exact=True).click()
    yield "reset", {}
    if scene["step"] < scene.count - 1:
        box.get_by_role("button", name="Next ▸").click()
        yield "frame", {"step": scene["step"] + 1}
        session.turn_to(scene["step"] + 1)
    for name in dict.fromkeys(handle["name"] for handle in session.handles()):
        for presses, key in [(1, "ArrowRight"), (5, "Shift+ArrowUp")]:
            if name in (names := [handle["name"] for handle in session.handles()]):
                box.locator(".cb-picture button").nth(names.index(name)).press(key)
                right, up = (presses, 0) if "Right" in key else (0, presses)
                yield "nudge", {"name": name, "i": 0, "right": right, "up": up}
    if scene.click:
        box.locator(".cb-cursor").press("Enter")
        yield "click", {"x": 0.4 * scene.size[0], "y": 0.5 * scene.size[1]}
    for i, button in enumerate(scene.buttons):
        inputs.get_by_role("button", name=button.label, exact=True).click()
        yield "press", {"i": i}


def other_setting(inputs, control, now):
    """Change an input; returns its new value."""
    if isinstance(control, Toggle):
        inputs.get_by_role("checkbox", name=control.label, exact=True).click()
        return not now
    if isinstance(control, Slider) and control.low < control.high:
        key, value = ("End", control.high) if now == control.low else ("Home", control.low)
        inputs.get_by_role("slider", name=control.label, exact=True).press(key)
        return value
    if not isinstance(control, Choice) or len(control.named) < 2:
        return ...
    words = [words for words, value in control.named.items() if value != now][-1]
    group = inputs.get_by_label(control.label, exact=True)
    if control.fits_in_a_row:
        group.get_by_role("button", name=words, exact=True).click()
    else:
        group.select_option(words)
    return control.named[words]


def expect_the_same(box, session):
    message = session.sent[-1]
    if "error" in message:
        return expect(box.locator(".cb-error")).to_have_text(message["error"])
    words = unescape(re.sub("<[^>]+>", "", message["frame"]["caption"]))
    caption = box.locator(f"[data-version='{session.version}'] .cb-caption")
    expect(caption.or_(box.get_by_text("That did not work")).first).to_have_text(words)


def test_figures_say_what_they_say_in_cpython(lesson, regular, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    cells = [c for c in nbformat.read(lesson, as_version=4).cells if c.cell_type == "code"]
    for cell, explorer in zip(cells, run(lesson, {}), strict=True):
        if not isinstance(explorer, Explorer):
            continue
        box = regular.cell(cell.id).locator(".cb-explorer")
        if lesson.name.startswith(MAY_NEED_THE_NOTEBOOK) and not box.count():
            expect(regular.cell(cell.id).get_by_role("link", name="the notebook")).to_be_visible()
            continue
        assert box.count() == 1, regular.cell(cell.id).inner_text()
        session = shown(explorer)
        session.open()
        expect_the_same(box, session)
        for action, details in moves(box, session):
            session.attempt(session.actions[action], **details)
            expect_the_same(box, session)
        assert box.locator(".cb-picture img").evaluate("image => image.naturalWidth")
        assert_every_stage_is_drawn(explorer, session)


def assert_every_stage_is_drawn(explorer, session):
    explorer.watchers.clear()
    for move in awkward_moves(explorer, session):
        with suppress(ValueError):
            move()
        assert (SITE / f"notebooks/stages/{stage_name(explorer)}.svg").exists(), explorer.code()


def test_solutions_pass_the_pages_own_check(lesson, regular):
    right = asked = 0
    for cell in nbformat.read(lesson, as_version=4).cells:
        tags = cell.metadata.get("tags", [])
        if "answer" in tags and cell.cell_type == "code":
            answer = cell
            asked += cell.source.count("cb.check(")
        if "solution" in tags and (code := re.findall(r"```python\n(.*?)```", cell.source, re.S)):
            said = regular.run(answer.id, "\n".join(code)).inner_text()
            if lesson.name.startswith(MAY_NEED_THE_NOTEBOOK) and "this page lacks" in said:
                asked -= answer.source.count("cb.check(")
                continue
            assert not re.search("✗|○|Error", said), said
            right += said.count("✓")
    assert right >= asked
