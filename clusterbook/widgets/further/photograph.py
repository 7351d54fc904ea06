"""A photograph in k colours."""

from functools import cache

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages

from ..live import Caption, Explorer, Slider

PHOTO = cb.data.coffee()
BOX = (0, 0, PHOTO.shape[1], PHOTO.shape[0])


def photograph(k: int = 4) -> Explorer:
    """Cluster the colours of `cb.data.coffee()`, and paint each pixel like its centre."""
    alt = "A cup of coffee on a table, beside the same photograph in a few colours"
    return Explorer(photograph, alt=alt, size=(860, 320), k=Slider(k, "k", 1, 16))


@cache
def palette(k: int) -> tuple[np.ndarray, np.ndarray]:
    """The colours, found from every eleventh pixel, and the label of each pixel."""
    found = cb.kmeans(PHOTO.reshape(-1, 3)[::11], k)
    return found.centers, np.array([found.predict(row) for row in PHOTO])


def stage(figure: Figure) -> Axes:
    left, right = figure.subplots(1, 2)
    for ax in (left, right):
        stages.plane(ax, (0, -16, *BOX[2:])).set_axis_off()
        # On the right it is painted over, and keeps white seams from showing between the colours.
        ax.imshow(PHOTO, extent=(*BOX[::2], *BOX[1::2]))
    return right


def draw(ax: Panel, k: int) -> Caption:
    centers, labels = palette(k)
    colors = ["#" + bytes(center.round().astype(np.uint8)).hex() for center in centers]
    marks.regions(ax, labels[::-1], BOX, colors)
    marks.regions(ax, np.argsort(centers.sum(axis=1))[None], (0, -16, BOX[2], -4), colors)
    error = np.sqrt(np.mean((centers[labels] - PHOTO) ** 2))
    words = f"Red, green and blue are typically wrong by {error:.0f}, on a scale from 0 to 255."
    return Caption(f"k = {k}. Bits for a pixel: {(k - 1).bit_length()} in place of 24.", words)
