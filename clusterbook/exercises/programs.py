"""Judging a function that the student wrote, by running it."""

import copy
import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

import clusterbook as cb

from ..numerics import written
from .guard import run_briefly
from .verdicts import Blank, Wrong, prefixed


def close(got: Any, expected: Any, *arguments: Any) -> bool:
    """Whether a result has the expected shape, and the expected values to six digits."""
    if isinstance(got, str):
        raise Wrong("it returned text, and numbers are wanted.")
    if np.shape(got) != np.shape(expected):
        wanted = f"shape {np.shape(expected)}" if np.ndim(expected) else "one number"
        raise Wrong(f"it returned {_text(got)}: shape {np.shape(got)}, but {wanted} was expected.")
    return np.allclose(np.array(got, dtype=float), expected, rtol=5e-7, atol=1e-12)


def judge_function(
    function: Any, reference: Callable, names: str, rows: list[tuple], accept: Callable = close
) -> str:
    """Try a function on each row of arguments, and report the first on which it fails.

    `names` are those of the arguments, as in "data, weights". Lists are passed as numpy arrays.
    Where several results are right, `accept(got, expected, *arguments)` says which.
    """
    if not callable(function):
        raise Wrong("pass the function itself, by its name and without brackets.")
    for row in rows:
        arguments = [np.array(x) if isinstance(x, list) else x for x in row]
        shown = ", ".join(map("{} = {}".format, names.split(", "), map(_text, row), strict=False))
        with prefixed(f"on {shown}\n"):
            _judge_call(function, arguments, reference(*arguments), accept)
    return f"Your function passed all {len(rows)} trials."


def median(data: Any, weights: Any) -> Any:
    """The reference for a function that finds a weighted median."""
    return cb.representative(data, "l1", weights=weights)


def is_a_median(got: Any, expected: Any, data: Any, weights: Any) -> bool:
    """Any point of the median set is as right as the expected one."""
    low, high = cb.median_set(data, weights=weights)
    return close(got, expected) or close(got, np.clip(np.array(got, dtype=float), low, high))


def _judge_call(function: Any, arguments: list[Any], expected: Any, accept: Callable) -> None:
    copies = copy.deepcopy(arguments)
    got = result_of(function, *copies)
    if not all(map(np.array_equal, copies, arguments, strict=True)):
        raise Wrong("it changed its own input. Work on a copy.")
    try:
        is_right = accept(got, expected, *arguments)
    except TypeError, ValueError, IndexError:  # it is not even the right kind of thing
        is_right = False
    if not is_right:
        raise Wrong(f"it returned {_text(got)}, but {_text(expected)} was expected.")


def result_of(function: Any, *arguments: Any) -> Any:
    """What a student's function returns, unless that is nothing."""
    got = run_briefly(function, *arguments)
    if got is None:
        raise Wrong("it returned nothing. Is a `return` missing?")
    if got is not ...:
        return got
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code and (code.co_names or code.co_nlocals > code.co_argcount):  # it has been begun
        raise Wrong("it returned `...`: a blank is left in it, or in a function that it calls.")
    raise Blank


def _text(value: Any) -> str:
    """As Python, so that it can be pasted into a cell."""
    value = value.tolist() if isinstance(value, np.ndarray) else value
    if isinstance(value, bool | np.bool_):
        return str(value)
    return written(value, 8).replace("−", "-")
