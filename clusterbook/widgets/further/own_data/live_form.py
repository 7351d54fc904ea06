"""The form on the screen. form.js draws the controls and sends back each change."""

import re
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import pandas as pd
import traitlets
from IPython import get_ipython

from clusterbook.files.reading.report import LIMITS
from clusterbook.files.writing import save_new

from ...live.notebook import show
from .form import COLUMNS, Form
from .memory import Memory, as_json
from .source import SAMPLES
from .study import DISTANCES, Study, columns_of

FORM_IN_CELL: dict[str, LiveForm] = {}
AUTOMATIC = {"automatic": None}
SEPARATORS = {",": ",", ";": ";", "tab": "\t", "space": " ", "|": "|"}
PAGES = {"Unicode": None, "Central European (Č)": "cp1250", "Western (È)": "cp1252"}
# Each control's label, and either its kind or its options: what the reader sees, and the value.
READING_CONTROLS: dict[str, tuple[str, Any]] = {
    "decimal": ("Decimal mark", AUTOMATIC | {"1,5": ",", "1.5": "."}),
    "dayfirst": ("Order in dates", AUTOMATIC | {"day first": True, "month first": False}),
    "encoding": ("Encoding", PAGES | {"UTF-16": "utf-16-le"}),
    "separator": ("Separator", AUTOMATIC | SEPARATORS),
    "header_line": ("Header line", "number"),
    "sheet": ("Sheet", "text"),
    "missing": ("Missing values", "list"),
    "keep_all": ("Keep every row", "checkbox"),
}


def own_data(path: str | Path | pd.DataFrame = "penguins", **choices: Any) -> LiveForm:
    """A form in which to upload or name a file, see it, and choose what to cluster.

    `path` is a file, the name of a shipped sample, or a DataFrame. `choices` are the form's opening
    values: `features`, `weights` and `date` (names of columns), `rescale`, `distance`, and the
    arguments of `read_table`. ``form.study()`` gives the data as the form then stands. A form that
    is shown in a notebook takes up the choices that were last made in it.

    Examples
    --------
    >>> own_data("towns", features=["longitude", "latitude"], weights="population").study()
    Clustering 73 of 73 rows by longitude, latitude, weighted by population. None is left out.
    """
    form = LiveForm(path, **choices)
    if form.source is None or choices.keys() & set(COLUMNS):
        form.study()  # a fault in what the cell says is the cell's error
    return form


class FormWidget(anywidget.AnyWidget):
    """Unlike ipywidgets' own upload, it takes large files: the kernel gets 10 MB a message."""

    _esm = Path(__file__).with_name("form.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("form.css").read_text(encoding="utf-8")
    shown = traitlets.Dict().tag(sync=True)


class LiveForm(Form):
    """A form that shows itself. From then on its messages name its controls."""

    widget: FormWidget | None = None
    memory: Memory | None = None
    taken: Study | None = None  # the study that the cells below are using

    def study(self) -> Study:
        if self.widget and isinstance(self.outcome, Exception):
            raise ValueError(f"in the form above, {with_labels(self.outcome)}")
        if self.taken:
            self.taken.is_outdated = False  # whoever still holds it now means to
        self.taken = super().study()
        return self.taken

    def set(self, **changes: Any) -> None:
        super().set(**changes)
        self.refresh()

    def upload(self, name: str, content: bytes) -> None:
        """Keep a copy beside the notebook, so that code can name it, and read that."""
        path = Path(Path(name).name)
        earlier = (f for f in sorted(Path().iterdir()) if f.name.startswith(path.stem))
        same = (file for file in earlier if file.is_file() and file.read_bytes() == content)
        self.set(path=next(same, None) or save_new(content, path))

    def _ipython_display_(self) -> None:
        if self.widget is None:
            self.opening, self.received = self.given, bytearray()
            # Only a notebook's editor names the cell. Anywhere else, the call alone decides.
            request = getattr(get_ipython(), "parent_header", {})
            if cell := request.get("metadata", {}).get("cellId"):
                self.take_over(cell)
            self.widget = FormWidget()
            self.widget.on_msg(self.answer)
            self.refresh()
        show(self.widget, {"text/plain": repr(self), "text/html": self._repr_html_()}, {})

    def take_over(self, cell: str) -> None:
        """Go on from the form that this cell showed before, in this kernel or an earlier one."""
        self.taken = self.taken or FORM_IN_CELL.get(cell, self).taken
        FORM_IN_CELL[cell], self.memory = self, Memory(cell, self.given)
        self.set(**self.memory.recall())

    def answer(self, widget: FormWidget, message: dict[str, Any], buffers: list[Any]) -> None:
        """Take a change of choice or a piece of a file, and say when it is done."""
        try:
            if "start" not in message:
                self.set(**message.get("set", self.opening))
            else:
                self.received[message["start"] :] = buffers[0]
                if message["last"]:
                    content, self.received = bytes(self.received), bytearray()
                    self.upload(message["name"], content)
        except Exception as error:  # it would vanish into the log
            self.outcome = error
        finally:
            self.refresh()
            widget.send({"fault": self.memory and self.memory.keep(self.given)})

    def controls(self) -> dict[str, list[dict[str, Any]]]:
        """The controls as form.js takes them, by their place in the form."""
        numbers, dates = columns_of(self.source.table) if self.source else ([], [])

        def control(name: str, label: str, kind: Any) -> dict[str, Any]:
            value = self.choices.get(name)
            value = None if isinstance(value, pd.DataFrame) else value
            if isinstance(kind, dict):
                kind = list(kind.items())
            return {"name": name, "label": label, "kind": kind, "value": value}

        return {
            "file": [
                control("path", "or type a path", "text"),
                control("path", "or pick a sample", {name: name for name in SAMPLES}),
            ],
            "reading": [control(name, *rest) for name, rest in READING_CONTROLS.items()],
            "features": [control("features", "Features", "several") | {"names": numbers}],
            "method": [
                control("weights", "Weights", {"(none)": None} | {name: name for name in numbers}),
                control("date", "Date", {"(none)": None} | {name: name for name in dates}),
                control("distance", "Distance", DISTANCES),
                control("rescale", "Rescale", "checkbox"),
            ],
        }

    def refresh(self) -> None:
        """Send the form as it stands, if it is on the screen."""
        if self.widget is None:
            return
        if self.taken:
            self.taken.is_outdated = self.taken is not self.outcome
        kind = "fault" if isinstance(self.outcome, Exception) else "status"
        self.widget.shown = {
            "controls": self.controls(),
            "preview": self._repr_html_(),
            kind: with_labels(self.outcome),
            "code": f"form = {self.code()}",
            "is_changed": as_json(self.given) != as_json(self.opening),
            "max_bytes": LIMITS["bytes"],
        }

    def _repr_html_(self) -> str:
        parts = (
            f"<p>{escape(with_labels(part))}</p>" if isinstance(part, str) else part._repr_html_()
            for part in self.summary()
        )
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def with_labels(message: object) -> str:
    """A message with the control in place of each argument, such as ``decimal=","``."""

    def control(argument: re.Match[str]) -> str:
        (label, kind), value = READING_CONTROLS[argument[1]], argument[2].strip("[]'\"")
        if kind == "checkbox":
            return f"“{label}” a tick"
        options = kind if isinstance(kind, dict) else {}
        seen = {str(option): words for words, option in options.items()}
        return f"“{label}: {seen.get(value, value)}”"

    value = r"""\[.*?\]|'.*?'|".*?"|\w+"""
    gloss = r"( \([A-Z][\w ]*\))?"  # such as (Western), which the option says itself
    return re.sub(rf"\b({'|'.join(READING_CONTROLS)})=({value}){gloss}", control, str(message))
