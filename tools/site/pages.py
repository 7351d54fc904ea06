"""Notebooks and guides as pages of the site. All outputs are the saved ones."""

import json
import re
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat

from . import items
from .figures import is_figure, still

BAR = """<div class="cb-lesson-bar"><a href="{name}" download>Download the notebook</a>
<span role="status"><noscript>Figures and checks need JavaScript.</noscript></span></div>"""
SAVED = """<p class="cb-note">{what} needs {needs}, which this page lacks.
It runs in <a href="{name}" download>the notebook</a>.</p>"""
# A page runs by itself, so it need not ask for that.
IN_JUPYTER = re.compile(
    r" · press\* Run notebook \*[^*·]*?(?= ·|\*)|\*\*In every notebook, begin with .*"
)
REWORDED = {
    "with your answer and run the cell": "with your answer and press **Check**",
    "double-click the cell that asks for it, write there,": "write in the box,",
}


def write_notebook(path: Path, plans: dict[str, Any], source: Path) -> None:
    """Write the page, what its script needs, and under extra/ its notebook and pictures."""
    notebook = nbformat.read(path, as_version=4)
    for folder in (source / "notebooks", extra := source / "extra/notebooks"):
        folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, extra)
    lesson = {"name": path.stem, "cells": [described(cell, plans) for cell in notebook.cells]}
    script = f"window.LESSON = {json.dumps(lesson, separators=(',', ':'))};"
    (source / "static/lessons").mkdir(parents=True, exist_ok=True)
    (source / f"static/lessons/{path.stem}.js").write_text(script, encoding="utf-8")
    for cell in notebook.cells:
        if cell.cell_type == "code":
            show_outputs(cell, plans[cell.id], path, extra)
        else:
            cell.source = as_myst(items.linked(for_a_page(cell.source), path.parent))
    first, *rest = notebook.cells
    title, _, text = first.source.partition("\n")
    first.source = f"{title}\n\n{BAR.format(name=path.name)}\n\n{text}"
    notebook.cells = [first, *(part for cell in rest for part in (marker(cell), cell))]
    nbformat.write(notebook, source / "notebooks" / path.name)


def for_a_page(text: str) -> str:
    """A lesson's text, without the instructions that hold only in Jupyter."""
    for jupyter, page in REWORDED.items():
        text = text.replace(jupyter, page)
    return IN_JUPYTER.sub("", text)


def described(cell: Any, plans: dict[str, Any]) -> dict[str, Any]:
    """What the page's script knows of a cell."""
    tags, slide = cell.metadata.get("tags", []), cell.metadata.get("slideshow", {})
    about = {"id": cell.id, "type": cell.cell_type, "tags": tags, "slide": slide.get("slide_type")}
    editable = cell.cell_type == "code" or "answer" in tags
    return about | ({"source": cell.source} if editable else {}) | plans.get(cell.id, {})


def marker(cell: Any) -> Any:
    """Sphinx runs the cells together, so each is preceded by a mark."""
    return nbformat.v4.new_markdown_cell(f'<div data-cell="{cell.id}" hidden></div>')


def show_outputs(cell: Any, plan: dict[str, Any], path: Path, extra: Path) -> None:
    """Give a cell the outputs that its page opens with."""
    cell.outputs = [output for output in cell.outputs if not is_blank(output)]
    figures = list(filter(is_figure, cell.outputs))
    for i, output in enumerate(figures):
        output.data = {"text/html": still(output, extra, f"figures/{path.stem}/{cell.id}-{i}.png")}
    if plan["needs"] and cell.outputs and not plan["figures"]:
        what = "This is a still picture: moving it" if figures else "This output is saved: the cell"
        note = SAVED.format(what=what, needs=plan["needs"], name=path.name)
        cell.outputs.append(nbformat.v4.new_output("display_data", {"text/html": note}))


def is_blank(output: Any) -> bool:
    """Whether it is the verdict on an answer that has not been given."""
    return output.get("data", {}).get("text/plain", "").startswith("○")


def exercises(path: Path) -> dict[str, int]:
    """How many checks each of a notebook's answer cells has, by its id."""
    cells = nbformat.read(path, as_version=4).cells
    answers = (cell for cell in cells if "answer" in cell.metadata.get("tags", []))
    return {cell.id: sum(map(is_blank, cell.get("outputs", []))) for cell in answers}


def as_myst(text: str) -> str:
    """Mend the two things that Jupyter's Markdown reads in another way than MyST."""
    text = re.sub(r"(\]\((?:[\w.-]+\.ipynb)?#)([^)]+)", lambda m: m[1] + anchor(m[2]), text)
    return re.sub(r"(?m)^\|.*", lambda row: re.sub(r"\$[^$]+\$", without_bars, row[0]), text)


def anchor(fragment: str) -> str:
    """Jupyter's name for a heading keeps its capitals and punctuation."""
    return re.sub(r"[^\w-]", "", unquote(fragment).lower())


def without_bars(formula: re.Match[str]) -> str:
    """In a table, MyST would end the cell at the bar of |x|."""
    return formula[0].replace(r"\|", r"\Vert{}").replace("|", r"\vert{}")


def guide(text: str) -> str:
    """A page of docs/, whose links to files that the site does not hold become plain text."""
    text = text.replace("](../notebooks/", "](notebooks/")
    return re.sub(r"(?<!!)\[([^]]+)\]\(\.\./[^)]*\)", r"\1", text)
