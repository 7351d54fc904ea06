"""A sign of life from long work: a line that appears after two seconds, and goes with the work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

PATIENCE, PAUSE = 2.0, 0.2  # seconds before the first line, and between lines
Show = Callable[[str], object]  # puts a line in the place of the last; "" takes it away
COUNTER: ContextVar[Callable[[int], None] | None] = ContextVar("counter", default=None)


@contextmanager
def long_work(name: str, total: int | None = None, show: Show | None = None) -> Iterator[None]:
    """Report on the steps that `advance` counts. Work inside other work is part of that."""
    start, due, done = monotonic(), PATIENCE, 0

    def count(steps: int) -> None:
        nonlocal due, done, show
        done += steps
        if (elapsed := monotonic() - start) > due and (show := show or screen()):
            from tqdm import tqdm

            due = elapsed + PAUSE
            form = None if done or total else "{desc}: {elapsed}"  # some work has no steps to count
            show(tqdm.format_meter(done, total, elapsed, 79, name, unit=" steps", bar_format=form))

    outer = COUNTER.set(COUNTER.get() or count)
    try:
        yield
    finally:
        COUNTER.reset(outer)
        if show and due > PATIENCE:
            show("")


def advance(steps: int = 1) -> None:
    """Count steps of the work in hand, if there is any. With 0, only its clock moves."""
    if count := COUNTER.get():
        count(steps)


def screen() -> Show | None:
    """The place for the line in a notebook or a terminal. A log file or a web page has none."""
    if type(sys.stderr).__module__.startswith("ipykernel"):
        from IPython.display import display

        # Printed text would stay among the cell's outputs. This one starts and ends empty.
        place = display({}, raw=True, display_id=True)
        return lambda line: place.update({"text/plain": line} if line else {}, raw=True)
    in_terminal = sys.stderr and sys.stderr.isatty()
    return (lambda line: print(f"{line:79}", end="\r", file=sys.stderr)) if in_terminal else None
