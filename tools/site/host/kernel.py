"""Runs a lesson's cells in one namespace, as a notebook's kernel does."""

import ast
import builtins
import linecache
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from textwrap import dedent
from typing import Any

from clusterbook.widgets.live.scene import Scene, Stage

from .figure import PageFigure
from .outputs import Output, Stream, failure, missing_library, shown
from .packing import unpacked


class Kernel:
    """Among a cell's outputs, a live figure is {"output_type": "figure", "key": …}."""

    def __init__(self, stage_of: Callable[[Scene], Stage]) -> None:
        self.stage_of = stage_of
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self.lacking: dict[str, str] = {}  # for a name that a page cannot have, the library why
        self.figures: dict[str, PageFigure] = {}
        self.cell, self.count = "", 0
        self.outputs: list[Output] = []

    def run(self, cell: str, source: str) -> list[Output]:
        """The outputs of the cell with this id. An error may say which library it `needs`."""
        self.cell, self.count, self.outputs = cell, self.count + 1, []
        for key in [key for key in self.figures if key.startswith(f"{cell}/")]:
            figure = self.figures.pop(key)
            figure.scene.watchers.remove(figure.changed)
        vars(builtins)["display"] = self.display
        out, err = Stream("stdout", self.outputs), Stream("stderr", self.outputs)
        try:
            with redirect_stdout(out), redirect_stderr(err):
                self._execute(source)
        except BaseException as error:  # also sys.exit()
            self.outputs.append(failure(error, self.count) | self._needs(error))
        finally:
            del vars(builtins)["display"]
        return self.outputs

    def restore(self, values: dict[str, str], lacking: dict[str, str]) -> None:
        """Stand in for a cell that a page cannot run, by what it made when the site was built."""
        self.names |= {name: unpacked(text) for name, text in values.items()}
        self.lacking |= lacking
        for name in lacking:
            self.names.pop(name, None)

    def display(self, *values: Any, raw: bool = False, metadata: Any = None) -> None:
        """Show values under the running cell."""
        for value in values:
            if raw:
                about = {"data": value, "metadata": metadata or {}}
                self.outputs.append({"output_type": "display_data", **about})
            elif isinstance(value, Scene):
                figure, key = PageFigure(value, self.stage_of), f"{self.cell}/{len(self.outputs)}"
                self.figures[key] = figure
                figure.frame(0)  # if it cannot be drawn here, the cell fails now
                self.outputs.append({"output_type": "figure", "key": key})
            elif hasattr(type(value), "_ipython_display_"):
                value._ipython_display_()
            else:
                self.outputs.append(shown(value))

    def _execute(self, source: str) -> None:
        source = dedent(source)  # as IPython does: whoever removes a # often leaves its space
        file = f"<cell {self.count}>"
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        body = ast.parse(source, file).body
        last = body[-1] if body and isinstance(body[-1], ast.Expr) else None
        exec(compile(ast.Module(body[:-1] if last else body, []), file, "exec"), self.names)
        value = last and eval(compile(ast.Expression(last.value), file, "eval"), self.names)
        if value is None or source.rstrip().endswith(";"):
            return
        if hasattr(type(value), "_ipython_display_"):
            self.display(value)
        else:
            result = {"output_type": "execute_result", "execution_count": self.count}
            self.outputs.append(shown(value) | result)

    def _needs(self, error: BaseException) -> dict[str, str]:
        if isinstance(error, ModuleNotFoundError):
            return {"needs": missing_library(error)}
        if isinstance(error, NameError) and error.name in self.lacking:
            return {"needs": self.lacking[error.name]}
        return {}
