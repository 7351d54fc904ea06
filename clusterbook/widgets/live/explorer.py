"""An explorer: a scene as its reader holds it, to show, set, save and open again."""

from pathlib import Path
from typing import Any

from clusterbook.files.writing import save_new

from .code_line import arguments, code_line
from .handles import Handles
from .scene import LOCK, Scene
from .state import parameters


class Explorer(Scene):
    """A live figure. Every function given here is passed the values that it names as parameters.

    Parameters
    ----------
    opener : the function that makes this explorer; its parameters are named like the values
    stage : (figure, …) -> axes
        Draws what stands still, with matplotlib. It runs again when a value that it names changes.
    draw : (axes, …) -> Caption or text, optional
        Adds what moves, with `figures.marks`. Without it, `stage` draws everything, more slowly.
        If both are left out, they are the functions `stage` and `draw` of the opener's file.
    alt : what the picture shows, for a reader who cannot see it
    click : (Click, …) -> dict of values to change, optional
    back : (…) -> dict of values to change when the reader returns to an earlier step, optional
    size : width and height in screen pixels
    still_step : the step that a notebook's saved picture shows in place of the start
    **parts : controls, handles, buttons, `Derived` values and plain values, by name
        A part named `steps`, a sequence, makes a step-through; `step` is then its index.
    """

    def set(self, **changes: Any) -> None:
        """Change arguments, and all that depends on them. If that fails, nothing has changed."""
        known = parameters(self.opener)
        allowed = dict.fromkeys([*known, *self.controls, "step"])
        if unknown := changes.keys() - allowed:
            raise TypeError(f"no value {unknown.pop()!r} to set here: {', '.join(allowed)}")
        anew = {name: value for name, value in changes.items() if name in known}
        with LOCK, self.on_trial(keep=True):
            if not all(map(self._is_a_setting, anew)):
                self._become(self.opener(**arguments(self) | anew))
            self.change(**{n: x for n, x in changes.items() if n in self.controls or n == "step"})

    def _is_a_setting(self, name: str) -> bool:
        """Anything else may be data, from which the opener has worked out limits and answers."""
        control = self.controls.get(name)
        return name == "step" or (control is not None and not isinstance(control, Handles))

    def _become(self, other: Scene) -> None:
        wished = self.state.wished_step
        vars(self).update(other.opened)
        self.state.wished_step = wished

    def code(self) -> str:
        """The line of code that opens this figure as it now stands."""
        return code_line(self)

    def save(self, path: str | Path) -> Path:
        """Save as .png, .svg or .pdf, or all the steps as .gif; a taken name becomes name-2."""
        from .pictures import picture

        return save_new(picture(self, Path(path).suffix.lower().lstrip(".")), path)

    def __repr__(self) -> str:
        from .pictures import caption_of

        return repr(caption_of(self))

    def _ipython_display_(self) -> None:
        from .notebook import LiveFigure

        LiveFigure(self).display()
