"""A picture as a function of a few named values, and the ways in which a reader changes them."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from clusterbook.figures import Panel
from clusterbook.numerics import Table, as_count

from .controls import Button, Control, Derived
from .state import Function, State, parameters

# Jupyter answers widgets on a thread of their own, and matplotlib is not safe across threads.
LOCK = threading.RLock()


@dataclass(frozen=True)
class Caption:
    """What a frame says: a bold heading, plain sentences and perhaps a table. Never markup.

    The `hint` tells what to drag or press, and so is left out of a saved picture.
    """

    heading: str
    text: str = ""
    table: Table | None = None
    hint: str = ""

    def __repr__(self) -> str:
        words = " ".join(filter(None, [self.heading, self.text, self.hint]))
        return words if self.table is None else f"{words}\n{self.table!r}"

    def html(self) -> str:
        words = escape(f"{self.text} {self.hint}".strip())
        table = f"<div>{self.table._repr_html_()}</div>" if self.table else ""
        return f"<p><b>{escape(self.heading)}</b> {words}</p>{table}"


class Stage(NamedTuple):
    """What stands still, as plain data."""

    picture: str  # SVG, or its address
    panels: Sequence[Sequence[Any]]  # the box, frame and scales of each `Panel`
    returned: Any  # the number of the panel that `stage` returned, or a list of them
    markers: dict[str, str]  # their outlines


class Scene:
    """The state of an explorer, with its functions. `Explorer` describes the parameters."""

    def __init__(
        self,
        opener: Function,
        stage: Function | None = None,
        draw: Function | None = None,
        /,
        *,
        alt: str,
        click: Function | None = None,
        back: Function | None = None,
        size: tuple[int, int] = (860, 370),
        still_step: int = 2,
        **parts: Any,
    ) -> None:
        if stage is None:
            stage, draw = opener.__globals__["stage"], opener.__globals__["draw"]
        self.opener, self.stage, self.draw = opener, stage, draw
        self.click, self.back = click, back
        self.alt, self.size, self.still_step = alt, size, still_step
        self.controls = {name: p for name, p in parts.items() if isinstance(p, Control)}
        self.buttons = [p for p in parts.values() if isinstance(p, Button)]
        rules = {name: p.rule for name, p in parts.items() if isinstance(p, Derived)}
        values = {name: p for name, p in parts.items() if not isinstance(p, Derived | Button)}
        values |= {name: c.checked(c.value, name) for name, c in self.controls.items()}
        self.state, self.is_stepped = State({"step": 0} | values, rules), "steps" in parts
        self._check_names(parts)
        self.go(self["step"])
        self.opened = dict(vars(self))  # for `reset`; the state in it is never changed
        self.state = self.state.copy()
        self.watchers: list[Callable[[], None]] = []

    def _check_names(self, parts: dict[str, Any]) -> None:
        """Catch a misspelt parameter now, and not at some later move."""
        known = [*self.state.values, *self.state.rules]
        functions = [(self.stage, 1), (self.draw, 1), (self.click, 1), (self.back, 0)]
        for part in parts.values():
            if isinstance(part, Control | Derived | Button):
                given = (x for name, x in vars(part).items() if name != "value")
                functions += [(function, 0) for function in given if callable(function)]
        for function, skip in functions:
            for name in parameters(function)[skip:] if function else ():
                if name not in known:
                    raise TypeError(
                        f"{getattr(function, '__name__', 'a function')} has a parameter {name!r}, "
                        f"but the explorer's values are {', '.join(known)}"
                    )

    def __getitem__(self, name: str) -> Any:
        """A value as it now stands, such as the data after a drag."""
        return self.state[name]

    @property
    def count(self) -> int:
        """The number of steps."""
        return len(self.state["steps"]) if self.is_stepped else 1

    def go(self, step: int) -> None:
        """Stand at a step, −1 for the last. A reader at the end stays there as the run changes."""
        step, last = as_count(step, "step", -1), self.count - 1
        self.state.wished_step = -1 if 0 < last <= step else step
        self.state.values["step"] = last if step < 0 else min(step, last)

    def change(self, **changes: Any) -> None:
        """Do what the reader's move does, and tell the watchers. If that fails, nothing changes."""
        with LOCK, self.on_trial(keep=True):
            self._put(changes)
            for name in changes:
                if (control := self.controls.get(name)) and control.then:
                    changes = self.state.call(control.then) | changes
                    self._put(changes)
            wished = self.state.wished_step
            self.go(changes.get("step", wished))
            if "step" not in changes:
                self.state.wished_step = wished
            for watcher in self.watchers:
                watcher()

    def _put(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            control = self.controls.get(name)
            self.state.values[name] = control.checked(value, name) if control else value

    def reset(self) -> None:
        """Go back to the opening state."""
        with LOCK:
            vars(self).update(self.opened)
            self.change()

    @contextmanager
    def on_trial(self, *, keep: bool = False) -> Iterator[None]:
        """Undo the changes made inside: always or, with `keep`, only after an error."""
        before, self.state = dict(vars(self)), self.state.copy()
        try:
            yield
        except BaseException:
            keep = False
            raise
        finally:
            if not keep:
                vars(self).update(before)

    def drawn(self, stage: Stage) -> tuple[list[Panel], Caption]:
        """The panels of a stage with the present marks on them, and the caption."""
        panels = [Panel(*panel) for panel in stage.panels]
        if self.draw is None:
            return panels, Caption("", self.alt)
        one = isinstance(stage.returned, int)
        axes = panels[stage.returned] if one else [panels[i] for i in stage.returned]
        said = self.state.call(self.draw, axes)
        return panels, said if isinstance(said, Caption) else Caption("", str(said or ""))
