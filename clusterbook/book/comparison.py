"""A computed table against the print, cell by cell at the printed precision."""

import re
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..numerics import TOLERANCE, Table
from .printed import PRINTED, REASONS
from .tables import compute

NUMBER = re.compile(r"([0-9]+(?:\.[0-9]+)?)")


class Difference(NamedTuple):
    """A cell whose printed and computed values differ."""

    row: str
    column: str
    printed: str
    computed: str
    reason: str


@dataclass(frozen=True, repr=False)
class Comparison:
    """The computed table; where the print differs, it stands beside, marked and explained."""

    number: str
    table: Table
    differences: tuple[Difference, ...]

    def _verdict(self) -> str:
        cells, wrong = sum(len(row) - 1 for row in self.table.rows), len(self.differences)
        name = f"Table {self.number}" if len(self.number) == 3 else f"Results of {self.number}"
        agreeing = f"{cells - wrong} of {cells}" if wrong else f"all {cells}"
        return f"{name}: {agreeing} cells agree with the print."

    def _notes(self) -> list[str]:
        name = "m = " if self.table.header[0] == "m" else ""
        return [f"≠ Row {name}{d.row}, column {d.column}: {d.reason}" for d in self.differences]

    def __repr__(self) -> str:
        return "\n".join([self._verdict(), repr(self.table), *self._notes()])

    def _repr_html_(self) -> str:
        body = re.sub(r" (≠ printed [^<]*)", r"<br><mark>\1</mark>", self.table.compact_html())
        notes = "".join(f"<p>{escape(note)}</p>" for note in self._notes())
        return f"<p><b>{escape(self._verdict())}</b></p>{body}{notes}"


def compare(number: str) -> Comparison:
    """Compute a table of the book and check each cell against the 2020 draft.

    A printed decimal agrees if the unrounded value rounds to it; all else must be exact.

    Examples
    --------
    >>> compare("3.5").differences
    ()
    >>> [(d.printed, d.computed) for d in compare("3.7").differences]
    [('1.82 + 0.60 = 2.42', '1.81 + 0.60 = 2.42')]
    """
    shown, unrounded = compute(number, {}), compute(number, {}, places=9)
    lines, differences = PRINTED[number].strip().splitlines(), []
    for row, exact, line in zip(shown.rows, unrounded.rows, lines, strict=True):
        for j, printed in zip(range(1, len(row)), map(_spaced, line.split("|")), strict=True):
            if not agrees(printed, exact[j]):
                place = (row[0], shown.header[j])
                reason = REASONS.get((number, *place), "We know of no reason for this.")
                differences.append(Difference(*place, printed, row[j], reason))
                row[j] += f" ≠ printed {printed}"
    return Comparison(number, shown, tuple(differences))


def agrees(printed: str, computed: str) -> bool:
    """Are the two cells the same, once each computed number is rounded like the printed one?"""
    theirs, ours = NUMBER.split(printed), NUMBER.split(computed)
    if theirs[::2] != ours[::2]:  # the brackets, signs and exponents between the numbers
        return False
    for a, b in zip(theirs[1::2], ours[1::2], strict=True):
        decimals = len(a.partition(".")[2])
        if abs(float(a) - float(b)) > (0.5 * 10**-decimals if decimals else 0) + TOLERANCE:
            return False
    return True


def _spaced(cell: str) -> str:
    return cell.strip().replace(",", ", ").replace("+", " + ").replace("=", " = ")
