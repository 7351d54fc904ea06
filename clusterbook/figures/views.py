"""How data of any size and number of features are laid on a flat picture."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from ..numerics import Array, Labels
from . import stages
from .stages import Axes

MOST_DRAWN = 3000


@dataclass(frozen=True, eq=False)
class View:
    """A line for one feature, the plane for two, and the first two principal axes for more."""

    features: int
    box: stages.Box
    names: tuple[str, ...]
    origin: Any = None
    directions: Any = None

    @classmethod
    def of(cls, points: Array, centers: Array, names: Iterable[Any] = ()) -> View:
        """The view that holds these points, shape (m, n), and centres, shape (k, n)."""
        n, shown = points.shape[1], np.vstack([points[cls.sample(len(points))], centers])
        names = tuple(map(str, names))
        if n == 1:
            low, high = stages.span(shown, 0.06)
            return cls(n, (low, -0.5, high, 1), names)
        if n == 2:
            return cls(n, stages.box_around(shown, 0.09, shape=1.9), names)
        origin = shown.mean(axis=0)
        directions = np.linalg.svd(shown - origin, full_matrices=False)[2][:2]
        # An axis has no sign of its own, so one is fixed for every machine.
        directions *= np.sign(directions[[0, 1], np.abs(directions).argmax(axis=1)])[:, None]
        box = stages.box_around((shown - origin) @ directions.T, 0.09, shape=1.9)
        return cls(n, box, ("first principal axis", "second principal axis"), origin, directions)

    @staticmethod
    @lru_cache(maxsize=8)
    def sample(m: int) -> Labels:
        """The rows that are drawn."""
        return np.sort(np.random.default_rng(0).choice(m, min(m, MOST_DRAWN), replace=False))

    @staticmethod
    def note(m: int) -> str:
        """What the reader must know about the picture."""
        words = f"({MOST_DRAWN:,} points are drawn; all {m:,} are computed.)"
        return words if m > MOST_DRAWN else ""

    def project(self, points: Array, height: float = 0) -> Array:
        """Where points are drawn, shape (m, 2); on a line, at this height."""
        if self.features == 1:
            return np.column_stack([points, np.full(len(points), height)])
        return points if self.features == 2 else (points - self.origin) @ self.directions.T

    def stage(self, ax: Axes) -> Axes:
        """Set up the axes."""
        left, bottom, right, top = self.box
        if self.features == 1:
            return stages.number_line(ax, (left, right), "".join(self.names), heights=(bottom, top))
        return stages.plane(ax, self.box, *(textwrap.fill(name, 30) for name in self.names))

    def grid(self) -> Array:
        """The middles of fine cells that cover the box, shape (rows, columns, features)."""
        columns, rows = (900, 1) if self.features == 1 else (228, 120)
        left, bottom, right, top = self.box
        x = left + (np.arange(columns) + 0.5) * (right - left) / columns
        y = bottom + (np.arange(rows) + 0.5) * (top - bottom) / rows
        return np.stack(np.meshgrid(x, y), axis=-1)[..., : self.features]

    def rounded(self, x: float, y: float) -> Any:
        """A clicked place as a datum with few digits."""
        places = -int(np.floor(np.log10((self.box[2] - self.box[0]) / 70)))
        return round(x, places) if self.features == 1 else (round(x, places), round(y, places))
