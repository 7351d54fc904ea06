"""Dated events on the dial of the Burn diagram, whose year runs anticlockwise from the x axis."""

from calendar import month_name
from datetime import date, timedelta
from typing import Any

import numpy as np

import clusterbook as cb
from clusterbook.figures import Axes, Panel, marks, stages, style
from clusterbook.numerics import TOLERANCE, Array, check_rows_agree, equal, index_of
from clusterbook.numerics.inputs import as_shaped, as_weights, check_scale
from clusterbook.topics.dates import as_times

from .objectives import round_ceiling

DISC: style.Look = {"alpha": 0.6, "markeredgecolor": style.WHITE, "markeredgewidth": 0.3}
NEW_YEAR = date(2001, 1, 1)  # of an ordinary year
MONTHS = month_name[1:]
DAYS_PER_RADIAN = 365 / (2 * np.pi)
HUB, RIM = 0.25, 1.11  # the radii of the first year and of the outline; the last year has 1


class Events:
    """A row to an event. `discs` are the diameters, in points, with which they are drawn."""

    def __init__(self, dates: Any, sizes: Any = None, weights: Any = None, places: Any = None):
        self.times = np.atleast_1d(as_times(dates))
        self.angles, m = cb.year_angle(self.times), len(self.times)
        self.years = self.times.astype("datetime64[Y]").astype(int) + 1970
        self.weights = as_weights(weights, self.times if index_of(dates) is None else dates)
        self.sizes = _column(sizes, "sizes", dates, (m,), "one number")
        self.places = _column(places, "places", dates, (m, 2), "a pair (longitude, latitude)")
        if places is not None and (np.abs(self.places) > (360, 90)).any():
            raise ValueError("places must be degrees: longitude within ±360, latitude ±90")
        # Discs go by rank, so that only a few are large and a crowd does not become one blot.
        ranks = m if sizes is None else m - np.sort(self.sizes).searchsorted(self.sizes)
        growth = np.round(14 * np.log(m / ranks) / np.log(m + 1))
        self.discs = np.full(m, 0.7 * marks.dot_size(4 * m)) + growth


def _column(values: Any, name: str, dates: Any, shape: tuple[int, ...], each: str) -> Any:
    if values is None:
        return None
    array = as_shaped(values, name, shape, f"{each} for each of the {shape[0]} dates")
    check_rows_agree(index_of(dates), values, name)
    check_scale(array, name)
    return array


def day_at(angle: float, events: Events | None = None) -> str:
    """Such as '8 February'. An event there gives its own date, as leap years are a day off."""
    day = NEW_YEAR + timedelta(int(angle * DAYS_PER_RADIAN + TOLERANCE) % 365)
    if events and (there := equal(events.angles, angle)).any():
        day = events.times[there][0].item()
    return f"{day.day} {MONTHS[day.month - 1]}"


def radius(year: Any, events: Events) -> Any:
    """The first of the years is the innermost ring."""
    return 1 - (1 - HUB) * (events.years.max() - year) / max(np.ptp(events.years), 1)


def on_dial(events: Events) -> Array:
    """Where the events stand in the Burn diagram."""
    return marks.polar(events.angles, radius(events.years, events))


def dial(ax: Axes, title: str = "") -> Axes:
    """A sector for each month."""
    stages.plane(ax, (-1.38, -1.32, 1.38, 1.32), title=title).set_axis_off()
    starts = cb.year_angle([NEW_YEAR.replace(month=month) for month in range(1, 13)])
    marks.segments(ax, (0, 0), marks.polar(starts, RIM), style.FAINT, linewidth=1, zorder=0)
    marks.circle(ax, (0, 0), RIM, linewidth=1)
    for month, start in zip(MONTHS, starts, strict=True):
        marks.label(ax, marks.polar(start + np.pi / 12, 1.27), month[:3], offset=(0, 0), size=12)
    return ax


def rings(ax: Panel, events: Events) -> None:
    """A few round years, named on top of the events."""
    step = max(1, int(round_ceiling(np.ptp(events.years) / 4)))
    for year in range(events.years.min(), events.years.max() + 1):
        if year % step == 0:
            marks.circle(ax, (0, 0), radius(year, events), style.FAINT, linewidth=1, zorder=0)
            marks.label(ax, (0, -radius(year, events)), str(year), offset=(0, 0), size=11)


def hand(ax: Panel, angle: float, color: Any, marker: str) -> None:
    """A day of the year: a ray, with a centre's marker on the rim."""
    marks.segments(ax, (0, 0), marks.polar(angle, RIM), color, linewidth=3, zorder=5)
    marks.center(ax, marks.polar(angle, RIM), color, marker, markersize=12)
