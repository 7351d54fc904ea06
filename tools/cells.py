"""Run a notebook's code in this process, to get at the objects that its cells show."""

import ast
from typing import Any


def run_cell(source: str, names: dict[str, Any], file: str = "<cell>") -> Any:
    """Run one cell as Jupyter would; returns the value of its last line, if that has one."""
    body = ast.parse(source).body
    last = body[-1] if body and isinstance(body[-1], ast.Expr) else None
    exec(compile(ast.Module(body[:-1] if last else body, []), file, "exec"), names)
    return eval(compile(ast.Expression(last.value), file, "eval"), names) if last else None
