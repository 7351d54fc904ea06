"""Real data sets, shipped with the package. Each loader's docstring gives the credit."""

from __future__ import annotations

import csv
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..numerics import Array

if TYPE_CHECKING:
    import pandas as pd

FOLDER = Path(__file__).parent
KM_PER_DEGREE = 111.2


def columns(name: str) -> dict[str, np.ndarray]:
    """The data set of that name as plain arrays, one for each column; this needs no pandas."""
    with (FOLDER / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    cells = zip(*(row for row in rows if "NA" not in row), strict=True)
    table = dict(zip(header, map(_typed, cells), strict=True))
    if name in ("towns", "outline"):
        table["east_km"], table["north_km"] = in_km(table["longitude"], table["latitude"])
    return table


def in_km(longitude: Array, latitude: Array) -> tuple[Array, Array]:
    """Kilometres east and north of 16° E, 45° N."""
    east = (longitude - 16) * KM_PER_DEGREE * np.cos(np.radians(45))
    return east, (latitude - 45) * KM_PER_DEGREE


def _typed(cells: tuple[str, ...]) -> np.ndarray:
    for kind in ("int64", "float64", "datetime64[us]"):
        with suppress(ValueError):
            return np.array(cells, dtype=kind)
    return np.array(cells)


def _frame(name: str) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(columns(name))


def penguins() -> pd.DataFrame:
    """The 342 Palmer penguins that were measured (two more have no measurements).

    Palmer Station LTER; Gorman, Horst and Hill. CC0.
    """
    return _frame("penguins").astype({"flipper_length_mm": float, "body_mass_g": float})


def towns() -> pd.DataFrame:
    """73 places in Croatia; a few districts, such as Sesvete, also count in their city.

    `east_km` and `north_km` are measured from 16° E, 45° N, since a degree of longitude is
    shorter than one of latitude. GeoNames. CC BY 4.0.
    """
    return _frame("towns")


def earthquakes() -> pd.DataFrame:
    """1,961 earthquakes of magnitude 3.5 or more, 1973–2025, 42–47° N, 13–21° E.

    USGS ComCat. US government work.
    """
    return _frame("earthquakes")


def cyclones() -> pd.DataFrame:
    """1,105 southern-hemisphere storms, 1981–2024: the first fix at 34 knots, and the peak wind.

    NOAA IBTrACS. US government work.
    """
    storms = _frame("cyclones")
    storms.attrs["title"] = "Sample data: tropical storms of the southern hemisphere"
    return storms


def river() -> pd.DataFrame:
    """Daily discharge of the North Fork Shenandoah River in cubic feet a second, 2008–2017.

    USGS gauge 01634000. US government work.
    """
    return _frame("river")


def temperatures() -> pd.DataFrame:
    """Daily lowest and highest temperature (°C) in Seattle and New York, 2012–2015.

    NOAA. US government work.
    """
    return _frame("temperatures")


def survey() -> pd.DataFrame:
    """944 respondents; `selfLR`, `ClinLR`, `DoleLR` and `PID` are 7-point scales.

    American National Election Studies, 1996. Public domain.
    """
    return _frame("survey")


def blobs() -> Array:
    """1,200 made-up points in five round groups: a stand-in for the set of Example 3.5."""
    middles = np.array([[2, 2.5], [4.5, 8], [10.5, 4], [17, 8], [19.5, 2.5]])
    return np.random.default_rng(0).normal(middles.repeat(240, axis=0), 1.1).round(2)


def coffee() -> np.ndarray:
    """A photograph of a cup of coffee, shape (120, 180, 3): red, green and blue from 0 to 255.

    Rachel Michetti. CC0.
    """
    return np.load(FOLDER / "coffee.npy")
