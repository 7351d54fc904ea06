"""Gathering the rows of data into columns, within the limits."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from .columns import Column
from .layout import column_names, count_footer, split_head, value_columns
from .remarks import Remarks, quoted
from .rows import HEAD, Row

MAX_BYTES, MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 200_000_000, 2_000_000, 1_000, 25_000_000


def check_limit(count: int, limit: int, what: str) -> None:
    """Refuse a file with too many bytes, rows, columns or cells."""
    if count > limit:
        raise ValueError(f"the file has more than {limit:,} {what}, the limit: keep a part of it")


def check_size(raw: bytes, separator: str) -> None:
    """Refuse a text file that is too large before its rows are parsed."""
    lines = max(raw.count(b"\n"), raw.count(b"\r")) - HEAD  # titles do not count
    check_limit(lines, MAX_ROWS, "rows")
    if separator != " ":  # spaces come in runs
        check_limit(lines + raw.count(separator.encode()), MAX_CELLS, "cells")


def gather(
    rows: Iterator[Row],
    header_line: int | None,
    missing: frozenset[str],
    remarks: Remarks,
    *,
    workbook: bool,
) -> list[Column]:
    """The columns that have a name or a cell, as text."""
    head = list(islice(rows, HEAD))
    if not head:
        raise ValueError("the file is empty")
    check_limit(max(len(cells) for _, cells in head), MAX_COLUMNS, "columns")
    header, first = split_head(head, header_line, missing, remarks)
    if not first:
        raise ValueError(f"the file has no rows of data below {quoted(head[-1][1])}")
    body = _without_footer(chain(first, rows), value_columns(head), remarks)
    if not workbook:  # a workbook's cells cannot slip into the wrong column
        body = _checked(body, header or first[0], remarks)
    typed = header[1] if header else []
    grid, lines = _grid(body, len(typed), object if workbook else np.dtypes.StringDType())
    _note_gaps(grid, lines, remarks, workbook=workbook)
    typed = typed + [""] * (grid.shape[1] - len(typed))
    used = [j for j, name in enumerate(typed) if name or (grid[:, j] != "").any()]
    names = column_names([typed[j] for j in used])
    return [Column(name, grid[:, j], lines, missing) for name, j in zip(names, used, strict=True)]


def _without_footer(rows: Iterator[Row], valued: set[int], remarks: Remarks) -> Iterator[Row]:
    tail = deque(islice(rows, 50))
    for row in rows:
        tail.append(row)
        yield tail.popleft()
    yield from islice(tail, len(tail) - count_footer(list(tail), valued, remarks))


def _checked(rows: Iterator[Row], model: Row, remarks: Remarks) -> Iterator[Row]:
    """The same rows, so long as none has more cells than the model."""
    (model_line, names), short = model, []
    for line, cells in rows:
        if len(cells) != len(names):
            if any(cells[len(names) :]):
                raise ValueError(
                    f"line {line} has {len(cells)} cells, but line {model_line} has {len(names)}: "
                    f"{quoted(cells)}. Name every column and put text that holds the separator "
                    "in quotation marks, or give header_line= or separator="
                )
            if any(names[len(cells) :]):
                short.append(line)
        yield line, cells
    if short:
        remarks.warn(
            f"Line {short[0]} has fewer cells than line {model_line} ({len(short):,} such in all): "
            "the last ones are taken to be missing."
        )


def _grid(rows: Iterator[Row], width: int, kind: object) -> tuple[np.ndarray, np.ndarray]:
    """The cells as one array, which takes a quarter of the memory of lists, and their lines."""
    blocks, lines = [], []
    while block := list(islice(rows, 500)):
        lines += [line for line, _ in block]
        width = max(width, *(len(cells) for _, cells in block))
        check_limit(len(lines), MAX_ROWS, "rows")
        check_limit(width, MAX_COLUMNS, "columns")
        check_limit(len(lines) * width, MAX_CELLS, "cells")
        padded = [cells + [""] * (width - len(cells)) for _, cells in block]
        blocks.append(np.array(padded, kind))  # type: ignore[call-overload]
    grid, row = np.full((len(lines), width), "", blocks[0].dtype), 0
    for cells in blocks:
        grid[row : row + len(cells), : cells.shape[1]] = cells
        row += len(cells)
    return grid, np.array(lines)


def _note_gaps(grid: np.ndarray, lines: np.ndarray, remarks: Remarks, *, workbook: bool) -> None:
    """Account for the lines inside the table at which no row starts."""
    gaps = np.diff(lines) - 1
    if gaps.any() and not workbook:
        breaks = np.strings.count(grid[:-1], "\n").sum(axis=1)
        gaps -= breaks
        if breaks.any():
            remarks.warn(
                f"A cell that starts on line {lines[breaks.argmax()]} runs over several lines. "
                "If it should not, a stray quotation mark has joined rows."
            )
    if gaps.any():
        remarks.note(f"Empty rows skipped inside the table: {gaps.sum():,}.")
