"""The inputs of the book's examples and exercises. No result is stored here."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..numerics import Array, Labels, as_numbers, frozen
from ..numerics.notation import show


@dataclass(frozen=True, eq=False, repr=False)
class Example:
    """What the book gives. The arrays are read-only, and what it does not give is None or ().

    Attributes
    ----------
    data : shape (m,) or (m, 2)
    weights : shape (m,)
    k : the number of clusters
    labels : the given partitions, each as cluster numbers from 0, shape (m,)
    centers : the trial centres of Tables 3.8 and 3.9, a row to a trial, shape (trials, k)
    distance : the name of the distance, if the book asks for just one that has a name
    """

    data: Array
    weights: Array | None = None
    k: int | None = None
    labels: tuple[Labels, ...] = ()
    centers: Array | None = None
    distance: str | None = None

    def __repr__(self) -> str:
        given = {name: x for name, x in vars(self).items() if x is not None and np.size(x)}
        return repr(show(**given))


def _given(data: Any, distance: str | None = None, k: int | None = None, **more: Any) -> Example:
    labels = tuple(frozen(np.array(row, np.intp)) for row in more.pop("labels", []))
    arrays = {name: as_numbers(values, name) for name, values in more.items()}
    return Example(as_numbers(data, "data"), k=k, labels=labels, distance=distance, **arrays)


FIVE = [2, 1.5, 2, 2.5, 5]
TRIANGLE = [(0, 0), (6, 0), (4, 3)]
SIX = [(1, 1), (1, 3), (2, 2), (3, 1), (3, 4), (4, 3)]
SEVEN = [1, 4, 5, 8, 10, 12, 15]
HEAVY_END = [1, 1, 1, 1, 1, 1, 3]
EIGHT = np.c_[[1, 4, 4, 4, 7, 8, 8, 10], [3, 5, 7, 9, 1, 6, 10, 8]]
TWELVE = np.c_[[1, 2, 4, 4, 5, 6, 7, 8, 8, 8, 9, 10], [3, 1, 5, 9, 7, 1, 5, 2, 6, 10, 4, 8]]
RIVALS_OF_TWELVE = [[0, 0, 0, 1, 1, 2, 2, 2, 1, 1, 2, 1], [0, 0, 0, 1, 1, 2, 1, 2, 1, 1, 2, 1]]
# Five of the y were illegible in our copy; the printed centres and distances determine them.
TEN = np.c_[[2, 3, 4, 4, 5, 6, 6, 8, 8, 9], [9, 3, 5, 7, 8, 2, 6, 4, 6, 5]]
RIVALS_OF_TEN = [[1, 0, 0, 1, 1, 0, 2, 2, 2, 2], [1, 0, 1, 1, 1, 0, 1, 2, 2, 2]]
ON_A_LINE = [16, 11, 2, 9, 2, 8, 15, 19, 8, 17]

EXAMPLES = {
    "2.7": _given(FIVE, "ls"),
    "2.11": _given(FIVE, "l1"),
    "2.13": _given([9.05, 2.83, 3.00, 3.16, 4.12, 3.00, 3.50], "l1"),
    "2.16": _given([3, 1, 4, 5, 9], "l1", weights=[3, 1, 3, 2, 2]),
    "2.22": _given(TRIANGLE, "l2"),
    "2.26": _given(SIX, "l1"),
    "2.31": _given(np.c_[[9, 6, 8, 1, 1, 4, 4, 3, 9, 10], [5, 5, 5, 2, 5, 8, 1, 8, 8, 4]]),
    "2.33": _given([(2, 7), (7, 2)]),  # pairs of hours, here and in 2.34
    "2.34": _given([(2, 9), (2, 7)]),
    "3.11": _given([0, 2, 4, 8, 9, 10, 12, 16], "ls", 3, labels=[[0, 0, 0, 1, 1, 2, 2, 2]]),
    "3.14": _given([0, 2, 3], "ls", 2, labels=[[0, 0, 1]]),
    "3.17": _given([2, 4, 8, 10, 16], "ls", 3),
    "3.18": _given(SEVEN, "ls", 3),
    "3.25": _given(SEVEN, "ls", 3, weights=HEAVY_END),
    "3.28": _given([(1, 1), (3, 1), (3, 2), (2, 2)], "ls", 2),
    "3.32": _given(EIGHT, "ls", 2, labels=[[0, 0, 1, 1, 0, 1, 1, 1], [0, 0, 0, 1, 0, 1, 1, 1]]),
    "3.33": _given(TWELVE, "ls", 3, labels=RIVALS_OF_TWELVE),
    "3.36": _given(TEN, "l1", 3, labels=RIVALS_OF_TEN),
    "3.46": _given([1, 3, 4, 8], "ls", 2, centers=[(1, 4), (1, 5), (3, 7), (8 / 3, 8)]),
    "3.47": _given(ON_A_LINE, "l1", 2, centers=[(2, 6), (2, 13), (3, 15), (6, 16), (8, 16)]),
}
# Items that go back to an earlier one's inputs, by the distance that they use.
EARLIER = {
    "ls": {"2.8": "2.7", "2.24": "2.22", "3.31": "3.28", "3.48b": "3.47"},
    "l1": {"2.25": "2.22", "2.27": "2.26", "3.12": "3.11", "3.22": "3.17", "3.23": "3.18"}
    | {"3.26": "3.25", "3.34": "3.28", "3.35": "3.33", "3.48a": "3.46"},
    "l2": {"2.23": "2.22", "2.28": "2.22"},
}
for distance, items in EARLIER.items():
    EXAMPLES |= {new: replace(EXAMPLES[old], distance=distance) for new, old in items.items()}

ELSEWHERE = {
    "2.30": "its points come from Mathematica's random numbers, which we cannot repeat",
    "2.37": "the book gives neither the size of the random sample nor its seed",
    "2.38": "the book does not list the earthquakes; cb.data.earthquakes() stands in",
    "3.4": "it only counts; see cb.book.table('3.1')",
    "3.5": "the book does not list the 1,200 points; cb.data.blobs() stands in",
    "3.48": "it has two sets, '3.48a' and '3.48b'",
}


def example(number: str) -> Example:
    """The inputs of an example or exercise of chapters 2 and 3.

    Examples
    --------
    >>> example("3.14")
    data      (0, 2, 3)
    k         2
    labels    ((0, 0, 1))
    distance  ls
    >>> example("2.16").weights.tolist()
    [3.0, 1.0, 3.0, 2.0, 2.0]
    """
    if not isinstance(number, str):
        raise TypeError(f"give the number as text, such as '3.11', not {number!r}: 2.3 is not 2.30")
    if number in ELSEWHERE:
        raise ValueError(f"no inputs are stored under {number!r}: {ELSEWHERE[number]}")
    if number not in EXAMPLES:
        known = ", ".join(sorted(EXAMPLES, key=lambda name: (name[0], len(name), name)))
        raise ValueError(f"no inputs are stored under {number!r}: there are some for {known}")
    return EXAMPLES[number]
