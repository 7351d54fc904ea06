"""The one object that answers the browser's canvas. It knows nothing of Jupyter or matplotlib.

Places to and from the browser are pixels of the picture at its design size, from the top left.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterbook.figures.marks import xy
from clusterbook.figures.panels import PIXELS_PER_POINT, Panel
from clusterbook.numerics import long_work

from .code_line import code_line
from .handles import Handles
from .scene import LOCK, Scene, Stage
from .state import same

Message = dict[str, Any]
Send = Callable[[Message, bytes], None]
FAR = 1e6  # pixels; a canvas draws nothing at all if a line goes much farther


@dataclass(frozen=True)
class Click:
    """Where the reader clicked, in the coordinates of panel number `panel`."""

    x: float
    y: float
    panel: int
    axes: Panel

    def on(self, points: Any, reach: float = 14, sizes: Any = None) -> int | None:
        """The row of the point that was hit, within `reach` screen points, if any.

        With the `sizes` of their discs, it is the largest that was hit, else the nearest.
        """
        gaps = np.hypot(*(self.axes.pixels(xy(points)) - self.axes.pixels((self.x, self.y))).T)
        gaps /= PIXELS_PER_POINT
        if sizes is not None and (inside := gaps <= sizes / 2).any():
            gaps = np.where(inside & (sizes == sizes[inside].max()), gaps, np.inf)
        return int(gaps.argmin()) if gaps.min(initial=np.inf) <= reach else None


class Session:
    """One showing of a scene. Its host gives it the stages, and carries its messages."""

    def __init__(self, scene: Scene, stage_of: Callable[[Scene], Stage], send: Send) -> None:
        self.scene, self.stage_of, self.send = scene, stage_of, send
        self.stages: deque[tuple[list[Any], Stage]] = deque(maxlen=6)  # with what each was made for
        self.stage_sent: Stage | None = None
        self.version = 0  # counts changes of state, so that the browser can drop stale frames
        self.owed: Message = {}  # the answer that the browser is waiting for
        self.actions: dict[str, Callable[..., None]] = {
            "open": self.open,
            "frame": self.send_step,
            "tell": lambda: None,
            "drag": self.drag,
            "nudge": self.nudge,
            "remove": self.remove,
            "click": self.click,
            "set": lambda name, value: scene.change(**{name: value}),
            "press": lambda i: scene.change(**scene.state.call(scene.buttons[i].action)),
            "reset": scene.reset,
            "code": lambda: self.reply({"code": code_line(scene)}),
        }
        scene.watchers.append(self.changed)

    def answer(self, message: Message) -> None:
        """Do what the browser asks, and say so: it sends nothing more until then."""
        with LOCK:
            self.owed = {"answers": message["id"]}
            if message["version"] == self.version:  # the browser turns the steps by itself
                self.attempt(self.turn_to, message["step"])
            self.attempt(self.actions[message["do"]], **message["with"])
            if self.owed:
                self.reply({})

    def attempt(self, action: Callable[..., None], /, *values: Any, **named: Any) -> None:
        """An error in a callback would vanish into a log, so it is shown beside the figure."""
        try:
            with long_work("Working", show=lambda line: self.send({"progress": line}, b"")):
                action(*values, **named)
        except KeyboardInterrupt:
            self.reply({"error": "You interrupted that, so the figure is as it was."})
        except Exception as error:
            words = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
            self.reply({"error": f"That did not work: {words}"})

    def reply(self, message: Message, content: bytes = b"") -> None:
        """Each message costs the browser time, so the answer rides on the first that goes."""
        owed, self.owed = self.owed, {}
        self.send(message | owed, content)

    # What the browser is sent

    def changed(self) -> None:
        self.reply(*self.frame(self.version + 1))
        self.version += 1

    def open(self) -> None:
        self.stage_sent = None  # a new view has none
        self.reply(*self.frame(self.version))

    def send_step(self, step: int) -> None:
        with self.scene.on_trial():
            self.scene.go(step)
            self.reply(*self.frame(self.version))

    def stage(self) -> Stage:
        """It is made again only when a value that it names has changed."""
        inputs = [self.scene.stage, *self.scene.state.inputs(self.scene.stage, 1)]
        for made_for, stage in self.stages:
            if same(inputs, made_for):
                return stage
        self.stages.appendleft((inputs, self.stage_of(self.scene)))
        return self.stages[0][1]

    def frame(self, version: int) -> tuple[Message, bytes]:
        """The present state, and the pixels of all its marks as 32-bit numbers."""
        scene, stage = self.scene, self.stage()
        panels, caption = scene.drawn(stage)
        marks, pixels = [], [np.empty((0, 2))]
        for panel in (panel for panel in panels if panel.marks):
            pixels.append(panel.pixels(np.concatenate([mark.points for mark in panel.marks])))
            for kind, points, style, z, clip, key in panel.marks:
                about = {"kind": kind, "count": len(points), "z": z, "key": key}
                marks.append(style | about | {"clip": panel.frame if clip else None})
        frame = {"version": version, "step": scene["step"], "count": scene.count}
        frame |= {"marks": marks, "handles": self.handles(), "caption": caption.html()}
        message: Message = {"frame": frame}
        if stage is not self.stage_sent:
            message["stage"] = {"picture": stage.picture, "markers": stage.markers, **facts(scene)}
        self.stage_sent = stage
        return message, np.concatenate(pixels).clip(-FAR, FAR).astype("<f4").tobytes()

    def handles(self) -> list[Message]:
        """Everything that can now be dragged."""
        state, found = self.scene.state, []
        for name, control in self.scene.controls.items():
            if isinstance(control, Handles) and (not control.when or state.call(control.when)):
                panel = self.panel(control.panel)
                corners = np.sort(np.reshape(panel.frame, (2, 2)), axis=0)
                pixels = panel.pixels(control.places(state[name], state)).clip(*corners)
                kind = {"axes": control.axes, "frame": panel.frame, "removable": control.removable}
                for i, (x, y) in enumerate(pixels.tolist()):
                    label = f"{control.label} {i + 1}" if len(pixels) > 1 else control.label
                    found.append({"name": name, "i": i, "label": label, "x": x, "y": y, **kind})
        return found

    def panel(self, number: int) -> Panel:
        return Panel(*self.stage().panels[number])

    # What the reader does

    def turn_to(self, step: int) -> None:
        scene, before = self.scene, self.scene["step"]
        if step != before:
            scene.go(step)
        if step < before and scene.back and (changes := scene.state.call(scene.back)):
            scene.change(**changes)

    def drag(self, name: str, i: int, x: float, y: float) -> None:
        """Drop handle i of the value `name` at a place."""
        control: Any = self.scene.controls[name]
        self._move(name, i, control.dragged, *self.panel(control.panel).coordinates(x, y))

    def nudge(self, name: str, i: int, right: int, up: int) -> None:
        """Move a handle by presses of the arrow keys."""
        control: Any = self.scene.controls[name]
        self._move(name, i, control.nudged, right, up)

    def _move(self, name: str, i: int, moved: Callable[..., Any], x: float, y: float) -> None:
        control: Any = self.scene.controls[name]
        if i < len(control.rows(self.scene[name])):  # a handle can go while it is held
            box = np.sort(np.reshape(self.panel(control.panel).box, (2, 2)), axis=0)
            self.scene.change(**{name: moved(self.scene[name], i, x, y, box)})

    def remove(self, name: str, i: int) -> None:
        """Take a handle away, unless it is the last."""
        if len(self.scene[name]) > max(i, 1):
            self.scene.change(**{name: np.delete(self.scene[name], i, axis=0)})

    def click(self, x: float, y: float) -> None:
        """Pass a click inside a panel to the explorer."""
        for number in range(len(self.stage().panels)):
            if self.scene.click and (panel := self.panel(number)).holds(x, y):
                across, up = panel.coordinates(x, y).tolist()
                click = Click(across, up, number, panel)
                return self.scene.change(**self.scene.state.call(self.scene.click, click))


def facts(scene: Scene) -> Message:
    """What the browser must know of a scene besides its stage."""
    kind = {"stepped": scene.is_stepped, "clickable": scene.click is not None}
    return {"name": scene.opener.__name__, "alt": scene.alt, "size": scene.size, **kind}
