"""Exercises that answer back. The checks are in `sections/`, a file to a topic."""

from .checking import Verdict, check

__all__ = ["Verdict", "check"]
