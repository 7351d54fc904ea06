"""Run a notebook's code in this process, to get at the objects that its cells show."""

import ast
from pathlib import Path
from typing import Any

import nbformat


def run_cell(source: str, names: dict[str, Any], file: str = "<cell>") -> Any:
    """Run one cell as Jupyter would; returns the value of its last line, if that has one."""
    body = ast.parse(source).body
    last = body[-1] if body and isinstance(body[-1], ast.Expr) else None
    exec(compile(ast.Module(body[:-1] if last else body, []), file, "exec"), names)
    return eval(compile(ast.Expression(last.value), file, "eval"), names) if last else None


def run(path: Path, names: dict[str, Any]) -> list[Any]:
    """Run a notebook's code cells in turn; returns the value of each."""
    cells = nbformat.read(path, as_version=4).cells
    return [run_cell(cell.source, names, path.name) for cell in cells if cell.cell_type == "code"]
