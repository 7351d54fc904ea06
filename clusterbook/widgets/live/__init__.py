"""The machinery under every explorer: read `scene.py`, then `session.py`."""

# ruff: noqa: F401
from .controls import LS_L1_OR_L2, LS_OR_L1, Button, Choice, Derived, Slider, Toggle
from .explorer import Explorer
from .handles import Angles, Heights, Numbers, Points
from .scene import Caption
from .session import Click
