"""The k-means explorer's values and controls."""

from copy import copy
from functools import cache
from typing import Any

import numpy as np

import clusterbook as cb
from clusterbook.distances import as_problem
from clusterbook.figures import View
from clusterbook.numerics import inputs
from clusterbook.numerics.seeding import spread_out
from clusterbook.widgets import live

from .captions import caption
from .drawing import CENTER_HEIGHT, draw, is_named, stage
from .examples import EXAMPLES, IN_THE_PLANE, ON_A_LINE
from .quiz import Round, being_played
from .run import record

Values = dict[str, Any]


class KMeans(live.Explorer):
    """Points that were added to or removed from some data say nothing about other data."""

    def set(self, **changes: Any) -> None:
        super().set(**({"added": (), "removed": ()} if "data" in changes else {}) | changes)


def kmeans(
    example: str = "sixteen points",
    *,
    data: Any = None,
    distance: str | cb.Distance = "ls",
    added: Any = (),
    removed: Any = (),
    k: int | None = None,
    centers: Any = None,
    labels: Any = None,
    weights: Any = None,
    step_a: Any = None,
    step_b: Any = None,
    quiz: bool = False,
    step: int = 0,
) -> live.Explorer:
    """Step through k-means, on a ready-made `example` or on any `data`.

    `added` are more points, and `removed` the numbers of rows to leave out; clicks change both.
    The start is `labels`, `centers`, or that of `cb.kmeans(data, k)`. `step_a(data, centers)` and
    `step_b(data, labels)` replace the package's steps; `quiz` asks for a prediction before each.
    """
    if not isinstance(example, str):
        raise TypeError("give your own points by name: cb.widgets.kmeans(data=…)")
    if example not in EXAMPLES:
        raise ValueError(f"example must be one of {list(EXAMPLES)}, not {example!r}")
    given = EXAMPLES[example] if data is None else {"data": data}
    if centers is not None or labels is not None:
        given = given | {"centers": centers, "labels": labels}
    own = {"weights": weights, "added": added, "removed": removed} | ({} if k is None else {"k": k})
    values = settled(distance, step, given | own)
    n, k = values["view"].features, values.pop("k")
    dragged: Values = {
        "then": lambda step: {"labels": None, "guesses": Round(step)},
        "when": lambda labels, step: labels is None or step > 0,
    }
    if n == 1:
        values["centers"] = live.Numbers(values["centers"], "start", at=CENTER_HEIGHT, **dragged)
    elif n == 2:
        values["centers"] = live.Points(values["centers"], "start", **dragged)
    examples = list(ON_A_LINE if n == 1 else IN_THE_PLANE)
    other = {} if distance in live.LS_L1_OR_L2.values() else {str(distance): distance}
    return KMeans(
        kmeans,
        stage,
        draw,
        alt="Points coloured by cluster, the centres' trails and the falling objective",
        click=clicked if n <= 2 else None,
        back=lambda quiz, step: new_round(step) if quiz else {},
        size=(860, 230 if n == 1 else 370),
        example=live.Choice(example, "Data", examples, then=load) if data is None else example,
        k=live.Slider(k, "k", 1, max(k, 8), then=start),
        distance=live.Choice(distance, "Distance", live.LS_L1_OR_L2 | other, then=start),
        quiz=live.Toggle(quiz, "Quiz", then=new_round) if n <= 2 else False,
        restart=live.Button("New start", new_start),
        problem=live.Derived(edited),
        named=live.Derived(is_named),
        run=live.Derived(record),
        steps=live.Derived(lambda run: run[0]),
        best=live.Derived(optimum),
        guessing=live.Derived(being_played),
        said=live.Derived(caption),
        step_a=step_a,
        step_b=step_b,
        **values,
    )


def edited(data: Any, distance: Any, weights: Any, added: Any, removed: Any) -> inputs.Problem:
    """The data after the reader's clicks. An added point weighs 1."""
    problem = as_problem(data, distance, weights)
    if not len(added) and not len(removed):
        return problem
    rows = [inputs.as_count(i, "a removed row", 0, len(problem.points) - 1) for i in removed]
    a, w = np.delete(problem.points, rows, axis=0), np.delete(problem.weights, rows)
    more = inputs.as_centers(added, problem, "added") if len(added) else a[:0]
    points = problem.as_given(np.vstack([a, more]))
    return as_problem(points, distance, np.append(w, np.ones(len(more))))


def settled(distance: Any, step: int, given: Values) -> Values:
    """The values for some data, with a start that suits them."""
    data, centers, labels = given["data"], given.get("centers"), given.get("labels")
    weights, added, removed = given.get("weights"), given.get("added", ()), given.get("removed", ())
    problem = edited(data, distance, weights, added, removed)
    if labels is not None:
        centers = cb.partition(data, labels, distance, weights=weights).centers
        labels = None if len(added) or len(removed) else copy(labels)
    z = None if centers is None else inputs.as_centers(centers, problem)
    k = given.get("k", 3 if z is None else len(z))
    values = start(problem, k, z, labels, 0, step)
    names = given.get("names", getattr(data, "columns", ()))
    values["view"] = View.of(problem.points, inputs.as_centers(values["centers"], problem), names)
    # pandas objects are kept as they are, so that `set` still sees their labels.
    values["data"] = data.copy() if hasattr(data, "iloc") else np.array(data, float)
    more = problem.as_given(inputs.as_centers(added, problem)) if len(added) else ()
    values["added"], values["removed"] = tuple(more), tuple(sorted(set(map(int, removed))))
    return values | {"weights": copy(weights), "step": step}


def start(problem: Any, k: int, centers: Any, labels: Any, seed: int, step: int) -> Values:
    """The first k of these centres, or of these clusters' own; k-means++ adds what is missing."""
    k = inputs.as_k(k, problem)
    if labels is not None:
        centers = cb.Partition.of(problem, inputs.as_labels(labels, problem)).centers
        labels = labels if k == len(centers) else None
    first = None if centers is None else inputs.as_centers(centers, problem)
    z = spread_out(problem, k, np.random.default_rng(seed), first)
    z = z[:, 0] if z.shape[1] == 1 else z
    return {"centers": z, "labels": labels, "k": k, "seed": seed, "guesses": Round(step)}


def new_round(step: int) -> Values:
    return {"guesses": Round(step)}


def load(example: str, distance: Any) -> Values:
    return settled(distance, 0, EXAMPLES[example])


def new_start(problem: Any, k: int, seed: int, step: int) -> Values:
    return start(problem, k, None, None, seed + 1, step)


def optimum(problem: inputs.Problem) -> Any:
    """The best k-partition known, found only if the reader reaches the end of a run."""
    a, w, distance = problem.points, problem.weights, problem.distance
    return cache(lambda k: cb.best_partition(a, k, distance, weights=w)) if len(a) <= 2000 else None


def clicked(
    click: Any, problem: Any, view: View, added: Any, removed: Any, step: int, guessing: Any
) -> Values:
    """Remove the point that was hit, or add one; in the quiz, mark a prediction."""
    if click.panel != 0:
        return {}
    m, at = len(problem.points), view.rounded(click.x, click.y)
    hit = click.on(view.project(problem.points[view.sample(m)]), reach=8 if m > 100 else 14)
    if guessing:
        return {"guesses": guessing.after_click(hit, at)}
    kept = np.delete(np.arange(m - len(added) + len(removed)), list(removed))  # the data's own rows
    if hit is None:
        added = (*added, at)
    elif (row := view.sample(m)[hit]) < len(kept):
        removed = tuple(sorted([*removed, int(kept[row])]))
    else:
        added = tuple(np.delete(added, row - len(kept), axis=0))
    return {"added": added, "removed": removed, "labels": None, "guesses": Round(step)}
