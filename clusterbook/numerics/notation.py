"""Numbers, points, sets and tables, written as the book writes them and alike on every machine.

Every number is shown by one rule, `number`, so nothing needs rounding before it is shown.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from html import escape
from itertools import chain
from math import isclose, isfinite
from numbers import Real
from typing import Any

import numpy as np

from .rounding import TOLERANCE

Write = Callable[[float, int], str]  # a number, to so many decimals
Texts = dict[Any, str]  # for each number of a table


def rounded(x: Any, places: int = 2, more: int = 0) -> str:
    """`x` to `places` decimals, a tiny or huge one to three digits; both with `more` digits."""
    if isinstance(x, int | np.integer):
        return str(x).replace("-", "−")
    if x != 0 and not 10.0**-places <= abs(x) < 1e15:
        return f"{x:.{3 + more}g}".replace("-", "−")
    # The nudge rounds 0.125 up, as a person does, whichever side its binary form fell on.
    places += more
    text = f"{x + np.sign(x) * 10.0 ** -(places + 7) + 0.0:.{places}f}"
    return (text.rstrip("0").rstrip(".") if places else text).replace("-", "−")


def number(x: Any, places: int = 2) -> str:
    """`x` rounded. Below 1e-12 it is 0: what rounding leaves of a zero differs between machines."""
    return rounded(0 if -1e-12 < x < 1e-12 else x, places)


def indexed(letter: str, j: int | np.integer) -> str:
    """The book's name for item j. Python counts from 0 and the book from 1, so ("c", 0) is c₁."""
    return letter + str(j + 1).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def numbered(letter: str, k: int) -> list[str]:
    """c₁, …, cₖ."""
    return [indexed(letter, j) for j in range(k)]


def power_of_ten(exponent: int) -> str:
    """10¹⁵."""
    return "10" + str(exponent).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


class Phrase(list[Any]):
    """Text and numbers in a row. The numbers stay numbers until a table has seen them all."""


def phrase(value: Any) -> Phrase:
    """Any table cell: a tuple or an array is a point, and a list or a set has its brackets."""
    if isinstance(value, Phrase):
        return value
    if isinstance(value, (float, np.floating)):
        return Phrase([float(value)])
    if isinstance(value, np.ndarray | np.integer) and value.ndim == 0:
        return phrase(value.item())
    if isinstance(value, bool | np.bool_):
        return Phrase(["yes" if value else "no"])
    if isinstance(value, tuple | np.ndarray | list):
        return joined(value, ", ", *("[]" if isinstance(value, list) else "()"))
    if isinstance(value, set) and all(isinstance(item, Real) for item in value):
        return as_set(sorted(value), most=len(value))
    if isinstance(value, int):  # a huge count keeps its last digit
        return Phrase([value if abs(value) < 1e15 else rounded(value)])
    return Phrase([str(value)])


def joined(values: Iterable[Any], between: str, start: str = "", end: str = "") -> Phrase:
    """Like `str.join`, in brackets."""
    parts = [part for value in values for part in (between, *phrase(value))]
    return Phrase([start, *parts[1:], end])


def as_point(x: Any) -> Phrase:
    """A number, or coordinates in round brackets."""
    return phrase(np.ravel(x)[0] if np.size(x) == 1 else tuple(x))


def as_center(center: Any, cluster: Any) -> Phrase:
    """A point, without what rounding left of a zero at the scale of its cluster."""
    blur = 1e-14 * np.abs(cluster).max(axis=0, initial=0)
    return as_point(np.where(np.abs(center) < blur, 0, center))


def as_set(points: Any, most: int = 12) -> Phrase:
    """A set of numbers or points; only their count if there are more than `most`."""
    if len(points) > most:
        return phrase(f"{len(points):,} points")
    return joined(map(as_point, points), ", ", "{", "}")


def as_sum(terms: Any) -> Phrase:
    """2 + 2 + 0 = 4."""
    return joined([joined(terms, " + "), sum(terms)], " = ")


def written(value: Any, places: int = 2) -> str:
    """A phrase, or any other table cell, as text."""
    return "".join(x if isinstance(x, str) else number(x, places) for x in phrase(value))


def point(x: Any, places: int = 2) -> str:
    """`as_point`, as text."""
    return written(as_point(x), places)


def braces(points: Any, places: int = 2, most: int = 12) -> str:
    """`as_set`, as text."""
    return written(as_set(points, most), places)


def added(terms: Any) -> str:
    """`as_sum`, as text."""
    return written(as_sum(terms))


def _texts(cells: list[list[Phrase]], places: int, write: Write | None, fixed: bool) -> Texts:
    """The text of each number, as `Table` describes it."""
    numbers = {x for row in cells for x in chain(*row) if not isinstance(x, str)}
    texts = {x: rounded(x, places) if write else number(x, places) for x in numbers}
    if write:
        texts |= {x: write(x, places) for x in numbers.difference(_alike(numbers, texts))}
    elif fixed or not _misleading(texts, cells):
        return texts
    more = 0
    while alike := _alike(numbers, texts):
        more += 1
        texts |= {x: rounded(x, places, more) for x in alike}
    return texts


def _alike(numbers: Iterable[float], texts: Texts, tolerance: float = 1e-13) -> list[float]:
    """Those numbers that share their text with one that differs by more than `tolerance`."""
    groups = defaultdict(list)
    for x in sorted(x for x in numbers if isfinite(x) and texts[x] != "0"):
        groups[texts[x]].append(x)
    alike = []
    for xs in groups.values():
        # Small results are often differences, of which only nine digits or so can be trusted.
        if not isclose(xs[0], xs[-1], rel_tol=tolerance, abs_tol=TOLERANCE * min(abs(xs[0]), 1)):
            alike += xs
    return alike


def _misleading(texts: Texts, cells: list[list[Phrase]]) -> bool:
    """Do two exact decimals look alike, or two numbers of a column that differ within six digits?

    Any other pair is left to agree, as a computed number does with the one that it approximates.
    """
    exact = [x for x in texts if float(f"{x:.13g}") == x]
    columns = (texts.keys() & chain(*column) for column in zip(*cells, strict=False))
    return bool(_alike(exact, texts)) or any(_alike(xs, texts, 1e-6) for xs in columns)


class Table:
    """A small table that shows itself in a notebook. Its cells are text, never markup.

    Numbers have two decimals, and more where different ones would look alike. With `places` they
    have just that many. The book's tables bring a way to `write` a number to `places` decimals,
    and then all different numbers are told apart.

    Examples
    --------
    >>> Table(["k", "F"], [(1, 120), (2, 110 / 3)])
    k  F
    1  120
    2  36.67
    >>> Table(["π₁", "c₁"], [({8, -2, 4}, 10 / 3)])
    π₁          c₁
    {−2, 4, 8}  3.33
    >>> Table(["a", "b", "c"], [(1.001, 1.002, 10 / 3)])
    a      b      c
    1.001  1.002  3.33
    """

    PLACES = 2

    def __init__(
        self,
        header: Sequence[str],
        rows: Iterable[Iterable[Any]],
        *,
        places: int | None = None,
        mark: int | list[int] | None = None,  # the row or rows to set in bold
        write: Write | None = None,
    ) -> None:
        self.header = [str(name) for name in header]
        self.marked: list[int] = [] if mark is None else np.ravel(mark).tolist()
        cells = [[phrase(cell) for cell in row] for row in rows]
        decimals = self.PLACES if places is None else places
        texts = _texts(cells, decimals, write, fixed=places is not None)
        self.rows = [["".join([texts.get(x, x) for x in cell]) for cell in row] for row in cells]

    def __repr__(self) -> str:
        lines = [self.header, *self.rows] if self.header else self.rows
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        padded = (map(str.ljust, line, widths, strict=True) for line in lines)
        return "\n".join("  ".join(cells).rstrip() for cells in padded)

    def _repr_html_(self) -> str:
        def line(cells: list[str], tag: str, bold: bool = False) -> str:
            inside = "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells)
            return f'<tr style="font-weight: bold">{inside}</tr>' if bold else f"<tr>{inside}</tr>"

        head = f"<thead>{line(self.header, 'th')}</thead>" if self.header else ""
        body = "".join(line(row, "td", i in self.marked) for i, row in enumerate(self.rows))
        # The classes keep MathJax from reading $…$ in a cell as a formula.
        look = 'class="tex2jax_ignore mathjax_ignore" style="font-size: 1.1em; margin-left: 0"'
        return f"<table {look}>{head}<tbody>{body}</tbody></table>"

    def compact_html(self) -> str:
        """A wide table is set smaller, since a set or a sum reads badly if broken."""
        if max(map(len, repr(self).splitlines())) <= 80:
            return self._repr_html_()
        style = "font-size: 0.8em; white-space: nowrap; overflow-x: auto"
        return f'<div style="{style}">{self._repr_html_()}</div>'


class Tabular:
    """A result that shows itself as its table."""

    def _table(self) -> Table:
        raise NotImplementedError

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()


class Values(Table):
    """The table of `show`."""

    PLACES = 3


def show(places: int | None = None, /, **values: Any) -> Table:
    """Named values as a table: to `places` decimals, or to three and as many as tell them apart.

    Examples
    --------
    >>> show(mean=13 / 5, best_center=(10 / 3, 1))
    mean         2.6
    best center  (3.333, 1)
    """
    return Values([], [(name.replace("_", " "), x) for name, x in values.items()], places=places)
