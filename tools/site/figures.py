"""Figures without a kernel: the saved picture, and for a step-through every frame as well."""

import json
from base64 import b64decode, b64encode
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from clusterbook.widgets.live import Explorer, canvas
from clusterbook.widgets.live.frames import Frames

LIVE = Path(canvas.__file__).parent
RATIO = 1.5  # as sharp as the saved pictures


def player() -> str:
    """canvas.js as a plain script, since a browser loads no module from a file:// address."""
    code = (LIVE / "canvas.js").read_text(encoding="utf-8")
    return f'"use strict";\n{{\n{code.replace("export default", "window.clusterbookCanvas =")}}}\n'


def figure(output: Any, shown: object, folder: Path, address: str) -> str:
    """Write a figure's files in `folder`, which a page reaches by `address`; returns its HTML."""
    folder.mkdir(parents=True)
    png, about = b64decode(output.data["image/png"]), output.metadata["image/png"]
    (folder / "still.png").write_bytes(png)
    across, down = Image.open(BytesIO(png)).size
    size = f'width="{about["width"]}" height="{round(about["width"] * down / across)}"'
    alt = escape(f"{about['alt']}. {output.data['text/plain'].splitlines()[0]}")
    still = f'<img src="{address}/still.png" alt="{alt}" {size} loading="lazy">'
    if not (isinstance(shown, Explorer) and shown.is_stepped):
        return f'<a class="cb-still" href="{address}/still.png">{still}</a>'
    write_frames(shown, folder)
    setup = canvas.setup(shown) | {"clickable": False, "frames": address, "step": shown["step"]}
    return f'<div class="cb-steps" data-setup="{escape(json.dumps(setup))}">{still}</div>'


def write_frames(explorer: Explorer, folder: Path) -> None:
    """Each step as a script for steps.js: scripts are all the data that file:// lets it load."""
    frames = Frames(explorer)
    frames.ratio = RATIO
    with explorer.undoing():
        for step in range(explorer.count):
            explorer.set(step=step)
            frame, jpeg = frames.frame()
            arguments = f'{json.dumps(frame | {"handles": []})}, "{b64encode(jpeg).decode()}"'
            script = f"document.currentScript.deliver({arguments});\n"
            (folder / f"{step}.js").write_text(script, encoding="utf-8")
