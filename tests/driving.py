"""Move everything in an explorer that a reader could, to its ends and to awkward places."""

import re
import traceback
from functools import partial

import clusterbook as cb
from clusterbook.widgets.live import Choice, Slider, Toggle
from clusterbook.widgets.live.frames import Frames
from clusterbook.widgets.live.painter import LOCK


def ends(control):
    if isinstance(control, Slider):
        return [control.low, control.high]
    if isinstance(control, Choice):
        return list(control.named.values())
    return [True, False] if isinstance(control, Toggle) else []


def moves(explorer, frames):
    """Each move is made before the next is planned, so they pile up as a reader's do."""
    for step in sorted({min(s, explorer.count - 1) for s in range(9)} | {explorer.count - 1}):
        yield partial(explorer.set, step=step)
    for name, control in explorer.controls.items():
        for value in [*ends(control), explorer[name]] if ends(control) else []:
            yield partial(explorer.set, **{name: value})
    for button in explorer.buttons:
        yield lambda button=button: explorer.set(**explorer.state.call(button.action))
    yield explorer.reset
    if explorer.is_stepped:
        yield partial(explorer.set, step=-1)
    handles = frames.handles()
    for name in dict.fromkeys(handle["name"] for handle in handles):
        own = [handle for handle in handles if handle["name"] == name]
        yield partial(frames.nudge, name, 0, 1, -1)
        yield partial(frames.drag, name, 0, own[-1]["x"], own[-1]["y"])  # onto another
        yield partial(frames.drag, name, 0, 1.5, -0.5)  # out of the picture
        for handle in own[:8]:  # all into one corner, and so onto each other
            yield partial(frames.drag, name, handle["i"], 0, 1)
    if explorer.click:
        yield explorer.reset
        for x, y in [(0.3, 0.5), (0.3, 0.5), (0.8, 0.4), (0.5, 0.7), (0.001, 0.001)]:
            yield partial(frames.click, x, y)
        for handle in frames.handles()[:8]:
            yield partial(frames.click, handle["x"], handle["y"])


def drive(explorer):
    """Returns the captions seen. A move may be refused, but only in our own words."""
    frames, captions = Frames(explorer), []
    frames.ratio = 0.5
    explorer.watchers.append(lambda: captions.append(frames.frame()[0]["caption"]))
    for move in moves(explorer, frames):
        try:
            with LOCK:
                move()
        except ValueError as error:
            origin = traceback.extract_tb(error.__traceback__)[-1]
            if "site-packages" in origin.filename or not origin.line.startswith("raise"):
                raise
    for caption in captions:
        assert not re.search(r"\b(nan|inf|None)\b|np\.|array\(", caption), caption
    return captions


def reopened(explorer):
    """What the explorer's line of code opens; values too large for a line are variables."""
    return eval(explorer.code(), {"cb": cb, **explorer.state.values})
