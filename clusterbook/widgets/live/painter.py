"""From a state to pixels. The stage is drawn once and kept; only what moves is drawn again."""

import textwrap
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any

import matplotlib
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from ...figures.style import RC
from ...notation import Table
from .state import same

if TYPE_CHECKING:
    from .explorer import Explorer

DPI = 96  # one CSS pixel to a pixel
# Jupyter answers widgets on a thread of their own, and matplotlib is not safe across threads.
LOCK = threading.RLock()


@dataclass(frozen=True)
class Caption:
    """What a frame says: a bold heading, plain sentences and perhaps a table. Never markup."""

    heading: str
    text: str = ""
    table: Table | None = None

    @property
    def words(self) -> str:
        return f"{self.heading} {self.text}".strip()

    def __repr__(self) -> str:
        return self.words if self.table is None else f"{self.words}\n{self.table!r}"

    def html(self) -> str:
        table = f"<div>{self.table._repr_html_()}</div>" if self.table else ""
        return f"<p><b>{escape(self.heading)}</b> {escape(self.text)}</p>{table}"


@contextmanager
def styled(*, fully: bool = False) -> Iterator[None]:
    """The house style; `fully` also sets aside the reader's own matplotlib settings."""
    with LOCK, matplotlib.rc_context():
        if fully:
            matplotlib.rcdefaults()
        matplotlib.rcParams.update(RC)  # type: ignore[arg-type]
        yield


class Painter:
    """A figure that is kept between frames."""

    def __init__(self, explorer: "Explorer") -> None:
        self.explorer = explorer
        self.staged_for: list[Any] | None = None

    def stage(self, ratio: float, footer: int = 0) -> None:
        """Make the figure and its fixed parts, with `footer` pixels free below them."""
        width, height = self.explorer.size
        size, below = (width / DPI, (height + footer) / DPI), footer / (height + footer)
        self.figure = Figure(size, DPI * ratio)
        self.figure.set_layout_engine("constrained", rect=(0, below, 1, 1 - below))
        self.canvas = FigureCanvasAgg(self.figure)
        self.axes = self.explorer.state.call(self.explorer.stage, self.figure)
        self.canvas.draw()
        self.figure.set_layout_engine("none")
        self.background = self.canvas.copy_from_bbox(self.figure.bbox)
        for ax in self.figure.axes:
            ax.set_autoscale_on(False)

    def prepare(self, ratio: float) -> None:
        """Stage again if a value that the stage names has changed."""
        inputs = [ratio, *self.explorer.state.inputs(self.explorer.stage, 1)]
        if not same(inputs, self.staged_for):
            self.staged_for = None
            with styled(fully=True):
                self.stage(ratio)
            self.staged_for = inputs

    @contextmanager
    def drawn(self) -> Iterator[Caption]:
        """Draw the moving parts over the stage, and take them off again afterwards."""
        fixed = {artist for ax in self.figure.axes for artist in ax.get_children()}

        def moving() -> list[Any]:
            return [a for ax in self.figure.axes for a in ax.get_children() if a not in fixed]

        try:
            caption = self.explorer.state.call(self.explorer.draw, self.axes)
            self.canvas.restore_region(self.background)
            for artist in sorted(moving(), key=lambda a: a.get_zorder()):
                self.figure.draw_artist(artist)
            yield caption
        finally:
            for artist in moving():
                artist.remove()

    def image(self) -> Image.Image:
        """What is now on the canvas."""
        pixels = np.asarray(self.canvas.buffer_rgba())
        return Image.frombuffer("RGBX", pixels.shape[1::-1], pixels, "raw", "RGBX", 0, 1)


@contextmanager
def still(explorer: "Explorer", ratio: float) -> Iterator[tuple[Painter, Caption]]:
    """The picture with its caption written beneath, for wherever the figure is not live."""
    painter = Painter(explorer)
    with styled(fully=True):
        painter.stage(ratio, footer=88)
        with painter.drawn() as caption:
            words = textwrap.fill(caption.words, explorer.size[0] // 9, max_lines=4)
            top = 80 / (explorer.size[1] + 88)
            text = painter.figure.text(0.01, top, words, va="top", size=11.5, parse_math=False)
            painter.figure.draw_artist(text)
            yield painter, caption
