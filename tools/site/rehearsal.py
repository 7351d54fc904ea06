"""Run a lesson's cells with only the libraries that a page has. `lessons.py` starts this."""

import ast
import pickle
import sys
from base64 import b64encode
from contextlib import chdir
from tempfile import TemporaryDirectory
from typing import Any

from .fetching import WHEELS
from .host.packing import unpacked
from .host.page import Page

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
IN_A_PAGE = {*WHEELS, *sys.stdlib_module_names, "clusterbook", "tools"}


class OnlyThePagesLibraries:
    """An import hook."""

    def find_spec(self, name: str, *_: Any) -> None:
        if name.partition(".")[0] not in IN_A_PAGE and not name.startswith("_"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def plan(cell: dict[str, Any], page: Page) -> dict[str, Any]:
    """What a page does with a cell.

    `run` is what its worker is asked, unless nothing depends on the cell. `needs` is the library
    for want of which the cell's own source cannot run. `figures` are the first replies, by key.
    """
    run = {"cell": cell["id"], "source": cell["source"]}
    outputs = page.run(**run)
    if needs := lack(outputs):
        run = stand_in(cell, needs, page)
        outputs = page.run(**run)
    run["source"] = without_checks(run["source"])
    keys = [output["key"] for output in outputs if output["output_type"] == "figure"]
    figures = {key: first_reply(page.kernel.figures[key]) for key in keys}
    only_shows = all(isinstance(part, ast.Expr) for part in ast.parse(run["source"]).body)
    matters = figures or cell["made"] or not only_shows
    return {"run": run if matters else None, "needs": needs, "figures": figures}


def without_checks(source: str) -> str:
    """Nobody sees a verdict while a page opens, and the first would load every judge."""
    lines = source.split("\n")
    for part in reversed(ast.parse(source).body):
        if not lines[part.lineno - 1].startswith("cb.check("):
            break
        del lines[part.lineno - 1 :]
    return "\n".join(lines)


def lack(outputs: list[dict[str, Any]]) -> str | None:
    """Why a cell failed. It has run in full, so the cause is a library, even if it names none."""
    errors = (output for output in outputs if output["output_type"] == "error")
    return next((error.get("needs", "other libraries") for error in errors), None)


def stand_in(cell: dict[str, Any], needs: str, page: Page) -> dict[str, Any]:
    """Those of a cell's definitions that work, its plain values, and its figure if that opens."""
    parts = [part for part in ast.parse(cell["source"]).body if isinstance(part, DEFINITIONS)]
    for name in cell["made"]:
        page.kernel.names.pop(name, None)
    lines = [line for line in map(ast.unparse, parts) if not lack(page.run(cell["id"], line))]
    made = {name: text for name, text in cell["made"].items() if name not in page.kernel.names}
    values = {name: text for name, text in made.items() if loads(text)}
    lacking = {name: needs for name in made if name not in values}
    opening = "_figure[0](**_figure[1])"
    if loads(cell["figure"]) and not lack(
        page.run(cell["id"], opening, {"_figure": cell["figure"]})
    ):
        values["_figure"] = cell["figure"]
        lines.append(opening)
    return {"cell": cell["id"], "source": "\n".join(lines), "values": values, "lacking": lacking}


def loads(text: str | None) -> bool:
    """Whether a page can unpack a value."""
    try:
        unpacked(text or "")
    except ImportError, EOFError:
        return False
    return True


def first_reply(figure: Any) -> list[Any]:
    """What stands on the page until Python has started."""
    message, content = figure.ask({"do": "open", "with": {}, "id": 0, "version": -1})[-1]
    message["frame"]["version"] = -1
    return [message, b64encode(content).decode()]


if __name__ == "__main__":
    cells, prepared, replays = pickle.load(sys.stdin.buffer)
    sys.meta_path.insert(0, OnlyThePagesLibraries())
    with TemporaryDirectory() as folder, chdir(folder):
        page = Page(prepared)
        page.run("", "", replays=replays)
        plans = {cell["id"]: plan(cell, page) for cell in cells}
    if replays:
        next(plan["run"] for plan in plans.values() if plan["run"])["replays"] = replays
    pickle.dump(plans, sys.stdout.buffer)
