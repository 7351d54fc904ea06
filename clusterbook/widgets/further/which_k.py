"""Three ways to choose the number of clusters, side by side."""

from functools import cache

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panels, marks, stages, style

from ..live import Caption, Choice, Derived, Explorer, Slider
from ..shared.elbow import best_for_each

PAIRS = np.repeat([(2, 2), (5.5, 2), (9, 9), (12.5, 9), (16, 2), (19.5, 2)], 40, axis=0)
EXAMPLES = {
    "five groups": cb.data.blobs()[::5],
    "three pairs": np.random.default_rng(0).normal(PAIRS, 0.65),
    "no groups": np.random.default_rng(0).random((240, 2)) * (20, 11),
}
KS = np.arange(1, 9)
TITLES = ("objective ℱ", "Calinski–Harabasz", "mean silhouette")


def which_k(example: str = "five groups", k: int = 2) -> Explorer:
    """The best partitions into 2 to 8 clusters, with the elbow and two scores."""
    return Explorer(
        which_k,
        alt="A partition, beside its objective, Calinski–Harabasz index and silhouette for each k",
        size=(860, 400),
        example=Choice(example, "Data", list(EXAMPLES)),
        k=Slider(k, "k", 2, len(KS)),
        scores=Derived(lambda example: scored(example)[1]),
    )


@cache
def scored(example: str) -> tuple[list[cb.Partition], np.ndarray]:
    """The partitions, and a row of values for each of the three titles."""
    found = best_for_each(lambda k: cb.best_partition(EXAMPLES[example], k), len(KS))
    scores = [(p.objective, p.calinski_harabasz, p.silhouettes.mean()) for p in found[1:]]
    return found, np.transpose([(found[0].objective, np.nan, np.nan), *scores])


def stage(figure: Figure, scores: np.ndarray) -> Axes:
    axes = list(figure.subplot_mosaic("pa;pb;pc", width_ratios=(2, 1)).values())
    stages.plane(axes[0], (-1.5, -2, 23, 13))
    tops = 1.2 * np.nanmax(scores[0]), 1.2 * np.nanmax(scores[1]), 1
    for ax, title, values, top in zip(axes[1:], TITLES, scores, tops, strict=True):
        stages.graph(ax, (0.5, 0, 8.5, top), "k", title=title).set_xticks(KS)
        ax.plot(KS, values, "o-", color=style.INK, clip_on=False)
        ax.xaxis.label.set_visible(ax is axes[-1])
    return axes


def draw(axes: Panels, example: str, scores: np.ndarray, k: int) -> Caption:
    best = scored(example)[0][k - 1]
    marks.clusters(axes[0], best.problem.points, best.labels, best.centers)
    for ax, value in zip(axes[1:], scores[:, k - 1], strict=True):
        marks.rings(ax, [(k, value)], style.RED, clip_on=False)
    objective, index, silhouette = scores[:, k - 1]
    words = f"ℱ = {objective:.0f}, Calinski–Harabasz {index:.0f}, mean silhouette {silhouette:.2f}."
    return Caption(f"The best {k}-partition found.", words)
