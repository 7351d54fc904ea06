"""Marks as plain data, and the panels that collect them. Any painter can take it from there."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ..numerics import Array
from .stages import Box

PIXELS_PER_POINT = 96 / 72


class Mark(NamedTuple):
    """A "line", an "area", an "arrow", "dots" or a "text" at rows (x, y); NaN starts a new piece.

    In `style`, colours are "#rrggbbaa" or None, and sizes are in points. A mark glides to the one
    with the same `key` in the next step.
    """

    kind: str
    points: Array
    style: dict[str, Any]
    zorder: float
    clip: bool = True
    key: str | None = None


@dataclass
class Panel:
    """One pair of axes as `draw` sees it: where it is, what it shows, and the marks put on it."""

    box: Box
    frame: Box  # the pixels of the corners of `box`, from the picture's top left
    log: tuple[bool, bool] = (False, False)
    marks: list[Mark] = field(default_factory=list)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(
            f"`draw` cannot use matplotlib's .{name}: draw with clusterbook.figures.marks, "
            "or leave `draw` out and draw everything in `stage`"
        )

    def pixels(self, points: Any) -> Array:
        """Where rows (x, y) are in the picture."""
        low, high = self._straightened(np.reshape(self.box, (2, 2)))
        start, end = np.reshape(self.frame, (2, 2))
        return start + (self._straightened(points) - low) * ((end - start) / (high - low))

    def coordinates(self, x: float, y: float) -> Array:
        """What stands at a pixel of the picture."""
        low, high = self._straightened(np.reshape(self.box, (2, 2)))
        start, end = np.reshape(self.frame, (2, 2))
        at = low + ((x, y) - start) / (end - start) * (high - low)
        at[list(self.log)] = 10 ** at[list(self.log)]
        return at

    def holds(self, x: float, y: float) -> bool:
        """Whether a pixel of the picture is in this panel."""
        left, bottom, right, top = self.frame
        return left <= x <= right and top <= y <= bottom

    def _straightened(self, points: Any) -> Array:
        at = np.asarray(points, dtype=float)
        return np.where(self.log, np.log10(at.clip(1e-300)), at) if any(self.log) else at


type Panels = list[Panel]  # what `draw` gets from a stage that returns several axes
