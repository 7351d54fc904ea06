"""A k-means run as the book tabulates it (Tables 3.2 and 3.3)."""

from collections.abc import Iterable
from typing import Any

from ..k_means import Step
from ..numerics import Table, numbered
from .table_rows import centers, clusters, decimal


def iteration_rows(
    steps: Iterable[Step], first: int = 0, *, places: int = 2, most: int = 12
) -> tuple[list[str], list[list[str]]]:
    """The header and rows, as text, for the steps of a run or for the first few of them.

    Step A begins a row with its clusters, and Step B ends it with their centres and ℱ; until
    then those cells are empty. The Step A that changes nothing repeats the row before.

    Parameters
    ----------
    steps : from `cb.kmeans_steps`
    first : the number of the first row
    places : decimals to show, and more where different numbers would look alike
    most : a cluster of more points is shown as their count

    Examples
    --------
    >>> import clusterbook as cb
    >>> cb.Table(*iteration_rows(cb.kmeans_steps([1, 3, 8], labels=[0, 1, 1])[:2]))
    iteration  π₁      π₂      c₁  c₂   ℱ
    0          {1}     {3, 8}  1   5.5  12.5
    1          {1, 3}  {8}
    """
    states = row_ends(steps)
    if not states:
        return ["iteration"], []
    k, rows = len(states[0].partition.centers), []
    for t, step in enumerate(states, first):
        p, done = step.partition, step.kind == "B" or not len(step.changed)
        results = [*centers(p), p.objective] if done else [""] * (k + 1)
        rows.append([str(t), *clusters(p, most), *results])
    header = ["iteration", *numbered("π", k), *numbered("c", k), "ℱ"]
    return header, Table(header, rows, places=places, write=decimal).rows


def row_ends(steps: Iterable[Any]) -> list[Any]:
    """The latest step of each row."""
    ends: list[Any] = []
    for step in steps:
        if ends and step.kind != "A":
            ends.pop()
        ends.append(step)
    return ends
