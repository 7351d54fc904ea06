"""Reading an answer however it is spelt: lists, sets, dicts, arrays, fractions or text."""

import ast
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

import clusterbook as cb

from ..numerics import Array, equal, point
from .verdicts import Wrong, is_blank

# What a comma between digits may mean: a pattern, and the same without the doubt.
SEPARATOR, DECIMAL = (r"(?<=\d),", ", "), (r"(?<=\d),(?=\d)", ".")
THOUSANDS = (r"(?:(?<=[1-9])|(?<=\d0))[,\s](?=\d{3}\b)", "")
# 2.5, 1e-3, 22/7, 10^81 or 13:30, perhaps with a unit.
NUMBER = re.compile(r"([-+]?[\d.]+(?:e[-+]?\d+)?)(?:\s*([/^:])\s*([\d.]+))?\s*([%°h])?")


def plain(answer: Any, comma: tuple[str, str] | None = None) -> Any:
    """An answer as floats in nested lists. `comma` says how to read one between digits."""
    if answer is ... or answer is None:
        raise Wrong("part of the answer is still blank.")
    if isinstance(answer, str):
        return _from_text(answer, comma)
    answer = in_order(answer, "xyz")
    if hasattr(answer, "__array__"):
        answer = np.asarray(answer).tolist()
    if isinstance(answer, Iterable):
        return [plain(x, comma) for x in answer]
    try:
        value = float(answer)
    except TypeError:
        raise Wrong(f"numbers are wanted here, not a {type(answer).__name__}.") from None
    if not np.isfinite(value):
        raise Wrong(f"{value} is not a finite number.")
    return value


def _from_text(typed: str, comma: tuple[str, str] | None) -> Any:
    text = typed.strip().lower().replace("**", "^")
    decimal = ";" in text or re.fullmatch(r"[^,]*\d,\d+", text)  # "1,5; 2" or "1,5"
    text = re.sub(*(comma or (DECIMAL if decimal else SEPARATOR)), text)
    text = text.translate(str.maketrans("{};−", "[],-"))
    text = re.sub(r"(?<=[\d.)\]])\s+(?=-?[\d(\[])", ",", text)  # as numpy prints: [5. 4.]
    try:
        return plain(ast.literal_eval(NUMBER.sub(_evaluated, text)))
    except ValueError, SyntaxError, TypeError, ArithmeticError:
        raise Wrong(f"{typed!r} cannot be read as numbers.") from None


def _evaluated(match: re.Match[str]) -> str:
    first, sign, second, unit = match.groups()
    a, b = float(first), float(second or 1)
    value = a**b if sign == "^" else a + b / 60 if sign == ":" else a / b
    return f"({value / 100 if unit == '%' else value})"


def readings(answer: Any) -> list[Any]:
    """All that an answer may mean: "1,140" is two numbers, or 1140, or 1.14."""
    answer, found = list(answer) if isinstance(answer, Iterator) else answer, []
    for comma in (SEPARATOR, THOUSANDS, DECIMAL):
        with suppress(Wrong):
            found.append(plain(answer, comma))
    return found or [plain(answer)]  # which says what is wrong


def in_order(answer: Any, names: Sequence[str]) -> Any:
    """The values of a dict or Series. One whose key is among the names takes that name's place."""
    if not hasattr(answer, "items") or getattr(answer, "ndim", 1) != 1:
        return answer
    items, words = [(_word(key), x) for key, x in answer.items()], list(map(_word, names))
    values = [x for key, x in items if key not in words]
    for place, word in enumerate(words):
        values[place:place] = [x for key, x in items if key == word]
    return values


def _word(name: Any) -> str:
    """Alike for "ℱ" and "F", for "(a)" and "a", and for "the median" and "Median"."""
    text = unicodedata.normalize("NFKC", str(name)).lower()
    return re.sub(r"^the |[\W_]", "", text).replace("φ", "phi").replace("ψ", "psi")


def read_numbers(answer: Any, shape: tuple[int, ...] | None = None, near: Any = None) -> Array:
    """An answer as an array of the given shape. In doubt, the reading closest to `near`."""
    found = []
    for reading in [plain(answer)] if shape is None else readings(answer):
        with suppress(ValueError):
            found.append(np.array(reading))
    if not found:
        raise Wrong("the rows of the answer differ in length.")
    if shape is None:
        return found[0]
    lengths = tuple(n for n in shape if n != 1)
    if fitting := [x.reshape(shape) for x in found if x.squeeze().shape == lengths]:
        size = np.arcsinh(fitting[0] if near is None else near)  # like a logarithm, with a sign
        return min(fitting, key=lambda x: np.abs(np.arcsinh(x) - size).max())
    if shape:
        raise Wrong(f"the answer should be {' lists of '.join(map(str, shape))} numbers.")
    advice = " (In Python, decimals take a point: 2.5.)" if found[0].size == 2 else ""
    raise Wrong(f"the answer should be a single number.{advice}")


def read_parts(answer: Any, *names: str) -> list[Any]:
    """The parts of an answer that has several, one for each name."""
    for reading in readings(answer) if isinstance(answer, str) else [in_order(answer, names)]:
        parts = list(reading) if isinstance(reading, Iterable) else []
        if len(parts) == len(names):
            for name, part in zip(names, parts, strict=True):
                if is_blank(part):
                    raise Wrong(f"{name} is still blank.")
            return parts
    raise Wrong(f"the answer has {len(names)} parts: {', '.join(names)}.")


def read_partition(
    answer: Any, data: Any, k: int, distance: str = "ls", weights: Any = None
) -> cb.Partition:
    """A k-partition of the data, from its clusters of data values in any order."""
    clusters = plain(answer.clusters if isinstance(answer, cb.Partition) else answer)
    points = np.asarray(data, dtype=float)
    if not isinstance(clusters, list) or not any(isinstance(c, list) for c in clusters):
        raise Wrong("give the clusters as a list of lists of data values, not labels or a cost.")
    homes = defaultdict(list)  # the clusters that the answer puts each value in
    for j, cluster in enumerate(clusters):
        if cluster == []:
            raise Wrong("one of your clusters is empty, and a partition has no empty cluster.")
        lone = np.shape(cluster) == points.shape[1:]  # (16) is 16 in Python
        for a in [cluster] if lone else cluster:
            homes[_rows_of(a, points)].append(j)
    labels = np.empty(len(points), int)
    for a in points:
        rows = _rows_of(a, points)
        if not homes[rows]:
            raise Wrong(f"{point(a)} is in no cluster.")
        if len(homes[rows]) not in (1, len(rows)):  # a Python set holds a repeated value once
            times = f"{len(homes[rows])} times, but the data have {len(rows)}"
            raise Wrong(f"{point(a)} appears {times}.")
        labels[list(rows)] = homes[rows]
    if len(clusters) != k:
        raise Wrong(f"the exercise asks for {k} clusters, and you have {len(clusters)}.")
    return cb.partition(points, labels, distance, weights=weights)


def _rows_of(a: Any, points: Array) -> tuple[int, ...]:
    rows = [i for i, x in enumerate(points) if np.size(a) == x.size and np.all(equal(x, a))]
    if not rows:
        raise Wrong(f"{point(a)} is not one of the data.")
    return tuple(rows)
