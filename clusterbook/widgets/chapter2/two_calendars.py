"""Earthquakes beside cyclones: one trial day in two Burn diagrams."""

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Figure, Panels, stages, style

from ..live import Angles, Caption, Explorer, Toggle
from ..shared import levels, years

SIZES = {"earthquakes": "magnitude", "cyclones": "max_wind_kt"}
K = cb.Circle()


def two_calendars(day: float = 200, reveal: bool = True) -> Explorer:
    """Drag a `day` (0 is 1 January) round the year, and see how far off the events are."""
    tables = {name: cb.data.columns(name) for name in SIZES}
    both = {name: years.Events(t["time"], t[SIZES[name]]) for name, t in tables.items()}
    return Explorer(
        two_calendars,
        alt="Two Burn diagrams: earthquakes fill the whole year, and cyclones crowd into half",
        size=(860, 400),
        day=Angles(day, "trial day", at=years.RIM, period=365, snap=1),
        reveal=Toggle(reveal, "Show the circular medians"),
        both=both,
        medians=[cb.representative(events.angles, K) for events in both.values()],
    )


def stage(figure: Figure, both: dict[str, years.Events], reveal: bool) -> Axes:
    axes, median = figure.subplots(1, 2), {"circular median": style.MEDIAN} if reveal else {}
    stages.legend(figure, {"your day": style.TRIAL, **median})
    for ax, (name, events) in zip(axes, both.items(), strict=True):
        years.rings(years.dial(ax, name), events)
        levels.discs(ax, years.on_dial(events), events.discs, color=style.BLUE, **years.DISC)
    return axes


def draw(axes: Panels, both: dict, medians: list[float], day: float, reveal: bool) -> Caption:
    trial, rows = (np.floor(day) + 0.5) / years.DAYS_PER_RADIAN, []  # at noon
    header = ["", "days from your day", "days from the median", "median"][: 4 if reveal else 2]
    for ax, (name, events), median in zip(axes, both.items(), medians, strict=True):
        years.hand(ax, trial, **style.TRIAL)
        if reveal:
            years.hand(ax, median, **style.MEDIAN)
        gaps = cb.objective_curve(events.angles, [trial, median], K) / len(events.angles)
        row = [name, *gaps * years.DAYS_PER_RADIAN, years.day_at(median, events)]
        rows.append(row[: len(header)])
    hint = "Drag ✕ round the left dial. The table says how far away an event is on average."
    table = cb.Table(header, rows, places=1)
    return Caption(f"Your day is {years.day_at(trial)}.", "", table, hint)
