"""Siting one depot for many towns: Weber's problem."""

from typing import Any

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panel, marks, stages, style
from clusterbook.numerics import Array, Data, Weights, as_weights, number, numbered
from clusterbook.numerics.frames import check_rows_agree, index_of

from ..live import Caption, Choice, Derived, Explorer, Points, Toggle, inputs
from ..shared import centers, croatia, levels

KM = "east_km", "north_km"


def depot(
    site: Data | None = None,
    trips: str | None = None,
    reveal: bool = False,
    *,
    data: Data | None = None,
    weights: Weights = None,
    names: Any = None,
) -> Explorer:
    """Drag a depot over a map, with a trip to each "town" or to each "inhabitant".

    The towns are Croatia's, unless `data` gives up to 500 of your own, as rows (x, y) in km.
    `weights` are then their populations, and `names` their names.
    """
    trips, own = trips or ("town" if weights is None else "inhabitant"), data is not None
    if data is None:
        if weights is not None or names is not None:
            raise ValueError("weights and names belong to towns: give their places as data too")
        data = np.column_stack([croatia.TOWNS[column] for column in KM])
        weights, names = croatia.TOWNS["population"], croatia.TOWNS["name"]
    places = inputs.data_for_figure(data, 2, fewest=1, most=500)
    counts = {"town": np.ones(len(places))}
    if weights is not None:
        counts["inhabitant"] = as_weights(weights, data)
    check_rows_agree(index_of(data), names, "names")
    names = numbered("town ", len(places)) if names is None else [str(name) for name in names]
    if len(names) != len(places):
        raise ValueError(f"names must be one for each of the {len(places)} towns: {len(names)}")
    if site is None:
        site = np.quantile(places, 0.8, axis=0) if own else (150, 30)
    return Explorer(
        depot,
        alt="A map of towns, a depot joined to each, and the three representatives of the towns",
        size=(700, 430),
        site=Points(inputs.two_numbers(site, "site"), "depot"),
        trips=Choice(trips, "One trip to each", list(counts)),
        reveal=Toggle(reveal, "Show the three representatives"),
        data=places if own else None,
        weights=counts.get("inhabitant") if own else None,
        names=names if own else None,
        towns=(places, names),
        w=Derived(lambda trips: counts[trips]),
        best=Derived(lambda w: centers.all_three(places, w)),
    )


def stage(figure: Figure, towns: Any, data: Array | None, reveal: bool) -> Axes:
    stages.legend(figure, {"your depot": style.TRIAL} | (centers.LEGEND if reveal else {}))
    ax = stages.plane(figure.subplots(), stages.box_around(towns[0], 0.06, 1.4), "km", "km")
    if data is None:
        croatia.coast_and_borders(ax, *KM)
    return ax


def draw(
    ax: Panel, towns: Any, data: Any, w: Array, site: Array, best: Any, reveal: bool
) -> Caption:
    def trip_and_town(c: Array) -> tuple[float, str]:
        km = cb.distance(c, places, "l2")
        return w @ km / w.sum(), f"{names[km.argmin()]}, {number(round(km.min(), 1), 1)} km"

    places, names = towns
    marks.segments(ax, site, places, linewidth=0.8, alpha=0.3, zorder=1)
    levels.weighted_dots(ax, places, w, largest=34, alpha=0.6)
    if data is None:
        croatia.town_names(ax, *KM)
    marks.center(ax, site, **style.TRIAL, zorder=7)
    trip, town = trip_and_town(site)
    heading = f"From your depot the average trip is {number(trip, 1)} km."
    if not reveal:
        return Caption(heading, f"The nearest town is {town} away.", hint="Drag ✕ to do better.")
    centers.mark(ax, best)
    rows = [(style.REPRESENTATIVES[d][0], *trip_and_town(c)) for d, c in best.items()]
    return Caption(heading, "", cb.Table(["", "average trip, km", "nearest town"], rows, places=1))
