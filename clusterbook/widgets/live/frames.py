"""What the browser is sent for a frame, and what its drags and clicks mean."""

from io import BytesIO
from typing import TYPE_CHECKING, Any

import numpy as np

from .handles import Handles
from .painter import Painter

if TYPE_CHECKING:
    from .explorer import Explorer


class Frames:
    """Positions to and from the browser are fractions of the picture, from its top left."""

    def __init__(self, explorer: "Explorer") -> None:
        self.explorer, self.painter = explorer, Painter(explorer)
        self.ratio = 1.0  # picture pixels to a screen pixel

    def frame(self) -> tuple[dict[str, Any], bytes]:
        """The present state: its description, and its picture as JPEG."""
        explorer, file = self.explorer, BytesIO()
        self.painter.prepare(self.ratio)
        caption = self.painter.paint()
        self.painter.image().save(file, "jpeg", quality=90, subsampling=0)
        described = {"step": explorer["step"], "count": explorer.count, "caption": caption.html()}
        return described | {"handles": self.handles()}, file.getvalue()

    def handles(self) -> list[dict[str, Any]]:
        """Everything that can now be dragged."""
        state, found = self.explorer.state, []
        for name, control in self.explorer.controls.items():
            if isinstance(control, Handles) and (not control.when or state.call(control.when)):
                ax = self.painter.figure.axes[control.panel]
                pixels = ax.transData.transform(control.places(state[name], state))
                pixels = np.clip(pixels, ax.bbox.min, ax.bbox.max)
                for i, (x, y) in enumerate((pixels / self.painter.figure.bbox.size).tolist()):
                    label = control.label + f" {i + 1}" * (len(pixels) > 1)
                    found.append({"name": name, "i": i, "label": label, "x": x, "y": 1 - y})
        return found

    def drag(self, name: str, i: int, x: float, y: float) -> None:
        """Drop handle i of the value `name` at a position."""
        ax = self._axes(name)
        self._move(name, i, "dragged", *ax.transData.inverted().transform(self._pixel(x, y)))

    def nudge(self, name: str, i: int, right: int, up: int) -> None:
        """Move a handle by presses of the arrow keys."""
        self._move(name, i, "nudged", right, up)

    def click(self, x: float, y: float) -> None:
        """Pass a click inside a panel to the explorer."""
        from .explorer import Click

        self.painter.prepare(self.ratio)
        for panel, ax in enumerate(self.painter.figure.axes):
            if self.explorer.click and ax.bbox.contains(*self._pixel(x, y)):
                at = ax.transData.inverted().transform(self._pixel(x, y)).tolist()
                click = Click(at[0], at[1], panel, ax)
                self.explorer.set(**self.explorer.state.call(self.explorer.click, click))
                return

    def _move(self, name: str, i: int, how: str, x: float, y: float) -> None:
        control: Any = self.explorer.controls[name]
        if i < len(control.rows(self.explorer[name])):  # a handle can go while it is held
            box = np.sort(self._axes(name).viewLim.get_points(), axis=0)
            self.explorer.set(**{name: getattr(control, how)(self.explorer[name], i, x, y, box)})

    def _axes(self, name: str) -> Any:
        self.painter.prepare(self.ratio)
        control: Any = self.explorer.controls[name]
        return self.painter.figure.axes[control.panel]

    def _pixel(self, x: float, y: float) -> Any:
        return np.multiply(self.painter.figure.bbox.size, (x, 1 - y))
