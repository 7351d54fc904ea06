"""The clusters of the reader's table, along its principal axes or any two of its features."""

import textwrap

import numpy as np

from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Table, number

from ...live import Caption, Choice, Derived, Explorer
from .form import Given, Study, as_study


def own_clusters(
    study: Given = None, k: int = 3, across: str | None = None, up: str | None = None
) -> Explorer:
    """The best k clusters with their sizes and centres. `across` and `up` name the two axes."""
    study = as_study(study)
    places = places_of(study, k)
    first, second, *_ = places
    return Explorer(
        own_clusters,
        alt="The rows as points in the colours of their clusters, with the centres",
        study=study,
        k=k,
        across=Choice(across or first, "Across", list(places)),
        up=Choice(up or second, "Up", list(places)),
        at=Derived(lambda across, up: np.column_stack([places[across], places[up]])),
        table=table_of_centers(study, k),
    )


def places_of(study: Study, k: int) -> dict[str, Array]:
    """Each possible axis: where the drawn points lie along it, followed by the centres."""
    best, rows = study.best(k), study.drawn
    values = np.vstack([study.values[rows], study.centers(k)])
    places = dict(zip(study.names, values.T, strict=True))
    if len(places) > 2:
        view = study.view(best.centers)
        shadow = view.project(np.vstack([study.points[rows], best.centers]))
        return dict(zip(view.names, shadow.T, strict=True)) | places
    if len(places) == 1:  # a row of the picture to each cluster
        places[study.label_name] = np.append(best.labels[rows], range(k)) + 1.0
    return places


def table_of_centers(study: Study, k: int) -> Table:
    """Each feature gets the decimals that tell a hundredth of its range."""
    decimals = [max(0, 2 - int(np.floor(np.log10(r or 1)))) for r in np.ptp(study.values, axis=0)]
    centers = [map(number, center, decimals, strict=True) for center in study.centers(k)]
    rows = [[j + 1, f"{size:,}", *centers[j]] for j, size in enumerate(study.best(k).sizes)]
    return Table(["cluster", "rows", *study.names], rows)


def stage(figure: Figure, at: Array, across: str, up: str, k: int) -> Axes:
    if k <= 10:
        stages.legend(figure, {str(j + 1): style.cluster_style(j) for j in range(k)})
    names = textwrap.fill(across, 80), textwrap.fill(up, 28)
    if all(name.endswith(" principal axis") for name in (across, up)):
        return stages.plane(figure.subplots(), stages.box_around(at, 0.07, shape=2.7), *names)
    return stages.graph(figure.subplots(), stages.box_around(at, 0.07), *names)


def draw(ax: Panel, study: Study, at: Array, across: str, up: str, k: int, table: Table) -> Caption:
    marks.clusters(ax, at[:-k], study.best(k).labels[study.drawn], at[-k:])
    clusters = f"{k} clusters" if k > 1 else "1 cluster"
    heading = f"{len(study.points):,} rows in {clusters}, along {across} and {up}."
    return Caption(heading, f"The large markers are the centres. {study.note}".strip(), table)
