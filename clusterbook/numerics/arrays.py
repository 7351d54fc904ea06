"""Names for the arrays that the package passes around."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Data = ArrayLike  # numbers or points as a reader gives them: lists, arrays, pandas objects
type Weights = Data | None  # None counts every point once
Array = NDArray[np.float64]  # the same once they are checked
Labels = NDArray[np.intp]

EPS = float(np.finfo(float).eps)
# Up to this size of table numpy is about as quick as scipy, which then need not be loaded.
MANY_NUMBERS = 2**17


def frozen[A: np.ndarray](array: A) -> A:
    """The same array, made read-only."""
    array.flags.writeable = False
    return array


def blocks(m: int, width: int) -> Iterator[slice]:
    """Slices of m rows, so short that a rows × `width` table stays in the processor's cache."""
    rows = max(2**16 // width, 256)
    return (slice(start, start + rows) for start in range(0, m, rows))
