"""Endless practice: problems made from a seed, small enough to do by hand."""

import random
from collections.abc import Callable
from dataclasses import replace

from ...numerics import as_count
from ..dice import Dice
from ..verdicts import as_key, register
from . import centers, clusters, counts
from .parts import Practice

Maker = Callable[[Dice], Practice | None]
TRIES = 10_000
KINDS: dict[str, Maker] = {
    "weighted-median": centers.weighted_median,
    "representatives": centers.representatives,
    "circular-median": centers.circular_median,
    "counting": counts.counting,
    "kmeans": clusters.kmeans,
    "optimal-partition": clusters.optimal_partition,
    "dual": clusters.dual,
    "voronoi": clusters.voronoi,
    "weiszfeld": centers.weiszfeld,
    "bregman": centers.bregman,
    "two-objectives": clusters.two_objectives,
}


def practice_kind(name: str) -> Callable[[Maker], Maker]:
    """Register a kind of your own, for `cb.practice` and `cb.practice_sheets`.

    The function is given `Dice`, and returns a `Practice`; or None, to roll again.
    """
    return lambda maker: register(KINDS, name, maker)


def practice(kind: str, seed: int | None = None) -> Practice:
    """A fresh problem, with `.check(answer)`, a `.hint` and a worked `.solution`.

    Parameters
    ----------
    kind : "weighted-median", "representatives", "circular-median", "counting", "kmeans",
        "optimal-partition", "dual", "voronoi", "weiszfeld", "bregman" or "two-objectives"
    seed : a whole number, which gives the same problem on every machine. Without it one is
        drawn, and the problem says which.

    Examples
    --------
    >>> problem = practice("weighted-median", seed=1)
    >>> problem
    Practice: weighted-median, seed 1
    Find a weighted median of these data: an x at which F(x) = Σ w·|x − a| is least.
    datum a   26  11  8  15  13  21
    weight w  3   1   4  7   9   9
    Answer with one number.
    >>> problem.check(15)
    ✓ Right. The median set is {15}, where F = 137.
    """
    if (kind := as_key(kind)) not in KINDS:
        raise ValueError(f"unknown kind {kind!r}: the kinds are {', '.join(map(repr, KINDS))}")
    seed = random.SystemRandom().randrange(10**6) if seed is None else as_count(seed, "seed", 0)
    dice = Dice(f"{kind} {seed}")
    for _ in range(TRIES):
        if problem := KINDS[kind](dice):
            return replace(problem, kind=kind, seed=seed)
    raise ValueError(f"the kind {kind!r} made no problem in {TRIES:,} tries: is a return missing?")
