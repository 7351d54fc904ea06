"""Progress, read from the verdicts in saved notebooks. Nobody's code is run."""

import json
import os
import re
from collections.abc import Iterable
from glob import glob
from itertools import product, zip_longest
from pathlib import Path
from typing import Any

from ..numerics import advance, long_work
from .verdicts import as_key

OUTCOMES = ["right", "wrong", "blank"]  # the best first
CALL = re.compile(r"""#.*|\bcheck\(\s*["']([^"'\n]+)["']\s*,""")  # a comment is passed over
# A check that was not found has judged nothing.
VERDICT = re.compile(r"(?P<right>✓ Right)|(?P<blank>○ |✗ There is no check)|(?P<wrong>✗ )")
Record = dict[str, str]  # the outcome of each exercise


@long_work("progress")
def progress(folder: str | Path = ".") -> Any:
    """How many exercises are right, wrong and blank in each saved notebook, as a DataFrame.

    "go on with" is a notebook's first check that is not yet right, or says that the file is
    damaged. Only what was saved counts. Subfolders are read too; practice problems are left out.
    """
    import pandas as pd

    records, damaged = read_folder(folder)
    rows = {name: [0, 0, 0, "(damaged file)"] for name in damaged}
    for name, record in records.items():
        rows[name] = [*counts(record), next((key for key in record if record[key] != "right"), "")]
    return pd.DataFrame.from_dict(rows, "index", columns=[*OUTCOMES, "go on with"]).sort_index()


def counts(record: Record) -> list[int]:
    """How many are right, wrong and blank."""
    return [list(record.values()).count(outcome) for outcome in OUTCOMES]


def best_of(attempts: Iterable[tuple[str, str]]) -> Record:
    """An exercise that was checked in several places has its best outcome."""
    record: Record = {}
    for key, outcome in attempts:
        record[key] = min(outcome, record.get(key, "blank"), key=OUTCOMES.index)
    return record


def read_folder(folder: str | Path) -> tuple[dict[str, Record], list[str]]:
    """The record of each notebook that has exercises, and the names of the damaged ones."""
    folder = Path(os.path.expanduser(folder))
    if not folder.is_dir():
        raise NotADirectoryError(f"{folder} is not a folder")
    records, damaged = {}, []
    for name in sorted(glob("**/*.ipynb", root_dir=folder, recursive=True)):  # none that is hidden
        advance()
        try:
            cells = json.loads((folder / name).read_bytes())["cells"]
            if record := best_of(attempt for cell in cells for attempt in _attempts(cell)):
                records[name] = record
        except OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError:
            damaged.append(name)
    return records, damaged


def _attempts(cell: dict[str, Any]) -> Iterable[tuple[str, str]]:
    """A cell's verdicts stand in the order of its checks. Those after an error have none."""
    source = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
    keys = [as_key(key) for key in CALL.findall(source) if key]
    shown = [out["data"] for out in cell.get("outputs", []) if out["output_type"] == "display_data"]
    matches = (VERDICT.match("".join(data.get("text/plain", ""))) for data in shown)
    outcomes = [str(match.lastgroup) for match in matches if match]
    if len(outcomes) > len(keys):  # a loop: with several keys, there is no telling whose is whose
        return product(keys, outcomes if len(set(keys)) == 1 else ["blank"])
    return zip_longest(keys, outcomes, fillvalue="blank")
