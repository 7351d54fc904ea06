"""Voronoi diagrams in the plane (Section 3.1.1): their regions, corners and borders."""

from itertools import pairwise

import numpy as np

from ..distances import Distance
from ..numerics import EPS, Array, Data
from ..numerics.inputs import MAX_CLUSTERS, as_count, as_numbers, check_scale
from ..partitions import closest


def voronoi_cells(centers: Data, box: Data) -> list[Array]:
    """The Euclidean Voronoi region of each centre, cut off at a box.

    Parameters
    ----------
    centers : shape (k, 2)
    box : (xmin, ymin, xmax, ymax)

    Returns
    -------
    For each centre the vertices of its region, anticlockwise, shape (v, 2). It has none if the
    region misses the box, or if an earlier centre is at the same place and so wins every tie.

    Examples
    --------
    >>> voronoi_cells([[0, 0], [2, 0]], (-1, -1, 3, 1))[0].tolist()
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
    """
    c, edges = np.atleast_2d(as_numbers(centers, "centers")), as_numbers(box, "box")
    if c.ndim != 2 or c.shape[1] != 2:
        raise ValueError(f"centers must be points in the plane, of shape (k, 2), not {c.shape}")
    if edges.shape != (4,) or (edges[:2] >= edges[2:]).any():
        raise ValueError("box must be (xmin, ymin, xmax, ymax), with xmin < xmax and ymin < ymax")
    as_count(len(c), "the number of centers", 1, MAX_CLUSTERS)
    check_scale(np.append(c, edges), "centers and box")
    corners = edges[[[0, 1], [2, 1], [2, 3], [0, 3]]]
    return [_cell(c, j, corners - c[j]) + c[j] for j in range(len(c))]


def _cell(centers: Array, j: int, polygon: Array) -> Array:
    """The part of a polygon that is nearest to centre j, measured from that centre."""
    others = centers - centers[j]
    lengths = np.hypot(*others.T)
    grain = 2 * EPS * np.abs(centers[j]).max()  # what rounding can do to a coordinate
    if (lengths[:j] <= grain).any():
        return polygon[:0]
    # The bisector with a rival is the line normal · x = offset.
    rivals = lengths > grain
    normals, offsets = others[rivals] / lengths[rivals, None], lengths[rivals] / 2
    while len(offsets) and len(polygon) > 2:
        sides = polygon @ normals.T - offsets
        # A vertex that only rounding keeps off a bisector is on it, or it would be doubled.
        sides[np.abs(sides) <= grain + 32 * EPS * np.hypot(*polygon.T)[:, None]] = 0
        depths = sides.max(axis=0)
        # Make the deepest cut. A bisector that misses the polygon now will miss it ever after.
        deepest, cutting = depths.argmax(), depths > 0
        polygon, cutting[deepest] = _clip(polygon, sides[:, deepest]), False
        normals, offsets = normals.compress(cutting, axis=0), offsets[cutting]
    return polygon if len(polygon) > 2 else polygon[:0]


def _clip(polygon: Array, side: Array) -> Array:
    """The part of a convex polygon where `side`, linear and given at the vertices, is ≤ 0."""
    kept, vertices = [], list(zip(polygon.tolist(), side.tolist(), strict=True))
    for ((x, y), s), ((x1, y1), s1) in pairwise(vertices + vertices[:1]):
        if s <= 0:
            kept.append((x, y))
        if s < 0 < s1 or s1 < 0 < s:
            t = s / (s - s1)
            kept.append((x + t * (x1 - x), y + t * (y1 - y)))
    return np.array(kept).reshape(-1, 2)


def circumcenter(triangle: Array) -> Array | None:
    """The point equally far from three others, shape (3, 2); None if they are on one line."""
    sides = triangle[1:] - triangle[0]
    if np.linalg.matrix_rank(sides, tol=1e-9 * np.abs(sides).max()) < 2:
        return None
    # Measured from the first vertex, the bisector of a side s is the line s · x = |s|² / 2.
    return triangle[0] + np.linalg.solve(sides, (sides**2).sum(axis=1) / 2)


def tiles(width: int, height: int) -> Array:
    """Triangles that cover [0, width] × [0, height]: half-unit squares, cut along both diagonals.

    Under ℓ1 and ℓ∞, the borders between centres with whole coordinates run along their edges.
    So a diagram made of these triangles is exact, not an approximation on a grid.

    Returns
    -------
    Shape (2 · height, 2 · width, 4, 3, 2): by row, column, side (bottom, right, top, left) and
    vertex. The first two vertices are that side of the square; the third is the square's middle.
    """
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    square = np.stack([corners, np.roll(corners, -1, axis=0), np.full((4, 2), 0.5)], axis=1)
    origins = np.stack(np.meshgrid(np.arange(2 * width), np.arange(2 * height)), axis=-1)
    return (origins[:, :, None, None] + square) / 2


def owners(triangles: Array, centers: Array, distance: Distance) -> np.ndarray:
    """For each tile, its nearest centres as the bits of a number: 0b101 is a tie of c₁ and c₃."""
    nearest = closest(distance, centers, triangles.mean(axis=-2).reshape(-1, 2))
    return (2 ** np.arange(len(centers)) @ nearest).reshape(triangles.shape[:-2])


def borders(triangles: Array, owner: np.ndarray) -> Array:
    """The edges between tiles of different owners, shape (edges, 2, 2)."""
    diagonal = triangles[owner != np.roll(owner, -1, axis=2)][:, 1:]
    upright = triangles[:, :-1, 1][owner[:, :-1, 1] != owner[:, 1:, 3]][:, :2]
    level = triangles[:-1, :, 2][owner[:-1, :, 2] != owner[1:, :, 0]][:, :2]
    return np.concatenate([diagonal, upright, level])
