"""Run a lesson when the site is built, to learn what its page can do and to prepare the rest.

It runs twice: here with every library, and then in `rehearsal.py` with a page's few.
"""

import pickle
import subprocess
import sys
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import matplotlib
import nbformat

from clusterbook.figures.painting import marker_outlines
from clusterbook.widgets.live import Toggle
from clusterbook.widgets.live.code_line import arguments
from clusterbook.widgets.live.scene import Scene

from .host.kernel import Kernel
from .host.packing import packed
from .host.replays import remember
from .stages import MOST, Stages

ROOT = Path(__file__).parents[2]


def prepare(path: Path) -> tuple[dict[str, Any], Stages]:
    """The plan of each code cell, by its id (see `rehearsal.plan`), and the lesson's stages."""
    matplotlib.use("agg")
    stages = Stages()
    kernel = Kernel(stages.of)
    remember(results := dict[str, Any]())
    code = [c for c in nbformat.read(path, as_version=4).cells if c.cell_type == "code"]
    with TemporaryDirectory() as folder, chdir(folder):
        cells = [run_in_full(cell, kernel) for cell in code]
    for figure in kernel.figures.values():
        figure.scene.watchers.clear()
        flip_toggles(figure.scene, stages)
    given = pickle.dumps((cells, measurements(stages), packed(results) if results else None))
    command = [sys.executable, "-m", "tools.site.rehearsal"]
    plans = pickle.loads(subprocess.check_output(command, input=given, cwd=ROOT))
    for key, figure in kernel.figures.items():
        if plans[key.partition("/")[0]]["figures"] and not stages.explore(figure.scene):
            print(f"{path.name}: {figure.scene.opener.__name__} has more than {MOST} stages")
    return plans, stages


def flip_toggles(scene: Scene, stages: Stages) -> None:
    """A toggle may call for a result that the page can only replay."""
    for name, control in scene.controls.items():
        if isinstance(control, Toggle):
            with scene.on_trial(), suppress(ValueError):
                scene.change(**{name: not scene[name]})
                scene.drawn(stages.of(scene))


def measurements(stages: Stages) -> dict[str, Any]:
    """What `host.page.Page` is given."""
    panels = {name: [stage.panels, stage.returned] for name, stage in sorted(stages.items())}
    return {"stages": panels, "markers": marker_outlines()}


def run_in_full(cell: Any, kernel: Kernel) -> dict[str, Any]:
    """A cell, with the values that it made, and how its figure could be opened without it."""
    before = dict(kernel.names)
    outputs = kernel.run(cell.id, cell.source)
    if errors := [output for output in outputs if output["output_type"] == "error"]:
        raise RuntimeError("\n".join([cell.source, *errors[0]["traceback"]]))
    made = {n: x for n, x in kernel.names.items() if n not in before or before[n] is not x}
    made.pop("__builtins__", None)
    scenes = [kernel.figures[o["key"]].scene for o in outputs if o["output_type"] == "figure"]
    return {
        "id": cell.id,
        "source": cell.source,
        "made": {name: packed(value) for name, value in made.items()},
        "figure": packed((scenes[0].opener, arguments(scenes[0]))) if len(scenes) == 1 else None,
    }
