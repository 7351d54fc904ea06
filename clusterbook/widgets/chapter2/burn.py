"""The Burn diagram of any dated events, beside their map or a tally by month (Figure 2.10)."""

from typing import Any

import numpy as np

import clusterbook as cb
from clusterbook.distances import as_problem
from clusterbook.figures import Axes, Figure, Panel, Panels, View, marks, stages, style
from clusterbook.numerics import Array, Data, Labels, Weights, as_count, as_k, number
from clusterbook.numerics.rounding import TOLERANCE, below

from ..live import Button, Caption, Choice, Click, Derived, Explorer, Slider
from ..shared import croatia, levels, years
from ..shared.years import Events

MOST_SEASONS = 12
DEGREES = "longitude", "latitude"
BAR: style.Look = {"linewidth": 19, "solid_capstyle": "butt", "alpha": 0.7}


def burn(
    dates: Any = None,
    sizes: Data | None = None,
    k: int = 1,
    *,
    weights: Weights = None,
    places: Data | None = None,
    since: int | None = None,
    until: int | None = None,
    smallest: float | None = None,
    picked: int | None = None,
) -> Explorer:
    """The Burn diagram of dated events, by default the earthquakes around Croatia.

    The angle is the day of the year, the radius the year, and the disc grows with `sizes`. Rays
    mark the circular median, or those of k seasons; they heed `weights`, not `sizes`. `places`,
    rows (longitude, latitude), add a linked map. `since`, `until` and `smallest` filter by year
    and size, and `picked` is the row of the event that is singled out.
    """
    names = None  # only the earthquakes have them
    if dates is None:
        if sizes is not None or places is not None:
            raise ValueError("sizes and places belong to events: give their dates too")
        quakes = cb.data.columns("earthquakes")
        dates, sizes, names = quakes["time"], quakes["magnitude"], quakes["place"].tolist()
        places = np.column_stack([quakes[column] for column in DEGREES])
    events = Events(dates, sizes, weights, places)
    k = as_k(as_count(k, "k", 1, MOST_SEASONS), as_problem(events.angles, cb.Circle(), weights))
    first, last = int(events.years.min()), int(events.years.max())
    return Explorer(
        burn,
        alt="Events on a dial: the angle is the day of the year, and the radius the year",
        click=clicked,
        size=(860, 400),
        since=Slider(first if since is None else since, "From", first, last),
        until=Slider(last if until is None else until, "To", first, last),
        smallest=size_slider(events.sizes, smallest, "Magnitude ≥" if names else "Size ≥"),
        k=k if places is not None else Choice(k, "Seasons", range(1, max(k, 4) + 1)),
        picked=None if picked is None else as_count(picked, "picked", 0, len(events.times) - 1),
        pick=Button("Next event" if sizes is None else "Next largest", next_largest),
        dates=events.times,
        sizes=events.sizes,
        weights=None if weights is None else events.weights,
        places=events.places,
        events=events,
        names=names,
        title=getattr(dates, "attrs", {}).get("title"),  # a sample must not pass for one's own data
        kept=Derived(kept_rows),
        seasons=Derived(seasons_of),
    )


def size_slider(sizes: Array | None, smallest: float | None, label: str) -> Slider | None:
    """A slider over the sizes in round steps, if they differ."""
    if sizes is None or np.ptp(sizes) == 0:
        return None
    step = 10.0 ** np.floor(np.log10(np.ptp(sizes) / 30))
    ends = np.floor(np.array([sizes.min(), sizes.max()]) / step + TOLERANCE) * step
    low, high = (float(f"{end:.12g}") for end in ends)
    return Slider(low if smallest is None else smallest, label, low, high, float(step))


def kept_rows(events: Events, since: int, until: int, smallest: float | None) -> Labels:
    kept = (since <= events.years) & (events.years <= until)
    return np.flatnonzero(kept if smallest is None else kept & ~below(events.sizes, smallest))


def seasons_of(events: Events, kept: Labels, k: int) -> cb.Partition | None:
    """The best k seasons, or fewer if the filters leave too few days."""
    angles, weights = events.angles[kept], events.weights[kept]
    k = min(k, len(np.unique(angles[weights > 0])))
    return cb.best_partition(angles, k, cb.Circle(), weights=weights) if k else None


def next_largest(sizes: Array | None, kept: Labels, picked: int | None) -> dict[str, Any]:
    """Go round the kept events, from the largest to the smallest."""
    rows = (kept if sizes is None else kept[np.argsort(-sizes[kept], kind="stable")]).tolist()
    following = rows.index(picked) + 1 if picked in rows else 0
    return {"picked": rows[following % len(rows)] if rows else None}


def positions(events: Events) -> list[Array]:
    """Where the events stand in each panel that shows them."""
    return [years.on_dial(events)] + ([] if events.places is None else [events.places])


def clicked(click: Click, events: Events, kept: Labels) -> dict[str, Any]:
    """Pick the event that was hit, on the dial or on the map. The tally has none."""
    rows, panels = kept[View.sample(len(kept))], positions(events)
    if click.panel >= len(panels):
        return {}
    hit = click.on(panels[click.panel][rows], sizes=events.discs[rows])
    return {"picked": None if hit is None else int(rows[hit])}


def stage(figure: Figure, events: Events, names: list[str] | None, title: str | None) -> Axes:
    if title:
        figure.suptitle(title, parse_math=False)
    dial, side = figure.subplots(1, 2)
    if events.places is None:
        tallest = np.bincount(months(events.times), events.weights).max()
        counted = "events" if (events.weights == 1).all() else "total weight"
        stages.graph(side, (-0.6, 0, 11.6, 1.05 * tallest), ylabel=counted)
        side.locator_params("y", integer=True)
        side.set_xticks(range(12), [month[0] for month in years.MONTHS])
    else:
        # A degree of longitude shrinks away from the equator.
        squeeze = max(np.cos(np.radians(events.places[:, 1].mean())), 0.2)
        box = stages.box_around(events.places, 0.04, shape=1.1 / squeeze)
        stages.graph(side, box, *DEGREES).set_aspect(1 / squeeze)
    if names:
        croatia.coast_and_borders(side, *DEGREES)
    return years.dial(dial), side


def months(times: np.ndarray) -> Labels:
    return times.astype("datetime64[M]").astype(int) % 12


def draw(
    axes: Panels, events: Events, kept: Labels, seasons: Any, picked: int | None, names: Any
) -> Caption:
    dial, side = axes
    years.rings(dial, events)
    if names:
        croatia.town_names(side, *DEGREES)
    if seasons is None:
        return Caption("No event that counts passes the filters.", hint="Widen them again.")
    drawn, panels = View.sample(len(kept)), list(zip(axes, positions(events), strict=False))
    for j, center in enumerate(seasons.centers):
        rows, look = kept[drawn][seasons.labels[drawn] == j], style.cluster_style(j)
        years.hand(dial, center, **(look if len(seasons.centers) > 1 else style.MEDIAN))
        for ax, at in panels:
            levels.discs(ax, at[rows], events.discs[rows], **look, **years.DISC)
    if events.places is None:
        tally(side, events, kept, seasons.labels)
    heading, text = summary(events, kept, seasons)
    if picked is None or picked not in kept:
        return Caption(heading, text, hint="Click an event to identify it.")
    for ax, at in panels:
        marks.rings(ax, at[[picked]], style.RED, markersize=25, markeredgewidth=3, zorder=9)
    facts = [str(events.times[picked].astype("datetime64[D]"))]
    if events.sizes is not None:
        facts.append(f"{'magnitude' if names else 'size'} {number(events.sizes[picked])}")
    facts.append(names[picked] if names else f"row {picked}")
    return Caption(heading, f"{text} In the red circle: {', '.join(facts)}.")


def tally(ax: Panel, events: Events, kept: Labels, labels: Labels) -> None:
    """A bar for each month, split by season."""
    month, feet = months(events.times[kept]), marks.xy(range(12))
    for j in range(labels.max() + 1):
        heights = np.bincount(month, events.weights[kept] * (labels == j), 12)
        tops = np.column_stack([range(12), feet[:, 1] + heights])
        marks.segments(ax, feet, tops, style.cluster_style(j)["color"], **BAR)
        feet = tops


def summary(events: Events, kept: Labels, seasons: cb.Partition) -> tuple[str, str]:
    days = ", ".join(years.day_at(center, events) for center in seasons.centers)
    gap = round(seasons.objective / events.weights[kept].sum() * years.DAYS_PER_RADIAN, 1)
    count = f"{len(kept):,} events" if len(kept) > 1 else "1 event"
    heading, middle = f"{count}, with the circular median on {days}.", "it"
    if len(seasons.centers) > 1:
        heading, middle = f"{count}, in seasons around {days}.", "the middle of its season"
    text = f"On average an event is {number(gap, 1)} days from {middle}. {View.note(len(kept))}"
    return heading, text.strip()
