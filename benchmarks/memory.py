"""What a student's processes hold, and whether a kernel grows with runs of a cell or a drag.

A real JupyterLab is driven in a real browser, and the kernel's resident memory is read from
outside. Growth is counted from the first reading, taken once caches have had time to fill.
"""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import nbformat
import psutil
from nbformat.v4 import new_code_cell, new_notebook

from tools.lab import Lab, lab
from tools.refresh import METADATA

HEAD = "| Job | Resident MB, at equal intervals of a repeated job | Growth |\n|---|---|--:|"
START = """import os, pathlib
import clusterbook as cb
pathlib.Path("pid").write_text(str(os.getpid()))"""
FIGURE = """start = [(2, 2), (4, 8), (9, 4), (12, 8), (19, 2)]
cb.widgets.kmeans(data=cb.data.blobs(), centers=start, step=-1)"""
READINGS = 5
NOTEBOOKS = [
    "0-start-here",
    "3.1.2-k-means",
    "3.4-objective-function",
    "B-your-own-data",
    "E-k-means-in-practice",
]

# With the button held, go round a circle; each move waits for its frame.
CIRCLE = """async (figure, [x, y, frames]) => {
  const picture = figure.querySelector(".cb-picture");
  for (let n = 0; n < frames; n++) {
    const version = figure.dataset.version, angle = 0.37 * version;
    picture.dispatchEvent(new PointerEvent("pointermove",
      { clientX: x + 45 * Math.cos(angle), clientY: y + 45 * Math.sin(angle) }));
    while (figure.dataset.version === version) await new Promise((go) => setTimeout(go, 2));
  }
}"""


def rows(runs: int = 100, frames: int = 1000) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch, lab(folder := Path(scratch)) as reader:
        cells = [new_code_cell(START), new_code_cell(FIGURE)]
        nbformat.write(new_notebook(cells=cells, metadata=METADATA), folder / "memory.ipynb")
        reader.open("memory.ipynb")
        if not reader.run_all():
            raise RuntimeError("the cell showed no figure")
        kernel = psutil.Process(int((folder / "pid").read_text()))
        yield watch(kernel, "runs of the k-means cell", runs, lambda n: run_again(reader, n))
        yield watch(kernel, "frames of dragging a centre", frames, lambda n: drag(reader, n))
        yield from processes(reader)


def processes(reader: Lab) -> Iterator[str]:
    """The kernel of each of some notebooks, and then the server."""
    server = psutil.Process(reader.address["pid"])
    for name in NOTEBOOKS:
        before = set(server.children())
        reader.open(f"{name}.ipynb")
        (kernel,) = set(server.children()) - before
        yield held(f"the kernel of {name}, not run", kernel)
        if figures := name != NOTEBOOKS[0] and reader.run_all():
            yield held(f"the same, run, with {len(figures)} live figures", kernel)
    yield held("the JupyterLab server", server)


def held(name: str, process: psutil.Process) -> str:
    memory = process.memory_info()
    return f"| {name} | {memory.rss / 1e6:.0f}, of which {memory.shared / 1e6:.0f} shared | |"


def watch(kernel: psutil.Process, job: str, count: int, repeat: Callable[[int], None]) -> str:
    sizes = []
    for _ in range(READINGS + 1):  # the first round only warms up
        repeat(count // READINGS)
        sizes.append(kernel.memory_info().rss / 1e6)
    readings = ", ".join(f"{size:.1f}" for size in sizes)
    return f"| {count:,} {job} | {readings} | {sizes[-1] - sizes[0]:+.1f} MB |"


def run_again(reader: Lab, times: int) -> None:
    reader.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    for _ in range(times):
        reader.do("notebook:run-cell")
        reader.page.locator(".cb-figure[data-version]").wait_for()


def drag(reader: Lab, frames: int) -> None:
    figure = reader.page.locator(".cb-figure")
    handle = figure.locator(".cb-picture button").nth(2)
    handle.hover()
    box = handle.bounding_box()
    reader.page.mouse.down()
    figure.evaluate(CIRCLE, [box["x"], box["y"], frames])
    reader.page.mouse.up()
