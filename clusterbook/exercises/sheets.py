"""Practice problems on paper: a different sheet for each student, and the answer key."""

import sys
from collections.abc import Iterable
from pathlib import Path

from ..files.latex import as_tex, latex
from ..files.writing import as_folder, save_together
from ..numerics import Table, as_count, long_work
from .dice import Dice
from .problems import KINDS, TRIES, practice
from .problems.parts import Passage, Practice

Page = tuple[str, str, list[Passage]]  # a title, a note beside it, and numbered passages

MAX_SHEETS, MAX_PROBLEMS = 500, 12  # problems on one sheet
USUAL_KINDS = list(KINDS)[:7]  # lecturers keep seeds, so the default sheets must never change
BLANK = "_" * 32
PREAMBLE = r"""\documentclass[a4paper]{article}
\usepackage[margin=16mm]{geometry}
\pagestyle{empty}\raggedright
"""
STYLE = """
@page { size: A4; margin: 14mm 16mm }
body { font: 10pt/1.35 system-ui, sans-serif; max-width: 178mm; margin: auto }
section + section { break-before: page }
h1 { font-size: 14pt; margin: 0 0 4mm } h1 small { float: right; font-weight: normal }
li, tr { break-inside: avoid } li { margin-bottom: 3mm } li::marker { font-weight: bold }
ol { padding-left: 7mm } p { margin: 1mm 0 }
table { border-collapse: collapse; font-size: 0.9em !important; margin: 1mm 0 }
div { font-size: 0.9em !important; overflow: visible !important }
td, th { border: 0.5pt solid #888; padding: 0.3mm 1.5mm; text-align: center; white-space: pre }
@media screen { section { margin: 12mm 0 } }
"""


@long_work("practice_sheets")
def practice_sheets(
    count: int,
    folder: str | Path,
    *,
    kinds: Iterable[str] | None = None,
    seed: int = 0,
    format: str = "html",
) -> tuple[Path, ...]:
    """Write sheets to print, a page to a student, and their answer key.

    No problem appears twice. Nothing is overwritten: if a name is taken, both get a number.

    Parameters
    ----------
    count : the number of sheets, at most 500
    folder : made if need be
    kinds : a kind of `cb.practice` for each problem of a sheet, at most 12
        By default the first seven kinds.
    seed : the same seed gives the same sheets. Only the key shows it.
    format : "html" to print from a browser, or "latex" for pdflatex

    Returns
    -------
    The paths of sheets.html and answer-key.html, or of the same as .tex.

    Examples
    --------
    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     [path.name for path in practice_sheets(2, folder, kinds=["kmeans", "dual"])]
    ['sheets.html', 'answer-key.html']
    """
    count, seed = as_count(count, "count", 1, MAX_SHEETS), as_count(seed, "seed", 0)
    kinds = [kinds] if isinstance(kinds, str) else list(USUAL_KINDS if kinds is None else kinds)
    as_count(len(kinds), "the number of kinds", 1, MAX_PROBLEMS)
    if format not in FORMATS:
        raise ValueError(f"unknown format {format!r}: the formats are {', '.join(FORMATS)}")
    folder = as_folder(folder)

    sheets, (suffix, write) = deal(count, kinds, seed), FORMATS[format]
    pages = [_sheet(n, problems) for n, problems in enumerate(sheets, 1)]
    files = {"sheets": write(pages), "answer-key": write(_key(sheets, seed))}
    folder.mkdir(parents=True, exist_ok=True)
    paths = save_together({folder / (name + suffix): files[name].encode() for name in files})
    if seed == 0 or paths[0].stem != "sheets":
        advice = "For different ones, choose another: --seed N in a terminal, seed=N in Python."
        print(f"Seed {seed} always gives these problems. {advice}", file=sys.stderr)
    return tuple(paths)


def deal(count: int, kinds: list[str], seed: int) -> list[list[Practice]]:
    """The problems of each sheet, no two of them alike."""
    dice, seen = Dice(f"sheets {seed}"), set()

    def fresh(kind: str) -> Practice:
        for _ in range(TRIES):
            problem = practice(kind, dice.roll(0, 999_999))
            if (question := repr(problem.question)) not in seen:
                seen.add(question)
                return problem
        raise ValueError(f"the kind {kind!r} has too few different problems for {count} sheets")

    return [[fresh(kind) for kind in kinds] for _ in range(count)]


def _sheet(n: int, problems: list[Practice]) -> Page:
    questions = [Passage([*p.question, f"Answer: {BLANK * 2}"]) for p in problems]
    return f"Sheet {n}", f"Name: {BLANK}", questions


def _key(sheets: list[list[Practice]], seed: int) -> list[Page]:
    """The short answers of all the sheets, and then each sheet's worked solutions."""
    short, pages = [], []
    for n, sheet in enumerate(sheets, 1):
        answers = [(i, p.solution.blocks[-1]) for i, p in enumerate(sheet, 1)]
        short.append(Passage([f"Sheet {n}", Table(["problem", "answer"], answers)]))
        worked = [[*p.question, f"Solution ({p.kind}, seed {p.seed})", *p.solution] for p in sheet]
        pages.append((f"Solutions to sheet {n}", "", list(map(Passage, worked))))
    return [("Answer key", f"Seed {seed}. Any point of a median set is right.", short), *pages]


def _html(pages: list[Page]) -> str:
    text = '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>Practice</title>'
    text += f"<style>{STYLE}</style>\n"
    for title, note, passages in pages:
        items = "".join(f"<li>{passage._repr_html_()}</li>" for passage in passages)
        text += f"<section><h1>{title}<small>{note}</small></h1><ol>{items}</ol></section>\n"
    return text + "</html>\n"


def _latex(pages: list[Page]) -> str:
    lines = [PREAMBLE, r"\begin{document}"]
    for title, note, passages in pages:
        lines.append(rf"\section*{{{title}\hfill\normalfont\normalsize {as_tex(note)}}}")
        items = ("\n\n\\smallskip ".join(map(_latex_block, passage)) for passage in passages)
        lines += [r"\begin{enumerate}", *(rf"\item {x}" for x in items), r"\end{enumerate}\newpage"]
    return "\n".join([*lines, "\\end{document}\n"])


def _latex_block(block: str | Table) -> str:
    if isinstance(block, str):
        return as_tex(block)
    return latex([block.header, *block.rows] if block.header else block.rows)


FORMATS = {"html": (".html", _html), "latex": (".tex", _latex)}
