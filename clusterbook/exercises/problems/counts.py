"""Practice with counting (the opening of chapter 3, and Proposition 3.16)."""

from math import comb, factorial

import clusterbook as cb

from ..dice import Dice
from ..judges import judge_numbers
from .parts import Practice, each_part

PARTS = ["(a)", "(b)", "(c)"]


def counting(dice: Dice) -> Practice:
    k = dice.roll(2, 4)
    m = dice.roll(5, {2: 12, 3: 8, 4: 6}[k])
    length, pieces = dice.roll(8, 25), dice.roll(3, 5)
    # The eight regions of a Venn diagram: the bits of r say which sets hold region r.
    regions = dice.rolls(8, 1, 9)
    sizes = [sum(n for r, n in enumerate(regions) if r & sets == sets) for sets in range(8)]
    size, a, b, ab, c, ac, bc, abc = sizes
    answer = [cb.stirling(m, k), cb.count_consecutive(length, pieces), regions[0]]
    numbered, divided, chosen = answer[0] * factorial(k), k**m / factorial(k), comb(length, pieces)
    slips = [
        {
            "that counts numbered clusters, but their order does not matter.": numbered,
            "that counts all labellings, even those that leave a cluster empty.": k**m,
            "take away the labellings that leave a cluster empty, then divide.": divided,
        },
        {
            "a cut goes between two numbers. How many gaps, and how many cuts?": chosen,
            "there is one gap fewer than there are numbers.": comb(length, pieces - 1),
            "there is one cut fewer than there are clusters.": comb(length - 1, pieces),
        },
        {
            "that is how many lie in at least one subset.": size - regions[0],
            "the elements of X∩Y∩Z are still counted. Take them away.": regions[0] + abc,
            "check the sign of the last term, for X∩Y∩Z.": regions[0] + 2 * abc,
        },
    ]

    def judge(given: object) -> str:
        each_part(given, PARTS, lambda i, x: judge_numbers(x, answer[i], 0, slips[i]))
        return "All three counts are exact."

    terms = [f"{'+−'[(k - j) % 2]} {comb(k, j)}·{j**m}" for j in range(k, 0, -1)]
    venn = f"{size} − ({a} + {b} + {c}) + ({ab} + {ac} + {bc}) − {abc}"
    sources = ["formula (3.2)", "formula (3.9)", "Lemma 3.3"]
    workings = [f"({' '.join(terms)[2:]}) / {k}!", f"choose {pieces - 1} of the {length - 1} gaps"]
    rows = zip(PARTS, sources, [*workings, venn], answer, strict=True)
    return Practice(
        [
            f"(a) In how many ways can {m} points be split into {k} non-empty clusters?",
            f"(b) How many {pieces}-partitions of {length} different numbers have clusters "
            "that follow one another on the line?",
            f"(c) A set of {size} elements has subsets X, Y and Z, of these sizes. How many "
            "elements are in none of them?",
            cb.Table(["X", "Y", "Z", "X∩Y", "X∩Z", "Y∩Z", "X∩Y∩Z"], [[a, b, c, ab, ac, bc, abc]]),
        ],
        "three whole numbers: [a, b, c]",
        "(a) Count the labellings that use every label, then forget the labels' order. "
        "(b) Choose the gaps to cut. (c) Take away the subsets, put back the pairs, and so on.",
        [
            cb.Table(["part", "by", "working", "count"], rows),
            "(a) {}, (b) {}, (c) {}.".format(*answer),
        ],
        answer,
        judge,
    )
