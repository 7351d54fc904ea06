"""Short labels that are quick to draw. Laying out text is the slowest part of a frame."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D


class Lettering(Artist):
    """Plain text with a white rim, centred `offset` points away from a place in the data."""

    zorder = 8

    def __init__(self, at: Any, text: str, color: Any, offset: Sequence[float], size: float):
        super().__init__()
        self.at, self.offset, self.color = np.array(at, dtype=float), offset, to_rgba(color)
        self.path = outline(text, size)
        self.set_in_layout(False)

    def draw(self, renderer: Any) -> None:
        place = Affine2D().translate(*self.offset).scale(renderer.points_to_pixels(1))
        place.translate(*self.get_transform().transform(self.at))
        pen = renderer.new_gc()
        pen.set_foreground((1, 1, 1, 1), isRGBA=True)
        pen.set_snap(False)
        for rim, fill in [(3, None), (0, self.color)]:
            pen.set_linewidth(rim)
            renderer.draw_path(pen, self.path, place, fill)
        pen.restore()


@lru_cache(maxsize=512)
def outline(text: str, size: float) -> Path:
    """The letters as one shape, centred on the origin."""
    path = TextPath((0, 0), text.replace("$", r"\$"), size=size)
    width = np.asarray(path.vertices)[:, 0].max()
    return path.transformed(Affine2D().translate(-width / 2, -0.36 * size))
