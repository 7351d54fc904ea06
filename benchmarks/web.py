"""The built web book beside JupyterLab, in one browser: opening a lesson, and moving figures."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import nbformat

from clusterbook.app.copying import NOTEBOOKS
from tools.lab import Lab, lab
from tools.refresh import METADATA
from tools.site.visiting import Visitor, served, visit

from .browser import CELLS, ROUNDS, STOPWATCH, press
from .timing import Row

SCREEN = {"viewport": {"width": 1280, "height": 1100}}
LESSONS = ["3.1.2-k-means.ipynb", "2.2.1-fermat-point.ipynb"]
MOVABLE = {"drag": ".cb-picture button", "slider": ".cb-controls [type=range]"}

# The mean time between frames, in seconds, over the length of a glide.
FRAME_TIME = """async () => {
  const start = await new Promise(requestAnimationFrame);
  for (let frames = 1; ; frames++) {
    const passed = (await new Promise(requestAnimationFrame)) - start;
    if (passed > 450) return passed / frames / 1000;
  }
}"""


def there_and_back(target: Any) -> list[float]:
    """The times of two presses. A slider at its end has only one of them."""
    at_end = target.evaluate("input => 'max' in input && input.value == input.max")
    keys = ["ArrowRight", "ArrowLeft"]
    return [press(target, key) for key in (reversed(keys) if at_end else keys)]


def moves(ours: Visitor, interact: Any) -> Iterator[Row]:
    """On the k-means figure of 1,200 points."""
    ours.open(LESSONS[0])
    ours.page.evaluate(STOPWATCH)
    cell = ours.page.locator(".cell:has(.cb-explorer)").first.get_attribute("data-id")
    box = ours.run(cell, 'cb.widgets.kmeans("five groups", step=3)')
    targets = {job: box.locator(selector).first for job, selector in MOVABLE.items()}
    times: dict[str, list[float]] = {job: [] for job in [*targets, "interact"]}
    for _ in range(ROUNDS // 2):
        for job, target in (targets | {"interact": interact}).items():
            times[job] += there_and_back(target)
    for job in targets:
        note = f"median of {ROUNDS}"
        yield Row(
            f"k-means, a {job}", "interact", median(times[job]), median(times["interact"]), note
        )


def glide(ours: Visitor) -> Row:
    """The centres of that figure on their way from one step to the next."""
    picture = ours.page.locator(".cb-picture").first
    moving, resting = [], []
    for key in ["ArrowRight", "ArrowLeft"] * 5:
        picture.press(key)
        moving.append(ours.page.evaluate(FRAME_TIME))
        ours.page.wait_for_timeout(500)
        resting.append(ours.page.evaluate(FRAME_TIME))
    return Row("a frame of a glide", "the screen", median(moving), median(resting), "median of 10")


def slowest(ours: Visitor, interact: Any) -> Iterator[Row]:
    """The first handle and the first slider of every figure."""
    times, theirs = {}, []
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        ours.open(path.name)
        ours.page.evaluate(STOPWATCH)
        theirs += there_and_back(interact)
        for n, box in enumerate(ours.page.locator(".cb-explorer").all(), 1):
            for job, selector in MOVABLE.items():
                if (target := box.locator(selector).first).count():
                    times[f"{path.stem}, figure {n}, a {job}"] = min(there_and_back(target))
    for job in sorted(times, key=times.__getitem__, reverse=True)[:5]:
        yield Row(job, "interact", times[job], median(theirs), f"the slowest of {len(times)} moves")


def opening(reader: Lab, address: str, lesson: str) -> Row:
    """Until every figure is live. Our cache is empty; JupyterLab's server is already running."""
    ours, theirs = [], []
    for _ in range(3):
        with visit(reader.page.context.browser, address, **SCREEN) as visitor:
            start = time.perf_counter()
            visitor.open(lesson)
            ours.append(time.perf_counter() - start)
        start = time.perf_counter()
        reader.open(lesson)
        reader.run_all()
        theirs.append(time.perf_counter() - start)
        reader.do("docmanager:save")
        reader.do("kernelmenu:shutdown")
    return Row(f"open {lesson}", "JupyterLab, Run All", median(ours), median(theirs), "median of 3")


def rows() -> Iterator[Row]:
    with (
        served() as address,
        tempfile.TemporaryDirectory() as folder,
        lab(Path(folder), height=1100) as reader,
    ):
        yield from (opening(reader, address, lesson) for lesson in LESSONS)
        cells = [nbformat.v4.new_code_cell(source.strip()) for source in CELLS[:2]]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata=METADATA)
        nbformat.write(notebook, Path(folder, "race.ipynb"))
        reader.open("race.ipynb")
        reader.run_all()
        reader.page.evaluate(STOPWATCH)
        interact = reader.page.locator(".noUi-handle").nth(1)
        with visit(reader.page.context.browser, address, **SCREEN) as ours:
            yield from moves(ours, interact)
            yield glide(ours)
            yield from slowest(ours, interact)
