"""What the explorers of Sections 3.2 to 3.4 share: their input, colours and names."""

from numpy.typing import ArrayLike

from ..arrays import Array
from ..figures.style import INDIGO, WINE
from ..inputs import as_problem
from .live import distance_names

DISTANCES = distance_names("ls", "l1")
WITHIN, BETWEEN = WINE, INDIGO  # the colours of ℱ and 𝒢
SHAPES = {1: "numbers", 2: "points (x, y)"}


def small_set(data: ArrayLike, most: int, *features: int) -> Array:
    """Numbers, shape (m,), or points, shape (m, 2), few enough for a figure."""
    points = as_problem(data, "ls", None).points
    m, n = points.shape
    if n not in features:
        allowed = " or ".join(SHAPES[n] for n in features)
        raise ValueError(f"this figure takes {allowed} as data, not a table of shape {(m, n)}")
    if not 2 <= m <= most:
        raise ValueError(f"this figure takes from 2 to {most:,} data, not {m:,}")
    return points[:, 0] if n == 1 else points
