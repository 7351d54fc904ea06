"""Which features decide a clustering, in their own units and rescaled."""

import textwrap
from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from clusterbook.figures import Axes, Figure, Panels, View, marks, stages, style
from clusterbook.numerics import Array, Labels, first_least

from ...live import Caption, Explorer, Toggle
from .form import Given, Study, as_study

MOST_BARS = 8


def own_scales(study: Given = None, k: int = 3, rescale: bool = False) -> Explorer:
    """Each feature's share of the scatter, and the best k clusters, with and without rescaling."""
    study = as_study(study)
    raw, even = replace(study, rescale=False), replace(study, rescale=True)  # all share `found`
    after, view = even.best(k).labels, even.view(even.best(k).centers)
    before = renumbered(raw.best(k).labels, after)
    shares = {False: scatter_shares(raw), True: scatter_shares(even)}
    bars = np.sort(np.argsort(-np.maximum(*shares.values()), kind="stable")[:MOST_BARS])
    at, moved = view.project(even.points[study.drawn]), np.sum(before != after)

    def draw(axes: Panels, rescale: bool) -> Caption:
        percent = 100 * shares[rescale]
        for y, share in enumerate(percent[bars]):
            marks.rectangle(axes[0], (0, y - 0.3, share, y + 0.3), style.GREY, 0.8)
            marks.label(axes[0], (share, y), f"{share:.0f}", offset=(18, 0))
        marks.clusters(axes[1], at, (after if rescale else before)[even.drawn])
        top, units = first_least(-percent), "Rescaled" if rescale else "In their own units"
        text = f"Rescaling moves {moved:,} of the {len(after):,} rows to another cluster. "
        text += f"The points are drawn rescaled, so only their colours change. {even.note}"
        heading = f"{units}: {even.names[top]} has {percent[top]:.2f}% of the scatter."
        return Caption(heading, text.strip())

    return Explorer(
        own_scales,
        stage,
        draw,
        alt="Bars for each feature's share of the scatter, beside the clusters that result",
        study=study,
        k=k,
        rescale=Toggle(rescale, "Rescale each feature to [0, 1]"),
        view=view,
        bars=bars,
    )


def scatter_shares(study: Study) -> Array:
    """Each feature's part in the squared distances from the mean."""
    mean = np.average(study.points, axis=0, weights=study.w)
    scatter = np.average((study.points - mean) ** 2, axis=0, weights=study.w)
    return scatter / (scatter.sum() or 1)


def renumbered(labels: Labels, model: Labels) -> Labels:
    """The same clusters, numbered so that as many points as possible agree with `model`."""
    k = model.max() + 1
    overlap = np.bincount(labels * k + model, minlength=k * k).reshape(k, k)
    return linear_sum_assignment(overlap, maximize=True)[1][labels]


def stage(figure: Figure, study: Study, view: View, bars: Labels) -> tuple[Axes, Axes]:
    figure.get_layout_engine().set(w_pad=0.12)  # long names run a little wider in a browser
    left, right = figure.subplots(1, 2, width_ratios=(1, 2.4))
    title = f"{len(bars)} of {len(study.names)} features" if len(study.names) > MOST_BARS else ""
    stages.graph(left, (0, len(bars) - 0.4, 135, -0.6), "share of the scatter, %", title=title)
    lines = [textwrap.fill(study.names[j], 28, max_lines=2, placeholder="…") for j in bars]
    left.set_yticks(range(len(bars)), lines, parse_math=False, fontsize=10)
    left.set_xticks([0, 50, 100])
    return left, view.stage(right)
