"""The rows below a header that are shown to be no data: units, footnotes and totals."""

import re
from contextlib import suppress

import numpy as np
import pandas as pd

from .columns import Conventions, convert
from .header import Header, as_rows, fit
from .report import LeftOut, Report, quoted
from .spelling import kind_of

Skipped = tuple[str, int, list[str]]  # why a row is left out, its line and its cells
SIGNS = r"[(\[].*[)\]]|-{3,}|(?!n/[ad]$)\S+/\S+|.*[%‰°€$£²³].*"  # (anything), m/s, °C
SYMBOLS = r"[nµμumcdhkMG]?(m|g|s|[lL]|t|W|Wh|J|Pa|Hz|V|mol|bar|cal)\^?[23]?|[hK]|ha|min|pp[mb]"
WORDS = r"units?|deg.*|(year|day|hour|minute|second|gram|met(er|re))s?|count|percent|lbs?|ft|in"
UNIT = re.compile(rf"{SIGNS}|(10+ )?({SYMBOLS}|EUR|USD|(?i:{WORDS}))")
TOTAL = r"(grand )?totals?|sum|summe|gesamt|(sve)?ukupno|zbroj|suma|mean|average|prosjek|Σ"
FOOTNOTE = re.compile(r"#( |$)|\*|```|\w+: ")  # "# end", "* estimated", a fence, "Source: ours"
TO_KEEP = "To keep it, give keep_all=True."
TAIL = 50  # the rows among which totals and footnotes are sought


def units(header: Header) -> list[Skipped]:
    """The row under the names, if it has known units or dashes. "Ana, absent, absent" has none."""
    (line, cells), *others = header.below
    words = {j: cell for j, cell in enumerate(cells) if kind_of(cell) == "word"}
    known = {word for j, word in words.items() if j in header.kinds and UNIT.fullmatch(word)}
    named = any(j not in header.kinds and not UNIT.fullmatch(word) for j, word in words.items())
    dashes = set(cells) <= {"", "-"} and len(cells) > 1
    shown = dashes or (len(known) >= (2 if named else 1) and not fit(cells, header.kinds)[0])
    return [("a row of units", line, cells)] if header.line and others and shown else []


def footnotes(body: pd.DataFrame, header: Header) -> list[Skipped]:
    """The last rows, if they hold no values and each shows two signs of being a note."""
    tail = as_rows(body.tail(TAIL))
    found: list[Skipped] = []
    apart = False
    for i, (line, cells) in enumerate(tail[1:], 1):
        j, text = _first_cell(cells)
        wordy = bool(header.kinds) and kind_of(text) == "word" and not fit(cells, header.kinds)[0]
        # Some files have an empty line after every row.
        apart = wordy and (apart or line - tail[i - 1][0] > tail[1][0] - tail[0][0])
        single, marked = sum(map(bool, cells)) == 1, bool(FOOTNOTE.match(text))
        sentence = single and j in header.kinds and len(text.split()) > 2
        is_note = wordy and sum([apart, single, marked, sentence]) >= 2
        found = [*found, ("a footnote", line, cells)] if is_note else []
    return found


def totals(body: pd.DataFrame, conventions: Conventions, report: Report) -> list[Skipped]:
    """The last rows that are called a total or a mean, and are one."""
    found: list[Skipped] = []
    for line, cells in as_rows(body.iloc[1:].tail(TAIL)):
        j, label = _first_cell(cells)
        # Among Good, Poor and Average, the last is a grade.
        if re.match(rf"(?i)({TOTAL})\b", label) and (body[j] == body.at[line, j]).sum() == 1:
            if _ends_in_total(body.loc[:line].drop([n for _, n, _ in found]), conventions):
                found.append(("a total", line, cells))
            elif line == body.index[-1]:
                report.warn(f"Kept line {line}, which is no sum or mean: {quoted(*cells)}.")
    return found


def _first_cell(cells: list[str]) -> tuple[int, str]:
    return next(((j, cell) for j, cell in enumerate(cells) if cell), (0, ""))


def _ends_in_total(rows: pd.DataFrame, conventions: Conventions) -> bool:
    """Whether at least half of the last row's numbers are their column's sum or mean, rounded."""
    agree = []
    for _, cells in rows.items():
        with suppress(ValueError), np.errstate(all="ignore"):  # an ambiguity is no evidence
            column = convert(cells, conventions, Report([], []))
            above, last = column.iloc[:-1], column.iloc[-1]
            if column.dtype.kind in "if" and np.isfinite(last):
                rounded = [np.round([above.sum(), above.mean()], digits) for digits in range(9)]
                agree.append(bool(np.isclose(rounded, last, rtol=1e-3, atol=0).any()))
    return 2 * sum(agree) >= max(1, len(agree))


def account_for(rows: list[Skipped], body: pd.DataFrame, report: Report) -> list[LeftOut]:
    """Tell of the rows that are left out."""
    lines = body.index.union([line for _, line, _ in rows])
    left_out = []
    for reason, line, cells in rows:
        left_out.append(LeftOut(line, ", ".join(filter(None, cells)), reason, lines.get_loc(line)))
        report.warn(f"Skipped line {line} as {reason}: {quoted(*cells)}. {TO_KEEP}")
    return left_out


def look_over(numbers: pd.DataFrame, report: Report) -> None:
    """Point out numbers that were read as written, but may not be data."""
    last = numbers.iloc[-1].dropna()
    with np.errstate(all="ignore"):
        sums = numbers[last.index][:-1].sum()
    if len(numbers) > 4 and last.any() and np.allclose(sums, last, 1e-9, 0):
        report.warn("The last row is the sum of the others. If it is a total, delete it.")
    for name, values in numbers.items():
        dated = {"date", "datum", "day", "time"} & set(name.lower().replace("_", " ").split())
        if dated and values.min() > 20_000 and values.max() < 60_000:
            report.warn(f"If {name!r} holds serial dates, format them as dates and save again.")
