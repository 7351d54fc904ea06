"""Predict, then see: which points will change cluster, or where the centres will go."""

from typing import Any, NamedTuple

import numpy as np

from clusterbook.figures import Panel, marks, style
from clusterbook.numerics import indexed, number

QUESTIONS = {
    "A": "Quiz: click the points that will change cluster, if any, then press Next.",
    "B": "Quiz: click where you expect each centre to go, then press Next.",
}


class Round(NamedTuple):
    """The quiz since the step at which it `began`, with what is marked for step number `step`."""

    began: int
    step: int = -1
    marked: tuple[Any, ...] = ()  # drawn points for Step A, or places for Step B


class Quiz(NamedTuple):
    """A round as it stands at one step of a run."""

    round: Round
    steps: list[Any]
    step: int

    def asked(self, step: int) -> str:
        """The kind of that step, if it can be predicted; the first assignment cannot."""
        kind = self.steps[step].kind if 0 < step < len(self.steps) else ""
        return kind if kind in QUESTIONS and (step, kind) != (1, "A") else ""

    def marked(self, step: int) -> tuple[Any, ...]:
        return self.round.marked if step == self.round.step else ()

    def after_click(self, row: int | None, at: Any) -> Round:
        """The round after a click at a place, which perhaps hit the point in `row`."""
        kind, marked = self.asked(self.step + 1), self.marked(self.step + 1)
        if kind == "B":
            marked = (*marked, at)[-len(self.steps[1].centers) :]
        elif kind == "A" and row is not None:
            marked = tuple(set(marked) ^ {row})
        return Round(self.round.began, self.step + 1, marked)

    def draw(self, ax: Panel, view: Any, at: Any, height: float) -> None:
        """The reader's marks: around the points drawn `at` these places, or for the centres."""
        if marked := list(self.marked(self.step) or self.marked(self.step + 1)):
            if self.asked(self.round.step) == "A":
                marks.rings(ax, at[marked], style.RED, marker="s", markersize=25)
            else:
                marks.dots(ax, view.project(marked, height), **style.TRIAL, markersize=13, zorder=7)

    def verdict(self) -> str:
        """How the prediction of this step fared, if it was asked for."""
        marked, done = self.marked(self.step), self.steps[self.step]
        if not (self.asked(self.step) and (marked or 0 <= self.round.began < self.step)):
            return ""
        if done.kind == "B":
            return misses(marked, done.centers) if marked else "You marked no place."
        if not marked:
            truth = f"but {done.moved:,}" if done.moved else "and none"
            return f"You marked no point, {truth} moved."
        found = len(np.intersect1d(marked, done.changed))
        if found == len(marked) == len(done.changed):
            return "You predicted it exactly."
        stayed = len(marked) - found
        return f"You found {found} of the {len(done.changed)}, and marked {stayed} that stayed."


def being_played(quiz: bool, guesses: Round, steps: list[Any], step: int) -> Quiz | None:
    return Quiz(guesses, steps, step) if quiz else None


def misses(marked: Any, centers: Any) -> str:
    """Each ✕ counts for the centre that is nearest to it."""
    gaps = np.linalg.norm(marks.xy(centers)[:, None] - marks.xy(marked), axis=2)
    results = []
    for j, row in enumerate(gaps):
        own = row[gaps.argmin(axis=0) == j]
        result = f"is missed by {number(own.min())}" if len(own) else "has no ✕"
        results.append(f"{indexed('c', j)} {result}")
    return "; ".join(results) + "."
