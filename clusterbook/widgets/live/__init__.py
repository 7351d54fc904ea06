"""The machinery under every explorer: state, controls, painting and the canvas in the browser."""

from .controls import LS_L1_OR_L2, LS_OR_L1, Button, Choice, Derived, Slider, Toggle
from .explorer import Click, Explorer
from .handles import Angles, Heights, Marks, Points
from .painter import Caption

__all__ = [
    "LS_L1_OR_L2",
    "LS_OR_L1",
    "Angles",
    "Button",
    "Caption",
    "Choice",
    "Click",
    "Derived",
    "Explorer",
    "Heights",
    "Marks",
    "Points",
    "Slider",
    "Toggle",
]
