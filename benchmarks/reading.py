"""`read_table` beside pandas, which is told every setting that we work out from the file."""

import io
import tempfile
import warnings
import zipfile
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
    return "equal" if (ours.to_numpy() == theirs.to_numpy()).all() else "DIFFERENT"


def as_ods(table: pd.DataFrame) -> bytes:
    """The least that makes a sheet of numbers in OpenDocument."""
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    lines = ("".join(map(cell.format, row)) for row in table.to_numpy())
    sheet = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="s">{sheet}</table:table>')
    return file.getvalue()


def untidy(m: int) -> Iterator[Row]:
    """Files that need more care, each beside our own time for the tidy one."""
    table = measurements(m)
    changes = {
        "per cent signs": {"a": table.a.map("{}%".format)},
        "prices with digits in groups": {"a": (1000 * table.a).map("€{:,.2f}".format)},
        "a word among numbers": {"a": table.a.astype(object).mask(table.index == m // 2, "lost")},
        "cells of two lines": {"town": table.town + "\nCroatia"},
    }
    tidy = {"ours, tidy": partial(cb.read_table, table.to_csv(index=False).encode())}
    for name, columns in changes.items():
        ours = partial(cb.read_table, table.assign(**columns).to_csv(index=False).encode())
        with warnings.catch_warnings(action="ignore"):
            row = compare(f"CSV, {m:,} rows, {name}", ours, tidy, lambda t, _: f"a is {t.a.dtype}")
        yield row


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
    sheet = as_ods(measurements(10**5)[list("abcd")])
    peer = partial(pd.read_excel, io.BytesIO(sheet), engine="calamine", header=None)
    ours = partial(cb.read_table, sheet, header_line=0)
    yield compare("ods, 100,000 rows × 4", ours, {"pandas with calamine": peer}, same)
    yield from untidy(10**5)
