"""The Fermat point of a triangle, by ruler and compass (Section 2.2.1)."""

from dataclasses import dataclass

import numpy as np

from ..numerics import Array, Data, below
from ..numerics.inputs import as_shaped, check_scale


@dataclass(frozen=True)
class Construction:
    """Row i of each array belongs to vertex i, or to the side opposite it.

    Attributes
    ----------
    angles : the triangle's angles in degrees
    apexes : A₁, B₁, C₁, the tips of the equilateral triangles built outwards on the sides
    circle_centers, radii : Torricelli's circles, through the corners of those triangles
    meeting : where Simpson's lines meet; None if the three vertices are on one line
    point : the Fermat point, which is `meeting` unless an angle is 120° or more
    at_vertex : the vertex that is the Fermat point, or None
    """

    angles: Array
    apexes: Array
    circle_centers: Array
    radii: Array
    meeting: Array | None
    point: Array
    at_vertex: int | None


def fermat_construction(triangle: Data) -> Construction:
    """Simpson's lines and Torricelli's circles for three points in the plane.

    Examples
    --------
    >>> fermat_construction([(0, 0), (6, 0), (4, 3)]).point.round(3).tolist()
    [3.833, 1.63]
    >>> fermat_construction([(0, 0), (6, 0), (3, 1)]).point.tolist()
    [3.0, 1.0]
    """
    corners = as_shaped(triangle, "triangle", (3, 2), "three points (x, y)")
    check_scale(corners, "triangle")
    # As complex numbers, a turn is a multiplication. The origin is moved to the first vertex.
    a = (corners - corners[0]) @ [1, 1j]
    b, c = np.roll(a, -1), np.roll(a, -2)
    turns = np.conj(b - a) * (c - a)
    area = turns[0].imag  # twice the area; positive if the vertices run anticlockwise
    apexes = b + (c - b) * np.exp(-1j * np.copysign(np.pi / 3, area))
    angles = np.where(turns == 0, 0, np.abs(np.angle(turns, deg=True)))
    flat = abs(area) <= 1e-14 * np.abs(a).max() ** 2

    def placed(z: np.ndarray) -> Array:
        return np.stack([z.real, z.imag], axis=-1) + corners[0]

    # Simpson's first line runs from the origin to A₁. Go along it until the second, BB₁, is met.
    cross = (np.conj(apexes[1] - b[0]) * np.array([b[0], apexes[0]])).imag
    meeting = None if flat else placed(apexes[0] * cross[0] / cross[1])
    parts = angles, placed(apexes), placed((b + c + apexes) / 3), np.abs(c - b) / np.sqrt(3)
    if meeting is not None and below(angles.max(), 120):
        return Construction(*parts, meeting, meeting, None)
    vertex = int(np.argmin(np.abs(b - a) + np.abs(c - a)))
    return Construction(*parts, meeting, corners[vertex], vertex)
