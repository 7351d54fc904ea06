"""What a cell shows, in the form in which a notebook saves it."""

import io
import re
import traceback
from typing import Any

Output = dict[str, Any]
MOST_PRINTED = 100_000  # letters; a loop that prints for ever must not fill the memory
LIBRARIES = {"PIL": "Pillow"}


def shown(value: Any) -> Output:
    """A value as text and, if it offers that, as HTML."""
    data = {"text/plain": repr(value)}
    if hasattr(value, "_repr_html_") and not isinstance(value, type):
        data["text/html"] = value._repr_html_()
    return {"output_type": "display_data", "data": data, "metadata": {}}


def failure(error: BaseException, count: int) -> Output:
    """An error in the cell of this count, with those lines of its traceback that are in cells."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = traceback.format_list([f for f in frames if f.filename.startswith("<cell")])
    lines += traceback.format_exception_only(error)
    # A page shows no numbers beside its cells.
    text = "".join(lines).replace(", in <module>\n", "\n")
    text = text.replace(f'  File "<cell {count}>", line', "Line")
    text = re.sub(r'  File "<cell \d+>", line', "In another cell, line", text)
    about = {"ename": type(error).__name__, "evalue": str(error)}
    return {"output_type": "error", **about, "traceback": text.splitlines()}


def missing_library(error: ModuleNotFoundError) -> str:
    """The name by which a reader knows what could not be imported."""
    name = str(error.name).partition(".")[0]
    return LIBRARIES.get(name, name)


class Stream(io.TextIOBase):
    """What is printed, in its place among the other outputs."""

    def __init__(self, name: str, outputs: list[Output]) -> None:
        self.label, self.outputs, self.room = name, outputs, MOST_PRINTED

    def write(self, text: str) -> int:
        if self.room > 0:
            if not self.outputs or self.outputs[-1].get("name") != self.label:
                self.outputs.append({"output_type": "stream", "name": self.label, "text": ""})
            self.outputs[-1]["text"] += text[: self.room]
            self.room -= len(text)
            if self.room <= 0:
                self.outputs[-1]["text"] += "\n… and more, which is not shown.\n"
        return len(text)
