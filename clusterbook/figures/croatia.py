"""Croatia's towns, which give a map its bearings."""

from typing import Any

from matplotlib.axes import Axes

from .marks import label

# Where each name stands, in points from its town.
NAMED = {
    "Zagreb": (-44, 14),
    "Split": (-24, -14),
    "Rijeka": (-30, 13),
    "Osijek": (16, 16),
    "Dubrovnik": (-46, -4),
}


def town_names(ax: Axes, towns: Any, columns: list[str]) -> None:
    """Name a few of the towns, whose positions are in these two columns."""
    for name, *at in towns[["name", *columns]].to_numpy():
        if name in NAMED:
            label(ax, at, name, offset=NAMED[name], size=12)
