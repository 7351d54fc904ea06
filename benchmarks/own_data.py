"""The cells of notebook B on large files, and the other figures that take a reader's data."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from typing import Any
from unittest.mock import patch

import numpy as np
import psutil

import clusterbook as cb
from clusterbook.numerics import progress
from clusterbook.widgets.live import Explorer, pictures
from tools.cells import run_cell

from .reading import measurements

HEAD = "| Cell | Rows | Time | Longest without a sign of life | Process |\n|---|--:|--:|--:|--:|"
CELLS = {
    "the form, from CSV": "study = cb.widgets.own_data('table.csv').study()",
    "the form, from a DataFrame": "cb.widgets.own_data(study.table).study()",
    "with and without rescaling, k = 3": "cb.widgets.own_scales(study, k=3)",
    "the best objective for k = 1 to 8": "cb.widgets.own_k(study, up_to=8)",
    "k-means step by step": "cb.widgets.kmeans(k=3, **study.for_stepping())",
    "the clusters": "figure = cb.widgets.own_clusters(study, 3); figure",
    "the Burn diagram": "cb.widgets.burn(**study.events())",
    "as many new rows": "study.predict(study.table, 3)",
    "saving CSV and the figure": "study.save(3, figure, 'clusters.csv')",
    "beat_the_best, first 5,000 rows": "cb.widgets.beat_the_best(data=study.values[:5000, :2])",
    "depot, first 500 rows": "cb.widgets.depot(data=study.values[:500, :2])",
}


def timed(source: str, names: dict[str, Any]) -> str:
    """Run a cell and paint its figure, noting when each line of progress appears."""
    moments = [time.perf_counter()]
    screen = patch.object(progress, "screen", lambda: lambda _: moments.append(time.perf_counter()))
    with screen, redirect_stdout(None):
        if isinstance(shown := run_cell(source, names), Explorer):
            pictures.picture(shown, "png")
    moments.append(time.perf_counter())
    return f"{moments[-1] - moments[0]:.2f} s | {np.diff(moments).max():.2f} s"


def rows() -> Iterator[str]:
    for m in (1_000, 100_000, 1_000_000):
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            measurements(m).to_csv("table.csv", index=False)
            names = {"cb": cb}
            for name, source in CELLS.items():
                times, memory = timed(source, names), psutil.Process().memory_info().rss
                yield f"| {name} | {m:,} | {times} | {memory / 1e6:,.0f} MB |"
