"""What an explorer is made of besides its drawing: sliders, choices, toggles and buttons."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from clusterbook.numerics import as_count, as_number

from .state import Function, same


@dataclass
class Derived:
    """A value computed from others, which `rule` names as its parameters."""

    rule: Function


@dataclass
class Control:
    """A value that the reader can change. `then` returns what must change with it, as a dict."""

    value: Any
    _: KW_ONLY
    then: Function | None = None

    def checked(self, value: Any, name: str) -> Any:
        """The value as the explorer keeps it, or an error that says what is allowed."""
        return value


@dataclass
class Slider(Control):
    """A number from `low` to `high`; whole if `low` and `step` are ints, by factors if `log`."""

    label: str
    low: float
    high: float
    step: float = 1
    log: bool = False  # then `step` is in powers of ten

    @property
    def whole(self) -> bool:
        return isinstance(self.low, int) and isinstance(self.step, int) and not self.log

    def checked(self, value: Any, name: str) -> Any:
        if self.whole:
            return as_count(value, name, int(self.low), int(self.high))
        x = float(f"{as_number(value, name):.12g}")  # steps of 0.1 arrive as 0.30000000000000004
        if not self.low <= x <= self.high:
            raise ValueError(f"{name} must be from {self.low:g} to {self.high:g}, not {x:g}")
        return x

    @property
    def readout(self) -> str:
        """The format in which the value is shown."""
        places = max(0, -int(np.floor(np.log10(self.step))))
        return ".2g" if self.log else f".{places + (round(self.step, places) != self.step)}f"


@dataclass
class Choice(Control):
    """One of several values; a mapping gives each the words that the reader sees."""

    label: str
    options: Mapping[str, Any] | Iterable[Any]

    def __post_init__(self) -> None:
        given = self.options
        self.named = dict(given) if isinstance(given, Mapping) else {str(x): x for x in given}

    def checked(self, value: Any, name: str) -> Any:
        if not any(same(value, option) for option in self.named.values()):
            allowed = ", ".join(map(repr, self.named.values()))
            raise ValueError(f"{name} must be one of {allowed}, not {value!r}")
        return value

    @property
    def fits_in_a_row(self) -> bool:
        """Whether the options are shown side by side, and not in a list that drops down."""
        return sum(len(words) + 3 for words in self.named) <= 42


LS_OR_L1 = {"LS": "ls", "ℓ₁": "l1"}  # the options of a choice of distance
LS_L1_OR_L2 = LS_OR_L1 | {"ℓ₂": "l2"}


@dataclass
class Toggle(Control):
    """On or off."""

    label: str

    def checked(self, value: Any, name: str) -> Any:
        return bool(value)


@dataclass
class Button:
    """`action` returns the values to change, as a dict."""

    label: str
    action: Function
