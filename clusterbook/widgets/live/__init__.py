"""The machinery under every explorer: state, controls, painting and the canvas in the browser."""

from .controls import Button, Choice, Derived, Slider, Toggle, distance_names
from .explorer import Click, Explorer
from .handles import Angles, Heights, Marks, Points
from .painter import Caption

__all__ = [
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
    "distance_names",
]
