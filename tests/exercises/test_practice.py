"""Each problem is solved again from its printed statement alone, without the package."""

import hashlib
import re
import shutil
import subprocess
from fractions import Fraction
from itertools import combinations, pairwise, product
from statistics import mean, median

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.special import stirling2

import clusterbook as cb
from clusterbook.exercises.problems import KINDS
from clusterbook.exercises.sheets import USUAL_KINDS, deal

SEEDS = range(25)


def numbers(text):
    return [Fraction(x) for x in re.findall(r"(?<![ℓ\d])\d+", text)]


def lines(problem):
    return repr(problem.question).splitlines()


def points(text):
    return np.reshape(numbers(text), (-1, 2))


def scatter(a):
    return ((a - a.sum(axis=0) / len(a)) ** 2).sum()


def cuts(data):
    for i, j in combinations(range(1, len(data)), 2):
        yield [data[:i], data[i:j], data[j:]]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", ["weighted-median", "circular-median"])
def test_exactly_the_minimisers_are_right(kind, seed):
    problem, period = cb.practice(kind, seed), 24 if kind == "circular-median" else 1000
    data, weights = map(numbers, lines(problem)[-2:])
    cost = {
        x: sum(w * min(abs(x - a), period - abs(x - a)) for a, w in zip(data, weights, strict=True))
        for x in (Fraction(n, 2) for n in range(min(2 * period, 62)))
    }
    least = min(cost.values())
    assert {x for x in cost if problem.check(x)} == {x for x in cost if cost[x] == least}
    assert repr(problem.solution).endswith(f" = {least}.")


@pytest.mark.parametrize("seed", SEEDS)
def test_representatives(seed):
    problem = cb.practice("representatives", seed)
    x, y = points(lines(problem)[-1]).T
    centroid, middle = (mean(x), mean(y)), (median(x), median(y))
    assert problem.check([centroid, middle])
    assert problem.check([centroid, (sorted(x)[2], sorted(y)[-3])])
    assert "that is the centroid" in problem.check([centroid, centroid]).message
    assert "for the centroid" in problem.check([middle, centroid]).message


@pytest.mark.parametrize("seed", SEEDS)
def test_counting(seed):
    problem = cb.practice("counting", seed)
    (m, k), (pieces, length), (size,), _, sets = (
        [int(x) for x in numbers(line)] for line in lines(problem)
    )
    a, b = stirling2(m, k, exact=True), len(list(combinations(range(1, length), pieces - 1)))
    c = size - sum(sets[:3]) + sum(sets[3:6]) - sets[6]
    assert problem.check([a, b, c])
    assert "for (b)" in problem.check([a, b + 1, c]).message
    assert "all labellings" in problem.check([k**m, b, c]).message


@pytest.mark.parametrize("seed", SEEDS)
def test_kmeans(seed):
    problem = cb.practice("kmeans", seed)
    given = numbers(lines(problem)[0])
    data, centers, history = given[:-3], given[-3:], []
    for _ in range(6):
        nearest = [min(centers, key=lambda c: abs(c - a)) for a in data]
        history.append([[a for a, z in zip(data, nearest, strict=True) if z == c] for c in centers])
        centers = [mean(cluster) for cluster in history[-1]]
        assert all(c.denominator <= 2 for c in centers)
    assert [split for split in cuts(data) if problem.check(split)] == [history[-1]]
    assert problem.check([set(cluster) for cluster in reversed(history[-1])])
    assert "passes through" in problem.check(history[0]).message


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_optimal_partition(seed):
    problem = cb.practice("optimal-partition", seed)
    data = numbers(re.search("{.*}", lines(problem)[0])[0])
    center, power = (mean, 2) if "LS" in repr(problem) else (median, 1)

    def cost(split):
        return sum(abs(center(cluster) - a) ** power for cluster in split for a in cluster)

    assert [split for split in cuts(data) if problem.check(split)] == [min(cuts(data), key=cost)]
    assert all(cost(split).denominator <= 4 for split in cuts(data))


@pytest.mark.parametrize("seed", SEEDS)
def test_dual(seed):
    problem = cb.practice("dual", seed)
    first, second = map(points, re.findall("{.*?}", lines(problem)[0]))
    within, total = scatter(first) + scatter(second), scatter(np.vstack([first, second]))
    assert (total - within).denominator <= 2
    assert problem.check([within, total - within])
    assert "for 𝒢" in problem.check([within, total]).message


@pytest.mark.parametrize("seed", SEEDS)
def test_voronoi(seed):
    problem = cb.practice("voronoi", seed)
    *centers, a = points(" ".join(re.findall(r"\(\d+, \d+\)", repr(problem)))).astype(float)
    norms = (2, 1, np.inf)
    regions = [1 + np.linalg.norm(a - centers, p, axis=1).argmin() for p in norms]
    grid = np.array(list(product(np.arange(-6, 27) / 2, repeat=2)))
    (corner,) = grid[np.ptp([((grid - c) ** 2).sum(axis=1) for c in centers], axis=0) == 0]
    assert problem.check([regions, corner]) and len(set(regions)) > 1
    assert "for (a)" in problem.check([regions[:1] * 3, corner]).message
    assert "for (b)" in problem.check([regions, corner + 1]).message
    equations = re.findall(
        r"(-?\d+)x ([-+] \d+)y = (-?\d+)", repr(problem.solution).replace("−", "-")
    )
    assert [
        int(p) * corner[0] + int(q.replace(" ", "")) * corner[1] - int(r) for p, q, r in equations
    ] == [0, 0]


@pytest.mark.parametrize("seed", SEEDS)
def test_weiszfeld(seed):
    problem = cb.practice("weiszfeld", seed)
    given = re.findall(r"\((-?\d+), (-?\d+)\)", lines(problem)[0].replace("−", "-"))
    *data, c = np.array(given, dtype=float)
    weights = [1 / np.hypot(*(a - c)) for a in data]
    assert problem.check(np.average(data, axis=0, weights=weights).round(2))
    assert not problem.check(c)
    assert "the centroid" in problem.check(np.mean(data, axis=0)).message


@pytest.mark.parametrize("seed", SEEDS)
def test_bregman(seed):
    problem = cb.practice("bregman", seed)
    formulas = {"x ln x": lambda x: x * np.log(x), "−ln x": lambda x: -np.log(x)}
    formulas |= {"x³": lambda x: x**3, "1/x": lambda x: 1 / x}
    phi = formulas[re.search("= (.*) gives", repr(problem))[1]]
    a = np.array(numbers(re.search("{.*}", repr(problem))[0]), dtype=float)
    slopes = (phi(a + 1e-6) - phi(a - 1e-6)) / 2e-6
    best = minimize_scalar(lambda c: sum(phi(c) - phi(a) - slopes * (c - a)), bounds=(1, 12)).x
    assert problem.check(best) and not problem.check(best + 0.02)
    assert "that is the mean" in problem.check(a.mean()).message


@pytest.mark.parametrize("seed", SEEDS)
def test_two_objectives(seed):
    problem = cb.practice("two-objectives", seed)
    *data, y, z = numbers(lines(problem)[0])
    split = [a for a in data if a <= (y + z) / 2], [a for a in data if a > (y + z) / 2]

    def F(centers):
        return sum(min((c - a) ** 2 for c in centers) for a in data)

    values = F([y, z]), sum(scatter(np.array(cluster)) for cluster in split), F([*map(mean, split)])
    assert problem.check(values) and not problem.check(values[::-1])


@pytest.mark.parametrize("kind", KINDS)
def test_a_class_of_fifty_gets_fifty_problems(kind):
    problems = [cb.practice(kind, seed) for seed in range(50)]
    assert len({repr(problem.question) for problem in problems}) == 50
    assert all(problem.check(problem.answer) for problem in problems)


def test_a_seed_keeps_its_problem():
    # Lecturers hand out seeds, so a change here breaks their answer keys.
    text = str([cb.practice(kind, seed).answer for kind, seed in product(USUAL_KINDS, range(10))])
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "0321cee7af3b"
    fresh = cb.practice("dual")
    assert repr(cb.practice("dual", fresh.seed)) == repr(fresh)


@pytest.mark.parametrize("kind", KINDS)
def test_no_answer_raises(kind):
    problem = cb.practice(kind, 0)
    assert problem.check().outcome == problem.check([..., ...]).outcome == "blank"
    for answer in ("what?", float("nan"), [[1], [2, [3]]], object(), -1e300, [1, ...]):
        assert problem.check(answer).outcome == "wrong"


def test_a_whole_median_set_is_right():
    problems = (cb.practice("weighted-median", seed) for seed in range(100))
    problem = next(p for p in problems if "exactly half" in repr(p.solution))
    low, high, _ = numbers(repr(problem.solution).splitlines()[-1])
    assert problem.check((low, high))
    assert not problem.check((low, high + 1))


def test_sheets_differ_and_hold_no_solutions(tmp_path):
    sheets, key = (path.read_text("utf-8") for path in cb.practice_sheets(3, tmp_path / "new"))
    assert sheets.count("<section>") == 3
    assert "seed" not in sheets
    problems = [problem for sheet in deal(3, USUAL_KINDS, 0) for problem in sheet]
    assert len({repr(problem.question) for problem in problems}) == 21
    for problem in problems:
        assert problem.question._repr_html_() in sheets
        assert problem.solution._repr_html_() in key
        assert problem.solution.blocks[-1] not in sheets


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_sheets_compile_with_a_page_to_a_student(tmp_path):
    logs = []
    for kinds in (None, KINDS):
        for path in cb.practice_sheets(4, tmp_path, kinds=kinds, seed=1, format="latex"):
            command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", path.name]
            run = subprocess.run(command, cwd=tmp_path, capture_output=True)
            logs.append(path.with_suffix(".log").read_text(errors="replace"))
            assert run.returncode == 0, logs[-1]
    assert not re.findall("Overfull.*|Missing character.*", "".join(logs))
    assert "(4 pages" in logs[0]


def test_a_second_run_says_how_to_get_other_problems(tmp_path, capsys):
    said = []
    for folder, seed in [("a", 5), ("a", 5), ("b", 0)]:
        cb.practice_sheets(1, tmp_path / folder, kinds="dual", seed=seed)
        said.append("--seed" in capsys.readouterr().err)
    assert said == [False, True, True]


def test_sheets_never_overwrite(tmp_path):
    (tmp_path / "answer-key.html").write_text("mine")
    runs = [cb.practice_sheets(1, tmp_path, kinds="dual", seed=seed) for seed in (0, 0, 1)]
    assert [path.name for path in runs[0]] == ["sheets-2.html", "answer-key-2.html"]
    assert (tmp_path / "answer-key.html").read_text() == "mine"
    same = [one[0].read_bytes() == other[0].read_bytes() for one, other in pairwise(runs)]
    assert same == [True, False]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"count": 0}, "from 1 to 500"),
        ({"kinds": []}, "number of kinds"),
        ({"kinds": ["k-means"]}, "the kinds are 'weighted-median'"),
        ({"format": "pdf"}, "html, latex"),
        ({"seed": -1}, "seed must be at least 0"),
        ({"folder": __file__}, "is a file"),
    ],
)
def test_bad_sheets_are_refused_before_writing(tmp_path, changes, message):
    with pytest.raises(ValueError, match=message):
        cb.practice_sheets(**{"count": 2, "folder": tmp_path / "new"} | changes)
    assert not list(tmp_path.iterdir())


def test_an_answer_in_several_parts_may_be_text():
    assert cb.practice("dual", seed=2).check("24, 48")
    assert cb.practice("representatives", seed=2).check("(7, 4), (7, 2)")
    assert "give two points" in cb.practice("representatives", seed=2).check((7, 4)).message
    assert cb.practice("circular-median", seed=2).check("00:00")


@pytest.mark.parametrize(
    ("kind", "answer", "feedback"),
    [
        ("dual", [48, 24], "for ℱ, that is 𝒢"),
        ("dual", [10**0.5 + 2**0.5 + 2 + 5**0.5 + 1 + 2**0.5, 48], "without square roots"),
        ("counting", [256, 1140, 9], "leave a cluster empty"),
        ("counting", [255, 1330, 9], "one gap fewer"),
        ("counting", [255, 4845, 9], "one cut fewer"),
        ("counting", [255, 1140, 11], "still counted"),
        ("counting", [255, 1140, 13], "sign"),
    ],
)
def test_slips_of_the_pencil_are_named(kind, answer, feedback):
    assert feedback in cb.practice(kind, seed=2).check(answer).message
