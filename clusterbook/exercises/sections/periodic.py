"""Section 2.4: data on a circle, and the Burn diagram."""

import numpy as np

import clusterbook as cb

from ...numerics import number
from .. import Wrong, add_check, exercise, judge_function, read_numbers
from ..judges import NumberCheck, agrees, judge_choice, judge_representative

CLOCK, DAY, YEAR = cb.Circle(12), cb.Circle(24), cb.Circle(365)
ALARMS = [1, 3, 11, 20, 22]


others = {"no": "which rule would fail? Try to find a detour that is shorter than the shorter arc."}
praise = "It is zero only between equal hours, it is symmetric, and no detour is shorter."
add_check("2.34", judge_choice, "yes", others, praise=praise)


@exercise("2.34a")
def free_detours(answer: object) -> str:
    def detour(t: float) -> float:
        return cb.distance(2, t, CLOCK) + cb.distance(t, 9, CLOCK)

    given, direct = set(np.ravel(read_numbers(answer)) % 12), cb.distance(2, 9, CLOCK)
    for t in sorted(given):
        if not agrees(detour(t), direct):
            raise Wrong(f"by way of {number(t or 12)} it is {number(detour(t))}, not {direct:g}.")
    # The ends themselves may be left out: they are hardly detours.
    if {t for t in range(12) if agrees(detour(t), direct)} - given - {2, 9}:
        raise Wrong("those cost nothing extra, but there are more.")
    return "A detour is free exactly when it lies on the shorter arc."


praise = "There the distances add up to {} hours."
add_check("night-alarms", judge_representative, ALARMS, DAY, praise=praise)


@exercise("night-alarms-worst")
def quietest_hour(answer: object) -> str:
    hour = float(read_numbers(answer, ()))
    cost = cb.objective(ALARMS, hour, DAY)
    if not agrees(cost, cb.objective(ALARMS, cb.representative(ALARMS, DAY) + 12, DAY)):
        raise Wrong(f"there Φ = {number(cost)}, and it gets larger. Compare opposite hours.")
    return "Φ at two opposite points adds up to a constant, so the worst is opposite the best."


def arc(s: float, t: float, period: float) -> float:
    return cb.distance(s, t, cb.Circle(period))


arcs = [(2, 7, 12), (7, 2, 12), (2, 9, 12), (9, 2, 12), (3, 3, 12), (0, 12, 12), (1, 7, 12)]
arcs += [(350, 20, 360), (-10, 30, 360), (1, 50, 24), (-700, 400, 360), (500, 1, 24), (0, 3, 7)]
rows = [*arcs, (0, 4, 7), (0.125, 6.0, 6.5), (0, 3.125, 6.5), (-0.3, 0.3, 1)]
add_check("circle_distance", judge_function, arc, "s, t, period", rows)


r, t = 2010 - 2000, cb.year_angle(["2010-05-01", "2010-05-02"])
(x, y), next_day = r * np.column_stack([np.cos(t), np.sin(t)])
check = NumberCheck("burn-point", (x, y), "Find the angle first, in radians.", places=1)
check.slip((y, x), "x takes the cosine, and y the sine.")
check.slip((x, -y), "the year runs anticlockwise.")
check.slip((x / r, y / r), "that is on the unit circle; multiply by the radius.")
check.slip(next_day, "by the start of 1 May, 120 days have passed, not 121.")
check.praise = "A third of the way through the year is a third of the way round."


@exercise("burn-petrinja")
def petrinja(answer: object) -> str:
    quakes = cb.data.columns("earthquakes")
    size = np.where(["Petrinja" in place for place in quakes["place"]], quakes["magnitude"], 0)
    day = quakes["time"][size.argmax()].astype("datetime64[D]").item()
    month, year = sorted(read_numbers(answer, (2,)))
    if year != day.year:
        raise Wrong("that is another year. Click the largest disc just south-east of Zagreb.")
    if month != day.month:
        raise Wrong("the year is right. The months run anticlockwise, from January on the right.")
    return f"It had magnitude {size.max():g}, and its aftershocks ran on into the next ring."


@exercise("burn-fierce")
def fierce_storms(answer: object) -> str:
    storms = cb.data.columns("cyclones")
    days = cb.year_angle(storms["time"]) * 365 / (2 * np.pi)
    fierce = days[storms["max_wind_kt"] >= 100]
    given = float(read_numbers(answer, ()))
    best, of_all = cb.representative(fierce, YEAR), cb.representative(days, YEAR)
    if cb.distance(given, best, YEAR) <= 1.5:  # days may be counted from 0 or from 1
        return f"The fiercest storms come about {best - of_all:.0f} days later than all storms."
    if agrees(given, best * 2 * np.pi / 365, 1):
        raise Wrong("that is the angle; turn it into days.")
    if abs(given - of_all) <= 1.5:
        raise Wrong("that is the median of all the storms; keep only the fierce ones.")
    for name, day in (("mean", fierce.mean()), ("median", np.median(fierce))):
        if abs(given - day) <= 1.5:
            raise Wrong(f"that is the ordinary {name}, which tears December from January.")
    raise Wrong("that is not their circular median. Give a number of days since 1 January.")
