"""The book's inputs, and its tables: computed, set beside the print, and exported.

Numbers refer to the draft of 23 May 2020 of *Cluster Analysis and Applications*.
"""

# ruff: noqa: F401
from ..files.formats import export
from .comparison import compare
from .examples import example
from .iterations import iteration_rows
from .tables import NUMBERS, table
