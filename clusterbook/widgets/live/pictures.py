"""What matplotlib draws of a scene: its stage for the browser, and whole pictures to keep."""

import textwrap
from io import BytesIO, StringIO
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image, ImageOps

from clusterbook.figures.painting import fonts, house_style, marker_outlines, paint
from clusterbook.figures.style import BLUE
from clusterbook.numerics import Table

from .scene import LOCK, Caption, Scene, Stage

FORMATS = ("png", "svg", "pdf", "gif")
DPI = 96  # one CSS pixel to a pixel
LINE, LETTER = 20, 8.6  # the height and width in pixels of a letter under a picture


def set_up(scene: Scene) -> tuple[Figure, Stage]:
    """A figure with the scene's fixed parts laid out, and its panels."""
    width, height = scene.size
    figure = Figure((width / DPI, height / DPI), DPI, layout="constrained")
    returned = scene.state.call(scene.stage, figure)
    layout: Any = figure.get_layout_engine()
    layout.execute(figure)
    figure.set_layout_engine(None)
    panels = []
    for ax in figure.axes:
        ax.apply_aspect()
        left, bottom, right, top = map(float, ax.bbox.extents)
        log = ax.get_xscale() == "log", ax.get_yscale() == "log"
        frame = left, height - bottom, right, height - top
        panels.append(([*map(float, ax.viewLim.extents)], frame, log))
        ax.set_autoscale_on(False)
    numbers: Any = []
    if scene.draw:
        numbers = np.vectorize(figure.axes.index, otypes=[int])(returned).ravel().tolist()
    single = isinstance(returned, Axes) and scene.draw
    return figure, Stage("", panels, numbers[0] if single else numbers, marker_outlines())


def stage_of(scene: Scene) -> Stage:
    """The stage as SVG, which is sharp at any size."""
    with LOCK, house_style():
        figure, stage = set_up(scene)
        figure.savefig(file := StringIO(), format="svg", metadata={"Date": None})
    return stage._replace(picture=file.getvalue())


def caption_of(scene: Scene) -> Caption:
    """What the scene now says."""
    with LOCK, house_style():
        return scene.drawn(set_up(scene)[1])[1]


def picture(scene: Scene, kind: str, ratio: float = 2, notice: str = "") -> bytes:
    """The content of a file that shows the figure with its caption beneath."""
    if kind not in FORMATS:
        raise ValueError(f"cannot save a figure as {kind!r}: use {', '.join(FORMATS)}")
    if kind == "gif":
        return animation(scene)
    with LOCK, house_style():
        figure, stage = set_up(scene)
        panels, caption = scene.drawn(stage)
        for ax, panel in zip(figure.axes, panels, strict=True):
            for mark in panel.marks:
                paint(ax, mark, raised=100)  # as on the screen, marks lie on top of the stage
        _write_below(figure, caption, notice)
        figure.savefig(file := BytesIO(), format=kind, dpi=ratio * DPI)
    return file.getvalue()


def still(scene: Scene, notice: str) -> bytes:
    """A PNG that stands in for the live figure. A step-through shows more than its bare start."""
    with LOCK, scene.on_trial():
        scene.go(scene["step"] or scene.still_step)
        return picture(scene, "png", 1.5, notice)


def animation(scene: Scene) -> bytes:
    """All the steps as a GIF."""
    frames = []
    with LOCK, scene.on_trial():
        for step in range(scene.count):
            scene.go(step)
            frames.append(Image.open(BytesIO(picture(scene, "png", 1))).convert("RGB"))
    size = max(frame.size for frame in frames)  # captions differ in length
    first, *rest = (ImageOps.pad(x, size, color="white", centering=(0, 0)) for x in frames)
    pauses, file = [1200] * len(rest) + [3000], BytesIO()
    first.save(file, "gif", save_all=True, append_images=rest, duration=pauses, loop=0)
    return file.getvalue()


def _write_below(figure: Figure, caption: Caption, notice: str) -> None:
    """Lengthen the figure downwards, and write the words and the table's last rows there."""
    width, height = figure.get_size_inches() * DPI
    room, mono = int(width / LETTER), {"family": ["DejaVu Sans Mono", *fonts()], "size": 10.5}
    words = f"{caption.heading} {caption.text}".strip()
    lines: list[tuple[str, Any]] = [(line, {"size": 11.5}) for line in textwrap.wrap(words, room)]
    lines += [(line, mono) for line in _table_lines(caption.table, room)] if caption.table else []
    lines += [(notice, {"size": 11.5, "color": BLUE, "style": "italic"})] if notice else []
    footer = LINE * (len(lines) + 1)
    total = height + footer
    for ax in figure.axes:
        x, y, across, up = ax.get_position(original=True).bounds
        ax.set_position((x, (y * height + footer) / total, across, up * height / total))
    figure.set_size_inches(width / DPI, total / DPI)
    for n, (line, font) in enumerate(lines, 1):
        figure.text(0.01, (footer - LINE * n) / total, line, parse_math=False, **font)


def _table_lines(table: Table, room: int) -> list[str]:
    """The last rows as text. Columns that do not fit go below, with the first one again."""
    lines: list[str] = []
    rows, left = table.rows[-8:], list(range(1, len(table.header or table.rows[0])))

    def part(columns: list[int]) -> list[str]:
        header = [table.header[j] for j in columns] if table.header else []
        return repr(Table(header, [[row[j] for j in columns] for row in rows])).splitlines()

    while left or not lines:
        fit = len(left)
        while fit > 1 and max(map(len, part([0, *left[:fit]]))) > room:
            fit -= 1
        lines, left = lines + part([0, *left[:fit]]), left[fit:]
    return lines
