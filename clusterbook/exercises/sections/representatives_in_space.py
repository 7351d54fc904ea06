"""Sections 2.2 and 2.3: representatives in the plane and in space."""

from collections import Counter
from typing import Any

import numpy as np

import clusterbook as cb

from ...numerics import point
from .. import Wrong, add_check, judge_function, read_numbers, trials
from ..answers import in_order
from ..judges import NumberCheck, judge_cost, judge_representative

ABC = cb.book.example("2.22").data
BUILT = cb.fermat_construction(ABC)
MIDPOINTS = (ABC.sum(axis=0) - ABC) / 2  # of the side opposite each vertex


check = NumberCheck("2.22a", BUILT.apexes, any_order=True)
check.hint = "From the middle of a side, go √3/2 of its length straight outwards."
check.slip(2 * MIDPOINTS - BUILT.apexes, "those triangles point inwards; build them outwards.")
check.praise = "Each tip is as far from the ends of its side as they are from each other."


check = NumberCheck("2.22", BUILT.point, "Two of the lines are enough to find it.")
check.slip(cb.representative(ABC), "that is the centroid: aim at the tips, not at the midpoints.")
check.slip(cb.representative(ABC, "l1"), "that is the median, which is best for ℓ₁.")
check.praise = "The third line passes through the same point."


check = NumberCheck("2.23a", BUILT.circle_centers, any_order=True)
check.hint = "The centre of an equilateral triangle is the mean of its corners."
check.slip(MIDPOINTS, "those are the midpoints of the sides; the centres lie outside.")
check.praise = "These three centres form an equilateral triangle too: Napoleon's theorem."


check = NumberCheck("2.23b", BUILT.radii, any_order=True)
check.hint = "Measure from a circle's centre to one of its three corners."
check.slip(BUILT.radii / 2, "those are the radii of the inscribed circles.")
check.slip(BUILT.radii * 2, "those are the diameters.")
check.slip(BUILT.radii * np.sqrt(3), "those are the lengths of the sides.")
check.praise = "Each radius is its side divided by √3."


check = NumberCheck("2.23", BUILT.point, "Two circles meet twice: take the inner point.")
for name, vertex in zip("ABC", ABC, strict=True):
    check.slip(vertex, f"two of the circles do meet at {name}, but the third misses it.")
check.praise = "Circles and lines find the same point."


triangle = [(0, 0), (10, 0), (3, 1)]
built: Any = cb.fermat_construction(triangle)
total, at_meeting = (cb.objective(triangle, c, "l2") for c in (built.point, built.meeting))
check = NumberCheck("wide-triangle", total, "How wide is the widest angle?")
check.slip(at_meeting, "that is where Simpson's lines meet. Look at the widest angle first.")
check.praise = "With an angle above 120°, the best point is that vertex, and one road has length 0."


FOUR = np.array([(1, 2), (3, 8), (7, 4), (9, 2)])
SIX, TEN, TRIANGLE = (cb.book.example(number).data for number in ("2.26", "2.31", "2.28"))
IN_SPACE, WEIGHTS = np.array([(1, 0, 4), (3, 6, 2), (5, 2, 8), (9, 4, 0)]), [1, 2, 1, 4]
FRIENDS = [(1, 7), (2, 1), (4, 9), (6, 2), (7, 4), (22, 4)]
SHAPES = ("a single point", "a segment", "a rectangle")


praise = "Each coordinate is a mean of its own."
add_check("centroid-of-four", judge_representative, FOUR, "ls", praise=praise)


together, hint = cb.partition(FOUR, [0] * len(FOUR)), "Add up all eight squared differences."
praise = "No other point has so small a sum of squares."
add_check("centroid-of-four-cost", judge_cost, together, hint=hint, praise=praise)


goal, c = np.array([6, 3]), cb.representative(FOUR)
check = NumberCheck("centroid-fifth-point", 5 * goal - FOUR.sum(axis=0))
check.hint = "Five points with that centroid must add up to five times it."
check.slip(goal, "a point at the goal moves the centroid only a fifth of the way there.")
check.slip(2 * goal - c, "that gives the new point as much weight as the other four together.")
check.praise = "One point, placed far enough away, can take the centroid anywhere."


m, least, shift = 10, 40, np.array([5, 5]) - (2, 1)
check = NumberCheck("centroid-unseen", least + m * shift @ shift, "Use the formula of the bowl.")
check.slip(least + shift @ shift, "each of the ten points pays for the shift, not just one.")
check.slip(least + m * np.hypot(*shift), "square the distance from the centroid.")
check.slip(m * shift @ shift, "that is the excess; add the least value to it.")
check.praise = "The count, the centroid and the least value are all that F knows of the data."


def moved_set(answer: object) -> Any:
    """The six points after a move, which is given as (from, to) or as the whole new set."""
    given = read_numbers(in_order(answer, ["from", "to"]))
    before = Counter(map(tuple, SIX))
    if given.shape == (2, 2):
        if tuple(given[0]) not in before:
            raise Wrong(f"{point(given[0])} is not one of the six. Give the old place first.")
        given = np.where((given[0] == SIX).all(axis=1, keepdims=True), given[1], SIX)
    if given.shape != SIX.shape:
        raise Wrong("give the point that moves and its new place: [(x, y), (x, y)].")
    if (moves := (before - Counter(map(tuple, given))).total()) != 1:
        raise Wrong(f"exactly one point is to move, and here {moves} do.")
    return given


def judge_shape(answer: object, sides: int) -> str:
    """Returns the median set in words, if it has so many sides of positive length."""
    low, high = cb.median_set(moved_set(answer))
    found = int(np.count_nonzero(high > low))
    where = f"from {point(low)} to {point(high)}" if found else point(low)
    if found != sides:
        hint = "A side shrinks to nothing when the third and fourth values in order are equal."
        raise Wrong(f"the median set is then {SHAPES[found]}, {where}. {hint}")
    if np.array_equal((low, high), cb.median_set(SIX)):
        raise Wrong("that leaves the square as it was. Change a third or fourth value in order.")
    return f"The median set is then {SHAPES[found]}, {where}."


add_check("2.27", judge_shape, 0)


add_check("2.27a", judge_shape, 1)


add_check("2.27b", judge_shape, 2)


def judge_median(answer: object, data: Any, weights: Any = None) -> str:
    judge_representative(answer, data, "l1", weights)
    low, high = cb.median_set(data, weights=weights)
    return f"Every point of the box from {point(low)} to {point(high)} is equally good."


add_check("street-corner", judge_median, FRIENDS)


hint = "Add up the blocks across, then the blocks up and down."
praise = "In each coordinate it is the sum of the three largest less that of the three smallest."
together = cb.partition(FRIENDS, [0] * len(FRIENDS), "l1")
add_check("street-corner-walk", judge_cost, together, hint=hint, praise=praise)


praise = "The centroid is a good start for Weiszfeld's iteration."
add_check("2.31a", judge_representative, TEN, "ls", praise=praise)


add_check("2.31b", judge_median, TEN)


praise = "It is one of the data, where Weiszfeld's formula divides by zero."
add_check("2.31", judge_representative, TEN, "l2", praise=praise)


best = cb.representative(TEN, "l2")
check = NumberCheck("2.31c", cb.pull_at(TEN, best).length)
check.hint = "Add the nine unit vectors first, and take the length of the sum."
check.slip(np.hypot(*(TEN - best).sum(axis=0)), "make each vector a unit long before you add.")
check.praise = "That is below the point's own weight of 1, which proves that it is optimal."


check = NumberCheck("heavy-village", cb.pull_at(TRIANGLE, TRIANGLE[0]).length)
check.hint = "Add the unit vectors from (0, 0) towards the other two."
check.slip(2, "that is surely enough, but the two do not pull the same way: less will do.")
check.praise = "A point can hold the median with less than half of the total weight."


def weiszfeld_step(data: Any, c: Any) -> Any:
    return c if (data == c).all(axis=1).any() else cb.weiszfeld_steps(data, c, steps=1)[-1]


guesses: list[tuple] = [
    ([[1, 2]], [4, 6]),
    ([[0, 0], [4, 0]], [1, 0]),
    ([[0, 0], [4, 0]], [0, 3]),  # one coordinate in common is no meeting
    ([[0, 0], [4, 0]], [0, 0.001]),  # nor is being near
    ([[0, 0], [0, 0], [-3, 4]], [3, 4]),
    (TRIANGLE.tolist(), [6.0, 0.0]),
    (TEN.tolist(), [5.5, 5.1]),
]
add_check("weiszfeld_step", judge_function, weiszfeld_step, "data, c", guesses)


c, shift = cb.representative(IN_SPACE, weights=WEIGHTS), np.array([1, 2, 2])
F = [cb.objective(IN_SPACE, x, weights=WEIGHTS) for x in (c, c + shift)]
check = NumberCheck("2.32", F[1] - F[0], "The rise does not depend on where the data are.")
check.slip(4 * shift @ shift, "multiply by the total weight, not by the number of points.")
check.slip(shift @ shift, "that is the squared length of the move; each unit of weight pays it.")
check.slip(sum(WEIGHTS) * cb.distance([0, 0, 0], shift, "l2"), "square the length of the move.")
check.slip(F[1], "that is the new value of F; by how much has it risen?")
check.praise = "The rise is W‖c − c*‖². Only this case was checked, not your proof."


praise = "It is the ordinary centroid of eight points, with each datum repeated by its weight."
add_check("2.32a", judge_representative, IN_SPACE, "ls", WEIGHTS, praise=praise)


add_check("median-in-space", judge_median, IN_SPACE, WEIGHTS)


def centroid(data: Any, weights: Any) -> Any:
    return cb.representative(data, weights=weights)


# The third is square, so that a wrong axis raises nothing.
small = [([[3, 5]], [2]), ([[0], [4]], [1, 3]), ([[0, 8], [4, 0]], [1, 3]), ([[1], [9]], [0.5, 0])]
weighted = [*small, *trials("data, weights")]
add_check("weighted_centroid", judge_function, centroid, "data, weights", weighted)
