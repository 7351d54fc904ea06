"""What a practice problem is made of."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np

import clusterbook as cb

from ...numerics import equal
from ..answers import read_parts
from ..judges import judge_numbers
from ..verdicts import Judge, Verdict, prefixed, verdict


class Passage:
    """Paragraphs and tables that show themselves in a notebook. The text is never markup."""

    def __init__(self, blocks: str | Iterable[str | cb.Table]) -> None:
        self.blocks = [blocks] if isinstance(blocks, str) else list(blocks)

    def __iter__(self) -> Iterator[str | cb.Table]:
        return iter(self.blocks)

    def __repr__(self) -> str:
        return "\n".join(map(str, self.blocks))

    def _repr_html_(self) -> str:
        return "".join(
            f"<p>{escape(block)}</p>" if isinstance(block, str) else block.compact_html()
            for block in self.blocks
        )


@dataclass(repr=False)
class Practice(Passage):
    """A problem to do by hand. Showing it states it in full, and gives nothing away.

    Attributes
    ----------
    question, hint, solution : given as text, or as a list of texts and `Table`s; each shows itself
        The last paragraph of the solution is the result in short, for the answer key.
    form : how to type an answer, such as "one number"
    answer : a right answer, in the form that `check` takes
    judge : as for `cb.exercise`; by default the numbers of `answer` are wanted, to two decimals
    """

    question: Any
    form: str
    hint: Any
    solution: Any
    answer: Any
    judge: Judge | None = None
    kind: str = ""
    seed: int = 0

    def __post_init__(self) -> None:
        texts = self.question, self.hint, self.solution
        self.question, self.hint, self.solution = map(Passage, texts)
        title = f"Practice: {self.kind}, seed {self.seed}"
        self.blocks = [title, *self.question, f"Answer with {self.form}."]

    def check(self, answer: Any = ...) -> Verdict:
        """Judge an answer and show the feedback, as `cb.check` does. It never raises."""
        return verdict(self.judge or (lambda x: judge_numbers(x, self.answer)), answer)


def in_halves(values: Any) -> bool:
    """Whether all are whole numbers or halves."""
    doubled = 2 * np.asarray(values)
    return bool(equal(doubled, doubled.round(), scale=1).all())


def each_part(answer: object, names: list[str], judge: Callable[[int, Any], object]) -> bool:
    """Call `judge(i, part)` on each part of an answer, and name the first that is wrong."""
    for i, part in enumerate(read_parts(answer, *names)):
        with prefixed(f"for {names[i]}, "):
            judge(i, part)
    return True
