"""The best objective against k, beside the clusters for one k."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..arrays import Array
from ..figures import marks, stages
from ..figures.style import INK, RED
from ..figures.views import View
from ..inputs import as_count
from ..notation import number
from ..partitions import Partition
from .live import Caption, Explorer, Slider
from .own_data.form import or_sample
from .own_data.study import Study

MOST_K = 30


def own_k(study: Study | None = None, k: int = 2, up_to: int = 8) -> Explorer:
    """Find the best partition for each k from 1 to `up_to`, and slide through them."""
    study, up_to = or_sample(study), as_count(up_to, "up_to", 1, MOST_K)
    k = as_count(k, "k", 1, up_to)
    found = [study.best(1)]
    while len(found) < up_to and found[-1].objective > 0:  # at 0 every distinct row is alone
        found.append(study.best(len(found) + 1))
    objectives = np.array([best.objective for best in found])
    return Explorer(
        own_k,
        stage,
        draw,
        alt="The falling objective against the number of clusters, and the clusters for one k",
        study=study,
        up_to=up_to,
        k=Slider(min(k, len(found)), "k", 1, len(found)),
        found=found,
        percent=100 * objectives / (objectives[0] or 1),
        view=study.view(np.vstack([best.centers for best in found])),
    )


def stage(figure: Figure, view: View, percent: Array) -> tuple[Axes, Axes]:
    left, right = figure.subplots(1, 2, width_ratios=(1, 2))
    stages.graph(left, (0.5, 0, len(percent) + 0.5, 108), "k", "ℱ, in % of ℱ for k = 1")
    left.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
    left.plot(np.arange(len(percent)) + 1, percent, "o-", color=INK, clip_on=False)
    return left, view.stage(right)


def draw(
    axes: tuple[Axes, Axes], view: View, found: list[Partition], percent: Array, k: int
) -> Caption:
    best, m = found[k - 1], len(found[0].labels)
    marks.rings(axes[0], [(k, percent[k - 1])], RED, clip_on=False)
    rows = view.sample(m)
    points, centers = view.project(best.problem.points[rows]), view.project(best.centers)
    marks.clusters(axes[1], points, best.labels[rows], centers)
    words = ["Proved optimal." if best.proved else "The best that a search found."]
    for j, name in [(k, "The last cluster cut"), (k + 1, "One more would cut")]:
        if 1 < j <= len(found):
            words.append(f"{name} ℱ by {100 * (1 - percent[j - 1] / percent[j - 2]):.0f}%.")
    return Caption(
        f"k = {k}: ℱ = {number(best.objective)}.", " ".join([*words, view.note(m)]).strip()
    )
