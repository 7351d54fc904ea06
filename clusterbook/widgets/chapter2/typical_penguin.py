"""Three representatives of the penguins in four dimensions, under any weights and units."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panels, marks, stages, style

from ..live import Caption, Choice, Explorer, Slider
from ..shared import centers

COLUMNS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
FEATURES = ["bill length, mm", "bill depth, mm", "flipper, mm", "mass, g"]
PANELS = ([0, 1], [2, 3])
OTHERS: style.Look = {"color": style.GREY, "marker": "o", "alpha": 0.45}
GENTOO: style.Look = {"color": style.PINK, "marker": "^", "alpha": 0.7}
PENGUINS = cb.data.columns("penguins")
BIRDS, IS_GENTOO = np.column_stack([PENGUINS[c] for c in COLUMNS]), PENGUINS["species"] == "Gentoo"
SCALES: dict = {"grams": 1, "kilograms": (1, 1, 1, 1000), "rescaled": np.ptp(BIRDS, axis=0)}


def typical_penguin(gentoo_weight: float = 1, units: str = "grams") -> Explorer:
    """Weigh the Gentoos, and compute with masses in "grams" or "kilograms", or "rescaled"."""
    return Explorer(
        typical_penguin,
        alt="The penguins' four measurements in two panels, with their three representatives",
        size=(860, 330),
        gentoo_weight=Slider(gentoo_weight, "Weight of a Gentoo", 0, 6, 0.1),
        units=Choice(units, "Compute in", list(SCALES)),
    )


def stage(figure: Figure) -> Axes:
    stages.legend(figure, {"Gentoo": GENTOO, "others": OTHERS, **centers.LEGEND})
    for ax, pair in zip(figure.subplots(1, 2), PANELS, strict=True):
        stages.graph(ax, stages.box_around(BIRDS[:, pair], 0.05), *(FEATURES[j] for j in pair))
        marks.dots(ax, BIRDS[IS_GENTOO][:, pair], **GENTOO, markersize=7)
        marks.dots(ax, BIRDS[~IS_GENTOO][:, pair], **OTHERS, markersize=5.5)
    return figure.axes


def draw(axes: Panels, gentoo_weight: float, units: str) -> Caption:
    weights, scale = np.where(IS_GENTOO, gentoo_weight, 1), SCALES[units]
    # Found in the chosen units, and shown in the original ones. A shift would change nothing.
    best = {d: c * scale for d, c in centers.all_three(BIRDS / scale, weights).items()}
    for ax, pair in zip(axes, PANELS, strict=True):
        centers.mark(ax, {d: c[pair] for d, c in best.items()})
    rows = [[style.REPRESENTATIVES[d][0], *c[:3], round(c[3])] for d, c in best.items()]
    heading = f"The Gentoos hold {np.average(IS_GENTOO, weights=weights):.0%} of the weight."
    return Caption(heading, "", cb.Table(["", *FEATURES], rows, places=1))
