"""Passes over data that may not fit in memory: long arrays, streams of chunks and Dask arrays."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import add
from typing import Any

import numpy as np

from ...numerics import Array, Data, Labels, Names, blocks, names_of
from ...numerics.inputs import as_numbers, check_table
from ...partitions import assign


def check_names(ours: Names, theirs: Names) -> None:
    """Refuse to match features by position when their names say that they differ."""
    if ours and theirs and ours != theirs:
        raise ValueError(
            f"the features must be the same and in the same order, but {list(ours)} "
            f"is not {list(theirs)}"
        )


def check_width(ours: int, theirs: int, others: str = "data") -> None:
    """Refuse data, or moments to pool with, that have another number of features."""
    if ours != theirs:
        raise ValueError(f"the moments are of {ours} features, but the {others} have {theirs}")


def add_up(summarise: Callable[[Array, Names], Any], data: Any) -> Any:
    """The sum of `summarise(rows, names)` over short blocks of the data, in one pass."""
    if _is_dask(data):
        total = _add_up_dask(summarise, data)
    else:
        chunks = _stream(data) if isinstance(data, Iterator) else [(data, "data")]
        total = _sum(_add_up_chunk(summarise, *chunk) for chunk in chunks)
    if total is None:
        raise ValueError("data is empty: give at least one row (a stream can be read only once)")
    return total


def labels(data: Any, centers: Array, names: Names) -> Any:
    """`assign`, block by block. The labels of a Dask array or a stream are as lazy as it is."""
    if _is_dask(data):
        rows = _whole_rows(data)
        check_width(centers.shape[1], rows.shape[1])
        meta = np.empty(0, np.intp)
        return rows.map_blocks(_label_chunk, "a chunk", centers, names, drop_axis=1, meta=meta)
    if isinstance(data, Iterator):
        return (_label_chunk(*chunk, centers, names) for chunk in _stream(data))
    return _label_chunk(data, "data", centers, names)


def _label_chunk(chunk: Any, name: str, centers: Array, names: Names) -> Labels:
    check_names(names, names_of(chunk))
    found = [np.empty(0, np.intp)]
    for rows in _blocks(chunk, name):
        check_width(centers.shape[1], rows.shape[1])
        found.append(assign(rows, centers))
    return np.concatenate(found)


def _add_up_chunk(summarise: Callable[[Array, Names], Any], chunk: Any, name: str) -> Any:
    return _sum(summarise(rows, names_of(chunk)) for rows in _blocks(chunk, name))


def _sum(parts: Iterable[Any]) -> Any:
    """The sum of the parts. None stands for no rows at all."""
    present = (part for part in parts if part is not None)
    return reduce(add, present, next(present, None))


def _blocks(chunk: Data, name: str) -> Iterator[Array]:
    """Checked rows, a block at a time, so that a table (or a memory map) is never copied whole."""
    table: Any = chunk if getattr(chunk, "shape", ()) else as_numbers(chunk, name)
    check_table(table.shape, name)
    for rows in blocks(table.shape[0], 8):
        where = f"{name}, taken from row {rows.start:,} on," if rows.start else name
        values = as_numbers(getattr(table, "iloc", table)[rows], where)
        yield values.reshape(len(values), -1)


def _stream(chunks: Iterator[Any]) -> Iterator[tuple[Any, str]]:
    for i, chunk in enumerate(chunks):
        name = f"chunk {i}"
        table = chunk if hasattr(chunk, "shape") else as_numbers(chunk, name)
        if len(table.shape) != 2:  # one row could not be told from one feature
            raise ValueError(f"{name} must be a table of shape (m, n), not {table.shape}")
        yield table, name


def _is_dask(data: Any) -> bool:
    return hasattr(data, "__dask_graph__")


def _whole_rows(data: Any) -> Any:
    """A Dask array of shape (m, n) whose chunks cut no row in two."""
    if not hasattr(data, "rechunk"):
        raise TypeError("of Dask's collections only arrays work: try data.to_dask_array()")
    check_table(data.shape, "data")
    return data[:, None] if data.ndim == 1 else data.rechunk({1: -1})


def _add_up_dask(summarise: Callable[[Array, Names], Any], data: Any) -> Any:
    from dask import delayed

    chunks = enumerate(_whole_rows(data).to_delayed().ravel())
    parts = [delayed(_add_up_chunk)(summarise, chunk, f"chunk {i}") for i, chunk in chunks]
    while len(parts) > 1:  # a fixed tree, so the digits do not depend on which worker is first
        parts = [delayed(_sum)(parts[i : i + 8]) for i in range(0, len(parts), 8)]
    return parts[0].compute()
