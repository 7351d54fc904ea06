"""The care behind the helper: input checks, rounding, and quick kernels on plain arrays.

The names here are the words that all other folders use. A kernel is imported from its own file.
"""

# ruff: noqa: F401
from .arrays import EPS, MANY_NUMBERS, Array, Data, Labels, Weights, blocks, frozen
from .frames import Names, check_rows_agree, index_of, names_of
from .inputs import Problem, as_centers, as_count, as_k, as_number, as_numbers, as_weights
from .notation import Table, added, braces, indexed, number, numbered, point, rounded, written
from .progress import advance, long_work
from .rounding import TOLERANCE, below, equal, first_least
