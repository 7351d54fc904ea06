"""The one artist behind every mark.

A frame has dozens of marks, and matplotlib's `Line2D`, `Polygon` and `Text` take longer to set up
than to draw. This artist hands its shape straight to the renderer, for any kind of file.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, IdentityTransform

from .style import RC

DASHES = {"-": (), "--": (3.7, 1.6), ":": (1, 1.65)}  # in line widths, as in a legend


class Pen(NamedTuple):
    """How a shape is filled and outlined. Widths are in points."""

    fill: Any = "none"
    edge: Any = "none"
    width: float = 0
    linestyle: str = "-"
    alpha: float | None = None
    cap: str = "butt"
    join: str = "round"


class Ink(Artist):
    """A path through the data or, given a `symbol` in points, that symbol at each of its vertices.

    Each pen draws over the one before. With `snap`, level edges are moved onto whole pixels.
    """

    def __init__(
        self,
        path: Path,
        pens: Sequence[Pen],
        symbol: Path | None = None,
        *,
        zorder: float,
        clip_on: bool = True,
        snap: bool | None = None,
    ) -> None:
        super().__init__()
        self.path, self.pens, self.symbol = path, pens, symbol
        self.zorder, self.clip_on, self.snap = zorder, clip_on, snap
        self.set_in_layout(False)

    def set_clip_path(self, path: Any, transform: Any = None) -> None:
        """`add_artist` asks for this, which is slow; `draw` clips to the axes' box instead."""

    def draw(self, renderer: Any) -> None:
        ax: Any = self.axes
        pixels = Path(ax.transData.transform(self.path.vertices), self.path.codes)
        gc = renderer.new_gc()
        gc.set_clip_rectangle(ax.bbox if self.clip_on else None)
        gc.set_snap(self.snap)
        for pen in self.pens:
            gc.set_foreground(to_rgba(pen.edge, pen.alpha), isRGBA=True)
            gc.set_linewidth(pen.width)
            gc.set_dashes(0, [pen.width * x for x in DASHES[pen.linestyle]] or None)
            gc.set_capstyle(pen.cap)
            gc.set_joinstyle(pen.join)
            fill = None if pen.fill == "none" else to_rgba(pen.fill, pen.alpha)
            if self.symbol is None:
                renderer.draw_path(gc, pixels, IdentityTransform(), fill)
            else:
                scale = Affine2D().scale(renderer.points_to_pixels(1))
                renderer.draw_markers(gc, self.symbol, scale, pixels, IdentityTransform(), fill)
        gc.restore()


@lru_cache(maxsize=512)
def marker_shape(marker: str, size: float) -> tuple[Path, str]:
    """One of matplotlib's markers, so many points across, and how its corners are joined."""
    style = MarkerStyle(marker)
    scale = style.get_transform() + Affine2D().scale(size)
    return style.get_path().transformed(scale), style.get_joinstyle()


@lru_cache(maxsize=512)
def letters(text: str, size: float) -> Path:
    """Plain text as one shape, centred on the origin."""
    font = FontProperties(family=RC["font.family"])
    path = TextPath((0, 0), text.replace("$", r"\$"), size=size, prop=font)
    width = np.asarray(path.vertices)[:, 0].max()
    return path.transformed(Affine2D().translate(-width / 2, -0.36 * size))
