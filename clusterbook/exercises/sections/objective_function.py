"""Section 3.4."""

import numpy as np

import clusterbook as cb

from .. import add_check, judge_function, trials
from ..judges import NumberCheck, judge_optimal, judge_sandwich, judge_trap

FOUR, TEN = cb.book.example("3.46").data, cb.book.example("3.47").data
FIVE = [0, 1, 6, 7, 13]


at_x, at_y, at_midpoint = np.log(np.sum(1 / np.array([(1, 3), (3, 1), (2, 2)]), axis=1))
gap = (at_x + at_y) / 2 - at_midpoint
check = NumberCheck("3.41", gap, "The midpoint is (2, 2).", places=3)
check.slip(-gap, "subtract the other way round.")
check.slip(gap / np.log(10), "use the natural logarithm.")
check.praise = "This chord lies above the graph. Only this case was checked, not your proof."


u = -np.log(2)
ratio = 2 * np.cosh(u) / np.exp(abs(u))
check = NumberCheck("3.43", ratio, "2 cosh u is exp(u) + exp(−u).")
check.slip(2 * np.cosh(u) / np.exp(u), "the denominator has |u|, not u.")
check.slip(ratio / 2, "the numerator is twice cosh u.")
check.praise = "It does lie between 1 and 2. Only this case was checked, not your proof."


praise = "Moving the centres gains something; assigning again gains nothing more."
add_check("3.48a", judge_sandwich, FOUR, [3, 7], "l1", praise=praise)


praise = "Under LS the point 11 stays where it is, so k-means stops. But is that the optimum?"
add_check("3.48b", judge_sandwich, TEN, [3, 15], "ls", praise=praise)


praise = "ℱ = {0}, and F at its centres is {0} too: Theorem 3.45."
add_check("3.48", judge_optimal, TEN, 2, praise=praise)


add_check("false-valley", judge_trap, FIVE, praise="{} No small move leads out of this valley.")


runs = [([[3.0]], [[1.0]]), ([[0.0], [1.0]], [[2.0], [40.0], [2.0]]), *trials("data, centers")]
add_check("center_objective", judge_function, cb.objective, "data, centers", runs)


def soft_min(z: np.ndarray, epsilon: float) -> float:
    return -epsilon * np.logaddexp.reduce(-z / epsilon)


rows = [
    ([2.0], 1.0),
    ([3.0, 3.0], 0.5),
    ([4, 1, 2], 2.0),
    ([900.0, 901.0, 950.0], 1.0),  # every exponential is rounded to 0
    ([1.0, 1.0, 1.001], 1e-3),  # the smoothing still shows
    ([9.0, 4.0, 25.0, 16.0], 1e-6),
    ([-900.0, 0.0, 900.0, 5.0], 1.0),  # one is too large to hold
]
add_check("soft_min", judge_function, soft_min, "z, epsilon", rows)
