"""Values that the reader drags in the picture, or moves with the arrow keys."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar

import numpy as np

from clusterbook.figures.marks import polar, xy
from clusterbook.numerics import Array, as_numbers

from .controls import Control
from .state import Function, State


@dataclass
class Handles(Control):
    """One draggable value, or an array of them. They stay inside their panel."""

    label: str  # for screen readers and tooltips, such as "data point"
    _: KW_ONLY
    panel: int = 0
    snap: float | None = None  # values become multiples of this; by default a fine round number
    limits: tuple[float, float] = (-np.inf, np.inf)
    when: Function | None = None  # whether they can be dragged in this state
    removable: bool = False  # by the Delete key or a double click, down to the last one
    axes: ClassVar[str] = "xy"  # along which the ring follows the pointer

    def checked(self, value: Any, name: str) -> Any:
        values = as_numbers(value, name)
        return values if values.ndim else float(values)

    def rows(self, value: Any) -> Array:
        """A row for each handle."""
        return np.reshape(value, (-1, 1))

    def places(self, value: Any, state: State) -> Array:
        """Where the handles stand, shape (p, 2)."""
        return xy(self.rows(value))

    def read(self, x: Any, y: Any) -> Any:
        """The part of a position, or of a movement, that is this kind's value."""
        return np.array([x, y])

    def dragged(self, value: Any, i: int, x: float, y: float, box: Array) -> Any:
        """The value after handle i is dropped at (x, y); `box` is the panel's two corners."""
        return self._with(value, i, self.read(x, y), box)

    def nudged(self, value: Any, i: int, right: int, up: int, box: Array) -> Any:
        """The value after so many presses of the arrow keys, which reach all that a drag can."""
        presses = np.array([right, up]) if self.rows(value).shape[1] == 2 else right + up
        return self._with(value, i, self.rows(value)[i] + self._snap(box) * presses, box)

    def _with(self, value: Any, i: int, new: Any, box: Array) -> Any:
        rows, snap = self.rows(value).copy(), self._snap(box)
        low, high = (np.ravel(self.read(*corner))[: rows.shape[1]] for corner in box)
        multiple = np.round(np.ravel(new)[: rows.shape[1]] / snap)
        rows[i] = _tidy(snap * np.clip(multiple, np.ceil(low / snap), np.floor(high / snap)))
        rows[i] = np.clip(rows[i], *self.limits)
        return rows.reshape(np.shape(value))

    def _extent(self, box: Array) -> float:
        return float(np.max(self.read(*(box[1] - box[0]))))

    def _snap(self, box: Array) -> float:
        return self.snap or 10.0 ** np.floor(np.log10(self._extent(box) / 70))


@dataclass
class Points(Handles):
    """A point (x, y) or rows of them. Rows with one coordinate stand on the line y = 0."""

    def rows(self, value: Any) -> Array:
        return np.atleast_2d(value)

    def checked(self, value: Any, name: str) -> Any:
        values = as_numbers(value, name)
        if values.shape != (2,) and values.shape[1:] not in ((1,), (2,)):
            raise ValueError(f"{name} must be points (x, y), not of shape {values.shape}")
        return values


@dataclass
class Numbers(Handles):
    """Numbers that slide left and right, at heights `at`: given, or a function of the state."""

    at: Any = 0
    axes = "x"

    def checked(self, value: Any, name: str) -> Any:
        values = super().checked(value, name)
        if np.ndim(values) > 1:
            raise ValueError(f"{name} must be plain numbers, not of shape {np.shape(values)}")
        return values

    def places(self, value: Any, state: State) -> Array:
        at = state.call(self.at) if callable(self.at) else self.at
        return np.column_stack(np.broadcast_arrays(np.ravel(value), at))

    def read(self, x: Any, y: Any) -> Any:
        return x


@dataclass
class Heights(Numbers):
    """Numbers that slide up and down, at the places `at` along the x axis."""

    axes = "y"

    def places(self, value: Any, state: State) -> Array:
        return super().places(value, state)[:, ::-1]

    def read(self, x: Any, y: Any) -> Any:
        return y


@dataclass
class Angles(Numbers):
    """Values in [0, period) on a circle of radius `at` about the origin.

    They run anticlockwise from the x axis or, on a `clock`, clockwise from the top.
    """

    at: Any = 1
    period: float = 2 * np.pi
    clock: bool = False
    axes = "xy"

    def places(self, value: Any, state: State) -> Array:
        t, radius = super().places(np.multiply(value, 2 * np.pi / self.period), state).T
        at = polar(t, radius)
        return at[:, ::-1] if self.clock else at

    def read(self, x: Any, y: Any) -> Any:
        return (np.arctan2(x, y) if self.clock else np.arctan2(y, x)) * self.period / (2 * np.pi)

    def _extent(self, box: Array) -> float:
        return self.period

    def _with(self, value: Any, i: int, new: Any, box: Array) -> Any:
        rows, snap = self.rows(value).copy(), self._snap(box)
        rows[i] = _tidy(snap * np.round(new % self.period / snap)) % self.period
        return rows.reshape(np.shape(value))


def _tidy(values: Any) -> Array:
    """3 × 0.1 as 0.3, so that the line of code for a figure is short."""
    return np.array([float(f"{x:.15g}") + 0.0 for x in np.ravel(values)])
