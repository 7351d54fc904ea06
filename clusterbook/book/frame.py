"""A table of the book as a DataFrame."""

import pandas as pd

from ..numerics.notation import Table, Tabular

MOST_ROWS = 100  # a longer table shows its first, last and optimal rows


class BookTable(Tabular, pd.DataFrame):
    """A DataFrame of text that shows every cell in full, and the optimal rows in bold."""

    def _table(self) -> Table:
        m, optimal = len(self), self.attrs.get("optimal", [])
        shown = range(m) if m <= MOST_ROWS else {*range(10), *optimal[:20], *range(m - 10, m)}
        frame, rows, marked = self.reset_index(), [], []
        for i in sorted(shown):
            if i > 0 and i - 1 not in shown:
                rows.append(["…"] * frame.shape[1])
            if i in optimal:
                marked.append(len(rows))
            rows.append(frame.iloc[i].tolist())
        return Table(list(frame.columns), rows, mark=marked)

    def _repr_html_(self) -> str:
        return self._table().compact_html()


def as_frame(table: Table) -> BookTable:
    """The first column becomes the index."""
    names = [int(row[0]) if row[0].isdigit() else row[0] for row in table.rows]
    index = pd.Index(names, name=table.header[0])
    frame = BookTable([row[1:] for row in table.rows], index, table.header[1:])
    frame.attrs["optimal"] = table.marked
    return frame
