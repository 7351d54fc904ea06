"""A lecturer's commands, each beside the command that only prints its help."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import clusterbook as cb

from .lessons import seconds
from .timing import Row

STUDENTS = [f"student-{n}" for n in range(30)]
COMMANDS = {
    "copy, all notebooks": ["copy", "all"],
    "copy, one section as homework": ["copy", "week", "--only", "2.1", "--no-solutions"],
    "progress, 30 students with all notebooks": ["progress", *STUDENTS],
    "sheets, 30": ["sheets", "30", "sheets", "--seed", "1"],
    "sheets, 500": ["sheets", "500", "sheets", "--seed", "1"],
}


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:

        def run(*words: str) -> float:
            command = [sys.executable, "-m", "clusterbook.app.command", *words]
            quietly = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
            return seconds(partial(quietly, command))

        run("copy", STUDENTS[0])
        for student in STUDENTS[1:]:
            shutil.copytree(Path(folder, STUDENTS[0]), Path(folder, student))
        least = min(run("--help") for _ in range(3))
        for name, words in COMMANDS.items():
            yield Row(name, "--help", run(*words), least)
        cb.progress(Path(folder, "week"))  # loads pandas
        ours = seconds(partial(cb.progress, Path(folder, "all")))
        yield Row("cb.progress, all notebooks", "--help", ours, least)
