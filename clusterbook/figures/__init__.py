"""Drawing: `stages` stand still, and `marks` move. Only `painting` loads matplotlib."""

# ruff: noqa: F401
from .panels import Panel, Panels
from .stages import Axes, Box, Figure
from .views import View
