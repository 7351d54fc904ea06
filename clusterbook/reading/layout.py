"""Where the table is among a file's rows: below titles, names and units, above totals and notes."""

import re
import unicodedata
from itertools import pairwise, zip_longest

from .cells import MISSING, is_value, is_word
from .remarks import Remarks, quoted
from .rows import Row

COMMENT = re.compile(r"#(\s|$)|```|.*:$")  # "# exported today", a code fence, "Station:"
TOTAL = re.compile(
    r"((grand )?totals?|sum|summe|gesamt|ukupno|zbroj|suma|mean|average|prosjek|Σ)\s*:?", re.I
)
YEAR = re.compile(r"(19|20)\d\d")


def split_head(
    head: list[Row], header_line: int | None, missing: frozenset[str], remarks: Remarks
) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the rows of data among the first rows of a file."""
    valued = value_columns(head)
    if header_line is None:
        header, start = _find_header(head, valued)
    elif header_line == 0:
        header, start = None, _first_data(head, valued) if valued else 0
    else:
        lines = [line for line, _ in head]
        if header_line not in lines:
            raise ValueError(
                f"header_line is {header_line}, but that line is empty or not among the first "
                f"{len(lines)} rows (lines count from 1, and 0 means that there is no header)"
            )
        header = lines.index(header_line)
        start = header + 1

    for line, cells in head[: start if header is None else header]:
        like_data = any(map(is_value, cells)) and not COMMENT.match(cells[0]) and not header_line
        tell = remarks.warn if like_data else remarks.note
        tell(f"Skipped line {line}, above the table: {quoted(cells)}.")
    if header is None and header_line is None:
        line, cells = head[start]
        remarks.warn(
            f"Found no column names, so line {line} is read as data: {quoted(cells)}. "
            f"If it holds the names, give header_line={line}; if not, header_line=0."
        )
    if header is None:
        return None, head[start:]

    names_line, names = head[header]
    if header_line is None and any(map(is_value, names)):
        remarks.warn(
            f"Took line {names_line} for the column names: {quoted(names)}. "
            "If the file has none, give header_line=0."
        )
    if names[0] == "#" and all(len(cells) < len(names) for _, cells in head[start:]):
        names = names[1:]  # "# x y", as numpy writes it
    for line, cells in head[start:-1]:
        if missing & set(cells) or not _is_units(cells, valued):
            break
        remarks.warn(
            f"Skipped line {line} as a row of units: {quoted(cells)}. "
            f"If it holds the column names, give header_line={line}."
        )
        start += 1
    return (names_line, names), head[start:]


def value_columns(head: list[Row]) -> set[int]:
    """The columns that hold mostly numbers or dates, judged below any titles."""
    lower = [cells for _, cells in head[len(head) // 2 :]]
    return {
        j
        for j, column in enumerate(zip_longest(*lower, fillvalue=""))
        if sum(map(is_value, column)) >= max(1, sum(map(is_word, column)))
    }


def _first_data(head: list[Row], valued: set[int]) -> int:
    """The first row with values where values belong, and with no more words than values there."""
    named = (i for i, (_, row) in enumerate(head[:30]) if _are_names(row, valued))
    names = next(named, 0)
    for i, (line, cells) in enumerate(head):
        there = [cell for j, cell in enumerate(cells) if j in valued]
        values, words = sum(map(is_value, there)), sum(map(is_word, there))
        # "Gauge; 7" above the names is no data if it is narrower, or an empty line follows.
        narrower = sum(map(bool, cells)) < sum(map(bool, head[names][1]))
        detail = i < names and (narrower or head[names][0] - line > names - i)
        if values >= max(1, words) and not detail and not COMMENT.match(cells[0]):
            return i
    return len(head)


def _are_names(cells: list[str], valued: set[int]) -> bool:
    words = {j for j, cell in enumerate(cells) if is_word(cell)}
    return valued <= words and not any(map(is_value, cells)) and not COMMENT.match(cells[0])


def _find_header(head: list[Row], valued: set[int]) -> tuple[int | None, int]:
    """The place of the header in `head`, and of the first row below it."""
    start = _first_data(head, valued)
    below = head[start:] or head
    used = {j for _, cells in below for j, cell in enumerate(cells) if cell}
    # A title fills the first cell only, so names must reach beyond it.
    beyond = used - {min(used)} or used

    def names(i: int) -> int:
        filled = {j for j, cell in enumerate(head[i][1]) if cell not in MISSING}
        return len(filled & used) if filled & beyond else 0

    above = [i for i in range(start) if names(i)]
    above = [i for i in above if not COMMENT.match(head[i][1][0])] or above[-1:]
    if start < len(head):
        if _are_years(head[start][1]) and not any(_are_years(row) for _, row in below[1:]):
            return start, start + 1
        # Details of the export end at an empty line: the names are in the last block.
        gaps = [b for a, b in pairwise(above) if head[b][0] - head[a][0] > b - a]
        above = [i for i in above if i >= max(gaps, default=0)]
        if not above and any(is_word(c) for j, c in enumerate(head[start][1]) if j in valued):
            above = [start]
    header = max(above, key=names, default=None)
    return (None, start % len(head)) if header is None else (header, header + 1)


def _are_years(cells: list[str]) -> bool:
    values = list(filter(is_value, cells))
    return len(values) > 1 and all(map(YEAR.fullmatch, values)) and values == sorted(set(values))


def _is_units(cells: list[str], valued: set[int]) -> bool:
    """No value anywhere, and words over the columns of values rather than over those of text."""
    if any(map(is_value, cells)):
        return False
    words = [j for j, cell in enumerate(cells) if is_word(cell)]
    if not words:  # dashes say "no unit"; NA says that a row of data is missing
        return set(cells) <= {"", "-"} and len(cells) > 1
    elsewhere = [j for j in words if j not in valued and cells[j][0] not in "[("]
    # "about 5" is a spoilt value, though "1000 t" among other units is a unit.
    spoilt = [j for j in words if any(map(is_value, cells[j].lstrip("<>~≈").split()))]
    return len(words) > 2 * len({*elsewhere, *spoilt})


def count_footer(tail: list[Row], valued: set[int], remarks: Remarks) -> int:
    """How many of the last rows are totals or notes."""
    kept = len(tail)
    for i in range(len(tail) - 1, 0, -1):
        line, cells = tail[i]
        j, first = next((j, cell) for j, cell in enumerate(cells) if cell)
        lone = is_word(first) and sum(map(bool, cells)) == 1 and len(valued - {j}) > 0
        apart = line > tail[i - 1][0] + 1 and i > 1 and tail[i - 1][0] == tail[i - 2][0] + 1
        if TOTAL.fullmatch(first) or first == "```":
            kept = i
        elif not lone:
            break
        elif apart or j in valued or first.startswith("# "):
            kept = i  # otherwise it may be a name whose values are all missing
    for line, cells in tail[kept:]:
        remarks.warn(f"Skipped line {line} as a total or a note: {quoted(cells)}.")
    return len(tail) - kept


def column_names(header: list[str]) -> list[str]:
    """A different name for each column: 'column 3' where there is none, 'x (2)' for a second x."""
    names: list[str] = []
    for j, typed in enumerate(header, 1):
        name = wanted = unicodedata.normalize("NFC", str(typed)) or f"column {j}"
        copies = 1
        while name in names or (copies > 1 and name in header):
            copies += 1
            name = f"{wanted} ({copies})"
        names.append(name)
    return names
