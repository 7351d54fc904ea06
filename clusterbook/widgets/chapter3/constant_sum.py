"""Two functions with a constant sum (Example 3.20)."""

import numpy as np

from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import as_number, number

from ..live import Caption, Choice, Explorer, Numbers

KAPPA = 2
PSI: style.Look = {"color": style.BETWEEN, "linestyle": "--"}
SUM: style.Look = {"color": style.GREY, "linestyle": ":"}
PHI = {
    "x² − 1": lambda x: x**2 - 1,
    "two dips": lambda x: (x**2 - 2) ** 2 / 2 + x / 2,
    "a corner": lambda x: 1.5 * np.abs(x - 0.5) - 1,
}


def constant_sum(phi: str = "x² − 1", x: float = 1.0) -> Explorer:
    """Drag x along the graphs of φ and ψ = 2 − φ."""
    return Explorer(
        constant_sum,
        alt="The graphs of two functions, each the mirror image of the other",
        size=(860, 320),
        phi=Choice(phi, "φ", list(PHI)),
        x=Numbers(as_number(x, "x"), "x", at=KAPPA / 2, snap=0.05, limits=(-2, 2)),
    )


def stage(figure: Figure, phi: str) -> Axes:
    ax = stages.graph(figure.subplots(), (-2.1, -1.6, 2.1, 3.6), "x")
    x = np.linspace(-2.1, 2.1, 421)
    marks.line(ax, x, PHI[phi](x), style.WITHIN)
    marks.line(ax, x, KAPPA - PHI[phi](x), **PSI)
    ax.axhline(KAPPA, **SUM)
    stages.legend(figure, {"φ": {"color": style.WITHIN}, "ψ": PSI, "φ + ψ": SUM})
    return ax


def draw(ax: Panel, phi: str, x: float) -> Caption:
    y = PHI[phi](x)
    marks.segments(ax, (x, y), (x, KAPPA - y), style.INK, linewidth=1.2)
    marks.dots(ax, [(x, KAPPA / 2)], **style.TRIAL)
    marks.dots(ax, [(x, y)], style.WITHIN)
    marks.dots(ax, [(x, KAPPA - y)], style.BETWEEN, "D")
    heading = f"At x = {number(x)}, φ = {number(y)} and ψ = {number(KAPPA - y)}."
    return Caption(heading, f"Their sum is {KAPPA} everywhere.")
