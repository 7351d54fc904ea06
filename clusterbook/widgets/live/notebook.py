"""A session's host in a notebook: ipywidgets for the controls, and anywidget for the canvas."""

from base64 import b64encode
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import numpy as np
import traitlets
from IPython import display, get_ipython

from . import pictures
from .controls import Choice, Slider, Toggle
from .scene import Scene
from .session import Message, Session

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
NOTICE = "This is a still picture. To move it, press “Run notebook” in the toolbar, or Run All."
# The figures that each cell has shown, and the run of that cell which showed them.
SHOWN: dict[str, tuple[str, list[LiveFigure]]] = {}


def source(*names: str) -> str:
    """Files of this folder, as one text."""
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


def show(widget: Any, still: dict[str, str], about: Message) -> None:
    """Display a widget together with what stands in for it. The server extension knows our mark."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    display.display(still | {WIDGET_VIEW: view}, raw=True, metadata=about | {"clusterbook": True})


class Canvas(anywidget.AnyWidget):
    """The picture, its handles, the player and the caption."""

    # As text: given a path, anywidget would keep every canvas alive to reload it.
    _esm = source("painter.js", "pointing.js", "figure.js", "notebook.js")
    _css = source("figure.css")
    first: Any = traitlets.List().tag(sync=True)  # a frame to show until the kernel answers
    patience = traitlets.Float(5).tag(sync=True)  # seconds, before a deaf canvas asks for a new one


class LiveFigure:
    """One showing of an explorer. It holds all that is heavy, and lets go of it when closed."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.controls: dict[str, Any] | None = None  # those for which the widgets were made
        self.following = False  # the widgets are being set from the state, not by the reader
        self.session = Session(scene, pictures.stage_of, self._send)
        self.session.actions |= {"save": self._save, "replace": self._replace_canvas}
        self.canvas = self._canvas(first=list(self.session.frame(-1)))
        self.row = ipywidgets.HBox().add_class("cb-controls")
        self.box = ipywidgets.VBox([self.row, self.canvas]).add_class("cb-explorer")
        self._follow()
        scene.watchers.append(self._follow)

    def display(self) -> None:
        """Show the widget together with a picture and a text, for where it cannot be live."""
        self._replace_earlier()
        png = b64encode(pictures.still(self.scene, NOTICE)).decode()
        still = {"image/png": png, "text/plain": repr(self.scene.drawn(self.session.stage())[1])}
        show(self.box, still, {"image/png": {"width": self.scene.size[0], "alt": self.scene.alt}})

    def close(self) -> None:
        """Free the widgets, which ipywidgets would otherwise keep for ever."""
        self.scene.watchers.remove(self.session.changed)
        self.scene.watchers.remove(self._follow)
        self.scene.state.remembered.clear()
        _close(self.box)

    def _send(self, message: Message, content: bytes) -> None:
        self.canvas.send(message, [content] if content else None)
        if "error" in message:
            self._follow()

    def _save(self, file: str) -> None:
        self.session.reply({"file": file}, pictures.picture(self.scene, file))

    def _canvas(self, **traits: Any) -> Canvas:
        canvas = Canvas(**traits)
        canvas.on_msg(lambda _, message, buffers: self.session.answer(message))
        return canvas

    def _replace_canvas(self) -> None:
        deaf = self.canvas
        self.canvas = self._canvas(first=deaf.first, patience=2 * deaf.patience)
        self.box.children = self.row, self.canvas
        _close(deaf)

    def _follow(self) -> None:
        """Make the controls show the state."""
        if self.controls is not self.scene.controls:  # new data can bring other controls
            self._make_controls()
        self.following = True
        try:
            for name, widget in self.widgets.items():
                widget.value = self.scene[name]
        finally:
            self.following = False

    def _make_controls(self) -> None:
        old, self.controls = self.row.children, self.scene.controls
        shown = {n: c for n, c in self.controls.items() if isinstance(c, Slider | Choice | Toggle)}
        self.widgets = {name: self._widget(name, control) for name, control in shown.items()}
        buttons = map(self._button, range(len(self.scene.buttons)))
        self.row.children = [*self.widgets.values(), *buttons]
        for widget in old:
            _close(widget)

    def _widget(self, name: str, control: Slider | Choice | Toggle) -> Any:
        def moved(change: Any) -> None:
            if not self.following:
                self.session.attempt(self.session.actions["set"], name, change.new)

        if isinstance(control, Slider):
            widget = _slider(control)
        elif isinstance(control, Choice):
            kind = ipywidgets.ToggleButtons if control.fits_in_a_row else ipywidgets.Dropdown
            widget = kind(options=list(control.named.items()))
        else:
            widget = ipywidgets.Checkbox(indent=False)
        widget.description = control.label
        widget.observe(moved, "value")
        return widget

    def _button(self, i: int) -> Any:
        widget = ipywidgets.Button(description=self.scene.buttons[i].label)
        widget.on_click(lambda _: self.session.attempt(self.session.actions["press"], i))
        return widget

    def _replace_earlier(self) -> None:
        """Close what an earlier run of this cell showed: its output is gone."""
        request = getattr(get_ipython(), "parent_header", None) or {}
        if cell := request.get("metadata", {}).get("cellId"):
            run = request["header"]["msg_id"]
            if cell not in SHOWN or SHOWN[cell][0] != run:
                for earlier in SHOWN.get(cell, ("", []))[1]:
                    earlier.close()
                SHOWN[cell] = run, []
            SHOWN[cell][1].append(self)


def _slider(control: Slider) -> Any:
    kind, ends = ipywidgets.IntSlider, (control.low, control.high)
    if not control.whole:
        kind = ipywidgets.FloatLogSlider if control.log else ipywidgets.FloatSlider
    low, high = np.log10(ends) if control.log else ends
    return kind(min=low, max=high, step=control.step, readout_format=control.readout)


def _close(widget: Any) -> None:
    parts = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    for part in [*getattr(widget, "children", ()), *parts]:
        _close(part)
    widget.close()
