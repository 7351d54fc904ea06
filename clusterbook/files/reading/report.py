"""What reading tells its user: notes, warnings, the rows left out, and the limits."""

from typing import NamedTuple

LIMITS = {"bytes": 200_000_000, "rows": 2_000_000, "columns": 1_000, "cells": 25_000_000}


class LeftOut(NamedTuple):
    """A row below the header that is no data."""

    line: int  # from 1, as an editor or a spreadsheet counts
    text: str
    reason: str
    row: int  # its position in the table that keep_all=True gives


class Report(NamedTuple):
    """Every note on a file, and those among them that must not go unseen."""

    notes: list[str]
    warnings: list[str]

    def warn(self, text: str) -> None:
        """Record a decision that the user should check."""
        self.notes.append(text)
        self.warnings.append(text)


def quoted(*cells: str) -> str:
    """The start of a row, for a message."""
    text = ", ".join(filter(None, cells))
    return repr(text if len(text) <= 50 else text[:50] + "…")


def check_limits(**counts: int) -> None:
    """Refuse a file with too many bytes, rows, columns or cells."""
    for what, count in counts.items():
        if count > LIMITS[what]:
            raise ValueError(f"the file is over the limit of {LIMITS[what]:,} {what}: keep a part")
