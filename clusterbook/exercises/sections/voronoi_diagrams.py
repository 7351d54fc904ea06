"""Section 3.1.1."""

from itertools import combinations
from typing import Any

import numpy as np

import clusterbook as cb

from ...numerics import below, equal, number
from ...topics.voronoi import circumcenter
from .. import Wrong, add_check, exercise, judge_function, read_numbers, trials
from ..guard import run_briefly
from ..judges import NumberCheck, judge_choice
from ..programs import is_a_median, median
from ..verdicts import Blank, prefixed

FOUR = np.array([(0, 0), (8, 0), (2, 6), (10, 8)], dtype=float)


def judge_tied_area(answer: object, second: tuple[int, int], name: str) -> None:
    """A point that is tied between (0, 0) and `second`, and off their Euclidean bisector."""
    x, centers = read_numbers(answer, (2,)), [(0, 0), second]
    to_first, to_second = cb.distance(x, centers, name)
    if not equal(to_first, to_second):
        raise Wrong(f"it is {number(to_first, 3)} from c₁, but {number(to_second, 3)} from c₂.")
    if equal(*cb.distance(x, centers, "l2")):
        raise Wrong("that is a tie, but under ℓ₂ as well. Find one off the ordinary bisector.")


y = np.array([-3, 1, 5])
x = (6 + abs(y - 2) - abs(y)) / 2  # between the centres, x + |y| = (6 − x) + |y − 2|
check = NumberCheck("3.7", x, "Solve |x| + |y| = |x − 6| + |y − 2| for x.")
check.slip((20 - 2 * y) / 6, "that is the ordinary, ℓ₂, bisector.")
check.praise = "The border is upright, then slants at 45°, then is upright again."


praise = "Two whole quadrants are tied, since the centres lie on a diagonal."
add_check("3.7a", judge_tied_area, (4, 4), "l1", praise=praise)


praise = "Far enough up or down, the difference in y is the larger one for both centres."
add_check("3.7b", judge_tied_area, (4, 0), "linf", praise=praise)


check = NumberCheck("3.8", circumcenter(FOUR[:3]), "Intersect two of the bisectors.")
check.slip(sum(FOUR[:3]) / 3, "that is the centroid, which is not equally far from the three.")
check.praise = "The three borders leave from there, each at right angles to a side."


def is_empty(triangle: Any) -> bool:
    middle: Any = circumcenter(np.array(triangle))
    return not below(cb.distance(middle, FOUR).min(), cb.distance(middle, triangle[0]))


empty = [is_empty(triangle) for triangle in combinations(FOUR, 3)]
check = NumberCheck("3.8a", sum(empty), "Which circles have no centre inside?", places=0)
check.slip(len(empty), "there are that many circles, but some hold the fourth centre.")
check.praise = "So the idea carries over to any k, provided that only empty circles are kept."


others = {"yes": "if 3 < 4, can 3² be more than 4²?"}
praise = "Squaring keeps the order of distances, so the nearest centre stays the nearest."
add_check("squared-diagram", judge_choice, "no", others, praise=praise)


def uphill(center: Any, points: Any) -> Any:
    return np.abs(points - center) @ [1, 3]


@exercise("own_distance")
def own_distance(answer: object) -> str:
    own = run_briefly(answer) if isinstance(answer, type) else answer
    if not isinstance(own, cb.Distance):
        raise Wrong("pass your class, and let it begin `class Uphill(cb.Distance):`.")
    three = [[0.0, 7.0], [1.0, 0.0], [8.0, 2.0]]
    sets = [([[2.0, 1.0]], [1.0]), (three, [1.0, 1.0, 1.0]), (three, [1.0, 1.0, 5.0])]
    sets += [(a, weights) for a, weights in trials("data, weights") if len(a[0]) == 2]
    with prefixed("`between`, "):
        judge_function(own.between, uphill, "center, points", [([1, -0.5], a) for a, _ in sets])
    try:
        with prefixed("`between` is right. But `center`, "):
            judge_function(own.center, median, "points, weights", sets, is_a_median)
    except Blank:
        raise Wrong("`between` is right, and `center` is still to be written.") from None
    return "Both methods work, so your distance can now go wherever 'ls' or 'l1' can."
