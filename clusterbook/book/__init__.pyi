from .examples import example as example
from .iterations import iteration_rows as iteration_rows
