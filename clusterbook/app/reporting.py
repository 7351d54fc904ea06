"""The progress of a class, a folder to a student."""

import os
from pathlib import Path

import clusterbook as cb

from ..exercises.records import OUTCOMES, best_of, counts, read_folder
from ..numerics import long_work

MOST_MISSED = 10


def report(folders: list[Path], csv: Path | None) -> None:
    """Print each student's counts and the exercises most missed; save every outcome in `csv`."""
    import pandas as pd

    above = os.path.commonpath([Path(os.path.abspath(folder)).parent for folder in folders])
    with long_work("progress"):
        students = {os.path.relpath(folder, above): _record(folder) for folder in folders}
    rows = [(name, *counts(record)) for name, record in students.items()]
    print(cb.Table(["student", *OUTCOMES], rows))

    outcomes = pd.DataFrame(students.values())  # empty where a student lacks the exercise
    tallies = [(key, *counts(dict(outcomes[key]))) for key in outcomes]
    missed = [(key, right, wrong, blank) for key, right, wrong, blank in tallies if wrong or blank]
    missed.sort(key=lambda row: (row[2] + row[3], row[2]), reverse=True)
    print("", cb.Table(["most missed", *OUTCOMES], missed[:MOST_MISSED]), sep="\n")
    print("\nThese are saved verdicts, and so the students' own word: no code was run.")
    if csv:
        totals = pd.DataFrame(rows, columns=["student", *OUTCOMES])
        print("Saved", cb.save_table(totals.join(outcomes.add_prefix("exercise ")), csv))


def _record(folder: Path) -> dict[str, str]:
    records, damaged = read_folder(folder)
    for name in damaged:
        print(f"Damaged, and not counted: {folder / name}")
    return best_of(attempt for record in records.values() for attempt in record.items())
