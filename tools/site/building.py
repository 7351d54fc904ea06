"""Gather the pages, figures and scripts in one folder, and run Sphinx on it."""

import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any

from clusterbook.app.copying import NOTEBOOKS

from . import lessons, pages, reference, runtime, scripts
from .fetching import BUILD, FONT, npm, program
from .lessons import ROOT
from .stages import Stages

SITE = BUILD / "site"


def build() -> None:
    """Make the site afresh."""
    source = BUILD / "site-source"
    shutil.rmtree(source, ignore_errors=True)
    gather(source)
    shutil.rmtree(SITE, ignore_errors=True)
    options = ["--fail-on-warning", "--quiet", f"--doctree-dir={source / '_doctrees'}"]
    if subprocess.run(
        [sys.executable, "-m", "sphinx", *options, source, SITE], cwd=ROOT
    ).returncode:
        sys.exit("Sphinx failed: see above.")
    typeset(sorted(SITE.rglob("*.html")))


def typeset(files: list[Path]) -> None:
    """Replace the formulas of these pages by their pictures."""
    script = Path(__file__).with_name("typeset.mjs")
    if subprocess.run([program("node"), script, npm("mathjax"), npm(FONT), *files]).returncode:
        sys.exit("A formula could not be typeset: see above.")


def gather(source: Path) -> None:
    """Write everything that Sphinx reads."""
    shutil.copytree(ROOT / "docs", source)
    for page in source.glob("*.md"):
        page.write_text(pages.guide(page.read_text(encoding="utf-8")), encoding="utf-8")
    reference.write(source / "reference")
    paths, stages = sorted(NOTEBOOKS.glob("*.ipynb")), Stages()
    with ProcessPoolExecutor() as pool:
        for path, (plans, found) in zip(paths, pool.map(prepared, paths), strict=True):
            pages.write_notebook(path, plans, source)
            stages |= found
            live = sum(len(plan["figures"]) for plan in plans.values())
            print(f"{path.name}: {live} live figures on {len(found)} stages", flush=True)
    (folder := source / "extra/notebooks/stages").mkdir()
    for name, stage in stages.items():
        (folder / f"{name}.svg").write_text(stage.picture, encoding="utf-8")
    python = runtime.write(source / "static/python", lessons.measurements(stages))
    exercises = {path.stem: pages.exercises(path) for path in paths}
    scripts.write(source / "static", python, exercises)


def prepared(path: Path) -> tuple[dict[str, Any], Stages]:
    """A lesson is run again only if it, the package, these tools or the versions have changed."""
    folders = ROOT / "clusterbook", ROOT / "tools/site"
    code = sorted(file for folder in folders for file in folder.rglob("*.py"))
    inputs = [path, ROOT / "pyproject.toml", *code, *sorted(folders[0].glob("data/*.*"))]
    stamp = sha256(b"".join(file.read_bytes() for file in inputs)).digest()
    file = BUILD / "lessons" / f"{path.stem}.pickle"
    if not (file.exists() and file.read_bytes().endswith(stamp)):
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(pickle.dumps(lessons.prepare(path)) + stamp)
    return pickle.loads(file.read_bytes())
