"""`read_table` beside pandas, which is told every setting that we work out from the file."""

import io
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import clusterbook as cb

from .timing import Row, compare


def measurements(m: int) -> pd.DataFrame:
    """A date, a name and four numbers to a row."""
    random = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "day": np.datetime64("2000-01-01", "us")
            + random.integers(9000, size=m).astype("m8[D]"),
            "town": random.choice(["Čakovec", "Osijek", "Šibenik"], m),
            **{name: random.normal(50, 20, m).round(4) for name in "abcd"},
        }
    )


def same(ours: pd.DataFrame, theirs: pd.DataFrame) -> str:
    return "equal" if (ours == theirs).all(axis=None) else "DIFFERENT"


def rows() -> Iterator[Row]:
    plain = {"sep": ",", "decimal": ".", "date_format": "%Y-%m-%d"}
    croatian = {"sep": ";", "decimal": ",", "date_format": "%d.%m.%Y."}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for m, name, style in [
            (10**5, "CSV", plain),
            (10**5, "Croatian CSV", croatian),
            (10**6, "CSV", plain),
        ]:
            measurements(m).to_csv(path, index=False, **style)
            peer = partial(pd.read_csv, path, parse_dates=["day"], **style)
            job = f"{name}, {m:,} rows × 6, {path.stat().st_size / 1e6:.0f} MB"
            yield compare(job, partial(cb.read_table, path), {"pandas.read_csv": peer}, same)
    measurements(10**4).to_excel(book := io.BytesIO(), index=False)
    ours, peer = partial(cb.read_table, book.getvalue()), partial(pd.read_excel, book)
    yield compare("xlsx, 10,000 rows × 6", ours, {"pandas.read_excel": peer}, same)
