"""Section 2.1.4."""

from typing import Any

from ...representatives import distance, representative
from ..checking import exercise
from ..judges import judge_numbers

NAMES = {"ls": "arithmetic", "kl": "geometric", "itakura-saito": "harmonic"}


def judge_mean(answer: Any, data: list[float], right: str, hint: str) -> None:
    slips = {
        f"that is the {name} mean. {hint}": representative(data, other)
        for other, name in NAMES.items()
        if other != right
    }
    judge_numbers(answer, representative(data, right), 2, slips, hint)


@exercise("2.18")
def square_generates_ls(answer: Any) -> str:
    x, y = 5, 2
    slips = {"that is φ(x) − φ(y); the tangent's rise must come off too.": [y**2, x**2 - y**2]}
    judge_numbers(answer, [x**2 - distance(x, y), distance(x, y)], 2, slips, "The slope is φ′(2).")
    return "The gap is (5 − 2)², the LS distance."


@exercise("growth-factor")
def growth_factor(answer: Any) -> str:
    judge_mean(answer, [2, 0.5, 8], "kl", "Three equal years must give the same product.")
    return "Factors multiply, so the geometric mean is their fair representative."


@exercise("average-speed")
def average_speed(answer: Any) -> str:
    judge_mean(answer, [10, 30], "itakura-saito", "Divide the whole distance by the whole time.")
    return "Over equal distances the times add up, so speeds call for the harmonic mean."
