"""Long work shows a line and takes it away. A clock of our own stands in for the waiting."""

import io
import itertools
import subprocess
import sys

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

import clusterbook as cb
from clusterbook.numerics import progress
from clusterbook.numerics.progress import advance, long_work
from clusterbook.widgets.live.pictures import stage_of
from tools.site.host.figure import PageFigure

POINTS = np.random.default_rng(0).normal(size=(300, 2))
MANY, FOUND = POINTS.repeat(5, axis=0), cb.partition(POINTS, range(300))
JOBS = {
    "kmeans": lambda: cb.kmeans(POINTS, POINTS[:5]),
    "kmeans, Bregman": lambda: cb.kmeans(np.exp(POINTS), np.exp(POINTS[:5]), "kl"),
    "kmeans, drawing a start": lambda: cb.kmeans(np.exp(POINTS[:6]), 6, "kl"),
    "objective": lambda: cb.objective(MANY, POINTS),
    "objective, circle": lambda: cb.objective(MANY[:, 0], POINTS[:, 0], cb.Circle()),
    "objective_curve": lambda: cb.objective_curve(MANY, POINTS),
    "best_partition, for each k": lambda: cb.widgets.best_for_each_k(data=POINTS[:, 0]),
    "read_table": lambda: cb.read_table(b"a,b,c,d\n1,2,3,4\n5,6,7,8\n"),
    "assign": lambda: cb.assign(MANY, POINTS),
    "predict": lambda: FOUND.predict(MANY),
    "silhouettes": lambda: cb.partition(POINTS, FOUND.labels % 3).silhouettes,
    "direct_centers": lambda: cb.direct_centers([1, 3, 4, 8], 1),
    "kmeans_steps": lambda: cb.kmeans_steps(POINTS, POINTS[:5]),
    "best_partition, line": lambda: cb.best_partition(POINTS[:, 0], 5),
    "best_partition, subsets": lambda: cb.best_partition(POINTS[:8].repeat(5, axis=1), 3, "l1"),
    "best_partition, branching": lambda: cb.best_partition(POINTS[:18], 3),
    "best_partition, search": lambda: cb.best_partition(POINTS, 3),
    "all_partitions": lambda: cb.all_partitions(POINTS[:5], 2, "l2"),
    "consecutive_partitions": lambda: cb.consecutive_partitions(POINTS[:6, 0], 3),
    "k-means, figure": lambda: repr(cb.widgets.kmeans(data=POINTS)),
}


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def slow(monkeypatch):
    """Each look at the clock takes a second."""
    monkeypatch.setattr(progress, "monotonic", itertools.count().__next__)


@pytest.mark.parametrize("name", JOBS)
def test_a_terminal_gets_one_line_under_the_name_of_the_call(name, slow, monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    JOBS[name]()
    *lines, last, end = terminal.getvalue().split("\r")
    assert {line.partition(":")[0] for line in lines if line.strip()} == {name.partition(",")[0]}
    assert (last.strip(), end) == ("", "") and len(last) >= max(map(len, lines))


@pytest.mark.parametrize("name", JOBS)
def test_an_interruption_ends_the_work_and_takes_the_line_away(name, slow, monkeypatch):
    def show(line):
        lines.append(line)
        if line:
            raise KeyboardInterrupt

    lines = []
    monkeypatch.setattr(progress, "screen", lambda: show)
    with pytest.raises(KeyboardInterrupt):
        JOBS[name]()
    advance()  # no work is in hand any more
    assert lines[1:] == [""]


def test_a_listing_counts_up_to_its_length(slow):
    lines = []
    with long_work("listing", 4, lines.append):
        for _ in range(4):
            advance()
    assert ["3/4" in lines[0], "100%" in lines[1], lines[2:]] == [True, True, [""]]


def test_work_without_steps_shows_only_its_time(slow):
    lines = []
    with long_work("predict", show=lines.append):
        cb.assign(MANY, POINTS)
    assert lines[0] == "predict: 00:03"


def test_a_log_gets_nothing_and_needs_no_tqdm(slow, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "tqdm", None)
    JOBS["all_partitions"]()
    assert capsys.readouterr() == ("", "")


def test_a_figure_on_a_web_page_needs_no_tqdm(slow, monkeypatch):
    monkeypatch.setitem(sys.modules, "tqdm", None)
    figure = PageFigure(cb.widgets.kmeans(data=POINTS), stage_of)
    request = {"id": 1, "version": 0, "step": 0, "do": "set", "with": {"name": "k", "value": 5}}
    ((reply, _),) = figure.ask(request)
    assert "frame" in reply


def test_short_work_writes_nothing_and_needs_no_tqdm(monkeypatch):
    monkeypatch.setitem(sys.modules, "tqdm", None)
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    JOBS["all_partitions"]()
    assert terminal.getvalue() == ""


def test_a_notebook_keeps_no_line_and_passes_nbval_on_a_slow_machine(tmp_path):
    start = "import clusterbook as cb\nfrom clusterbook.numerics import progress\n"
    work = "print(1, flush=True)\nlisted = cb.all_partitions(range(6), 2)\nprint(2)\nlen(listed)"
    cells = [nbformat.v4.new_code_cell(source) for source in (start, work)]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, kernel_name="python3").execute()
    notebook.cells[0].source += "progress.PATIENCE = 0"
    nbformat.write(notebook, tmp_path / "slow.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "slow.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout

    NotebookClient(notebook, kernel_name="python3").execute()
    shown = [output for output in notebook.cells[1].outputs if output.output_type == "display_data"]
    assert [output.data for output in shown] == [{}]
