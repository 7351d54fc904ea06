"""An explorer's state, and the rule that a function is given the values that it names."""

import copy
import inspect
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

Function = Callable[..., Any]


class State:
    """Named values, and others derived from them that are recomputed only when they must be."""

    def __init__(self, values: dict[str, Any], rules: dict[str, Function]) -> None:
        self.values, self.rules = values, rules
        self.remembered: dict[str, tuple[list[Any], Any]] = {}
        self.wished_step = 0  # −1 for the last; a run may be too short for the wish, for a while

    def __getitem__(self, name: str) -> Any:
        if name not in self.rules:
            return self.values[name]
        inputs = self.inputs(self.rules[name])
        if name not in self.remembered or not same(self.remembered[name][0], inputs):
            self.remembered[name] = inputs, self.rules[name](*inputs)
        return self.remembered[name][1]

    def copy(self) -> State:
        """A state that can be changed on trial. What has been derived is shared."""
        other = copy.copy(self)
        other.values = dict(self.values)
        return other

    def inputs(self, function: Function, skip: int = 0) -> list[Any]:
        """The values that a function names as parameters, after its first `skip`."""
        return [self[name] for name in parameters(function)[skip:]]

    def call(self, function: Function, *first: Any) -> Any:
        """Call a function with `first`, then the values that it names."""
        return function(*first, *self.inputs(function, len(first)))


@lru_cache(maxsize=256)
def parameters(function: Function) -> tuple[str, ...]:
    """The names of a function's parameters."""
    return tuple(inspect.signature(function).parameters)


def same(a: Any, b: Any) -> bool:
    """Whether two values are surely equal; other objects than plain data only to themselves."""
    if a is b:
        return True
    if isinstance(a, np.ndarray) and isinstance(b, np.ndarray):
        return np.array_equal(a, b)
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(map(same, a, b, strict=True))
    return np.isscalar(a) and np.isscalar(b) and bool(a == b)
