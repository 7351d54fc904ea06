"""Taking a figure away: as a file, or as the line of code that opens it again."""

from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING, Any

import numpy as np
from PIL import Image, ImageOps

from .painter import LOCK, still
from .state import parameters, same

if TYPE_CHECKING:
    from .explorer import Explorer

FORMATS = ("png", "svg", "pdf", "gif")


def picture(explorer: "Explorer", kind: str) -> bytes:
    """The content of a file that shows the figure with its caption."""
    if kind not in FORMATS:
        raise ValueError(f"cannot save a figure as {kind!r}: use {', '.join(FORMATS)}")
    file = BytesIO()
    if kind == "gif":
        frames = [_frame(explorer, step) for step in range(explorer.count)]
        size = max(frame.size for frame in frames)  # captions differ in length
        first, *rest = (
            ImageOps.pad(frame, size, color="white", centering=(0, 0)).quantize(255)
            for frame in frames
        )
        pauses = [1200] * len(rest) + [3000]
        first.save(file, "gif", save_all=True, append_images=rest, duration=pauses, loop=0)
    else:
        with still(explorer, 2) as (painter, _):
            painter.figure.savefig(file, format=kind)
    return file.getvalue()


def _frame(explorer: "Explorer", step: int) -> Image.Image:
    with LOCK, explorer.undoing():
        explorer.state.values["step"] = step
        with still(explorer, 1) as (painter, _):
            painter.canvas.draw()
            return painter.image().convert("RGB")


def code(explorer: "Explorer") -> str:
    """A call of the explorer's opener with just the arguments that make a difference."""
    names = [name for name in parameters(explorer.opener) if name in explorer.state.values]
    given: dict[str, Any] = {}
    opened = explorer.opener()
    for name in 2 * names:  # twice, since one argument can change another's default
        if name not in given and not same(opened[name], explorer[name]):
            given[name] = explorer[name]
            with suppress(ValueError):  # some arguments make sense only together with later ones
                opened = explorer.opener(**given)
    arguments = ", ".join(f"{name}={_source(given[name], name)}" for name in names if name in given)
    return f"cb.widgets.{explorer.opener.__name__}({arguments})"


def _source(value: Any, name: str) -> str:
    """A value as Python. What cannot fit in a line stands as a variable for the reader to give."""
    if isinstance(value, np.ndarray | np.generic):
        if value.size > 5000:
            return name
        value = (value.astype(str) if value.dtype.kind == "M" else value).tolist()
    if isinstance(value, list | tuple):
        return f"[{', '.join(_source(item, name) for item in value)}]"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if value is None or isinstance(value, int | str):
        return repr(value)
    return f"cb.{value!r}" if type(value).__name__ == "Circle" else name
