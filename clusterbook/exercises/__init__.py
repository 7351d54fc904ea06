"""Exercises that answer back. The checks are in `sections/`, a file to a notebook."""

from .checking import Verdict, check

__all__ = ["Verdict", "check"]
