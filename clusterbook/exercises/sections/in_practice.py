"""Notebook E."""

import numpy as np

import clusterbook as cb

from .. import Wrong, exercise
from ..judges import NumberCheck
from ..programs import result_of
from ..verdicts import prefixed

check = NumberCheck("next-center", np.divide([0, 1, 9, 16], 26))
check.slip(np.divide([0, 1, 3, 4], 8), "those follow the lengths. Square them first.")
check.praise = "The far points share 96% of the chance."

FOUR = cb.partition([0, 2, 6, 10], [0, 0, 1, 1])
check = NumberCheck("calinski-harabasz", FOUR.calinski_harabasz)
check.slip(FOUR.dual / FOUR.objective, "divide 𝒢 by k − 1 and ℱ by m − k first.")
check.praise = "It means something only beside the index for another k."

check = NumberCheck("silhouette", FOUR.silhouettes[2])
check.slip((26 - 16) / 26, "silhouettes use lengths, not their squares.")
check.praise = "The point is only a little nearer to its own cluster than to the other."

POINTS = [[0, 0], [2, 0], [4, 0], [0, 2]]
RUNS = 2000


@exercise("k-means++")
def plus_plus(function: object) -> str:
    """A random program is judged by how often each point follows the centres before it."""
    if not callable(function):
        raise Wrong("pass the function itself, by its name and without brackets.")
    rng = np.random.default_rng(0)
    runs = [rows_drawn(function, k, rng) for k in [1, 2, 4] + [3] * RUNS]
    for before in sorted({run[:j] for run in runs for j in range(len(run))}, key=len):
        j = len(before)
        counts = np.bincount([r[j] for r in runs if len(r) > j and r[:j] == before], minlength=4)
        costs = np.min([cb.distance(POINTS[i], POINTS) for i in before] or [[1] * 4], axis=0)
        chances, total = costs / costs.sum(), counts.sum()
        # Five standard deviations and three draws: bad luck all but never fails a right program.
        luck = np.where(chances > 0, 5 * np.sqrt(total * chances * (1 - chances)) + 3, 0)
        for i in np.flatnonzero(np.abs(counts - total * chances) > luck):
            when = f"next after {[POINTS[row] for row in before]}" if before else "first"
            found = f"{counts[i]} of {total} times, but its chance is {chances[i]:.0%}"
            raise Wrong(f"on data = {POINTS}\nthe point {POINTS[i]} came {when} {found}.")
    return f"In {RUNS:,} runs, your function drew each point about as often as k-means++ does."


def rows_drawn(function: object, k: int, rng: np.random.Generator) -> tuple[int, ...]:
    with prefixed(f"on data = {POINTS}, k = {k}\n"):
        got = np.asarray(result_of(function, np.array(POINTS, float), k, rng), dtype=object)
        if got.shape != (k, 2) or not all(center in POINTS for center in got.tolist()):
            raise Wrong(f"it must return an array of {k} of these rows.")
    return tuple(map(POINTS.index, got.tolist()))
