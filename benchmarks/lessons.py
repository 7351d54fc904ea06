"""Loading the package, running each notebook, and a frame of each of its figures."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import partial
from statistics import median
from typing import Any

import nbformat
from nbclient import NotebookClient

import clusterbook as cb
from clusterbook.copying import NOTEBOOKS
from clusterbook.widgets.live import Explorer, Slider
from clusterbook.widgets.live.frames import Frames
from tools.cells import run

from .timing import Row


def seconds(job: Callable[[], Any]) -> float:
    before = time.perf_counter()
    job()
    return time.perf_counter() - before


def loading() -> Row:
    programs = ["import clusterbook as cb; cb.kmeans", "import numpy, scipy.spatial.distance"]
    jobs = [partial(subprocess.run, [sys.executable, "-c", code], check=True) for code in programs]
    ours, theirs = map(min, zip(*([seconds(job) for job in jobs] for _ in range(7)), strict=True))
    return Row("import, and load k-means", "numpy and scipy.spatial", ours, theirs)


def notebooks() -> Iterator[Row]:
    """The three slowest, beside a notebook that only imports and draws a first figure."""
    cell = nbformat.v4.new_code_cell("import clusterbook as cb\ncb.widgets.kmeans()")
    bare = nbformat.v4.new_notebook(cells=[cell])
    least = min(seconds(NotebookClient(bare).execute) for _ in range(3))
    paths = sorted(NOTEBOOKS.glob("*.ipynb"))
    times = {p.stem: seconds(NotebookClient(nbformat.read(p, 4)).execute) for p in paths}
    for name in sorted(times, key=times.__getitem__)[:-4:-1]:
        yield Row(f"notebook {name}", "one figure alone", times[name], least)


def frame_time(explorer: Explorer) -> float:
    """Python's time for a frame after a small move of a handle, a slider or the step."""
    frames = Frames(explorer)
    handles = frames.frame()[0]["handles"]
    sliders = {name: c for name, c in explorer.controls.items() if isinstance(c, Slider)}

    def move(n: int) -> None:
        if handles:
            frames.nudge(handles[0]["name"], 0, (-1) ** n, 0)
        elif explorer.is_stepped:
            explorer.set(step=n % 2)
        elif sliders:
            name, slider = next(iter(sliders.items()))
            explorer.set(**{name: slider.value if n % 2 else slider.low})
        frames.frame()

    return median(seconds(partial(move, n)) for n in range(15))


def figures() -> Iterator[Row]:
    """The five slowest of all the notebooks' figures."""
    times = {}
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        with redirect_stdout(None):
            values = run(path, {})
        for n, value in enumerate(v for v in values if isinstance(v, Explorer)):
            times[f"{value.opener.__name__}, figure {n + 1} of {path.stem}"] = frame_time(value)
    kmeans = frame_time(cb.widgets.kmeans("five groups", step=3))
    for name in sorted(times, key=times.__getitem__)[:-6:-1]:
        yield Row(name, "a k-means frame", times[name], kmeans, f"of {len(times)} figures")


def rows() -> Iterator[Row]:
    yield loading()
    yield from notebooks()
    yield from figures()
