"""The scripts and styles of the site, put together from ours, the package's and other projects'."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from typing import Any

from clusterbook.widgets.live.notebook import source

from .fetching import FONT, npm

PAGE = Path(__file__).parent / "page"
LESSON = "elements formulas controls figure colours editor cell download slides lesson"
THEIRS = {
    "mathjax/font/svg.js": (FONT, "svg.js"),
    "prism-license.txt": ("prismjs", "LICENSE"),
    "reveal.js": ("reveal.js", "dist/reveal.js"),
    "reveal.css": ("reveal.js", "dist/reveal.css"),
    "reveal-license.txt": ("reveal.js", "LICENSE"),
}
MATHJAX = "LICENSE startup.js core.js input/tex.js output/svg.js a11y/assistive-mml.js"


def write(static: Path, python: dict[str, Any], exercises: dict[str, Any]) -> None:
    """They are classic scripts, since a browser runs no module from a file:// address."""
    copy_libraries(static)
    figure = source("painter.js", "pointing.js", "figure.js")
    parts = (npm("prismjs") / f"components/prism-{name}.min.js" for name in ("core", "python"))
    prism = "\n".join(part.read_text(encoding="utf-8") for part in parts)
    version = sha256(ours("worker").encode()).hexdigest()[:10]  # against a stale copy
    start = f'return new Python("../_static/worker.js?{version}", {json.dumps(python)});'
    texts = {
        "book.js": f"const BOOK = {json.dumps({'exercises': exercises})};\n{ours('answers')}",
        "head.js": f"const PYTHON = (() => {{\n{ours('elements', 'python')}{start}\n}})();\n",
        "lesson.js": f"(() => {{\n{prism}\n{figure}\n{ours(*LESSON.split())}}})();\n",
        "worker.js": ours("worker"),
        "scorer.js": ours("search"),
        "figure.css": source("figure.css"),
    }
    for name, text in texts.items():
        (static / name).write_text(text, encoding="utf-8")


def copy_libraries(static: Path) -> None:
    """MathJax fetches its parts as it needs them, so they keep their folders."""
    parts = {f"mathjax/{file}": ("mathjax", file) for file in MATHJAX.split()}
    for name, (package, file) in (THEIRS | parts).items():
        (static / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(npm(package) / file, static / name)
    shutil.copytree(npm("mathjax") / "input/tex", static / "mathjax/input/tex")


def ours(*names: str) -> str:
    return "\n".join((PAGE / f"{name}.js").read_text(encoding="utf-8") for name in names)
